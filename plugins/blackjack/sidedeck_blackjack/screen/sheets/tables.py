"""Choosing a table: to walk to with the money in hand, or to start a new game at."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sidedeck import Box, Colour, Option, Sheet, Store, Table
from sidedeck_blackjack.rules import PRESETS, STAKE, Blackjack, House, View
from sidedeck_blackjack.rules.game import table_refusal
from sidedeck_blackjack.rules.house import OPTIONS
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.analyses import Analyses
from sidedeck_blackjack.screen.sheets.parts import SHADED, fits, footer, open_box

_WIDTH, _TERMS = 880, 560
_ROW, _NARROW_ROW = 76, 50
_NAMES = (*PRESETS, "Custom")

# Lists to step through, so that a custom table needs no keyboard.
_SUMS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 100, 200, 500, 1000, 2000, 2500, 5000, 10_000, 25_000, 100_000)
_STEPS = {
    "cut": [0, 25, 33, 40, *range(50, 91, 5)],
    "min_bet": [amount for amount in _SUMS if amount <= 1000],
    "max_bet": list(_SUMS),
}
# The two kinds of surrender are one choice in the form.
_SURRENDER = Option("surrender", "Surrender", "none", {"none": "None", "late": "Late", "early": "Early"})


class Tables(Sheet):
    def __init__(
        self,
        view: View,
        preferences: Store,
        analyses: Analyses,
        form: Callable[..., None],
        then: Callable[[House], object],
        new_game: bool,
    ) -> None:
        self._view, self._preferences, self._analyses = view, preferences, analyses
        self._form, self._then, self._new_game = form, then, new_game
        house = view.house
        custom = house if house.name == "Custom" else House(*(preferences[name] for name in House._fields))
        self._houses = [*PRESETS.values(), custom]
        self._chosen = _NAMES.index(house.name)
        analyses.request_edges([house, *self._houses])

    def draw(self, table: Table) -> None:
        wide, house = fits(self, table, _WIDTH), self._houses[self._chosen]
        title, row = "New game" if self._new_game else "Change table", _ROW if wide else _NARROW_ROW
        box = open_box(self, table, title, _WIDTH if wide else 560, row * len(_NAMES) + (56 if wide else 206))
        for index in range(len(_NAMES)):
            self._draw_row(table, index, box._replace(top=box.top + row * index, height=row), wide)
        for key, by in {"Up": -1, "Down": 1, "Tab": 1, "Shift+Tab": -1}.items():
            table.key(key, partial(setattr, self, "_chosen", (self._chosen + by) % len(_NAMES)))

        refusal = None if self._new_game else table_refusal(house, self._view.bankroll, self._view.round)
        note, colour = refusal or self._note(), Colour.BAD if refusal else Colour.MUTED
        if wide:
            table.text(note, box.left, footer(box), 16, colour, anchor="w", wrap=box.width - 430)
        else:
            terms = words.listed(words.all_terms(house))
            table.text(terms, box.left, box.top + row * len(_NAMES) + 6, 16, anchor="nw", wrap=box.width)
            table.text(note, box.left, footer(box) - 48, 16, colour, anchor="w", wrap=box.width)
        table.button("Change rules…", box.right - 300, footer(box), self._edit, "e", width=200)
        label, do = "Start" if self._new_game else "Sit down", None if refusal else self._sit_down
        table.button(label, box.right - 95, footer(box), do, "Return", width=190, primary=True)

    def _note(self) -> str:
        view = self._view
        if not self._new_game:
            return f"Your {dollars(view.bankroll)} goes with you."
        kept = " This one is kept in Earlier games." if view.round.number and not view.broke else ""
        return f"A new game starts with {dollars(STAKE)}.{kept}"

    def _draw_row(self, table: Table, index: int, box: Box, wide: bool) -> None:
        house, chosen, y = self._houses[index], index == self._chosen, box.top + box.height / 2
        choose = partial(setattr, self, "_chosen", index)
        hovered = table.area(box.x, y, box.width, box.height, click=choose)
        fill, outline = Colour.CONTROL if chosen or hovered else SHADED, Colour.ACCENT if chosen else ""
        table.panel(box.x, y, box.width, box.height - 6, fill, outline=outline, weight=2)
        left, right, edge = box.left + 14, box.right - 14, self._analyses.edges.get(house)
        name = partial(
            table.text, _NAMES[index], size=19, colour=outline or Colour.TEXT, bold=True, anchor="w"
        )
        percent = "…" if edge is None else f"{edge:.2%}".replace("-", "−")
        if not wide:
            name(left, y, fit=150)
            table.text(words.limits(house), left + 158, y, 15, Colour.MUTED, anchor="w", fit=box.width - 296)
            table.text(f"{percent} edge", right, y, 16, anchor="e")
            return
        name(left, y - 12, fit=176)
        table.text(words.limits(house), left, y + 13, 16, Colour.MUTED, anchor="w")
        terms, first = words.all_terms(house), 3 + house.insurance
        second = words.listed(terms[first:])
        rise = table.measure(second, 15, wrap=_TERMS)[1] / 2
        table.text(" · ".join(terms[:first]), left + 186, y - rise - 1, 16, anchor="w", fit=_TERMS)
        table.text(second, left + 186, y + 11, 15, Colour.MUTED, anchor="w", wrap=_TERMS)
        table.text(percent, right, y - 12, 21, bold=True, anchor="e")
        table.text("house edge", right, y + 13, 15, Colour.MUTED, anchor="e")

    def _edit(self) -> None:
        house = self._houses[self._chosen]
        surrender = "early" if house.early_surrender else "late" if house.surrender else "none"
        self._form(
            "Custom table", _fields(house), self._customise, house._asdict() | {"surrender": surrender}
        )

    def _customise(self, values: dict[str, Any]) -> None:
        options = values | {
            "surrender": values["surrender"] == "late",
            "early_surrender": values["surrender"] == "early",
        }
        self._houses[-1], self._chosen = Blackjack(options).house, len(PRESETS)
        self._preferences.update(options)
        self._analyses.request_edges(self._houses[::-1])

    def _sit_down(self) -> None:
        self.close()
        self._then(self._houses[self._chosen])


def _fields(house: House) -> list[Option]:
    """A value that a program chose is offered beside the usual steps, so that it is not lost."""
    fields = []
    for option in OPTIONS:
        if option.name in _STEPS:
            steps = sorted({*_STEPS[option.name], getattr(house, option.name)})
            option = option._replace(choices={step: _caption(option.name, step) for step in steps})
        if option.name != "early_surrender":
            fields.append(_SURRENDER if option.name == "surrender" else option)
    return fields


def _caption(name: str, value: int) -> str:
    return (f"{value}%" if value else "One round") if name == "cut" else dollars(100 * value)
