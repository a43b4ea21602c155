"""Windows 10 and later."""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from sidedeck.desktop.interface import Action, Desktop, Hotkey, Launcher, Notify, Tray, TrayIcon
from sidedeck.desktop.monitors import Rect
from sidedeck.desktop.windows import screen

if TYPE_CHECKING:
    import tkinter as tk

    from sidedeck.desktop.chord import Chords

assert sys.platform == "win32"


class Windows(Desktop):
    name = "Windows"
    no_tk = 'This Python has no Tk. Run its installer again, choose Modify, and tick "tcl/tk and IDLE".'
    no_tray = "The taskbar is not running. Restart Windows Explorer from the Task Manager."
    covers_silently = True

    def __init__(self) -> None:
        self._previous: int | None = None  # the window that we took the focus from

    def load_tk(self, root: tk.Tk) -> None:
        screen.use_real_pixels()
        # Windows would replace a hung window with a picture of it, which the guard could not hide.
        ctypes.WinDLL("user32").DisableProcessWindowsGhosting()
        # Otherwise the taskbar files us under Python, with Python's icon.
        ctypes.WinDLL("shell32").SetCurrentProcessExplicitAppUserModelID("Sidedeck")
        super().load_tk(root)

    def adopt(self, root: tk.Tk, show: Action, hide: Action, settings: Action, quit: Action) -> None:
        def left(_: object) -> None:
            # Once the user has been elsewhere, Windows knows better than we do where the focus belongs.
            if screen.other_in_front():
                self._previous = None

        root.bind("<FocusOut>", left, add=True)

    def hotkey(self, chords: Chords, notify: Notify) -> Hotkey:
        from sidedeck.desktop.helper_hotkey import HelperHotkey

        return HelperHotkey("sidedeck.desktop.windows.hotkey:listen", chords, str(chords.toggle), notify)

    def tray(self, root: tk.Tk, icon: TrayIcon) -> Tray:
        from sidedeck.desktop.windows.tray import NotificationIcon

        return NotificationIcon(icon)

    def show(self, root: tk.Tk) -> None:
        self._previous = screen.other_in_front() or self._previous
        screen.make_opaque(root)
        super().show(root)
        screen.bring_to_front(screen.window_of(root))

    def hide(self, root: tk.Tk) -> None:
        previous = None if screen.other_in_front() else self._previous
        super().hide(root)
        if previous:
            screen.bring_to_front(previous)

    def conceals(self, root: tk.Tk) -> bool:
        return screen.is_cloaked(screen.window_of(root))

    def is_covered(self, root: tk.Tk) -> bool:
        return screen.is_covered(screen.window_of(root))

    def window_handle(self, root: tk.Tk) -> tuple[int, int | None]:
        return screen.window_of(root), self._previous

    def prepare_force_hide(self, handle: tuple[int, int | None]) -> Callable[[], bool]:
        screen.connect_thread()
        return partial(screen.force_hide, *handle)

    def monitors(self, root: tk.Tk) -> Sequence[Rect]:
        return screen.work_areas() or super().monitors(root)

    def find_resident_window(self) -> tuple[str, bool] | None:
        return screen.find_resident_window()

    def login_entry(self) -> Launcher:
        from sidedeck.desktop.windows import shortcuts

        return shortcuts.at_login()

    def menu_entry(self) -> Launcher:
        from sidedeck.desktop.windows import shortcuts

        return shortcuts.in_start_menu()
