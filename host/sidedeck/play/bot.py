"""What a computer player must say."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pkgutil import resolve_name
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from sidedeck.problem import Problem

View = TypeVar("View")


class Hint(NamedTuple):
    move: str
    reason: str = ""


class Bot(ABC, Generic[View]):
    """Plays one seat, in a process of its own, from that seat's view alone.

    It is kept from move to move while its settings stand, but may be replaced at any time: what it
    remembers can only be a cache.
    """

    def __init__(self, settings: Mapping[str, Any] | None = None) -> None:
        self.settings = settings or {}

    @abstractmethod
    def choose(self, view: View, random: Random) -> str:
        """A legal move."""

    def hint(self, view: View, random: Random) -> Hint:
        """The move to suggest to a person in this seat, and why."""
        return Hint(self.choose(view, random))


_seated: dict[int, Bot[Any]] = {}  # filled only in the bots' own process


def consult(bot: str, seat: int, settings: Mapping[str, Any], question: str, view: Any, luck: int) -> Any:
    """Ask the bot in `seat` to `choose` or to `hint`."""
    try:
        if seat not in _seated or _seated[seat].settings != settings:
            _seated[seat] = resolve_name(bot)(settings)
        return getattr(_seated[seat], question)(view, Random(luck))
    except Problem as problem:
        if question == "hint":
            raise
        raise RuntimeError("The bot could not move.") from problem
