"""The one widget of a game: a canvas that scales with its parent and keeps its keys to itself."""

import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import count
from math import ceil, prod

from sidedeck.system.memory import collection_paused
from sidedeck.ui.canvas.felt import Felt
from sidedeck.ui.canvas.fonts import Fonts
from sidedeck.ui.canvas.frame import Frame
from sidedeck.ui.canvas.inputs import Action, Place
from sidedeck.ui.canvas.listener import Listener
from sidedeck.ui.canvas.pictures import Picture, Pictures
from sidedeck.ui.canvas.prerenderer import Prerenderer
from sidedeck.ui.canvas.scene import Scene
from sidedeck.ui.canvas.viewport import BAR, HEIGHT, WIDTH, Style, Viewport
from sidedeck.ui.clock import Clock, Timer

# While the window is being resized, pieces move but keep their size, since painting them takes many frames.
_STILL = 0.12  # seconds without a resize, after which they are painted at the new size
_TOO_FAR = 1.15  # if their size is out by this factor, they are painted at once
_OVERLAPPING = 1.4  # if out by this they would overlap, so they stay put until they are painted
_DIM_DELAY = 0.02  # seconds, so that a sheet is not kept waiting by the dimming behind it
_LANDSCAPE, _LEGIBLE = 1.2, 2 / 3  # a window's width over its height; pixels to a unit
_LEAST_SCALE = 0.2  # pixels to a unit
_UPRIGHT = 1.5  # a narrow table's height over its width
_numbers = count(1)


class Surface:
    """`describe` fills in a frame, `run` gets each action of the player's, and `redraw` asks for a frame."""

    def __init__(
        self,
        parent: tk.Misc,
        owner: ExitStack,
        describe: Callable[[Frame], None],
        run: Callable[[Action], object],
        redraw: Action,
        reopens: bool,
    ) -> None:
        self._describe, self._run, self._redraw = describe, run, redraw
        self.canvas = canvas = tk.Canvas(
            parent,
            name=f"sidedeck{next(_numbers)}",
            width=WIDTH,
            height=HEIGHT + BAR,
            closeenough=-1,  # so that no item is ever "current": Tk does not dim the current item
            borderwidth=0,
            highlightthickness=0,
            takefocus=1,
            # Tk asks the X server for white and black with each new image, unless something holds them.
            insertbackground="black",
            selectforeground="white",
        )
        self.pictures = Pictures(canvas, reopens)
        owner.callback(self.pictures.close)
        owner.callback(canvas.destroy)
        self.clock = Clock(canvas, self._guarded)
        owner.callback(self.clock.close)
        self.fonts, self.scene = Fonts(canvas), Scene(canvas, self.pictures)
        self.viewport = Viewport()
        self.listener = Listener(canvas, self.clock, run, redraw, lambda x, y: self.viewport.place(x, y))
        owner.callback(self.listener.stop)
        self.tempo = 1.0
        self._style: Style | None = None
        self._least: Place = (WIDTH, HEIGHT)
        self._window_size = (0, 0)
        self._felt = Felt(canvas)
        self._ticker: Timer | None = None
        self.following_pointer: Timer | None = None  # for a frame that shows what is now under the pointer
        self._resizer = Prerenderer(self.clock, self.pictures)
        self._dimmer = Prerenderer(self.clock, self.pictures)
        self._resizing_at_once = False
        self._card_widths: set[int] = set()  # in pixels, since the window's size was last still
        self._drawn_in: Viewport | None = None
        self._cursor = ""
        canvas.bind("<Configure>", lambda event: self.resize(event.width, event.height))

    @property
    def resting(self) -> bool:
        """Whether the last frame has been drawn in full, and nothing moves."""
        return not (self._resizer.busy or self._dimmer.busy or self.following_pointer or self.scene.next_tick)

    def configure(self, style: Style, least: Place, bar: int) -> None:
        """Set the next frame's style, its table's `least` size, and the units of `bar` above the table."""
        if style != self._style:
            self._style = style
            self._dimmer.stop()
            self.scene.clear()
            self.scene.dim(False)
            self.pictures.sweep()
            self.scene.brightness, self._drawn_in = style.dim, None
            self._felt.restyle(style)
        if (least, bar) != (self._least, self.viewport.bar):
            self._least, self.viewport = least, self.viewport._replace(bar=bar)
            self._resizer.stop()
            self._resizing_at_once = False
            self.viewport = self._viewport_at(self._scale)

    def draw(self) -> None:
        if self._window_size == (0, 0):  # not laid out yet: the first frame comes with the first size
            return
        listener, pointer = self.listener, self.listener.pointer
        with collection_paused():  # a frame makes many objects, but frees as many of the last frame's
            self._show_frame(delays=not listener.only_pointing)
        # If something else now lies under the pointer, it lights up in the next frame. Once only, or a
        # piece that moves away when it is pointed at would never rest.
        if pointer.follow(listener.inputs) and not (self.following_pointer or self._resizer.busy):
            self.following_pointer = self.clock.after(0.001, self._follow_pointer)
        over = pointer.carried or pointer.over
        can_act = over and (over.drag is not None or (over.clickable and over.width < self.viewport.width))
        if (cursor := "hand2" if can_act else "") != self._cursor:
            self._cursor = cursor
            self.canvas.configure(cursor=cursor)
        if not (self._resizer.busy or self._dimmer.busy):
            self.pictures.sweep_if_full(prod(self._window_size))
        self._animate(self.scene.next_tick)

    def _follow_pointer(self) -> None:
        self.listener.redraw_for_pointer()
        self.following_pointer = None

    def _new_frame(self, viewport: Viewport, resizing: bool) -> Frame:
        frame = Frame(viewport, self._style or Style(), self.fonts, self.listener)
        frame.card_widths, frame.reuses_card_widths = self._card_widths, resizing
        self._describe(frame)
        frame.finish()
        return frame

    def _show_frame(self, delays: bool) -> None:
        if not self._resizer.busy:
            self._card_widths.clear()
        frame = self._new_frame(self.viewport, self._resizer.busy)
        self.listener.inputs = frame.inputs
        resized = self._drawn_in not in (None, self.viewport)
        self._drawn_in = self.viewport
        if not frame.dimmed:
            self._dimmer.stop()
            self.scene.dim(False)
        elif not (self.scene.dimmed or self._dimmer.busy):
            self._dimmer.begin(_DIM_DELAY, self.scene.dim_pictures, partial(self.scene.dim, True))
        self._felt.lay(self._window_size[1])
        self.scene.show(frame.sprites, self.tempo, delays, resized)
        frame.sprites.clear()  # an action that holds the table would keep them until a full collection

    def paint_now(self) -> None:
        """Paint a window that has just been shown. Left alone, Tk waits for the display to ask for it."""
        self.canvas.update_idletasks()  # which maps the canvas
        self.canvas.configure(takefocus=1)  # setting any option marks all of it for painting
        self.canvas.update_idletasks()

    def clear(self) -> None:
        """Take everything off the table, so that the next frame begins afresh."""
        self._dimmer.stop()
        self.scene.clear()
        self._drawn_in = None
        self.listener.stop()

    def free_unused(self) -> None:
        """Give back the pictures and fonts that do not show."""
        self.scene.drop_unseen_pictures()
        self.pictures.sweep()
        self.fonts.forget()

    def pause(self) -> None:
        self.clock.pause()
        self.listener.let_go()
        self.scene.finish()

    def _animate(self, seconds: float | None) -> None:
        if self._ticker:
            self._ticker.cancel()
        self._ticker = None if seconds is None else self.clock.after(seconds, self._tick)

    def _tick(self) -> None:
        self._animate(self.scene.tick())

    def _guarded(self, call: Action) -> None:
        try:
            call()
        except Exception as error:  # from a game's painter, so it is handled as the game's fault
            self._run(partial(_raise, error))

    # Resizing

    def resize(self, width: int, height: int) -> None:
        if (width, height) == self._window_size or min(width, height) <= 1:
            return
        first, self._window_size = self._window_size == (0, 0), (width, height)
        if first or not self.clock.running:
            self._resizer.stop()
            self._use_zoom(self._scale)
        else:
            if not self._resizing_at_once:
                self._prerender()
            self._move_pieces()
            self._resizer.give_way()

    @property
    def _scale(self) -> float:
        """The scale that fills the window. A landscape one keeps the usual table while that is legible."""
        (width, height), (least_width, least_height) = self._window_size, self._least
        usual = min(width / max(WIDTH, least_width), height / (max(HEIGHT, least_height) + self.viewport.bar))
        if width >= _LANDSCAPE * height and usual >= _LEGIBLE:
            return usual
        largest = min(width / least_width, height / (least_height + self.viewport.bar))
        # A narrow table is kept upright, or in a square window its words would crowd out its cards.
        return max(_LEAST_SCALE, min(largest, max(usual, _LEGIBLE, height / (_UPRIGHT * least_width))))

    def _viewport_at(self, zoom: float) -> Viewport:
        """A window too small for the least table, even at the least scale, shows only a corner of it."""
        (width, height), scale, bar = self._window_size, self._scale, self.viewport.bar
        if scale == _LEAST_SCALE:
            width = max(width, ceil(self._least[0] * scale))
            height = max(height, ceil((self._least[1] + bar) * scale))
        return Viewport((width, height), scale, zoom, bar)

    def _zoom_is_within(self, factor: float) -> bool:
        return 1 / factor < self._scale / self.viewport.zoom < factor

    def _move_pieces(self) -> None:
        if self._zoom_is_within(_OVERLAPPING):
            self.viewport = self._viewport_at(self.viewport.zoom)
        self._redraw()

    def _prerender(self) -> None:
        self._resizing_at_once = not self._zoom_is_within(_TOO_FAR)
        wait = 0.001 if self._resizing_at_once else _STILL
        scale = self._scale
        self._resizer.begin(wait, partial(self._pictures_at, scale), partial(self._use_zoom, scale))

    def _pictures_at(self, zoom: float) -> Iterator[Picture]:
        self.fonts.forget()
        return self._new_frame(self._viewport_at(zoom), resizing=False).pictures()

    def _use_zoom(self, zoom: float) -> None:
        self.viewport, self._resizing_at_once = self.viewport._replace(zoom=zoom), False
        if zoom != self._scale:  # the window has changed again meanwhile
            self._prerender()
        self._move_pieces()
        self.pictures.sweep()


def _raise(error: Exception) -> None:
    raise RuntimeError("The table could not be drawn.") from error
