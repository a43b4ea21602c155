"""The host's own lines of the menu, and what the resident program adds to them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from sidedeck.play.options import Option
from sidedeck.play.storage import Store
from sidedeck.shell.settings import SETTINGS
from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.overlay import Overlay
from sidedeck.ui.sheets.dialog import Dialog
from sidedeck.ui.sheets.menu import Item


class Resident(NamedTuple):
    """What the resident program adds to a host. With it, leaving a game shows the home screen."""

    offers: Sequence[Option]  # its own settings, which are stored with the host's
    show_settings: Action
    hide: Action
    quit: Action
    chord: Callable[[], str]  # gives the boss key, or "" if none works
    changed: Action  # called after every frame, since the game or the settings may be different


class SettingChange(partial[object]):
    """An action that only changes a setting, and so still runs if the match has just moved on."""


def setting_items(
    settings: Store, change: Callable[[str, Any], object], overlay: Overlay, resident: Resident | None
) -> list[Item]:
    def show_settings() -> None:
        overlay.show(Dialog("Settings", "", {"Done": None}, SETTINGS, settings, change))

    def switch_sound() -> None:
        change("sound", not settings["sound"])

    def switch_look() -> None:
        change("look", "felt" if settings["look"] == "plain" else "plain")

    return [
        Item(f"Sound: {'on' if settings['sound'] else 'off'}", SettingChange(switch_sound), "F10"),
        Item(f"Look: {settings['look']}", SettingChange(switch_look), "Ctrl+d"),
        Item("Settings", resident.show_settings if resident else show_settings, "Ctrl+,"),
    ]


def resident_items(
    resident: Resident, defer: Callable[[Action], object], offer_to_save: Callable[[Action], object]
) -> list[Item]:
    """Hide and Quit. Each is deferred, so that the action which chose it can finish first."""
    items = [Item("Hide", partial(defer, resident.hide), chord)] if (chord := resident.chord()) else []
    return [*items, Item("Quit", partial(offer_to_save, partial(defer, resident.quit)), "Ctrl+q")]
