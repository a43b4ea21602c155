"""The one widget of a game: a canvas that scales with its parent and keeps its keys to itself."""

import tkinter as tk
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import count
from time import monotonic
from typing import Any

from sidedeck.ui.canvas.felt import Felt
from sidedeck.ui.canvas.fonts import Fonts
from sidedeck.ui.canvas.frame import BAR, HEIGHT, WIDTH, Frame
from sidedeck.ui.canvas.inputs import Action, Inputs, Pointer
from sidedeck.ui.canvas.pictures import Pictures
from sidedeck.ui.canvas.scene import Scene
from sidedeck.ui.clock import Clock, Timer
from sidedeck.ui.colour import Colour

HOT_KEYS = "SidedeckHotKeys"  # the only bindtag besides its own: `set_key` binds here

_SETTLE = 0.12  # seconds; while the window is being resized, pieces move but keep their size
_numbers = count(1)


class Surface:
    """`run` is given every action that the player takes, and `redraw` asks for a frame from `paint`."""

    def __init__(
        self,
        parent: tk.Misc,
        owner: ExitStack,
        paint: Callable[[Frame], None],
        run: Callable[[Action], object],
        redraw: Action,
        reopens: bool,
    ) -> None:
        self._paint, self._run, self._redraw = paint, run, redraw
        self.canvas = canvas = tk.Canvas(
            parent,
            name=f"sidedeck{next(_numbers)}",
            width=WIDTH,
            height=HEIGHT + BAR,
            background=Colour.FELT_EDGE,
            borderwidth=0,
            highlightthickness=0,
            takefocus=1,
        )
        self.pictures = Pictures(canvas, reopens)
        owner.callback(self.pictures.close)
        owner.callback(canvas.destroy)
        self.clock = Clock(canvas, lambda call: call())
        owner.callback(self.clock.close)
        self.fonts, self.scene = Fonts(canvas), Scene(canvas, self.pictures)
        self.inputs, self.pointer = Inputs(), Pointer()
        owner.callback(self._stop_listening)
        self.on_mac = canvas.tk.call("tk", "windowingsystem") == "aqua"
        self.size = (0, 0)
        self.scale = self.zoom = 1.0  # pixels to a unit: of places, and of the pieces themselves
        self.four_colour = False
        self.tempo = 1.0
        self._felt = Felt(canvas)
        self._ticker: Timer | None = None
        self._settler: Timer | None = None
        self._drawn_as: object = None
        self._pointing = False
        self._cursor = ""
        self._bind()

    def _bind(self) -> None:
        canvas = self.canvas
        canvas.bindtags((HOT_KEYS, str(canvas)))
        held = {"": "", "Control-": "Ctrl+", "Alt-": "Alt+", "Mod4-": "Alt+", "Control-Alt-": "AltGr"}
        if self.on_mac:
            held = {"": "", "Control-": "Ctrl+", "Command-": "Ctrl+"}
        for pattern, name in held.items():
            canvas.bind(f"<{pattern}Key>", partial(self._key, name))
        canvas.bind("<Motion>", self._motion)
        canvas.bind("<Leave>", self._motion)
        canvas.bind("<Button>", self._press)
        canvas.bind("<ButtonRelease-1>", self._release)
        canvas.bind("<MouseWheel>", lambda event: self._wheel(event.delta > 0))
        canvas.bind("<Configure>", lambda event: self.resize(event.width, event.height))

    def draw(self) -> None:
        if self.size == (0, 0):  # not laid out yet: the first frame comes with the first size
            return
        self._frame()
        if self.pointer.look(self.inputs):  # something else now lies under the pointer
            self._frame(delays=False)
            self.pointer.look(self.inputs)
        over = self.pointer.carried or self.pointer.over
        cursor = "hand2" if over and (over.drag is not None or (over.click and over.width < WIDTH)) else ""
        if cursor != self._cursor:
            self._cursor = cursor
            self.canvas.configure(cursor=cursor)
        self.pictures.tidy()
        self._animate(self.scene.next_tick)

    def _frame(self, delays: bool = True) -> None:
        self._paint(frame := Frame(self))
        frame.finish()
        self.inputs, dim = frame.inputs, frame.dimmed
        drawn_as, self._drawn_as = self._drawn_as, (self.size, self.zoom, dim, self.four_colour)
        same = drawn_as in (None, self._drawn_as)
        self._felt.lay(*self.size, dim)
        self.scene.show(frame.pieces, self.tempo * same, delays and not self._pointing)

    def clear(self) -> None:
        """Forget the last frame, and all that it held."""
        self.scene.clear()
        self.pictures.sweep()
        self.fonts.forget()
        self._drawn_as = None
        self._stop_listening()

    def _stop_listening(self) -> None:
        self.inputs, self.pointer.over = Inputs(), None
        self.pointer.let_go()

    def pause(self) -> None:
        self.clock.pause()
        self.pointer.let_go()
        self.scene.finish()

    def _animate(self, seconds: float | None) -> None:
        if self._ticker:
            self._ticker.cancel()
        self._ticker = None if seconds is None else self.clock.after(seconds, self._tick)

    def _tick(self) -> None:
        began = monotonic()
        try:
            seconds = self.scene.tick()
        except Exception as error:  # a game's painter, called late
            self._run(partial(_raise, error))
        else:
            self._animate(seconds and max(0.001, seconds - (monotonic() - began)))

    def resize(self, width: int, height: int) -> None:
        if (width, height) == self.size or min(width, height) <= 1:
            return
        first, self.size = self.size == (0, 0), (width, height)
        self.scale = max(0.2, min(width / WIDTH, height / (HEIGHT + BAR)))
        if self._settler:
            self._settler.cancel()
        if first:
            self.zoom = self.scale
        elif self.scale != self.zoom:
            if not self.clock.running:
                self._settle()
                return
            self._settler = self.clock.after(_SETTLE, self._settle)
        self._redraw()

    def _settle(self) -> None:
        self.zoom = self.scale
        self.fonts.forget()
        self._redraw()
        self.pictures.sweep()

    def _key(self, held: str, event: "tk.Event[Any]") -> str:
        if action := self.inputs.for_key(event, held):
            self._run(action)
        return "break"

    def _wheel(self, up: bool) -> None:
        if action := self.inputs.keys.get("WheelUp" if up else "WheelDown"):
            self._run(action)

    def _motion(self, event: "tk.Event[Any]") -> None:
        self.pointer.at = (event.x / self.scale, event.y / self.scale - BAR)
        if self.pointer.look(self.inputs):
            self._pointing = True
            self._redraw()
            self._pointing = False

    def _press(self, event: "tk.Event[Any]") -> None:
        if event.num in (4, 5):  # the wheel, on X11 before Tk 9
            self._wheel(event.num == 4)
        elif event.num == 1:
            self.canvas.focus_set()
            self.pointer.let_go()
            self._motion(event)
            self.pointer.press()

    def _release(self, event: "tk.Event[Any]") -> None:
        self._motion(event)
        self._run(self.pointer.release() or (lambda: None))


def _raise(error: Exception) -> None:
    raise error
