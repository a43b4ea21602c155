"""Settings and New Game. The option belongs to the match; the rest are kept from match to match."""

from collections.abc import Callable
from typing import Any

from sidedeck import Notes, Option, Store
from sidedeck_bridge.rules.match import STYLES, Bridge
from sidedeck_bridge.rules.state import TableView
from sidedeck_bridge.settings import CONVENTIONS, LEVEL, SYSTEM

PACE = Option("pace", "Robots' pace", "steady", {"slow": "Slow", "steady": "Steady", "quick": "Quick"})
PAUSES = {"slow": 1.1, "steady": 0.6, "quick": 0.25}  # seconds before a robot's move; a trick stays for two
OFFERS = (SYSTEM, LEVEL, CONVENTIONS, PACE)
_STYLE = Option("style", "Option, from the next hand", "bid", STYLES)

Form = Callable[..., None]  # `Screen.form`


def next_style(notes: Notes, view: TableView) -> str:
    wanted = str(notes.get(_STYLE.name))
    return wanted if wanted in STYLES else view.style


def ask_new_game(form: Form, view: TableView, style: str, start: Callable[[dict[str, Any]], object]) -> None:
    begun = view.number > 1 or view.unscored or view.deal.calls or view.deal.contract
    warning = "The rubber will be abandoned, and the totals start again." if begun else ""
    form("New game", Bridge.offers, start, {_STYLE.name: style}, warning, "Start")


def ask_settings(form: Form, preferences: Store, notes: Notes, style: str) -> None:
    def keep(values: dict[str, Any]) -> None:
        notes[_STYLE.name] = values.pop(_STYLE.name)
        preferences.update(values)

    values = {option.name: preferences[option.name] for option in OFFERS} | {_STYLE.name: style}
    form("Bridge settings", (_STYLE, *OFFERS), keep, values)
