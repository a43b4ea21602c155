"""One icon, in whichever kind of tray there is at the moment."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING

from sidedeck.desktop.interface import TrayIcon
from sidedeck.desktop.linux.popup import Popup
from sidedeck.problem import Problem
from sidedeck.ui.mailbox import Mailbox

if TYPE_CHECKING:
    from sidedeck.desktop.linux.notifier import Notifier
    from sidedeck.desktop.linux.x_tray import EmbeddedIcon


class EitherTray:
    """A StatusNotifierItem where a panel shows those, and otherwise an embedded window with our own menu."""

    def __init__(self, root: tk.Tk, icon: TrayIcon) -> None:
        self._icon = icon
        self._mailbox = Mailbox(root)
        self._popup = Popup(root)
        self._notifier: Notifier | None = None
        self._notifying = False
        self._embedded: EmbeddedIcon | None = None
        self._starter = Thread(target=self._start, name="tray", daemon=True)  # importing takes frames
        self._starter.start()

    @property
    def visible(self) -> bool:
        embedded = self._embedded
        return self._notifying or bool(embedded and embedded.visible)

    def refresh(self) -> None:
        self._popup.dismiss()
        if self._notifier:
            self._notifier.refresh()

    def close(self) -> None:
        self._starter.join()
        if self._notifier:
            self._notifier.close()
        if self._embedded:
            self._embedded.close()
        self._popup.close()
        self._mailbox.close()

    def _start(self) -> None:
        from sidedeck.desktop.linux.notifier import Notifier

        try:
            self._notifier = Notifier(self._icon, self._choose)
        except OSError:
            self._choose(notifying=False)

    def _choose(self, notifying: bool) -> None:
        from sidedeck.desktop.linux.x_tray import EmbeddedIcon

        self._notifying = notifying
        if notifying and self._embedded:
            self._embedded.close()
            self._embedded = None
        elif not notifying and not self._embedded:
            with suppress(Problem):
                self._embedded = EmbeddedIcon(self._icon, self._ask_for_menu)

    def _ask_for_menu(self, x: int, y: int) -> None:
        self._mailbox.post(lambda: self._popup.show(self._icon.menu(), x, y))
