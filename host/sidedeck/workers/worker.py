"""Slow calls, made in a helper process so that they can be stopped and never stall a frame."""

import pickle
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from sidedeck.problem import Problem
from sidedeck.system import print_pdf
from sidedeck.system.interface import Priority
from sidedeck.workers.helper import Ended, Helper

Post = Callable[[Callable[[], object]], object]
After = Callable[[float, Callable[[], object]], object]

_CANCEL_GRACE = 0.25  # seconds; a cancelled call often ends sooner than a new process would start
_MOST_ATTEMPTS = 3  # at a call whose process dies
_PRINTING_INTERRUPTED = "Printing was interrupted. If no page comes out, print it again."


class ThoughtFailed(RuntimeError):
    """The call raised an exception, whose traceback this holds."""


class WorkerDied(ThoughtFailed):
    """The call's process died at every attempt."""


class Thought:
    """A call that was asked for and has not come back."""

    def __init__(
        self, request: bytes, then: Callable[[Any], object], on_cancel: Callable[["Thought"], None]
    ) -> None:
        self.request, self.then, self._on_cancel = request, then, on_cancel
        self.cancelled = self.ended = False
        self.attempts = 0
        self.if_interrupted: bytes | None = None  # the request to make then, if not the same one again

    def cancel(self) -> None:
        self.cancelled = True
        self._on_cancel(self)


class Worker:
    """Makes calls one at a time, in order. It begins paused, and starts its process with the first call.

    `post` hands a function from any thread to the caller's own, and `after` runs one some seconds later.
    The default `priority` gives way to the window, and "idle" gives way to other workers too.
    """

    def __init__(self, post: Post, after: After, priority: Priority = "low") -> None:
        self._post, self._after, self._priority = post, after, priority
        self._thoughts: deque[Thought] = deque()
        self._helper: Helper | None = None
        self._generation = 0  # counts processes, so that a late reply from a killed one is ignored
        self._running: Thought | None = None
        self._paused = True

    @property
    def busy(self) -> bool:
        return any(not thought.cancelled for thought in self._thoughts)

    def think(
        self, work: str | Callable[..., Any], arguments: tuple[Any, ...], then: Callable[[Any], object]
    ) -> Thought:
        self._thoughts.append(thought := Thought(pickle.dumps((work, arguments)), then, self._cancelled))
        if work is print_pdf or work == "sidedeck:print_pdf":  # a page must not be printed twice
            thought.if_interrupted = pickle.dumps((str, (_PRINTING_INTERRUPTED,)))
        self._start_next()
        return thought

    def pause(self) -> None:
        """End the process, and so give its memory back. `resume` makes the unanswered calls again."""
        self._paused = True
        self._kill()

    def resume(self) -> None:
        self._paused = False
        self._start_next()

    def close(self) -> None:
        """It does not wait for the process to go: `wait_for_killed` does."""
        self.pause()
        self._thoughts.clear()

    def _cancelled(self, thought: Thought) -> None:
        if thought is self._running:
            self._after(_CANCEL_GRACE, partial(self._abandon, thought))

    def _abandon(self, thought: Thought) -> None:
        if thought is self._running:
            self._kill()
            self._start_next()

    def _kill(self) -> None:
        if self._running and self._running.if_interrupted:
            self._running.request = self._running.if_interrupted
        if self._helper:
            self._helper.kill()
        self._helper = self._running = None
        self._generation += 1

    def _start_next(self) -> None:
        if self._paused or self._running:
            return
        while self._thoughts and self._thoughts[0].cancelled:
            self._thoughts.popleft()
        if not self._thoughts:
            return
        if not self._helper:
            replied = partial(self._replied, self._generation)
            self._helper = Helper(
                "sidedeck.workers.calls:serve",
                receive=lambda reply: self._post(partial(replied, reply)),
                priority=self._priority,
            )
        self._running = self._thoughts[0]
        self._helper.send(self._running.request)

    def _replied(self, generation: int, reply: tuple[str, Any] | Ended) -> None:
        if generation != self._generation:
            return
        thought = self._running
        if isinstance(reply, Ended):
            self._kill()
            if thought is None:
                return
            thought.attempts += 1
            if thought.attempts < _MOST_ATTEMPTS and not reply.refusal:
                self._start_next()
                return
            died = "died", "The process that does the thinking keeps dying."
            reply = ("problem", reply.refusal) if reply.refusal else died
        thought, self._running = self._thoughts.popleft(), None
        thought.ended = True
        self._start_next()
        if not thought.cancelled:
            outcome, value = reply
            if outcome != "done":
                raise {"problem": Problem, "failed": ThoughtFailed, "died": WorkerDied}[outcome](value)
            thought.then(value)
