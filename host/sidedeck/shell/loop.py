"""The action loop. Every key, click, timer and answer goes through it: act, and then draw."""

from collections.abc import Callable

from sidedeck.problem import Problem
from sidedeck.ui.canvas.inputs import Action


class ActionLoop:
    """Runs actions one at a time, and calls `draw` once they are done.

    If an action raises `Problem`, `refused` gets the message. For any other exception, `failed` is called
    while that exception is being handled.
    """

    def __init__(self, draw: Action, refused: Callable[[str], object], failed: Action) -> None:
        self._draw, self._refused, self._failed = draw, refused, failed
        self._queue: list[Action] | None = None  # None between actions
        self._closed = False

    @property
    def busy(self) -> bool:
        return self._queue is not None

    def run(self, action: Action) -> None:
        """Act, and then draw. Inside another action it only acts, since that one will draw."""
        if self._closed:
            return
        if self.busy:
            action()
            return
        self._queue = queue = [action]
        try:
            while queue and not self._closed:
                try:
                    queue.pop(0)()
                except Problem as problem:
                    self._refused(str(problem))
            if not self._closed:
                self._draw()
        except (Exception, SystemExit):
            self._failed()
        finally:
            self._queue = None

    def redraw(self) -> None:
        self.run(lambda: None)

    def run_or_raise(self, action: Action) -> None:
        """Like `run`, but whatever the action raises is the caller's to handle."""
        errors: list[BaseException] = []

        def caught() -> None:
            try:
                action()
            except (Exception, SystemExit) as error:
                errors.append(error)

        self.run(caught)
        if errors:
            raise errors.pop()

    def defer(self, action: Action) -> None:
        """Act once the present action has returned, as when a screen asks to be closed."""
        if self._queue is None:
            self.run(action)
        else:
            self._queue.append(action)

    def close(self) -> None:
        self._closed = True
