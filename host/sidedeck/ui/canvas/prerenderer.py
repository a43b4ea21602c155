"""Painting many pictures without keeping input waiting."""

from collections.abc import Callable, Iterable
from functools import partial
from time import monotonic

from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.canvas.pictures import Picture, Pictures
from sidedeck.ui.clock import Clock, Timer

_SLICE = 0.003  # seconds of painting at a time


class Prerenderer:
    """Fills the cache of `pictures` a few milliseconds at a time, between inputs."""

    def __init__(self, clock: Clock, pictures: Pictures) -> None:
        self._clock, self._pictures = clock, pictures
        self._timer: Timer | None = None

    @property
    def busy(self) -> bool:
        return self._timer is not None

    def begin(
        self, wait: float, wanted: Callable[[], Iterable[Picture]], then: Action, rest: float = 0.001
    ) -> None:
        """After `wait` seconds, paint the pictures that `wanted()` gives, and call `then`.

        It leaves `rest` seconds between slices. Any earlier work is dropped.
        """
        self.stop()
        self._timer = self._clock.after(wait, lambda: self._paint(list(wanted()), then, rest))

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _paint(self, left: list[Picture], then: Action, rest: float) -> None:
        self._timer, until = None, monotonic() + _SLICE
        while left:
            self._pictures.get(left.pop())
            if monotonic() > until:
                self._timer = self._clock.after(rest, partial(self._paint, left, then, rest))
                return
        then()
