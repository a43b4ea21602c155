"""Blackjack at any casino's rules, with an exact coach."""

from sidedeck import Command, Game, hookimpl


@hookimpl
def sidedeck_game() -> Game:
    return Game(
        id="blackjack",
        title="Blackjack",
        screen="sidedeck_blackjack.screen:BlackjackScreen",
        rules="sidedeck_blackjack.rules:Blackjack",
        blurb="Any casino's rules, with an exact coach",
        cards=("AS", "JH"),
    )


@hookimpl
def sidedeck_commands() -> list[Command]:
    return [
        Command("odds", "the exact value of each way to play a hand", "sidedeck_blackjack.commands:odds"),
        Command("edge", "the house edge of a table", "sidedeck_blackjack.commands:edge"),
    ]
