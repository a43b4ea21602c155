"""Choosing a line that has not been heard."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from random import Random
from zlib import crc32


@cache
def script(malice: str) -> dict[str, list[str]]:
    """The lines for each occasion.

    `{name}` is the listener. `{rank}` is the card just discarded in "your discard", and else a pile card.
    """
    text = Path(__file__).with_name(f"{malice.lower()}.txt").read_text("utf-8")
    return {heading.strip("[]"): lines for heading, *lines in map(str.splitlines, text.split("\n\n"))}


class Remarks:
    """The talk while one game stays open.

    No line is said twice, nor before the others for its occasion have had their turn.
    """

    def __init__(self, heard: Iterable[str] = ()) -> None:
        self.heard = list(heard)  # a checksum of each line said in this game or an earlier one, oldest first
        self._said: set[str] = set()
        self._random = Random()

    def line(self, malice: str, occasion: str, name: str, rank: str = "") -> str:
        """A line for this occasion, or nothing once they have all been said."""
        lines = {
            f"{crc32(line.encode()):x}": line for line in script(malice)[occasion] if line not in self._said
        }
        if not lines:
            return ""
        unheard = [key for key in lines if key not in self.heard]
        chosen = self._random.choice(unheard) if unheard else min(lines, key=self.heard.index)
        self.heard = [*(key for key in self.heard if key != chosen), chosen]
        self._said.add(lines[chosen])
        return lines[chosen].format(name=name, rank=rank)

    def any_line(self, malice: str, occasions: Sequence[tuple[str, str]], name: str) -> str:
        """A line for one of these occasions, each given with its rank."""
        shuffled = self._random.sample(occasions, len(occasions))
        lines = (self.line(malice, occasion, name, rank) for occasion, rank in shuffled)
        return next(filter(None, lines), "")
