"""Mines: a grid of up to 480 squares, with right clicks, painted pictures and a form of its own."""

from pathlib import Path

from sidedeck import Game, hookimpl


@hookimpl
def sidedeck_game() -> Game:
    return Game(
        "mines",
        "Mines",
        screen="sidedeck_mines.screen:MinesScreen",
        rules="sidedeck_mines.rules:Mines",
        blurb="Clear the field. The numbers count the mines.",
        picture=Path(__file__).with_name("tile.png"),
        needs="0.3",
    )
