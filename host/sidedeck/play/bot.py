"""The base of every computer player, and the function by which its process is asked for moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from pkgutil import resolve_name
from random import Random
from threading import Thread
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

    def ponder(self, view: View, random: Random) -> Iterable[object]:
        """Fill caches while a person decides. Yield often: it is dropped at a yield once a bot is needed.

        `random` is the one that `choose` will get, if the next move is this bot's.
        """
        return ()


class _Pondering(Thread):
    """Takes a bot's steps in the background, so that its process goes on answering."""

    def __init__(self, steps: Iterable[object]) -> None:
        super().__init__(daemon=True)
        self._steps, self._wanted = steps, True
        self._fault: Exception | None = None
        self.start()

    def run(self) -> None:
        try:
            for _ in self._steps:
                if not self._wanted:
                    break
        except Exception as fault:
            self._fault = fault

    def stop(self) -> None:
        self._wanted = False
        self.join()
        if self._fault:
            raise RuntimeError("The bot failed while it pondered.") from self._fault


_bots: dict[int, Bot[Any]] = {}  # by seat
_pondering: list[_Pondering] = []  # at most one


def consult(
    name: str,
    settings: Mapping[str, Any],
    question: str,
    seat: int,
    moves: Sequence[str],
    view: Any,
    luck: int,
) -> Any:
    """Ask the bot in `seat` to `choose`, to `hint` or to `ponder`."""
    if _pondering:
        _pondering.pop().stop()
    try:
        if seat not in _bots or _bots[seat].settings != settings:
            _bots[seat] = resolve_name(name)(settings)
        _supplied.update(seat=seat, moves=moves)
        answer = getattr(_bots[seat], question)(view, Random(luck))
    except Problem as problem:
        if question == "hint":
            raise
        raise RuntimeError("The bot could not move.") from problem
    if question != "ponder":
        return answer
    _pondering.append(_Pondering(answer))
    return None
