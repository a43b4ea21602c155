"""Snake: a game in real time, with no rules or turns, and with pictures and a sound of its own."""

from pathlib import Path

from sidedeck import Game, hookimpl


@hookimpl
def sidedeck_game() -> Game:
    return Game(
        "snake",
        "Snake",
        screen="sidedeck_snake.screen:SnakeScreen",
        blurb="Eat the apples, and mind your tail",
        picture=Path(__file__).with_name("tile.png"),
        needs="0.3",
    )
