"""Hiding without being asked: when minimised or covered and, if the player wants, when unfocused or idle."""

import tkinter as tk
from collections.abc import Mapping
from time import monotonic
from typing import Any

from sidedeck.desktop.interface import Action, Desktop
from sidedeck.desktop.settings import HIDE_IDLE, HIDE_UNFOCUSED

_MANAGER_DELAY = 60  # milliseconds for the window manager to finish what it has begun
_COVER_POLL = 250  # milliseconds
_JUST_SHOWN = 1.0  # seconds


class AutoHide:
    """Watches the window from `start` to `stop`. At other times it has no timer."""

    def __init__(self, root: tk.Tk, desktop: Desktop, settings: Mapping[str, Any], hide: Action) -> None:
        self._root, self._desktop, self._settings, self._hide = root, desktop, settings, hide
        self._timer: str | None = None
        self._shown_at: float | None = None
        self._focused_at: float | None = None  # when it was last known to have the focus, since it was shown
        self._on_top = False
        for event in "<FocusIn>", "<FocusOut>", "<Visibility>", "<Unmap>":
            root.bind(event, self._window_changed, add=True)

    def start(self) -> None:
        self._shown_at, self._focused_at = monotonic(), None
        self.check_soon()

    def stop(self) -> None:
        self._shown_at = None
        self._check_in(None)
        self._keep_on_top(False)

    def check_soon(self) -> None:
        if self._shown_at is not None:
            self._check_in(_MANAGER_DELAY)

    def _window_changed(self, event: "tk.Event[Any]") -> None:
        if event.type in (tk.EventType.FocusIn, tk.EventType.FocusOut):
            self._focused_at = monotonic()
        self.check_soon()

    def _check_in(self, milliseconds: int | None) -> None:
        if self._timer:
            self._root.after_cancel(self._timer)
        self._timer = None if milliseconds is None else self._root.after(milliseconds, self._check)

    def _check(self) -> None:
        assert self._shown_at is not None
        root, desktop, self._timer = self._root, self._desktop, None
        focused = desktop.has_focus(root)
        covered = focused and desktop.is_covered(root)  # so keys would go to a game that cannot be seen
        if covered and not self._on_top and monotonic() - self._shown_at < _JUST_SHOWN:
            self._keep_on_top(True)
            self.check_soon()
            return
        lost_focus = not focused and self._focused_at is not None and self._settings[HIDE_UNFOCUSED.name]
        idle_left = self._seconds_until_idle(focused)
        if covered or lost_focus or desktop.is_minimised(root) or (idle_left is not None and idle_left <= 0):
            self._hide()
        elif focused and not root.tk.call("focus"):
            # A manager has borrowed the keyboard, as for Alt+Tab, and Tk will not be told how that ends.
            self.check_soon()
        elif focused and desktop.covers_silently:
            self._check_in(_COVER_POLL)
        elif idle_left is not None:
            self._check_in(round(idle_left * 1000) + 1)

    def _seconds_until_idle(self, focused: bool) -> float | None:
        """Input counts only while the game has the focus."""
        if not (minutes := self._settings[HIDE_IDLE.name]) or self._shown_at is None:
            return None
        idle = monotonic() - max(self._shown_at, self._focused_at or 0)
        return float(60 * minutes - (min(idle, self._desktop.idle_seconds(self._root)) if focused else idle))

    def _keep_on_top(self, wanted: bool) -> None:
        if wanted != self._on_top:
            self._on_top = wanted
            self._root.attributes("-topmost", wanted)
            if wanted:
                self._root.lift()
