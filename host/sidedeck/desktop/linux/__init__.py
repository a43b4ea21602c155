"""Linux. The window is always an X11 one: under Wayland, through XWayland."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from sidedeck.desktop.interface import Action, Desktop, Hotkey, Launcher, Notify, Tray, TrayIcon
from sidedeck.desktop.monitors import Rect
from sidedeck.problem import Problem

if TYPE_CHECKING:
    import tkinter as tk
    from collections.abc import Callable, Sequence
    from types import TracebackType

    from sidedeck.desktop.chord import Chords
    from sidedeck.desktop.linux.x_manager import Manager

_MANAGER_DELAY = 120  # milliseconds for the window manager to pass the focus on by itself


class Linux(Desktop):
    no_tk = (
        "This Python has no Tk. Install python3-tk (Debian, Ubuntu), python3-tkinter (Fedora) or tk (Arch)."
    )
    no_tray = "No panel shows tray icons. Add a tray to your panel or, on GNOME, the AppIndicator extension."

    def __init__(self) -> None:
        self._manager: Manager | None = None  # loaded with the monitors: a launch cannot wait for it
        self._size_states: dict[str, bool] = {}  # as `place` last found them
        self._wayland = bool(os.getenv("WAYLAND_DISPLAY")) or os.getenv("XDG_SESSION_TYPE") == "wayland"
        self.name = "Wayland" if self._wayland else "X11"
        if self._wayland:
            self.no_display = "Sidedeck cannot reach XWayland. Install xwayland, then log in again."
        else:
            self.no_display = (
                "Sidedeck cannot open a display. Start it from a desktop session, or through ssh -X; "
                "with no desktop, install one (or xvfb) and set DISPLAY."
            )

    def load_tk(self, root: tk.Tk) -> None:
        import _tkinter
        import ctypes

        # tkinter holds the GIL all through Tk's start, and ctypes does not. `loadtk` reports any failure.
        with suppress(AttributeError):  # a Python with Tk built in
            ctypes.CDLL(_tkinter.__file__).Tk_Init(ctypes.c_void_p(root.tk.interpaddr()))
        super().load_tk(root)

    def adopt(self, root: tk.Tk, show: Action, hide: Action, settings: Action, quit: Action) -> None:
        import ctypes

        from Xlib.error import ConnectionClosedError

        # Under Wayland, X rightly has no focus whenever a Wayland window has it.
        if (manager := self._manager) and not self._wayland:
            root.bind("<Unmap>", lambda _: root.after(_MANAGER_DELAY, manager.restore_focus), add=True)

        # Xlib ends the process when the server goes. We can only choose the message.
        def display_lost(_display: int = 0) -> None:
            print("sidedeck: The display has gone. Your games are saved.", file=sys.stderr, flush=True)
            os._exit(1)

        def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
            if isinstance(error, ConnectionClosedError):  # one of our own connections was the first to notice
                display_lost()
            usual_report(kind, error, trace)

        usual_report, root.report_callback_exception = root.report_callback_exception, report
        self._display_lost = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(display_lost)
        with suppress(OSError):
            ctypes.CDLL("libX11.so.6").XSetIOErrorHandler(self._display_lost)

    def hotkey(self, chords: Chords, notify: Notify) -> Hotkey:
        if self._wayland:  # where an X11 grab would succeed, and hear only other XWayland windows
            from sidedeck.desktop.linux.portal import PortalHotkey

            return PortalHotkey(chords, notify)
        try:
            from sidedeck.desktop.linux.x_hotkey import XHotkey
        except ImportError as error:  # pynput opens a display as it is imported
            raise Problem(f"The hotkey cannot start: {str(error.args[0]).splitlines()[0]}") from error
        return XHotkey(chords, notify)

    def tray(self, root: tk.Tk, icon: TrayIcon) -> Tray:
        from sidedeck.desktop.linux.tray import EitherTray

        return EitherTray(root, icon)

    def show(self, root: tk.Tk) -> None:
        # Focus that is taken by force is newer than the manager's own, which may then fail to give it back.
        if self._manager:
            if root.state() == "withdrawn":
                self._manager.wait_until_released()
            root.deiconify()
        if not (self._manager and self._manager.activate()):
            super().show(root)

    def hide(self, root: tk.Tk) -> None:
        if self._manager:
            self._manager.withdraw()
        root.withdraw()
        # A window manager forgets these of a withdrawn window, and Tk repeats only what it was told.
        for name, state in self._size_states.items():
            root.attributes(name, state)

    def conceals(self, root: tk.Tk) -> bool:
        return bool(self._manager and self._manager.conceals())

    def is_minimised(self, root: tk.Tk) -> bool:
        return bool(self._manager and self._manager.is_minimised())

    def is_covered(self, root: tk.Tk) -> bool:
        return bool(self._manager and self._manager.is_covered())

    def has_focus(self, root: tk.Tk) -> bool:
        # Tk also takes the focus for lost whenever the keyboard is grabbed, as while the window is dragged.
        return super().has_focus(root) or bool(self._manager and self._manager.has_focus())

    def idle_seconds(self, root: tk.Tk) -> float:
        return self._manager.idle_seconds() if self._manager else 0  # some builds of Tk cannot tell

    def prepare_force_hide(self, handle: int) -> Callable[[], bool]:
        from sidedeck.desktop.linux.x_manager import Manager

        manager = Manager(handle)

        def force_hide() -> bool:
            if manager.conceals():  # then the press was meant to bring it here
                return False
            manager.withdraw()
            return True

        return force_hide

    def relay_signals(self) -> Action:
        """Python's handlers wait for a C call to end, but faulthandler's write to their file at once."""
        import faulthandler
        import signal

        readable, writable = os.pipe()
        for number in signal.SIGINT, signal.SIGTERM:
            faulthandler.register(number, writable, all_threads=False, chain=True)
        return partial(_wait_to_read, f"/proc/{os.getpid()}/fd/{readable}")

    def place(self, root: tk.Tk) -> Rect | None:
        if self._manager and not self._manager.is_viewable():
            return None
        self._size_states = {name: root.attributes(name) for name in ("-zoomed", "-fullscreen")}
        place = None if root.attributes("-zoomed") else super().place(root)
        # A window is placed by its visible frame. Tk counts GNOME's shadow, and misses Plasma's title bar.
        if place and self._manager and (frame := self._manager.frame()):
            return place._replace(x=root.winfo_rootx() - frame[0], y=root.winfo_rooty() - frame[1])
        return place

    def monitors(self, root: tk.Tk) -> Sequence[Rect]:
        from sidedeck.desktop.linux.x_manager import Manager

        root.update_idletasks()  # which has Tk make the wrapper window that the manager will know
        with suppress(Problem):
            self._manager = self._manager or Manager(root.winfo_id())
        return (self._manager and self._manager.monitors()) or super().monitors(root)

    def find_resident_window(self) -> tuple[str, bool] | None:
        from sidedeck.desktop.linux.x_manager import find_resident_window

        return find_resident_window()

    def login_entry(self) -> Launcher:
        from sidedeck.desktop.linux.entries import login_entry

        return login_entry()

    def menu_entry(self) -> Launcher:
        from sidedeck.desktop.linux.entries import menu_entry

        return menu_entry()


def _wait_to_read(path: str) -> None:
    os.read(os.open(path, os.O_RDONLY), 1)
