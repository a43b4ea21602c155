"""Room for a game of any size. Sidedeck's own window grows to fit it, and scrollbars reach the rest."""

import tkinter as tk
from functools import partial
from math import ceil

from sidedeck.ui.canvas.viewport import BAR, HEIGHT

_STEP = 40  # pixels, for a click on a scrollbar's arrow
_MARGIN = 0.04  # of the screen, left on each side for panels and the title bar

Pair = tuple[int, int]  # pixels across and down


class Pane(tk.Frame):
    """Shows one child, at the pane's size or, if it needs more, behind scrollbars."""

    def __init__(self, canvas: tk.Misc) -> None:
        super().__init__(canvas)
        self._bars = tk.Scrollbar(self, orient="horizontal"), tk.Scrollbar(self, orient="vertical")
        self.bindtags((str(self),))  # the application's bindings hear nothing from here
        for axis, bar in enumerate(self._bars):
            bar.configure(takefocus=False, command=partial(self._scroll, axis))
            bar.bindtags(("Scrollbar",))
        self._child = ""
        self._needed: Pair = 0, 0
        self._grown_for: Pair = 0, 0
        self._room, self._offset = [0, 0], [0, 0]
        self.bind("<Configure>", lambda _: self._lay_out())

    def hold(self, child: str, needed: Pair) -> None:
        if (child, needed) != (self._child, self._needed):
            self._child, self._needed = child, needed
            self._lay_out()
        if needed != self._grown_for and self.winfo_viewable() and self.winfo_width() > 1:
            self._grown_for = needed  # once only, so that the player may make the window smaller again
            self._grow_window()

    def _grow_window(self) -> None:
        window = self.winfo_toplevel()
        if window.winfo_class() != "Sidedeck" or self.master.master is not window:
            return  # it is the application's
        across, down = self._needed
        if across <= self.winfo_width() and down <= self.winfo_height():
            return
        down += max(self.winfo_y(), ceil(down * BAR / HEIGHT))  # the bar grows with the window
        width, x = _grown(window.winfo_width(), window.winfo_x(), across, window.winfo_screenwidth())
        height, y = _grown(window.winfo_height(), window.winfo_y(), down, window.winfo_screenheight())
        window.geometry(f"{width}x{height}+{x}+{y}")

    def _scroll(self, axis: int, verb: str, amount: str, unit: str = "") -> None:
        if verb == "moveto":
            self._offset[axis] = round(float(amount) * self._needed[axis])
        else:
            self._offset[axis] += round(float(amount) * (self._room[axis] if unit == "pages" else _STEP))
        self._lay_out()

    def _lay_out(self) -> None:
        if not (self._child and self.tk.getboolean(self.tk.call("winfo", "exists", self._child))):
            return
        across, down = self._bars
        size, thickness = (self.winfo_width(), self.winfo_height()), down.winfo_reqwidth()
        room = list(size)
        for axis in 0, 1, 0:  # one scrollbar may make the other necessary
            if self._needed[axis] > room[axis]:
                room[1 - axis] = size[1 - axis] - thickness
        self._room = room
        width, height = extent = [max(pair) for pair in zip(self._needed, room, strict=True)]
        x, y = self._offset = [max(0, min(self._offset[axis], extent[axis] - room[axis])) for axis in (0, 1)]
        self.tk.call("place", self._child, "-x", -x, "-y", -y, "-width", width, "-height", height)
        across.place(x=0, y=room[1], width=size[0])
        down.place(x=room[0], y=0, height=room[1])
        for axis, bar in enumerate(self._bars):
            if extent[axis] > room[axis]:
                bar.set(self._offset[axis] / extent[axis], (self._offset[axis] + room[axis]) / extent[axis])
                bar.lift()
            else:
                bar.place_forget()


def _grown(length: int, start: int, needed: int, screen: int) -> Pair:
    """A window's new length and start in one direction. It grows about its centre, to stay on its monitor."""
    margin = round(screen * _MARGIN)
    grown = max(length, min(needed, screen - 2 * margin))
    return grown, max(0, min(start - (grown - length) // 2, screen - grown - 2 * margin))
