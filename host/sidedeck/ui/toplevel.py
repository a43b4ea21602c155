"""Making, sizing and raising a window that holds a table."""

import tkinter as tk
from itertools import count

from sidedeck.ui.canvas.inputs import Place
from sidedeck.ui.canvas.viewport import BAR, HEIGHT, WIDTH

_numbers = count(1)


def own_window(parent: tk.Misc, title: str) -> tk.Toplevel:
    """A withdrawn window that none of the application's bindings reach."""
    window = tk.Toplevel(parent, name=f"sidedeck_window{next(_numbers)}", class_="Sidedeck")
    window.withdraw()
    window.bindtags((str(window),))
    window.title(title)
    size_window(window)
    return window


def size_window(window: tk.Tk | tk.Toplevel) -> tuple[int, int]:
    """Give the window its first size, and return that. It is larger on a large or dense screen."""
    tall, wide = window.winfo_screenheight() / (HEIGHT + BAR), window.winfo_screenwidth() / WIDTH
    dense = min(round(window.winfo_fpixels("1i") / 24) / 4, 0.8 * tall)  # the desktop's scaling, in quarters
    scale = min(max(1, dense, 0.65 * tall), 0.9 * tall, 0.95 * wide)
    width, height = round(WIDTH * scale), round((HEIGHT + BAR) * scale)
    window.geometry(f"{width}x{height}")
    return width, height


def limit_window(window: tk.Tk | tk.Toplevel, smallest: Place) -> None:
    """Set the window's least size, at which a table of `smallest` units is still legible."""
    window.minsize(min(640, round(smallest[0] * 2 / 3)), min(440, round((smallest[1] + BAR) * 2 / 3)))


def raise_window(window: tk.Toplevel, focus: tk.Misc) -> None:
    window.deiconify()
    window.lift()
    focus.focus_force()
