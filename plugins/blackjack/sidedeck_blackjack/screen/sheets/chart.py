"""Basic strategy for this table."""

from itertools import groupby

from sidedeck import Colour, Sheet, Table
from sidedeck_blackjack.coach.chart import ROWS, UPCARDS, Analysis, Row, plan, row_of
from sidedeck_blackjack.coach.decision import Values, pip_name
from sidedeck_blackjack.rules import House
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.coaching import Coach

_TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}

_FILLS = {
    "hit": "#2b5245",
    "stand": "#8f3b34",
    "double": "#256d9c",
    "split": "#6b4ba3",
    "surrender": "#66655f",
}
_LETTERS = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
_NOTE = (
    "Columns are the dealer's card. Where you may not double or surrender, hit, "
    "unless a small letter says otherwise."
)
_WIDTH, _HEIGHT = 880, 478
_LABEL, _CELL, _ROW = 44, 24, 28


class Chart(Sheet):
    def __init__(self, house: House, coach: Coach) -> None:
        self._house, self._coach = house, coach
        decision = coach.decision
        self._here = (row_of(decision), decision.upcard) if decision and not decision.insuring else None
        coach.request_chart()

    def draw(self, table: Table) -> None:
        left, top = self.frame(table, f"Strategy chart: {self._house.name}", _WIDTH, _HEIGHT)
        self.close_button(table, left + _WIDTH, top + _HEIGHT - 21)
        table.key("c", self.cancel)
        if (analysis := self._coach.analysis) is None:
            table.text("Working out the chart…", left + _WIDTH / 2, top + 190, 19, Colour.MUTED)
            return
        for place, (kind, rows) in enumerate(ROWS.items()):
            x = left + place * (_WIDTH - _LABEL - 10 * _CELL) / 2
            table.text(_TITLES[kind], x + _LABEL, top + 8, 17, Colour.ACCENT, bold=True, anchor="w")
            for column, upcard in enumerate(UPCARDS):
                middle = x + _LABEL + _CELL * (column + 0.5)
                table.text(pip_name(upcard), middle, top + 36, 15, Colour.MUTED, bold=True)
            for line, row in enumerate(rows):
                with table.later(0.015 * (line + 1)):  # all the cells at once would hold up the first frame
                    self._draw_row(table, analysis, row, x + _LABEL, top + 62 + _ROW * line)
        self._draw_key(table, analysis, left, top + _HEIGHT - 70)

    def _draw_row(self, table: Table, analysis: Analysis, row: Row, left: float, y: float) -> None:
        table.text(str(row), left - 6, y, 15, Colour.MUTED, bold=True, anchor="e", fit=_LABEL - 2)
        cells = [analysis.chart[row, upcard] for upcard in UPCARDS]
        x = left
        for action, run in groupby(plan(values)[0] for values in cells):
            width = _CELL * len(list(run))
            table.panel(x + width / 2, y, width - 1, _ROW - 2, _FILLS[action], radius=0)
            x += width
        for column, values in enumerate(cells):
            x, here = left + _CELL * (column + 0.5), (row, UPCARDS[column]) == self._here
            if here:
                table.panel(x, y, _CELL + 2, _ROW + 2, Colour.ACCENT, outline=Colour.TEXT, weight=2, radius=5)
            table.text(_letters(values), x, y, 15, Colour.INK if here else Colour.TEXT, bold=here)

    def _draw_key(self, table: Table, analysis: Analysis, left: float, y: float) -> None:
        x = left
        for action, fill in _FILLS.items():
            table.panel(x + _CELL / 2, y, _CELL, _CELL, fill, radius=4)
            table.text(_LETTERS[action], x + _CELL / 2, y, 15)
            table.text(action.capitalize(), x + _CELL + 8, y, 16, anchor="w")
            x += _CELL + 30 + table.measure(action, 16)[0]
        if self._here:
            advice = f"Your hand: {', else '.join(plan(analysis.chart[self._here]))}"
            table.text(advice, left + _WIDTH, y, 17, Colour.ACCENT, bold=True, anchor="e")
        note = f"{_NOTE} {words.dealer_rule(self._house)}."
        table.text(note, left, y + 28, 15, Colour.MUTED, anchor="nw", wrap=_WIDTH - 160)


def _letters(values: Values) -> str:
    first, *otherwise = plan(values)
    return _LETTERS[first] + "".join(_LETTERS[action].lower() for action in otherwise if action != "hit")
