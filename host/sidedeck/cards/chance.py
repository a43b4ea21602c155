"""Luck that a seed repeats exactly, on every version of Python."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Python promises to keep only `Random.random()` the same, so all else is built on that."""

    def __init__(self, seed: int | str) -> None:
        self._seed = seed
        self._source: Random | None = None  # made on first use: seeding costs more than most moves do

    @property
    def used(self) -> bool:
        return self._source is not None

    def roll(self, sides: int = 6) -> int:
        """A whole number from 1 to `sides`."""
        self._source = self._source or Random(self._seed)
        return int(self._source.random() * sides) + 1

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pack = list(items)
        for size in range(len(pack), 1, -1):
            picked = self.roll(size) - 1
            pack[size - 1], pack[picked] = pack[picked], pack[size - 1]
        return pack
