"""The resident program's own settings, and where it keeps its files."""

from collections.abc import Mapping
from typing import Any

from platformdirs import user_config_path, user_data_path

from sidedeck.desktop.chord import Chord, Chords
from sidedeck.play.options import Option
from sidedeck.play.storage import Storage, Store
from sidedeck.problem import Problem

HOTKEY = Option("hotkey", "Hotkey", "Ctrl+Alt+B")
GAME = Option("game", "The hotkey opens", "blackjack")
TRAY = Option("tray", "Tray icon", "cards", {"cards": "Cards", "plain": "Inconspicuous", "off": "Off"})
TITLE = Option("title", "Title in the plain look", "Notes")
HIDE_KEY = Option("hide_key", "A key that only hides", "")
HIDE_UNFOCUSED = Option("hide_unfocused", "Hide when the focus goes", False)
_MINUTES = {0: "Never", 1: "After 1 minute"} | {count: f"After {count} minutes" for count in (2, 5, 10, 30)}
HIDE_IDLE = Option("hide_idle", "Hide when idle", 0, _MINUTES)
TRAY_HIDDEN = Option("tray_hidden", "Tray icon while hidden", True)
OFFERS = (HOTKEY, GAME, TRAY, TITLE, HIDE_KEY, HIDE_UNFOCUSED, HIDE_IDLE, TRAY_HIDDEN)

_LONGEST_TITLE = 100  # characters; a tray's tip on Windows holds 127


def user_storage() -> Storage:
    return Storage(user_data_path("sidedeck", appauthor=False), user_config_path("sidedeck", appauthor=False))


def saved_chords(settings: Store, storage: Storage) -> Chords:
    def saved(option: Option) -> Chord | None:
        try:
            return Chord.parse(settings[option.name]) if settings[option.name] or option.default else None
        except Problem as problem:
            storage.notices.add(f"In the settings: {problem} {option.default or 'No key'} is used.")
            return None

    return Chords(saved(HOTKEY) or Chord.parse(str(HOTKEY.default)), saved(HIDE_KEY))


def plain_title(settings: Mapping[str, Any]) -> str:
    return " ".join(settings[TITLE.name].split())[:_LONGEST_TITLE] or str(TITLE.default)
