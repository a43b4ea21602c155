"""Questions for the application's interpreter, in Tcl's own terms.

tkinter's `focus_get` and `grab_current` raise KeyError under Tk's own dialogs, whose widgets it never saw.
"""

import threading
import tkinter as tk
from itertools import count

from sidedeck.ui.canvas.inputs import Place
from sidedeck.ui.canvas.viewport import BAR, HEIGHT, WIDTH

_numbers = count(1)


def check_thread(widget: tk.Misc) -> None:
    """Raise unless this is the thread that made `widget`'s interpreter."""
    if not isinstance(widget, tk.Misc):
        raise TypeError(f"Sidedeck needs a Tk widget, not {widget!r}.")
    try:
        if tk.TkVersion >= 9 and threading.current_thread() is not threading.main_thread():
            raise RuntimeError  # with Tcl 9, tkinter no longer knows its own thread
        widget.tk.eval("")  # refuses another thread at once, where `call` would pass it over or block
    except RuntimeError:
        raise RuntimeError("Call Sidedeck from the thread that made the Tk application.") from None


def last_focus(widget: tk.Misc) -> str:
    """What has the focus in `widget`'s window, or would if that window had it."""
    return str(widget.tk.call("focus", "-lastfor", widget))


def holds_focus(widget: tk.Misc) -> bool:
    """Whether `widget`, or something inside it, has its window's focus."""
    return f"{last_focus(widget)}.".startswith(f"{widget}.")


def viewable(widget: tk.Misc, path: str) -> bool:
    call = widget.tk.call
    return bool(path and int(call("winfo", "exists", path)) and int(call("winfo", "viewable", path)))


def own_window(parent: tk.Misc, title: str) -> tk.Toplevel:
    """A withdrawn window that none of the application's bindings reach."""
    window = tk.Toplevel(parent, name=f"sidedeck_window{next(_numbers)}", class_="Sidedeck")
    window.withdraw()
    window.bindtags((str(window),))
    window.title(title)
    size_window(window)
    return window


def size_window(window: tk.Tk | tk.Toplevel) -> tuple[int, int]:
    """The table at its natural size: larger on a large or dense screen, but never larger than the screen."""
    tall, wide = window.winfo_screenheight() / (HEIGHT + BAR), window.winfo_screenwidth() / WIDTH
    dense = min(round(window.winfo_fpixels("1i") / 24) / 4, 0.8 * tall)  # the desktop's scaling, in quarters
    scale = min(max(1, dense, 0.65 * tall), 0.9 * tall, 0.95 * wide)
    width, height = round(WIDTH * scale), round((HEIGHT + BAR) * scale)
    window.geometry(f"{width}x{height}")
    return width, height


def limit_window(window: tk.Tk | tk.Toplevel, smallest: Place) -> None:
    """Keep a table of that many units legible."""
    window.minsize(min(640, round(smallest[0] * 2 / 3)), min(440, round((smallest[1] + BAR) * 2 / 3)))


def raise_window(window: tk.Toplevel, focus: tk.Misc) -> None:
    window.deiconify()
    window.lift()
    focus.focus_force()
