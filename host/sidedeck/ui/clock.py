"""Timers that stop while hidden and end with their owner. Tk's own outlive their widget."""

import tkinter as tk
from collections.abc import Callable


class Timer:
    def __init__(self, clock: "Clock", seconds: float, call: Callable[[], object]) -> None:
        self._clock, self._seconds, self._call = clock, seconds, call
        self._id: str | None = None

    def cancel(self) -> None:
        self._stop()
        self._clock.timers.pop(self, None)

    def _start(self) -> None:
        self._id = self._id or self._clock.widget.after(round(self._seconds * 1000), self._fire)

    def _stop(self) -> None:
        if self._id:
            self._clock.widget.after_cancel(self._id)
        self._id = None

    def _fire(self) -> None:
        self._id = None
        self.cancel()
        self._clock.run(self._call)


class Clock:
    """`run` makes each call. A paused timer starts again from the beginning."""

    def __init__(self, widget: tk.Misc, run: Callable[[Callable[[], object]], object]) -> None:
        self.widget, self.run = widget, run
        self.timers: dict[Timer, None] = {}
        self.running = False

    def after(self, seconds: float, call: Callable[[], object]) -> Timer:
        self.timers[timer := Timer(self, seconds, call)] = None
        if self.running:
            timer._start()
        return timer

    def resume(self) -> None:
        self.running = True
        for timer in self.timers:
            timer._start()

    def pause(self) -> None:
        self.running = False
        for timer in self.timers:
            timer._stop()

    def close(self) -> None:
        self.pause()
        self.timers.clear()
