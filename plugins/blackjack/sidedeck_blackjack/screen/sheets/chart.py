"""Basic strategy for this table."""

from collections.abc import Callable
from functools import cache, partial
from itertools import groupby

from sidedeck import Box, Colour, Sheet, Table
from sidedeck_blackjack.coach.chart import ROWS, UPCARDS, Column, Row, chart_action, plan, row_of
from sidedeck_blackjack.coach.decision import Decision, pip_name
from sidedeck_blackjack.rules import Phase, View
from sidedeck_blackjack.screen.analyses import Analyses
from sidedeck_blackjack.screen.sheets.parts import (
    TABS,
    draw_heading,
    draw_tabs,
    draw_waiting,
    fits,
    footer,
    open_box,
)

_TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}
_TAB_KEYS = {"Hard totals": "a", "Soft totals": "o", "Pairs": "p"}
_HUES = {
    "hit": "#356553",
    "stand": "#bb443c",
    "double": "#2d86c7",
    "split": "#8b59d0",
    "surrender": "#847b76",
}
_PLAIN_TINTS = {"hit": 0.05, "stand": 0.16, "double": 0.2, "split": 0.16, "surrender": 0.3}
_LETTERS = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
_NOTE = (
    "If you may not double or surrender, hit, unless a small letter says otherwise. "
    "If you may not split, go by the total."
)
_WIDTH, _HEIGHT = 880, 500
_LABEL, _BLOCK, _ROW = 46, 286, 28  # widths of a row's label and of a whole block; a row's height


class Chart(Sheet):
    """A narrow window shows one of the three blocks at a time, starting with the hand's own."""

    def __init__(self, view: View, analyses: Analyses, show_index_plays: Callable[[], object]) -> None:
        self._house, self._analyses, self._show_index_plays = view.house, analyses, show_index_plays
        self._decision = Decision.facing(view) if view.round.phase is Phase.PLAY else None
        self._chosen = ""
        analyses.request_strategy(view.house)

    def draw(self, table: Table) -> None:
        wide = fits(self, table, _WIDTH)
        size = (_WIDTH, _HEIGHT) if wide else (520, 560)
        box = open_box(self, table, f"Chart: {self._house.name}", *size)
        self.close_button(table, box.right, footer(box))
        table.button("Index plays", box.right - 210, footer(box), self._show_index_plays, "x", width=160)
        table.key("c", self.cancel)
        if (chart := self._analyses.charts.get(self._house)) is None:
            draw_waiting(table, box, "the chart")
            return
        decision = self._decision
        here = (row_of(decision, chart[decision.upcard]), decision.upcard) if decision else None
        if wide:
            for place, kind in enumerate(ROWS):
                left = box.left + place * (box.width - _BLOCK) / 2
                draw_heading(table, _TITLES[kind], left + _LABEL, box.top + 8)
                _draw_block(table, Box(left, box.top + 24, _BLOCK, 13 * _ROW), chart, kind, here)
            _draw_legend(table, box.left, box.bottom - 86, 600, 16)
            table.text(_NOTE, box.left, footer(box), 15, Colour.MUTED, anchor="w", wrap=box.width - 320)
            advice_at, anchor = (box.right, box.bottom - 86), "e"
        else:
            title = self._chosen or _TITLES[here[0].kind if here else "hard"]
            draw_tabs(table, box, _TAB_KEYS, title, partial(setattr, self, "_chosen"))
            kind = next(kind for kind in ROWS if _TITLES[kind] == title)
            _draw_block(table, box.inset(TABS + 4, 138), chart, kind, here)
            _draw_legend(table, box.left, box.bottom - 120, box.width, 15)
            table.text(_NOTE, box.left, box.bottom - 76, 15, Colour.MUTED, anchor="w", wrap=box.width)
            advice_at, anchor = (box.left, footer(box)), "w"
        if decision:
            action = chart_action(decision, chart[decision.upcard])
            advice = f"Your hand: {action}" if wide else f"Your hand:\n{action}"
            table.text(advice, *advice_at, 17, Colour.ACCENT, bold=True, anchor=anchor)


def _fill(table: Table, action: str) -> str:
    return Colour.mix(Colour.PANEL, _HUES[action], _PLAIN_TINTS[action] if table.plain else 0.75)


def _draw_block(
    table: Table, box: Box, chart: dict[int, Column], kind: str, here: tuple[Row, int] | None
) -> None:
    """The dealer's cards run across the top. `here` is the cell of the hand in play."""
    cell, height, left = (box.width - _LABEL) / len(UPCARDS), box.height / 13, box.left + _LABEL
    for column, upcard in enumerate(UPCARDS):
        x = left + cell * (column + 0.5)
        table.text(pip_name(upcard), x, box.top + height / 2, 15, Colour.MUTED, bold=True)
    for line, row in enumerate(ROWS[kind], 1):
        y, cells = box.top + height * (line + 0.5), [plan(chart[upcard][row]) for upcard in UPCARDS]
        with table.later(0.015 * line):  # all the cells at once would hold up the first frame
            table.text(str(row), left - 6, y, 15, Colour.MUTED, bold=True, anchor="e", fit=_LABEL - 2)
            x = left
            for action, run in groupby(actions[0] for actions in cells):
                width = cell * len(list(run))
                table.panel(x + width / 2, y, width - 1, height - 2, _fill(table, action), radius=0)
                x += width
            for column, actions in enumerate(cells):
                x, marked = left + cell * (column + 0.5), (row, UPCARDS[column]) == here
                if marked:
                    size = cell + 2, height + 2
                    table.panel(x, y, *size, Colour.ACCENT, outline=Colour.TEXT, weight=2, radius=5)
                table.text(_letters(actions), x, y, 15, Colour.INK if marked else Colour.TEXT, bold=marked)


def _draw_legend(table: Table, left: float, y: float, width: float, size: float) -> None:
    names = {action: table.measure(action.capitalize(), size)[0] + 26 for action in _LETTERS}
    gap = (width - sum(names.values())) / (len(names) - 1)
    for action, across in names.items():
        table.panel(left + 11, y, 22, 22, _fill(table, action), radius=4)
        table.text(_LETTERS[action], left + 11, y, 15)
        table.text(action.capitalize(), left + 26, y, size, anchor="w")
        left += across + gap


@cache
def _letters(actions: tuple[str, ...]) -> str:
    first, *otherwise = actions
    return _LETTERS[first] + "".join(_LETTERS[action].lower() for action in otherwise if action != "hit")
