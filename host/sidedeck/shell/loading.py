"""Reading a long save a little at a time, so that no input is kept waiting."""

from collections.abc import Callable
from functools import partial
from time import thread_time
from typing import Generic, TypeVar

from sidedeck.play.steps import Steps
from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.clock import Clock
from sidedeck.ui.colour import Colour
from sidedeck.ui.sheets.sheet import Sheet
from sidedeck.ui.table import Table

T = TypeVar("T")

_AT_ONCE = 0.08  # seconds of work before the sheet is shown. A match of the usual length takes less.
_SLICE = 0.006  # seconds of work between inputs after that


def advance(steps: Steps[T], seconds: float = _SLICE) -> list[T]:
    """Work for that long. The list holds the result if the work is done, and is otherwise empty."""
    try:
        next(steps)  # the first step may import the game, which cannot be split
        until = thread_time() + seconds
        while thread_time() < until:
            next(steps)
    except StopIteration as end:
        return [end.value]
    return []


class Loading(Sheet, Generic[T]):
    """Does `steps` a slice at a time, and is shown if that takes long. `then` gets their result.

    The caller runs the first slice, by calling `work`. Each later one is passed to `run_slice`.
    """

    stops_timers = True

    def __init__(
        self,
        steps: Steps[T],
        then: Callable[[T], object],
        clock: Clock,
        run_slice: Callable[[Action], object],
    ) -> None:
        self._steps, self._then, self._clock, self._run_slice = steps, then, clock, run_slice

    def work(self, seconds: float = _AT_ONCE) -> None:
        """Do one slice. The sheet closes itself when the work ends, however it ends."""
        if self.closed:  # the player has cancelled
            self._steps.close()
            return
        self.closed = True  # in case the steps raise
        if done := advance(self._steps, seconds):
            self._then(done[0])
        else:
            self.closed = False
            self._clock.after(0.001, partial(self._run_slice, partial(self.work, _SLICE)))

    def draw(self, table: Table) -> None:
        left, top = self.frame(table, "Opening…", 360, 96)
        table.text("This is a long game.", left, top + 12, colour=Colour.MUTED, anchor="w")
        table.button("Cancel", left + 295, top + 75, self.cancel, "Escape", width=130)
