"""The resident program's place in the tray, whose icon comes, goes and changes with the settings."""

import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sidedeck.desktop.interface import Action, Desktop, MenuItem, Tray, TrayIcon
from sidedeck.problem import Problem
from sidedeck.ui.art import icon

Menu = Callable[[], Sequence[Sequence[MenuItem]]]


class TrayLook(NamedTuple):
    title: str
    plain: bool


class TraySlot:
    """`make_menu` is called on Tk's thread for each new icon. `click`, and the menu itself, on any thread."""

    def __init__(self, root: tk.Tk, desktop: Desktop, click: Action, make_menu: Callable[[], Menu]) -> None:
        self._root, self._desktop, self._click, self._make_menu = root, desktop, click, make_menu
        self._tray: Tray | None = None
        self._look: TrayLook | None = None

    @property
    def visible(self) -> bool:
        tray = self._tray
        return bool(tray and tray.visible)

    def show(self, look: TrayLook | None) -> None:
        """None takes the icon away."""
        if look == self._look:
            return
        tray, self._tray, self._look = self._tray, None, look
        if tray:
            tray.close()
        if look:
            wanted = TrayIcon(look.title, partial(icon, plain=look.plain), self._click, self._make_menu())
            try:
                self._tray = self._desktop.tray(self._root, wanted)
            except Problem as problem:
                print(f"sidedeck: There is no tray icon. {problem}", file=sys.stderr)

    def refresh(self) -> None:
        """Take the menu down if it is open, and read it afresh."""
        if self._tray:
            self._tray.refresh()

    def close(self) -> None:
        self.show(None)
