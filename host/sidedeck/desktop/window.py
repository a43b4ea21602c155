"""The resident program's window, which returns to where it was."""

import tkinter as tk

from sidedeck.desktop.interface import Desktop, Painter
from sidedeck.desktop.monitors import Rect, centred, on_screen
from sidedeck.play.storage import Store
from sidedeck.problem import Problem
from sidedeck.ui.canvas.pictures import encode
from sidedeck.ui.colour import Colour
from sidedeck.ui.interpreter import size_window


class Window:
    """Withdrawn at first. `memory` keeps its place between runs."""

    def __init__(self, desktop: Desktop, memory: Store) -> None:
        self._desktop, self._memory = desktop, memory
        desktop.prepare()
        try:
            self.root = root = tk.Tk(className="Sidedeck")
        except tk.TclError as error:
            raise Problem(desktop.no_display if "display" in str(error) else desktop.no_tk) from error
        root.withdraw()
        root.title("Sidedeck")
        root.configure(background=Colour.FELT_EDGE)  # it shows for an instant before the table does
        size = size_window(root)
        self._settled = False
        # Always a place of our choosing: Tk cannot tell where a window manager has put a new window.
        self.place = Rect.parse(str(memory.get("place"))) or centred(*size, desktop.monitors(root)[0])
        root.geometry(self.place.geometry)

    @property
    def showing(self) -> bool:
        """False also when it is minimised, or on another workspace."""
        mapped = self.root.state() in ("normal", "zoomed") and bool(self.root.winfo_ismapped())
        return mapped and not self._desktop.conceals(self.root)

    def settle(self, paint: Painter) -> None:
        """What can wait until the first frame has been drawn."""
        icons = [tk.PhotoImage(master=self.root, data=encode(paint(size))) for size in (128, 32)]
        self.root.iconphoto(True, *icons)
        self._settled = True
        if self._find_monitor():
            self.root.geometry(self.place.geometry)

    def show(self) -> None:
        if not self.showing:
            if self.root.state() != "withdrawn":
                self.hide()  # so that it comes to this workspace, and does not take us to its own
            if self._settled:
                self._find_monitor()
            self.root.geometry(self.place.geometry)
        self._desktop.show(self.root)

    def hide(self) -> None:
        if self.root.state() != "withdrawn":
            self.place = self._desktop.place(self.root) or self.place
        self._desktop.hide(self.root)

    def remember(self) -> None:
        if self.place.geometry != self._memory.get("place"):
            self._memory["place"] = self.place.geometry

    def _find_monitor(self) -> bool:
        """True if the window must move, because its monitor has gone."""
        before, self.place = self.place, on_screen(self.place, self._desktop.monitors(self.root))
        return self.place != before
