"""Bridge settings. A rubber's option belongs to the match; the rest are kept from match to match."""

from collections.abc import Callable
from typing import Any

from sidedeck import Notes, Option, Store
from sidedeck_bridge.rules.match import STYLES
from sidedeck_bridge.rules.state import TableView
from sidedeck_bridge.settings import LEVEL, SYSTEM

PACE = Option("pace", "Robots' pace", "steady", {"slow": "Slow", "steady": "Steady", "quick": "Quick"})
PAUSES = {"slow": 1.1, "steady": 0.6, "quick": 0.25}  # seconds before a robot's move; a trick stays for two
OFFERS = (SYSTEM, LEVEL, PACE)
_STYLE = Option("style", "Option, from the next hand", "bid", STYLES)

Form = Callable[..., None]  # `Screen.form`


def next_style(notes: Notes, view: TableView) -> str:
    wanted = str(notes.get(_STYLE.name))
    return wanted if wanted in STYLES and view.style in STYLES else view.style


def ask_settings(form: Form, preferences: Store, notes: Notes, style: str) -> None:
    def keep(values: dict[str, Any]) -> None:
        if style in STYLES:
            notes[_STYLE.name] = values.pop(_STYLE.name)
        preferences.update(values)

    fields = (_STYLE, LEVEL, PACE) if style in STYLES else (LEVEL, PACE)
    values = {option.name: preferences[option.name] for option in (LEVEL, PACE)} | {_STYLE.name: style}
    form("Bridge settings", fields, keep, values, "The bidding system is on the convention card: Ctrl+K.")
