"""Asking the bots for their moves, and playing those at a pace that a person can follow."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from time import monotonic
from typing import TYPE_CHECKING, Any

from sidedeck.play.bot import Hint
from sidedeck.problem import Problem

if TYPE_CHECKING:
    from sidedeck.ui.clock import Timer
    from sidedeck.ui.sitting import Sitting
    from sidedeck.workers.worker import Thought


class Robots:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._asked: tuple[int, dict[str, Any] | None] | None = None  # the position, and who is to move in it
        self._thought: Thought | None = None
        self._timer: Timer | None = None
        self._move: str | None = None
        self._since = 0.0

    def prompt(self) -> None:
        """Bring the bots up to date with the match. Called after every action."""
        sitting = self._sitting
        screen, match = sitting.screen, sitting.played
        settings = None if match.result.finished else screen.robot(screen.turn)
        asked = (match.changes, None if settings is None else dict(settings))
        if self._timer:
            self._timer.cancel()
        if asked != self._asked:
            self._asked, self._move, self._since = asked, None, monotonic()
            if self._thought:
                self._thought.cancel()
            self._thought = None if settings is None else self._consult("choose", settings, self._chosen)
        if (
            self._move is not None
            and not sitting.host.sheets
            and (delay := screen.robot_delay(screen.turn)) is not None
        ):
            # At least a millisecond, so that a frame is painted between two moves.
            self._timer = sitting.clock.after(max(0.001, self._since + delay - monotonic()), self._play)

    def advise(self) -> None:
        screen = self._sitting.screen
        if screen.result.finished or screen.robot(screen.turn) is not None:
            raise Problem("A hint is for your own turn.")
        if self._thought:
            self._thought.cancel()
        self._thought = self._consult("hint", screen.adviser(), self._advised)
        self._sitting.host.surround.remark("Thinking…", 30)

    def _consult(self, question: str, settings: Mapping[str, Any], then: Callable[[Any], None]) -> Thought:
        from hashlib import sha256  # not at launch: it loads OpenSSL

        sitting = self._sitting
        match, seat = sitting.played, sitting.screen.turn
        # Repeatable from the seed, which it does not reveal.
        luck = int.from_bytes(sha256(f"bot/{match.seed}/{match.position}".encode()).digest()[:8])
        arguments = (sitting.game.bot, seat, dict(settings), question, sitting.view(seat), luck)
        return sitting.thinker.think("sidedeck.play.bot:consult", arguments, then)

    def _chosen(self, move: str) -> None:
        self._move = move

    def _play(self) -> None:
        move, self._move = self._move, None
        if refusal := self._sitting.move(str(move)):
            raise RuntimeError(f"The bot's move {move!r} was refused: {refusal}")

    def _advised(self, hint: Hint) -> None:
        screen = self._sitting.screen
        screen.assist()
        screen.remark("")
        screen.hint = hint
        screen.hinted(hint)
