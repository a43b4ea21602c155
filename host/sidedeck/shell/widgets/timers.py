"""Tcl's `after` command, on a clock that can be paused."""

from collections.abc import Callable
from itertools import count
from time import sleep
from tkinter import TclError

from sidedeck.ui.clock import Clock, Timer


class Timers:
    """`evaluate` runs a timer's Tcl script."""

    def __init__(self, clock: Clock, evaluate: Callable[[str], object]) -> None:
        self._clock, self._evaluate = clock, evaluate
        self._waiting: dict[str, tuple[str, Timer]] = {}  # each script and its timer, by id
        self._ids = map("after#game{}".format, count())

    def after(self, verb: object, *words: object) -> object:
        name = script = " ".join(map(str, words))
        if verb == "cancel":
            if name in self._waiting:
                self._waiting.pop(name)[1].cancel()
        elif verb == "info":
            if words and name not in self._waiting:
                raise TclError(f'event "{name}" doesn\'t exist')
            return (self._waiting[name][0], "timer") if words else tuple(self._waiting)
        elif words:
            name, seconds = next(self._ids), 0 if verb == "idle" else int(str(verb)) / 1000
            timer = self._clock.after(seconds, lambda: self._evaluate(self._waiting.pop(name)[0]))
            self._waiting[name] = script, timer
            return name
        else:
            sleep(int(str(verb)) / 1000)
        return ""
