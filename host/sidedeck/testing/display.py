"""A Tk application to test in, on a machine with or without a screen."""

import gc
import shutil
import subprocess
import tkinter as tk
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

from sidedeck.system import this_system

# Tcl aborts if another thread's garbage collection frees an interpreter, so the last few are held.
_interpreters: deque[object] = deque(maxlen=4)


@cache
def _virtual_screen() -> str:
    assert shutil.which("Xvfb"), "There is no display, and no Xvfb to make one. Install the package xvfb."
    # Tk stays connected until this process ends, and then the server ends too.
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-terminate", "-nolisten", "tcp", "-screen", "0", "1280x900x24"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    assert server.stdout
    return ":" + server.stdout.readline().decode().strip()


@contextmanager
def application() -> Iterator[tk.Tk]:
    """A focused main window. An exception in any of its callbacks is raised on the way out."""
    if not _interpreters:
        this_system().prepare_tests()
    root = tk.Tk(_virtual_screen() if this_system().headless else None)
    _interpreters.append(root.tk)
    errors: list[BaseException] = []
    root.report_callback_exception = lambda kind, error, trace: errors.append(error)
    try:
        root.geometry("1000x700+0+0")
        root.wait_visibility()
        root.focus_force()
        root.update()
        yield root
    finally:
        with suppress(tk.TclError):  # the test may have destroyed it
            root.destroy()
        gc.collect()  # on this thread, as Tk's objects must be
    if errors:
        raise errors[0]
