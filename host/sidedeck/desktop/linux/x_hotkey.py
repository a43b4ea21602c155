"""The boss key on X11, which takes a grab and a listener.

The grab keeps the chord from the application in front and finds out whether it is taken, but is deaf while
any menu holds the keyboard. The listener always hears, so it alone counts presses.
"""

from collections import deque
from contextlib import ExitStack, closing, suppress
from functools import partial
from typing import Any

from Xlib import XK, X
from Xlib.display import Display
from Xlib.error import BadAccess, CatchError

from sidedeck.desktop.chord import Chord, Chords
from sidedeck.desktop.interface import KeyEvent, Notify, Overhear
from sidedeck.desktop.linux.advice import bind_by_hand
from sidedeck.desktop.linux.x_connection import EventThread, connect
from sidedeck.desktop.linux.x_listener import Stroke, StrokeListener, overhear
from sidedeck.problem import Problem
from sidedeck.system.linux import LETTERS

# Where the letters are on a US keyboard, for a layout that has none of them, such as Russian.
_US_KEYCODES = {letter.upper(): keycode for keycode, letter in LETTERS.items()}


class XHotkey:
    def __init__(self, chords: Chords, notify: Notify) -> None:
        self.keys = ""
        self._chords, self._notify = chords, notify
        self._strokes: dict[KeyEvent, Stroke] = {}
        self._grabbed: deque[int] = deque(maxlen=100)  # the server's times of the presses that the grab heard
        self._display = connect()
        self._events: EventThread | None = None
        with ExitStack() as undo:
            undo.callback(self._display.close)
            if not self._display.has_extension("RECORD"):
                raise Problem(f"This X server has no RECORD extension. {bind_by_hand(chords.toggle)}")
            self._listener = undo.enter_context(closing(StrokeListener(self._pressed)))
            self._grab()
            undo.pop_all()
        self._events = EventThread(self._display, self._handle)

    @property
    def overhear(self) -> Overhear:
        return partial(overhear, self._strokes)

    def close(self) -> None:
        self._listener.close()
        if self._events:
            self._events.close(self._ungrab)

    def _pressed(self, meaning: KeyEvent, time: int) -> None:
        if self._events and time not in self._grabbed:
            self._events.catch_up()
        # If the grab did not hear it, another program holds the keyboard, and that may be a screen locker.
        self._notify(meaning if time in self._grabbed else "hide")

    def _handle(self, event: Any) -> None:
        if event.type == X.KeyPress:
            self._grabbed.append(event.time)
        elif event.type == X.MappingNotify:
            self._display.refresh_keyboard_mapping(event)
            before = self._strokes
            with suppress(Problem):  # `keys` is empty until a layout comes that will do
                self._grab()
            if self._strokes != before:
                self._notify("changed")

    def _grab(self) -> None:
        chords = self._chords.by_meaning()
        found = {meaning: _stroke(self._display, chord) for meaning, chord in chords.items()}
        if found == self._strokes:
            return
        self._ungrab()
        strokes: dict[KeyEvent, Stroke] = {}
        for meaning, stroke in found.items():
            if not stroke or not self._grab_stroke(stroke):
                self._ungrab()
                reason = (
                    "{} is taken by another program." if stroke else "This keyboard has no way to press {}."
                )
                raise Problem(reason.format(chords[meaning]))
            strokes[meaning] = stroke
        self._listener.listen_for(strokes, self._display)
        self._strokes, self.keys = strokes, str(self._chords.toggle)

    def _grab_stroke(self, stroke: Stroke) -> bool:
        root, refusal = self._display.screen().root, CatchError(BadAccess)
        for state in stroke.states():
            root.grab_key(stroke.keycode, state, False, X.GrabModeAsync, X.GrabModeAsync, onerror=refusal)
        self._display.sync()
        return not refusal.get_error()

    def _ungrab(self) -> None:
        self._strokes, self.keys = {}, ""
        self._listener.listen_for({}, self._display)
        self._display.screen().root.ungrab_key(X.AnyKey, X.AnyModifier)


def _stroke(display: Display, chord: Chord) -> Stroke | None:
    def places(keysym: str) -> list[tuple[int, int]]:
        """Keycodes, each with its column: the first layout's plain and shifted, then the second's."""
        return [place for place in display.keysym_to_keycodes(XK.string_to_keysym(keysym)) if place[1] < 4]

    def bit(keysym: str) -> int:
        keycodes = {keycode for keycode, _ in places(keysym)}
        return next((1 << n for n, keys in enumerate(modifier_keys) if keycodes & set(keys)), 0)

    modifier_keys = display.get_modifier_mapping()
    bits = {"Ctrl": X.ControlMask, "Shift": X.ShiftMask, "Alt": bit("Alt_L"), "Super": bit("Super_L")}
    keycode, column = next(iter(places(chord.keysym)), (_US_KEYCODES.get(chord.key, 0), 0))
    names = set(chord.modifiers)
    if column % 2 and not chord.key.isalnum():  # Ctrl+? needs Shift, but a French Ctrl+1 is meant without
        names.add("Shift")
    if not keycode or not all(bits[name] for name in names):
        return None
    locks = X.LockMask | bit("Num_Lock") | bit("Scroll_Lock")
    return Stroke(keycode, sum({bits[name] for name in names}), locks)
