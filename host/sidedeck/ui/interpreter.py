"""Asking Tk about threads, the focus and widgets. Widgets are given by their path names.

tkinter's `focus_get` and `grab_current` raise KeyError under Tk's own dialogs, whose widgets it never saw.
"""

import threading
import tkinter as tk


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


def is_within(path: object, ancestor: object) -> bool:
    """Whether a widget is `ancestor`, or is inside it. Each may be a widget or a path name."""
    return f"{path}.".startswith(f"{str(ancestor).rstrip('.')}.")


def holds_focus(widget: tk.Misc) -> bool:
    """Whether `widget`, or something inside it, has its window's focus."""
    return is_within(last_focus(widget), widget)


def viewable(widget: tk.Misc, path: str) -> bool:
    """Whether the widget at `path` exists and is on the screen. `widget` is any of the application's."""
    call = widget.tk.call
    return bool(path and int(call("winfo", "exists", path)) and int(call("winfo", "viewable", path)))
