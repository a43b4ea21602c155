"""The base of every game's rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from sidedeck.play.options import Option, with_defaults
from sidedeck.problem import Problem

if TYPE_CHECKING:
    from sidedeck.cards import Chance
    from sidedeck.play.saves import Saved

State = TypeVar("State")


class IllegalMove(Problem):
    """The rules forbid this move now. The message tells the player why."""


class MalformedMove(Problem):
    """The text is no move of this game at all."""


class Result(NamedTuple):
    """How a match stands. `winner` is a seat; `score` is the player's score or bankroll."""

    finished: bool = False
    winner: int | None = None
    score: float | None = None


class Rules(ABC, Generic[State]):
    """Pure rules. A move is a short text, seats count from 0, and a state is never changed in place."""

    version: ClassVar[int] = 1  # raise it, and write `migrate`, when old moves would play differently
    undo: ClassVar[bool] = True
    sampled: ClassVar[bool] = False  # `moves` leaves out some legal ones, such as bets of every size
    offers: ClassVar[Sequence[Option]] = ()

    def __init__(self, options: Mapping[str, Any] | None = None) -> None:
        """Raises `Problem` for options that make no game."""
        self.options = with_defaults(self.offers, options or {})

    @abstractmethod
    def start(self, chance: Chance) -> State:
        """The opening position."""

    @abstractmethod
    def moves(self, state: State) -> Sequence[str]:
        """The legal moves. There are none once it is over."""

    @abstractmethod
    def play(self, state: State, move: str, chance: Chance) -> State:
        """The position after `move`. Raises `IllegalMove` or `MalformedMove`.

        The nth move that uses `chance` gets the same luck from a seed, whatever was played before it.
        """

    @abstractmethod
    def result(self, state: State) -> Result:
        """How the match stands, finished or not."""

    def turn(self, state: State) -> int:
        """The seat that chooses the next move."""
        return 0

    def pondering_seat(self, state: State) -> int | None:
        """The seat likely to move after this one, if its bot should `ponder` while a person decides."""
        return None

    def view(self, state: State, seat: int) -> Any:
        """What `seat` may see. Screens and bots get nothing else."""
        return state

    def summary(self, state: State) -> str:
        """One line on how the match stands, for the list of earlier games."""
        result = self.result(state)
        score = "" if result.score is None else f", with a score of {result.score:,.10g}"
        return ("Finished" if result.finished else "In progress") + score

    def checkpoint(self, state: State) -> Any:
        """JSON data from which `restore` rebuilds this state, or None to go on replaying moves.

        A long match offers one now and then, such as at each deal. Resuming starts from the last
        one, and undo stops there.
        """
        return None

    def restore(self, data: Any) -> State:
        raise NotImplementedError("Rules that offer a checkpoint must restore it.")

    @classmethod
    def migrate(cls, saved: Saved) -> Saved:
        """Rewrite a save from an older `version` of these rules."""
        raise Problem(f"it follows version {saved.version} of the rules, which this game no longer reads")
