"""Klondike: a patience, with dragged runs, hints from a bot, and deals chosen by their seed."""

from sidedeck import Game, hookimpl


@hookimpl
def sidedeck_game() -> Game:
    return Game(
        "klondike",
        "Klondike",
        screen="sidedeck_klondike.screen:KlondikeScreen",
        rules="sidedeck_klondike.rules:Klondike",
        bot="sidedeck_klondike.advice:Adviser",
        blurb="The classic patience, with a deal of the day",
        cards=("KS", "QH", "JC"),
        needs="0.3",
    )
