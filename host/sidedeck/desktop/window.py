"""The resident program's window, which returns to where it was."""

import re
import tkinter as tk
from collections.abc import Sequence
from io import BytesIO

from sidedeck.desktop.interface import Desktop, Painter
from sidedeck.desktop.monitors import Rect, on_screen
from sidedeck.play.shelf import Store
from sidedeck.problem import Problem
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
        size_window(root)
        self._settled = False
        self._place = _rect(str(memory.get("place")))
        if self._place:
            root.geometry(self._place.geometry)

    @property
    def showing(self) -> bool:
        """False also when it is minimised, or on another workspace."""
        return self.root.state() in ("normal", "zoomed") and bool(self.root.winfo_ismapped())

    def settle(self, paint: Painter) -> None:
        """What can wait until the first frame has been drawn."""
        icons = []
        for size in 128, 32:
            paint(size).save(data := BytesIO(), "png", compress_level=0)
            icons.append(tk.PhotoImage(master=self.root, data=data.getvalue()))
        self.root.iconphoto(True, *icons)
        self._settled = True
        monitors = self._desktop.monitors(self.root)
        if self._place and on_screen(self._place, monitors) != self._place:
            self._return(monitors)

    def show(self) -> None:
        if not self.showing:
            if self.root.state() != "withdrawn":
                self.hide()  # so that it comes to this workspace, and does not take us to its own
            if self._settled:
                self._return(self._desktop.monitors(self.root))
        self._desktop.show(self.root)

    def hide(self) -> None:
        if self.showing:
            self._place = _rect(self.root.geometry())
        self._desktop.hide(self.root)

    def remember(self) -> None:
        if self._place and self._place.geometry != self._memory.get("place"):
            self._memory["place"] = self._place.geometry

    def _return(self, monitors: Sequence[Rect]) -> None:
        if self._place:
            self._place = on_screen(self._place, monitors)
            self.root.geometry(self._place.geometry)


def _rect(geometry: str) -> Rect | None:
    found = re.fullmatch(r"([1-9]\d{0,3})x([1-9]\d{0,3})\+(-?\d{1,5})\+(-?\d{1,5})", geometry)
    return Rect(*map(int, found.group(3, 4, 1, 2))) if found else None
