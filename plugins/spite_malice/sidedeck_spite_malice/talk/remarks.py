"""Choosing a line that has not been heard."""

from functools import cache
from importlib.resources import files
from random import Random


@cache
def script(malice: str) -> dict[str, list[str]]:
    """The lines for each occasion. `{name}` is the listener, and `{rank}` the pile card in question."""
    text = files(__package__).joinpath(f"{malice.lower()}.txt").read_text("utf-8")
    return {heading.strip("[]"): lines for heading, *lines in map(str.splitlines, text.split("\n\n"))}


class Remarks:
    """No line is said twice in a game, nor in a later game before the others for its occasion."""

    def __init__(self) -> None:
        self._random = Random()
        self._game = 0
        self._heard: dict[str, int] = {}  # in which game

    def new_game(self) -> None:
        self._game += 1

    def line(self, malice: str, occasion: str, name: str, rank: str = "card") -> str:
        """Empty once this game has used them all."""
        lines = script(malice)[occasion]
        line = min(lines, key=lambda line: (self._heard.get(line, -1), self._random.random()))
        if self._heard.get(line) == self._game:
            return ""
        self._heard[line] = self._game
        return line.format(name=name, rank=rank)
