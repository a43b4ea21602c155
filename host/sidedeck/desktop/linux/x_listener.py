"""Hearing a chord on X11, whoever has the keyboard. Each key is compared, and none is kept."""

from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from threading import Event, Lock
from typing import Any, NamedTuple

from pynput import keyboard
from Xlib import X
from Xlib.display import Display
from Xlib.error import ConnectionClosedError

from sidedeck.desktop.interface import Action, KeyEvent
from sidedeck.desktop.linux.x_connection import connect
from sidedeck.problem import Problem


class Stroke(NamedTuple):
    """A chord as the server knows it, under one layout."""

    keycode: int
    modifiers: int
    locks: int  # these may be on or off

    def states(self) -> list[int]:
        return [state for state in range(256) if self.matches(state)]

    def matches(self, state: int) -> bool:
        return state & 0xFF & ~self.locks == self.modifiers


class StrokeListener(keyboard.Listener):
    """Calls `pressed` once for each press, with what the stroke means and the server's time.

    It overrides two private methods to get the server's own events, since pynput's translation keeps no
    modifiers and misses a new layout. That is why pynput's version has an upper bound.
    """

    _context: int

    def __init__(self, pressed: Callable[[KeyEvent, int], object]) -> None:
        super().__init__()
        self._pressed = pressed
        self._strokes: Mapping[KeyEvent, Stroke] = {}
        self._held: set[int] = set()  # of the strokes' keycodes
        self._lock = Lock()
        self._recording = Event()
        self.start()
        self._recording.wait()

    def listen_for(self, strokes: Mapping[KeyEvent, Stroke], display: Display) -> None:
        """A key that is down already, as when the chord was just chosen by pressing it, is no press."""
        with self._lock:
            down = display.query_keymap()
            keycodes = (stroke.keycode for stroke in strokes.values())
            self._held = {keycode for keycode in keycodes if down[keycode // 8] >> keycode % 8 & 1}
            self._strokes = strokes

    def run(self) -> None:
        try:
            with suppress(ConnectionClosedError):
                super().run()
        finally:
            self._recording.set()

    def close(self) -> None:
        # pynput's own `stop` keeps the thread and its two connections until the next key.
        with suppress(Problem, ConnectionClosedError), closing(connect()) as display:
            display.record_disable_context(self._context)
            display.sync()
        self.join(1)

    def _handler(self, reply: Any) -> None:
        self._recording.set()  # the first reply says that recording has begun
        super()._handler(reply)  # type: ignore[misc]

    def _handle_message(self, _display: Display, event: Any, _injected: bool) -> None:
        with self._lock:
            ours = {meaning: each for meaning, each in self._strokes.items() if each.keycode == event.detail}
            # A held key repeats its press, with no release between.
            new_press = event.type == X.KeyPress and event.detail not in self._held
            if ours:
                (self._held.add if event.type == X.KeyPress else self._held.discard)(event.detail)
        for meaning, stroke in ours.items():
            if new_press and stroke.matches(event.state):
                self._pressed(meaning, event.time)


def overhear(strokes: Mapping[KeyEvent, Stroke], pressed: Action) -> StrokeListener:
    listener = StrokeListener(lambda *_: pressed())
    with closing(connect()) as display:
        listener.listen_for(strokes, display)
    return listener
