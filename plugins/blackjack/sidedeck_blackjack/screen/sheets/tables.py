"""Choosing a table, which is how a new game starts."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sidedeck import Colour, Sheet, Store, Table
from sidedeck_blackjack.rules import PRESETS, STAKE, Blackjack, House, View
from sidedeck_blackjack.rules.house import OPTIONS
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.coaching import Coach

_WIDTH, _ROW, _TERMS = 880, 82, 560
_NAMES = (*PRESETS, "Custom")

# Lists to step through, so that a custom table needs no keyboard.
_SUMS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 100, 200, 500, 1000, 2000, 2500, 5000, 10_000, 25_000, 100_000)
_STEPS = {
    "cut": {0: "One round"} | {percent: f"{percent}%" for percent in (25, 33, 40, *range(50, 91, 5))},
    "min_bet": {amount: dollars(100 * amount) for amount in _SUMS if amount <= 1000},
    "max_bet": {amount: dollars(100 * amount) for amount in _SUMS},
}
_FIELDS = [option._replace(choices=_STEPS.get(option.name, option.choices)) for option in OPTIONS]


class Tables(Sheet):
    def __init__(
        self,
        view: View,
        preferences: Store,
        coach: Coach,
        form: Callable[..., None],
        start: Callable[[dict[str, Any]], None],
    ) -> None:
        self._view, self._preferences, self._coach = view, preferences, coach
        self._form, self._start_game = form, start
        house = view.house
        custom = house if house.name == "Custom" else House(*(preferences[name] for name in House._fields))
        self._houses = [*PRESETS.values(), custom]
        self._chosen = _NAMES.index(house.name)
        coach.request_edges([house, *self._houses])

    def draw(self, table: Table) -> None:
        left, top = self.frame(table, "Choose a table", _WIDTH, _ROW * len(_NAMES) + 62)
        for index in range(len(_NAMES)):
            self._draw_row(table, index, left, top + _ROW * (index + 0.5))
        for key, by in {"Up": -1, "Down": 1, "Tab": 1, "Shift+Tab": -1}.items():
            table.key(key, partial(setattr, self, "_chosen", (self._chosen + by) % len(_NAMES)))
        view, y = self._view, top + _ROW * len(_NAMES) + 41
        note = f"A new game starts with {dollars(STAKE)}."
        if view.round.number and not view.broke:
            note += "\nThe game in progress will end."
        table.text(note, left, y, 16, Colour.MUTED, anchor="w")
        table.button("Change rules…", left + _WIDTH - 425, y, self._edit, "e", width=190)
        table.button("New game", left + _WIDTH - 230, y, self._start, "Return", width=180, primary=True)
        table.button("Cancel", left + _WIDTH - 65, y, self.cancel, "Escape", width=130)

    def _draw_row(self, table: Table, index: int, left: float, y: float) -> None:
        house, chosen, x = self._houses[index], index == self._chosen, left + _WIDTH / 2
        hot = table.area(x, y, _WIDTH, _ROW, click=partial(setattr, self, "_chosen", index))
        fill = Colour.CONTROL if chosen or hot else Colour.mix(Colour.PANEL, Colour.CONTROL, 0.4)
        table.panel(x, y, _WIDTH, _ROW - 8, fill, outline=Colour.ACCENT if chosen else "", weight=2)
        ink = Colour.ACCENT if chosen else Colour.TEXT
        table.text(_NAMES[index], left + 18, y - 12, 19, ink, bold=True, anchor="w", fit=172)
        table.text(words.limits(house), left + 18, y + 13, 16, Colour.MUTED, anchor="w")
        decks, *others = words.terms(house)
        first = [decks, f"Pays {house.pays}", words.dealer_rule(house)] + ["Insurance"] * house.insurance
        second = " · ".join(term.replace(" ", "\N{NO-BREAK SPACE}") for term in others)
        rise = table.measure(second, 15, wrap=_TERMS)[1] / 2
        table.text(" · ".join(first), left + 200, y - rise - 1, 16, anchor="w", fit=_TERMS)
        table.text(second, left + 200, y + 12, 15, Colour.MUTED, anchor="w", wrap=_TERMS)
        edge, right = self._coach.edge(house), left + _WIDTH - 18
        table.text(
            "…" if edge is None else f"{edge:.2%}".replace("-", "−"), right, y - 12, 21, bold=True, anchor="e"
        )
        table.text("house edge", right, y + 13, 15, Colour.MUTED, anchor="e")

    def _edit(self) -> None:
        self._form("Custom table", _FIELDS, self._customise, self._houses[self._chosen]._asdict())

    def _customise(self, options: dict[str, Any]) -> None:
        self._houses[-1], self._chosen = Blackjack(options).house, len(PRESETS)
        self._preferences.update(options)
        self._coach.request_edges(self._houses[::-1])

    def _start(self) -> None:
        self._start_game(self._houses[self._chosen]._asdict())
