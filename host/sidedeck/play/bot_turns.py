"""Asking the bots for their moves and hints, and pacing their moves so that a person can follow."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from time import monotonic
from typing import Any, Protocol

from sidedeck.play.bot import Hint
from sidedeck.play.match import Match
from sidedeck.workers.worker import Thought, Worker

Settings = Mapping[str, Any]

_LEAST_DELAY = 0.001  # seconds, so that a frame is painted between two moves
_PONDER_DELAY = 0.1  # seconds, so that starting a process does not slow the frame that a person waits for


class Cancellable(Protocol):
    def cancel(self) -> None: ...


After = Callable[[float, Callable[[], object]], Cancellable]


class BotTurns:
    """`bot` names the game's `Bot` class, which `worker` runs. `after` sets a timer."""

    def __init__(self, bot: str, match: Match[Any], worker: Worker, after: After) -> None:
        self._bot, self._match, self._worker, self._after = bot, match, worker, after
        self._asked: tuple[int, Settings | None] | None = None  # the position, and the bot to move in it
        self._asked_at = 0.0
        self._hint_asked: object = None  # the position and the adviser of the latest hint
        self._thought: Thought | None = None
        self._move: str | None = None  # chosen, and waiting for its time
        self._waiting: tuple[float, Callable[[], object]] | None = None  # that move's delay, and its playing
        self._timer: Cancellable | None = None
        self._pondered: tuple[int, Callable[[], object]] | None = None  # the position, and how to ask again

    def prompt(
        self, settings: Settings | None, delay: Callable[[], float | None], play: Callable[[str], object]
    ) -> None:
        """Bring the bots up to date with the match. Call it after every action, and after every answer.

        `settings` are those of the bot to move, or None on a person's turn. `play` gets the bot's move
        `delay()` seconds after the last one, and never while that is None.
        """
        asked = (self._match.changes, None if settings is None else dict(settings))
        if asked != self._asked:
            self._asked, self._asked_at, self._move = asked, monotonic(), None
            self._cancel_thought()
            if settings is not None:
                self._ask("choose", settings, self._chosen)
        self._waiting = None
        if self._move is not None and (seconds := delay()) is not None:
            self._waiting = seconds, partial(play, self._move)
        self._set_timer()

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._waiting:
            seconds, play = self._waiting
            self._timer = self._after(max(_LEAST_DELAY, self._asked_at + seconds - monotonic()), play)

    def ponder(self, seat: int, settings: Settings) -> None:
        """Let the bot in `seat` use a person's time. It is asked once in each position."""
        if not self._pondered or self._pondered[0] != self._match.changes:
            checkpoint, moves = self._match.position
            ask = partial(
                self._consult, "ponder", settings, seat, [], (checkpoint, moves + 1), lambda _: None
            )
            self._pondered = self._match.changes, ask
            self._ponder_soon()

    def resume(self) -> None:
        """Call it on showing. Hiding ended the bots' process, and all that it had worked out.

        A bot's delay starts afresh, so that a person sees the table before it moves. If it has chosen its
        move, it thinks it through again meanwhile, so that the next bot finds the process ready.
        """
        if self._move is not None and self._asked and (settings := self._asked[1]) is not None:
            self._cancel_thought()
            self._ask("choose", settings, lambda _: None)
        self._asked_at = monotonic()
        self._set_timer()
        self._ponder_soon()

    def _ponder_soon(self) -> None:
        if self._pondered:
            self._after(_PONDER_DELAY, partial(self._ponder_now, *self._pondered))

    def _ponder_now(self, changes: int, ask: Callable[[], object]) -> None:
        if changes == self._match.changes:
            ask()

    def ask_hint(self, settings: Settings, then: Callable[[Hint], object]) -> None:
        """`then` is not called if the match moves on first. Asking again does not start the work over."""
        asked = (self._match.changes, dict(settings))
        if asked == self._hint_asked and self._thought and not self._thought.ended:
            return
        self._hint_asked = asked
        self._cancel_thought()
        self._ask("hint", settings, then)

    def _ask(self, question: str, settings: Settings, then: Callable[[Any], object]) -> None:
        match = self._match
        seat, moves = match.rules.turn(match.state), list(match.rules.moves(match.state))
        self._thought = self._consult(question, settings, seat, moves, match.position, then)

    def _consult(
        self,
        question: str,
        settings: Settings,
        seat: int,
        moves: list[str],
        position: tuple[int, int],
        then: Callable[[Any], object],
    ) -> Thought:
        match = self._match
        # The bot's luck repeats with the seed, but does not reveal it.
        luck = Random(f"bot/{match.seed}/{position}").getrandbits(64)
        view = match.rules.view(match.state, seat)
        arguments = (self._bot, dict(settings), question, seat, moves, view, luck)
        return self._worker.think("sidedeck.play.bot:consult", arguments, then)

    def _chosen(self, move: object) -> None:
        self._move = str(move)

    def _cancel_thought(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = None
