"""Linux. The window is always an X11 one: under Wayland, through XWayland."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from sidedeck.desktop.interface import Action, Desktop, Hotkey, Launcher, Tray, TrayIcon
from sidedeck.desktop.monitors import Rect
from sidedeck.problem import Problem

if TYPE_CHECKING:
    import tkinter as tk
    from collections.abc import Sequence

    from sidedeck.desktop.chord import Chord
    from sidedeck.desktop.linux.x_manager import Manager

_MANAGERS_TURN = 120  # milliseconds
_FILLING = ("-zoomed", "-fullscreen")


class Linux(Desktop):
    no_tk = (
        "This Python has no Tk. Install python3-tk (Debian, Ubuntu), python3-tkinter (Fedora) or tk (Arch)."
    )
    no_tray = "No panel shows tray icons. Add a tray to your panel or, on GNOME, the AppIndicator extension."

    def __init__(self) -> None:
        self._manager: Manager | None = None  # loaded with the monitors: a launch cannot wait for it
        self._wayland = bool(os.getenv("WAYLAND_DISPLAY")) or os.getenv("XDG_SESSION_TYPE") == "wayland"
        self.name = "Wayland" if self._wayland else "X11"
        if self._wayland:
            self.no_display = "Sidedeck cannot reach XWayland. Install xwayland, then log in again."
        else:
            self.no_display = (
                "Sidedeck cannot open a display. Start it from a desktop session, or through ssh -X; "
                "with no desktop, install one (or xvfb) and set DISPLAY."
            )

    def adopt(self, root: tk.Tk, show: Action, settings: Action, quit: Action) -> None:
        import ctypes

        # Under Wayland, X rightly has no focus whenever a Wayland window has it.
        if (manager := self._manager) and not self._wayland:
            root.bind("<Unmap>", lambda _: root.after(_MANAGERS_TURN, manager.mend_focus), add=True)

        # Xlib ends the process when the server goes. All that we can choose is the last word.
        def farewell(_display: int) -> None:
            print("sidedeck: The display has gone. Your games are saved.", file=sys.stderr, flush=True)
            os._exit(1)

        self._farewell = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(farewell)
        with suppress(OSError):
            ctypes.CDLL("libX11.so.6").XSetIOErrorHandler(self._farewell)

    def hotkey(self, chord: Chord, pressed: Action) -> Hotkey:
        if self._wayland:  # where an X11 grab would succeed, and hear only other XWayland windows
            from sidedeck.desktop.linux.portal import PortalHotkey

            return PortalHotkey(chord, pressed)
        try:
            from sidedeck.desktop.linux.x_hotkey import XHotkey
        except ImportError as error:  # pynput opens a display as it is imported
            raise Problem(f"The hotkey cannot start: {str(error.args[0]).splitlines()[0]}") from error
        return XHotkey(chord, pressed)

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
        # A window manager forgets these of a withdrawn window, and Tk repeats only what it was told.
        states = {name: root.attributes(name) for name in _FILLING}
        if self._manager:
            self._manager.prepare_to_go()
        root.withdraw()
        for name, state in states.items():
            root.attributes(name, state)

    def conceals(self, root: tk.Tk) -> bool:
        return bool(self._manager and self._manager.conceals())

    def place(self, root: tk.Tk) -> Rect | None:
        place = None if root.attributes("-zoomed") else super().place(root)
        # A window is placed by its visible frame. Tk counts GNOME's shadow, and misses Plasma's title bar.
        if place and root.winfo_ismapped() and self._manager and (frame := self._manager.frame()):
            return place._replace(x=root.winfo_rootx() - frame[0], y=root.winfo_rooty() - frame[1])
        return place

    def monitors(self, root: tk.Tk) -> Sequence[Rect]:
        from sidedeck.desktop.linux.x_manager import Manager

        with suppress(Problem):
            self._manager = self._manager or Manager(root)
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
