"""The resident program's window, which returns to where it was."""

import tkinter as tk
from contextlib import suppress
from functools import partial

from sidedeck.desktop.interface import Desktop
from sidedeck.desktop.monitors import Rect, centred, on_screen
from sidedeck.play.storage import Store
from sidedeck.problem import Problem
from sidedeck.ui.art import icon
from sidedeck.ui.canvas.felt import background
from sidedeck.ui.canvas.inputs import Place
from sidedeck.ui.canvas.pictures import encode
from sidedeck.ui.canvas.viewport import Style
from sidedeck.ui.toplevel import limit_window, size_window

_MOVE_DELAY = 100  # milliseconds for the window manager to finish a move


class Window:
    """It is withdrawn at first. `memory` stores its place between runs."""

    def __init__(self, root: tk.Tk, desktop: Desktop, memory: Store) -> None:
        self.root, self._desktop, self._memory = root, desktop, memory
        size = size_window(root)
        self._checks_monitors = False
        self._title = ""
        self._fitted: object = None
        self._plain_icon: bool | None = None
        # Always a place of our choosing: Tk cannot tell where a window manager has put a new window.
        self.place = Rect.parse(str(memory.get("place"))) or centred(*size, desktop.monitors(root)[0])
        root.geometry(self.place.geometry)
        # The place is noted as it changes, since a window that the guard has hidden no longer knows it.
        self._timer: str | None = None
        root.bind("<Configure>", self._moved)

    @property
    def showing(self) -> bool:
        """Whether it can be seen. A window that is minimised, or on another workspace, cannot."""
        mapped = self.root.state() in ("normal", "zoomed") and bool(self.root.winfo_ismapped())
        return mapped and not self._desktop.conceals(self.root)

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            self.root.title(title)

    def fit(self, smallest: Place, plain: bool) -> None:
        """Suit the window to a table of at least that many units, in that look."""
        if (smallest, plain) != self._fitted:
            self._fitted = smallest, plain
            limit_window(self.root, smallest)
            # The background shows for an instant before the table does.
            self.root.configure(background=background(Style(plain=plain)))

    def set_icon(self, plain: bool) -> None:
        if plain != self._plain_icon:
            paint = partial(icon, plain=plain)
            icons = [tk.PhotoImage(master=self.root, data=encode(paint(size))) for size in (128, 32)]
            self.root.iconphoto(True, *icons)
            if self._plain_icon is not None:
                with suppress(Problem):
                    self._desktop.menu_entry().repaint(paint)
            self._plain_icon = plain

    def check_monitors(self) -> None:
        """Keep the window on a monitor from now on. Call it after the first frame, since it is slow."""
        self._checks_monitors = True
        if self._find_monitor():
            self.root.geometry(self.place.geometry)

    def show(self) -> None:
        if not self.showing:
            if self.root.state() != "withdrawn":
                self.hide()  # so that it comes to this workspace, and does not take us to its own
            if self._checks_monitors:
                self._find_monitor()
            self.root.geometry(self.place.geometry)
        self._desktop.show(self.root)

    def hide(self) -> None:
        if self._timer:
            self._note_place()
        self._desktop.hide(self.root)

    def remember(self) -> None:
        if self.place.geometry != self._memory.get("place"):
            self._memory["place"] = self.place.geometry

    def _moved(self, _event: object) -> None:
        if not self._timer and self.root.state() != "withdrawn":
            self._timer = self.root.after(_MOVE_DELAY, self._note_place)

    def _note_place(self) -> None:
        if self._timer:
            self.root.after_cancel(self._timer)
        self._timer = None
        self.place = self._desktop.place(self.root) or self.place

    def _find_monitor(self) -> bool:
        """True if the window must move, because its monitor has gone."""
        before, self.place = self.place, on_screen(self.place, self._desktop.monitors(self.root))
        return self.place != before
