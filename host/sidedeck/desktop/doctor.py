"""`sidedeck doctor`: try each thing that depends on this machine, and say how to mend what fails."""

import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from sidedeck import __version__
from sidedeck.audio.checks import check_sound, check_speech
from sidedeck.desktop import this_channel, this_desktop
from sidedeck.desktop.interface import TrayIcon
from sidedeck.desktop.root import open_root
from sidedeck.desktop.settings import OFFERS, TRAY, saved_chords, user_storage
from sidedeck.play.files import cause
from sidedeck.plugins.discovery import PluginRegistry
from sidedeck.problem import Problem

if TYPE_CHECKING:
    import tkinter as tk

Trial = Callable[[], str]  # returns what it found, or raises `Problem`

_PANEL_TIMEOUT = 1.5  # seconds


def examine() -> int:
    """Print a line for each trial. The exit status is 1 if any failed."""
    print(f"Sidedeck {__version__}, Python {sys.version.split()[0]}")
    status = 0
    with ExitStack() as owner:
        trials = list(_Doctor(owner).trials())
        width = max(len(name) for name, _ in trials)
        for name, trial in trials:
            try:
                verdict, words = "works", trial()
            except Problem as problem:
                verdict, words, status = "FAILS", str(problem), 1
            print(f"{name:{width}}  {verdict}  {' '.join(words.split())}".rstrip(), flush=True)
    return status


class _Doctor:
    """A resident copy holds the chord and the icon, so if there is one it is asked about those."""

    def __init__(self, owner: ExitStack) -> None:
        self._owner = owner
        self._desktop, self._registry, self._storage = this_desktop(), PluginRegistry(), user_storage()
        self._settings = self._storage.store("settings", OFFERS)
        self._chords = saved_chords(self._settings, self._storage)
        self._root: tk.Tk | None = None

    def trials(self) -> Iterator[tuple[str, Trial]]:
        yield "Display", self._display
        yield "Hotkey", self._hotkey
        yield "Tray", self._tray
        yield "Sound", partial(_check, check_sound)
        yield "Speech", partial(_check, check_speech)
        for plugin in self._registry.plugins.values():
            for check in plugin.checks:
                yield check.name, partial(_plugin_check, check.run)
        yield "Plugins", self._plugins
        yield "Data folder", self._folders

    def _display(self) -> str:
        self._root = root = open_root(self._desktop)
        self._owner.callback(root.destroy)
        monitors = ", ".join(f"{each.width}x{each.height}" for each in self._desktop.monitors(root))
        return f"{self._desktop.name}, Tk {root.tk.call('info', 'patchlevel')}, {monitors}"

    def _window(self) -> "tk.Tk":
        if self._root is None:
            raise Problem("Mend the display first.")
        return self._root

    def _hotkey(self) -> str:
        self._window()
        if status := this_channel().ask("status"):
            keys, refusal, _ = json.loads(status)
            if not keys:
                raise Problem(refusal or "The running copy holds no hotkey. Choose one in its settings.")
            return f"{keys}, held by the running copy"
        with closing(self._desktop.hotkey(self._chords, lambda _: None)) as hotkey:
            return hotkey.keys

    def _tray(self) -> str:
        if self._settings[TRAY.name] == "off":
            return "turned off in the settings"
        root = self._window()
        status = this_channel().ask("status")
        if not (json.loads(status)[-1] if status else self._panel_shows_icon(root)):
            raise Problem(self._desktop.no_tray)
        return ""

    def _panel_shows_icon(self, root: "tk.Tk") -> bool:
        from sidedeck.ui.art import icon

        deadline = time.monotonic() + _PANEL_TIMEOUT
        sample = TrayIcon("Sidedeck", partial(icon, plain=True), lambda: None, list)
        with closing(self._desktop.tray(root, sample)) as tray:
            while not tray.visible and time.monotonic() < deadline:
                root.update()
                time.sleep(0.02)
            return tray.visible

    def _plugins(self) -> str:
        if failures := self._registry.failures:
            reasons = " ".join(f"{name}: {reason.rstrip('.')}." for name, reason in failures)
            raise Problem(
                f"{reasons} Upgrade it with sidedeck install, or remove it with sidedeck uninstall."
            )
        return ", ".join(self._registry.plugins)

    def _folders(self) -> str:
        folders = [folder for folder in dict.fromkeys([self._storage.data, self._storage.config]) if folder]
        for folder in folders:
            try:
                folder.mkdir(parents=True, exist_ok=True)
                with tempfile.TemporaryFile(dir=folder, buffering=0) as trial:
                    trial.write(b"trial")
            except OSError as error:
                raise Problem(
                    f"{folder} cannot be written: {cause(error)}. Check its permissions and free space."
                ) from error
        if notices := self._storage.notices.take():
            raise Problem(" ".join(notices))
        return ", ".join(map(str, folders))


def _check(check: Callable[[], str | None]) -> str:
    if advice := check():
        raise Problem(advice)
    return ""


def _plugin_check(name: str) -> str:
    try:
        return _check(resolve_name(name))
    except Problem:
        raise
    except (Exception, SystemExit) as error:
        raise Problem(f"{name} failed with {type(error).__name__}: {error}. Update its plugin.") from error
