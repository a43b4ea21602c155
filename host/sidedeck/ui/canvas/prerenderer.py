"""Painting many pictures without keeping input waiting."""

from collections.abc import Callable, Iterable
from functools import partial
from time import monotonic

from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.canvas.pictures import Picture, Pictures
from sidedeck.ui.clock import Clock, Timer

# Seconds of painting at a time, and of rest afterwards.
_USUAL_PACE, _SLOW_PACE = (0.003, 0.001), (0.0007, 0.007)
_GIVING_WAY = 0.025  # seconds for which `give_way` slows the pace


class Prerenderer:
    """Fills the cache of `pictures` a few milliseconds at a time, between inputs."""

    def __init__(self, clock: Clock, pictures: Pictures) -> None:
        self._clock, self._pictures = clock, pictures
        self._timer: Timer | None = None
        self._slow_until = 0.0

    @property
    def busy(self) -> bool:
        return self._timer is not None

    def begin(self, wait: float, wanted: Callable[[], Iterable[Picture]], then: Action) -> None:
        """After `wait` seconds, paint the pictures that `wanted()` gives, and call `then`.

        Any earlier work is dropped.
        """
        self.stop()
        self._timer = self._clock.after(wait, lambda: self._paint(list(wanted()), then))

    def give_way(self) -> None:
        """For a moment, leave most of the time to frames."""
        self._slow_until = monotonic() + _GIVING_WAY

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _paint(self, left: list[Picture], then: Action) -> None:
        self._timer, began = None, monotonic()
        work, rest = _SLOW_PACE if began < self._slow_until else _USUAL_PACE
        while left:
            self._pictures.get(left.pop())
            if monotonic() > began + work:
                self._timer = self._clock.after(rest, partial(self._paint, left, then))
                return
        then()
