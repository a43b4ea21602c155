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

    offers: Sequence[Option]  # its own settings, stored with ours
    settings: Action  # shows its settings dialog
    hide: Action
    quit: Action
    chord: Callable[[], str]  # the boss key, or "" if none works
    changed: Action  # after every action: the game or the settings may be different


def setting_items(
    settings: Store, change: Callable[[str, Any], object], overlay: Overlay, resident: Resident | None
) -> list[Item]:
    def show_settings() -> None:
        overlay.show(Dialog("Settings", "", {"Done": None}, SETTINGS, settings, change))

    def switch_look() -> None:
        change("look", "felt" if settings["look"] == "plain" else "plain")

    return [
        Item(
            f"Sound: {'on' if settings['sound'] else 'off'}",
            lambda: change("sound", not settings["sound"]),
            "F10",
        ),
        Item(f"Look: {settings['look']}", switch_look, "Ctrl+d"),
        Item("Settings", resident.settings if resident else show_settings, "Ctrl+,"),
    ]


def resident_items(
    resident: Resident, defer: Callable[[Action], object], before_ending: Callable[[Action], object]
) -> list[Item]:
    items = [Item("Hide", partial(defer, resident.hide), chord)] if (chord := resident.chord()) else []
    return [*items, Item("Quit", partial(before_ending, partial(defer, resident.quit)), "Ctrl+q")]
