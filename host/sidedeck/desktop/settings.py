"""The resident program's own settings, and where it keeps its files."""

from platformdirs import user_config_path, user_data_path

from sidedeck.desktop.chord import Chord
from sidedeck.play.options import Option
from sidedeck.play.storage import Storage, Store
from sidedeck.problem import Problem

HOTKEY = Option("hotkey", "Hotkey", "Ctrl+Alt+B")
GAME = Option("game", "The hotkey opens", "blackjack")
TRAY = Option("tray", "Tray icon", "cards", {"cards": "Cards", "plain": "Inconspicuous", "off": "Off"})
OFFERS = (HOTKEY, GAME, TRAY)


def user_storage() -> Storage:
    return Storage(user_data_path("sidedeck", appauthor=False), user_config_path("sidedeck", appauthor=False))


def saved_chord(settings: Store, storage: Storage) -> Chord:
    try:
        return Chord.parse(settings[HOTKEY.name])
    except Problem as problem:
        storage.notices.add(f"In the settings: {problem} {HOTKEY.default} is used.")
        return Chord.parse(str(HOTKEY.default))
