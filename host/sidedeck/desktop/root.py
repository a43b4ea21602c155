"""Starting Tk for the resident program."""

from __future__ import annotations

from collections.abc import Callable
from threading import Thread
from typing import TYPE_CHECKING

from sidedeck.desktop.interface import Desktop
from sidedeck.problem import Problem

if TYPE_CHECKING:
    import tkinter as tk


def open_root(desktop: Desktop, meanwhile: Callable[[], object] = lambda: None) -> tk.Tk:
    """A withdrawn root window. Tk is slow to start, so another thread does `meanwhile`."""
    try:
        import tkinter as tk
    except ImportError:
        raise Problem(desktop.no_tk) from None
    other = Thread(target=meanwhile)
    try:
        root = tk.Tk(className="Sidedeck", useTk=False)
        other.start()
        try:
            desktop.load_tk(root)
            root.tk.call("font", "families")  # which is slow only the first time
        finally:
            other.join()
    except tk.TclError as error:
        raise Problem(desktop.no_display if "display" in str(error) else desktop.no_tk) from error
    root.withdraw()
    return root
