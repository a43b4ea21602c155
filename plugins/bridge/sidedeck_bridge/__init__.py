"""Rubber and duplicate bridge, for Sidedeck."""

from sidedeck import Check, Command, Game, hookimpl

_COMMANDS = {
    "convert": "turn PBN or LIN into PBN, LIN or printed hand records",
    "deal": "deal boards, at random or to order",
    "analyse": "show the makeable contracts, par, and the cards that cost tricks",
    "robots": "have the robots bid and play the boards of a file",
    "call": "ask for a robot's call, and what it means",
}


@hookimpl
def sidedeck_game() -> Game:
    return Game(
        "bridge",
        "Bridge",
        screen="sidedeck_bridge.screen:BridgeScreen",
        rules="sidedeck_bridge.rules.match:Bridge",
        bot="sidedeck_bridge.robot:Robot",
        blurb="Acol rubber or duplicate, with three robots",
        cards=("AS", "KH", "QD", "JC"),
    )


@hookimpl
def sidedeck_commands() -> list[Command]:
    return [Command(name, help, f"sidedeck_bridge.commands.{name}:setup") for name, help in _COMMANDS.items()]


@hookimpl
def sidedeck_checks() -> list[Check]:
    return [Check("Double-dummy solver", "sidedeck_bridge.solver:fault")]
