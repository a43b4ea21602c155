"""Timers that can be paused and cancelled together. Tk's own cannot pause, and outlive their widget."""

import tkinter as tk
from collections.abc import Callable
from time import monotonic


class Timer:
    """A call that is waiting for its time."""

    def __init__(self, due: float, call: Callable[[], object], on_cancel: Callable[["Timer"], None]) -> None:
        self.due, self.call, self._on_cancel = due, call, on_cancel

    def cancel(self) -> None:
        self._on_cancel(self)


class Clock:
    """A set of timers, with a time of its own that stands still while it is paused. It begins paused.

    When a timer is due, its function is passed to `run`, which must call it.
    """

    def __init__(self, widget: tk.Misc, run: Callable[[Callable[[], object]], object]) -> None:
        self._widget, self._run = widget, run
        self._timers: dict[Timer, str | None] = {}  # each with the id of Tk's timer, while the clock runs
        self._paused_at: float | None = 0.0
        self._offset = 0.0  # from the clock's time to `monotonic`
        self._firing: Timer | None = None  # the timer whose call is being made

    @property
    def running(self) -> bool:
        return self._paused_at is None

    @property
    def now(self) -> float:
        return monotonic() - self._offset if self._paused_at is None else self._paused_at

    def after(self, seconds: float, call: Callable[[], object]) -> Timer:
        """A timer that is set by another counts from when that one was due, so a chain of them keeps time."""
        start = self.now
        if self._firing and start - self._firing.due < seconds:
            start = self._firing.due
        self._schedule(timer := Timer(start + seconds, call, self._cancel))
        return timer

    def every(self, seconds: float, call: Callable[[], object]) -> Timer:
        """Call at a steady rate. Ticks that cannot be made in time are dropped, not made up."""

        def tick() -> None:
            timer.due = max(timer.due + seconds, self.now)
            self._schedule(timer)
            call()

        timer = self.after(seconds, tick)
        return timer

    def resume(self) -> None:
        if self._paused_at is not None:
            self._offset, self._paused_at = monotonic() - self._paused_at, None
            for timer in self._timers:
                self._schedule(timer)

    def pause(self) -> None:
        self._paused_at = self.now
        for timer in self._timers:
            self._unschedule(timer)

    def close(self) -> None:
        self.pause()
        self._timers.clear()

    def _schedule(self, timer: Timer) -> None:
        self._timers[timer] = None
        if self.running:
            wait = timer.due - self.now
            # Tk repaints only when no timer is due, so a timer that sets another must leave it a moment.
            milliseconds = max(round(wait * 1000), 1 if self._firing else 0)
            self._timers[timer] = self._widget.after(milliseconds, self._fire, timer)

    def _unschedule(self, timer: Timer) -> None:
        if tk_timer := self._timers.get(timer):
            self._widget.after_cancel(tk_timer)
            self._timers[timer] = None

    def _cancel(self, timer: Timer) -> None:
        self._unschedule(timer)
        self._timers.pop(timer, None)

    def _fire(self, timer: Timer) -> None:
        del self._timers[timer]
        self._firing = timer
        try:
            self._run(timer.call)
        finally:
            self._firing = None
