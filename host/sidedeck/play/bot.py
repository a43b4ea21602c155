"""What a computer player must say."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pkgutil import resolve_name
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from sidedeck.problem import Problem

View = TypeVar("View")
T = TypeVar("T")


class Hint(NamedTuple):
    move: str
    reason: str = ""


_supplied: dict[str, Any] = {}  # filled only in the bots' own process


class _Supplied(Generic[T]):
    """An attribute that the host fills in. Unlike a property, it lets a bot use the name for its own ends."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, bot: object, owner: type) -> T:
        if self._name not in _supplied:
            raise AttributeError(f"The host supplies {self._name}. To call a bot yourself, assign it first.")
        value: T = _supplied[self._name]
        return value


class Bot(ABC, Generic[View]):
    """Plays one seat, in a process of its own, from that seat's view alone.

    It is kept from move to move while its settings stand, but may be replaced at any time: what it
    remembers can only be a cache.
    """

    seat = _Supplied[int]()  # the seat that it plays
    moves = _Supplied[Sequence[str]]()  # the legal moves, in the position that it is being asked about

    def __init__(self, settings: Mapping[str, Any] | None = None) -> None:
        self.settings = settings or {}

    @abstractmethod
    def choose(self, view: View, random: Random) -> str:
        """A legal move."""

    def hint(self, view: View, random: Random) -> Hint:
        """The move to suggest to a person in this seat, and why."""
        return Hint(self.choose(view, random))


_bots: dict[int, Bot[Any]] = {}  # by seat


def consult(
    name: str,
    settings: Mapping[str, Any],
    question: str,
    seat: int,
    moves: Sequence[str],
    view: Any,
    luck: int,
) -> Any:
    """Ask the bot in `seat` to `choose` or to `hint`."""
    try:
        if seat not in _bots or _bots[seat].settings != settings:
            _bots[seat] = resolve_name(name)(settings)
        _supplied.update(seat=seat, moves=moves)
        return getattr(_bots[seat], question)(view, Random(luck))
    except Problem as problem:
        if question == "hint":
            raise
        raise RuntimeError("The bot could not move.") from problem
