"""The one widget of a game: a canvas that scales with its parent and keeps its keys to itself."""

import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import count
from math import prod
from time import monotonic

from sidedeck.ui.canvas import felt
from sidedeck.ui.canvas.fonts import Fonts
from sidedeck.ui.canvas.frame import BAR, HEIGHT, WIDTH, Frame
from sidedeck.ui.canvas.inputs import Action, Inputs, Pointer
from sidedeck.ui.canvas.listener import Listener
from sidedeck.ui.canvas.pictures import Picture, Pictures
from sidedeck.ui.canvas.prerenderer import Prerenderer
from sidedeck.ui.canvas.scene import Scene
from sidedeck.ui.clock import Clock, Timer

# While the window is being resized, pieces move but keep their size. They are painted afresh,
_SETTLE = 0.12  # once it has been still for so many seconds,
_ASTRAY = 1.15  # or at once if they are out by this factor.
_JUMP = 1.4  # Out by this, they would lie in a heap, so they stay where they were until then.
_LARGE = 2_500_000  # pixels; a larger window is resized without its fine work: the shading and the shadows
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
            background=felt.PLAIN,
            closeenough=-1,  # no item is ever "current", for that one could not be dimmed
            borderwidth=0,
            highlightthickness=0,
            takefocus=1,
        )
        self.pictures = Pictures(canvas, reopens)
        owner.callback(self.pictures.close)
        owner.callback(canvas.destroy)
        self.clock = Clock(canvas, self._guarded)
        owner.callback(self.clock.close)
        self.fonts, self.scene = Fonts(canvas), Scene(canvas, self.pictures)
        self.inputs, self.pointer = Inputs(), Pointer()
        owner.callback(self._stop_listening)
        self.size = self._room = (0, 0)  # in pixels: of the table, and of the window
        self.scale = self.zoom = 1.0  # pixels to a unit: of places, and of the pieces themselves
        self.four_colour = False
        self.tempo = 1.0
        self._felt = felt.Felt(canvas)
        self._ticker: Timer | None = None
        self._settling, self._dimming = (
            Prerenderer(self.clock, self.pictures),
            Prerenderer(self.clock, self.pictures),
        )
        self._rough = self._catching_up = False
        self._drawn_as: object = None
        self._cursor = ""
        self._listener = Listener(self, run, redraw)
        canvas.bind("<Configure>", lambda event: self.resize(event.width, event.height))

    @property
    def resting(self) -> bool:
        """Whether the last frame has been drawn in full, and nothing moves."""
        return not (self._settling.busy or self._dimming.busy or self.scene.next_tick)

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
        if not (self._settling.busy or self._dimming.busy):
            self.pictures.tidy()
        self._animate(self.scene.next_tick)

    def _describe(self) -> Frame:
        self._paint(frame := Frame(self))
        frame.finish()
        return frame

    def _frame(self, delays: bool = True) -> None:
        frame = self._describe()
        self.inputs = frame.inputs
        drawn_as, self._drawn_as = self._drawn_as, (self.size, self.zoom, self.four_colour)
        same = drawn_as in (None, self._drawn_as)
        if not frame.dimmed:
            self._dimming.stop()
            self.scene.dim(False)
        elif not (self.scene.dimmed or self._dimming.busy):
            # A moment later, so that the sheet itself is not kept waiting.
            self._dimming.begin(0.02, self.scene.dim_pictures, partial(self.scene.dim, True))
        rough = self._settling.busy and not frame.dimmed and prod(self._room) > _LARGE
        if rough != self._rough:
            self._rough = rough
            self.canvas.itemconfigure("fine", state="hidden" if rough else "normal")
        if not rough:
            self._felt.lay(*self._room)
        self.scene.show(frame.pieces, self.tempo * same, delays and not self._listener.pointing)

    def clear(self) -> None:
        """Take everything off the table, so that the next frame begins afresh."""
        self.scene.clear()
        self._drawn_as = None
        self._stop_listening()

    def forget(self) -> None:
        """Give back the pictures and fonts that are not on the table."""
        self._dimming.stop()
        self.pictures.sweep()
        self.fonts.forget()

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
        seconds = self.scene.tick()
        self._animate(seconds and max(0.001, seconds - (monotonic() - began)))

    def _guarded(self, call: Action) -> None:
        try:
            call()
        except Exception as error:  # a game's painter, called late
            self._run(partial(_raise, error))

    def resize(self, width: int, height: int) -> None:
        if (width, height) == self._room or min(width, height) <= 1:
            return
        first, self._room = self._room == (0, 0), (width, height)
        if first or not self.clock.running:
            self._settling.stop()
            self._settle(self._fit)
        else:
            if not self._catching_up:
                self._aim()
            self._follow()

    @property
    def _fit(self) -> float:
        """The scale that fills the window."""
        return max(0.2, min(self._room[0] / WIDTH, self._room[1] / (HEIGHT + BAR)))

    def _within(self, factor: float) -> bool:
        return 1 / factor < self._fit / self.zoom < factor

    def _follow(self) -> None:
        if self._within(_JUMP):
            self.size, self.scale = self._room, self._fit
        self._redraw()

    def _aim(self) -> None:
        self._catching_up = not self._within(_ASTRAY)
        wait = 0.001 if self._catching_up else _SETTLE
        self._settling.begin(wait, partial(self._pictures_at, self._fit), partial(self._settle, self._fit))

    def _pictures_at(self, zoom: float) -> Iterator[Picture]:
        self.fonts.forget()
        before = self.size, self.scale, self.zoom
        self.size, self.scale, self.zoom = self._room, self._fit, zoom
        try:
            return self._describe().pictures()
        finally:
            self.size, self.scale, self.zoom = before

    def _settle(self, zoom: float) -> None:
        self.zoom, self._catching_up = zoom, False
        if zoom != self._fit:
            self._aim()
        self._follow()
        self.pictures.sweep()


def _raise(error: Exception) -> None:
    raise error
