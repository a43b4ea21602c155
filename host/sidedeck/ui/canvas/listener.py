"""Turns Tk's events into the actions that the last frame declared."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any

from sidedeck.system import this_system
from sidedeck.ui.canvas import keys
from sidedeck.ui.canvas.inputs import Action, Inputs, Place
from sidedeck.ui.canvas.pointer import Pointer
from sidedeck.ui.clock import Clock, Timer

HOT_KEYS = "SidedeckHotKeys"  # the canvas's only bindtag besides its own: `set_key` binds here

_REPEAT_GAP = 0.002  # seconds; X11 repeats a held key as a release with a press just behind it
_SWIPE_STEP = 40  # pixels on a trackpad that count as one notch of a wheel
_SHIFT = 1  # in an event's state


class Listener:
    """`run` gets each action, `redraw` asks for a frame, and `place_of` turns pixels into table units."""

    def __init__(
        self,
        canvas: tk.Canvas,
        clock: Clock,
        run: Callable[[Action], object],
        redraw: Action,
        place_of: Callable[[int, int], Place],
    ) -> None:
        self._canvas, self._clock, self._place_of = canvas, clock, place_of
        self._run, self._redraw = run, redraw
        self.inputs, self.pointer = Inputs(), Pointer()
        self.only_pointing = False  # True while a frame is drawn just because the pointer moved
        self.unused_tab: Callable[[bool], object] = lambda backwards: None
        """Called for a Tab or Shift+Tab that the frame does not take."""
        self.focused: Action = lambda: None  # called when the canvas gets the focus
        self._held: dict[int, list[str]] = {}  # the names of each key that is down, by its keycode
        self._releases: dict[int, Timer] = {}
        canvas.bindtags((HOT_KEYS, str(canvas)))
        for pattern, modifier in {"": "", **this_system().modifier_names}.items():
            canvas.bind(f"<{pattern}Key>", partial(self.key_pressed, modifier))
        canvas.bind("<KeyRelease>", self._key_released)
        canvas.bind("<FocusIn>", lambda _: self.focused())
        canvas.bind("<FocusOut>", lambda _: self._forget_keys(list(self._held)))
        canvas.bind("<Motion>", self._moved)
        canvas.bind("<Leave>", f"{canvas.register(self._left)} %m")  # tkinter's events lack the mode
        canvas.bind("<Button>", self._button_pressed)
        canvas.bind("<ButtonRelease-1>", self._button_released)
        canvas.bind("<MouseWheel>", lambda event: self._wheel(event.delta > 0))
        self._swiped = 0  # pixels that a trackpad has scrolled upward, and that are not yet a step
        if tk.TkVersion >= 8.7:
            canvas.bind("<TouchpadScroll>", lambda event: self.swipe(event.delta))
        keys.keep_system_keys(canvas, str(canvas))
        self.right_button = this_system().old_right_button if tk.TkVersion < 8.7 else 3

    def held(self, key: str) -> bool:
        return any(key in names for names in self._held.values())

    def clipboard(self) -> str:
        try:
            return self._canvas.clipboard_get()
        except tk.TclError:  # it is empty, or not text
            return ""

    def stop(self) -> None:
        """Answer to nothing until the next frame."""
        self.inputs = Inputs()
        self.pointer.forget_table()

    def let_go(self) -> None:
        """Forget the pointer, and every key and button that is down, since their going will not be heard."""
        self.pointer.let_go()
        self._held.clear()
        self._point_at(None)

    def key_pressed(self, modifier: str, event: "tk.Event[Any]") -> str:
        if release := self._releases.pop(event.keycode, None):
            release.cancel()
        repeated = event.keycode in self._held
        names = self._held.setdefault(event.keycode, keys.bare_names_of(event, modifier))
        if action := self.inputs.for_key(event, modifier):
            self._run(action)
        elif self.inputs.watched_keys.intersection(names):
            if not repeated:
                self._redraw()
        elif event.keysym.endswith("Tab"):
            self.unused_tab(bool(int(event.state) & _SHIFT))
        return "break"

    def _key_released(self, event: "tk.Event[Any]") -> None:
        if not self.inputs.watched_keys:
            self._held.pop(event.keycode, None)
        elif event.keycode not in self._releases:
            self._releases[event.keycode] = self._clock.after(
                _REPEAT_GAP, partial(self._forget_keys, [event.keycode])
            )

    def _forget_keys(self, keycodes: list[int]) -> None:
        names = []
        for keycode in keycodes:
            self._releases.pop(keycode, None)
            names += self._held.pop(keycode, [])
        if self.inputs.watched_keys.intersection(names):
            self._redraw()

    def swipe(self, deltas: int) -> None:
        """A trackpad's scroll. The low 16 bits hold its pixels upward, with a sign."""
        self._swiped += (deltas + 0x8000 & 0xFFFF) - 0x8000
        if abs(self._swiped) >= _SWIPE_STEP:
            up, self._swiped = self._swiped > 0, 0
            self._wheel(up)

    def _wheel(self, up: bool) -> None:
        if action := self.inputs.keys.get("WheelUp" if up else "WheelDown"):
            self._run(action)

    def _moved(self, event: "tk.Event[Any]") -> None:
        self._point_at(self._place_of(event.x, event.y))

    def _left(self, mode: str) -> None:
        """A window manager's grab of a click also counts as leaving, with the pointer still inside."""
        if mode != "NotifyGrab" and not self.pointer.carried:
            self._point_at(None)

    def _point_at(self, place: Place | None) -> None:
        moved, self.pointer.at = place != self.pointer.at, place
        if self.pointer.follow(self.inputs) or (moved and self.inputs.watches_pointer):
            self.redraw_for_pointer()

    def redraw_for_pointer(self) -> None:
        self.only_pointing = True
        self._redraw()
        self.only_pointing = False

    def _button_pressed(self, event: "tk.Event[Any]") -> None:
        if event.num in (4, 5):  # the wheel, on X11 before Tk 9
            self._wheel(event.num == 4)
        elif event.num in (1, self.right_button):
            self._canvas.focus_set()
            self.pointer.let_go()
            self._moved(event)
            if event.num == 1:
                self.pointer.press(event.time / 1000 or monotonic())  # a generated event has no time
            else:
                self._run((self.pointer.over and self.pointer.over.right) or _nothing)

    def _button_released(self, event: "tk.Event[Any]") -> None:
        self._moved(event)
        self._run(self.pointer.release(self.inputs) or _nothing)


def _nothing() -> None:
    """The table is still drawn again, so that a dragged piece goes back."""
