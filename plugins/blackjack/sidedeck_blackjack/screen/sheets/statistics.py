"""How this game has gone and why, and how the player has done over every game."""

from collections.abc import Callable
from functools import partial

from sidedeck import Box, Colour, Sheet, Table
from sidedeck_blackjack.coach.ledger import Ledger
from sidedeck_blackjack.coach.lifetime import Lifetime
from sidedeck_blackjack.rules import STAKE, View
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen.analyses import Analyses
from sidedeck_blackjack.screen.bars import draw_bars
from sidedeck_blackjack.screen.hands import gain_colour
from sidedeck_blackjack.screen.sheets.graph import draw_graph
from sidedeck_blackjack.screen.sheets.parts import (
    BUTTON,
    TABS,
    draw_heading,
    draw_tabs,
    fits,
    footer,
    open_box,
)

_WIDTH = 860
_LINE = 24
_TAB_KEYS = {"This game": "g", "Lifetime": "l"}


class Statistics(Sheet):
    def __init__(
        self,
        view: View,
        ledger: Ledger,
        lifetime: Lifetime,
        analyses: Analyses,
        show_history: Callable[[], object],
        show_tally: Callable[[], object],
    ) -> None:
        self._view, self._ledger, self._lifetime, self._analyses = view, ledger, lifetime, analyses
        self._show_history, self._show_tally = show_history, show_tally
        self._tab = "This game"
        analyses.request_edges(ledger.wagers)

    def draw(self, table: Table) -> None:
        wide = fits(self, table, _WIDTH)
        box = open_box(self, table, "Statistics", *((_WIDTH, 520) if wide else (560, 760)))
        tabs = box._replace(width=min(box.width, 420))
        draw_tabs(table, tabs, _TAB_KEYS, self._tab, partial(setattr, self, "_tab"))
        page = self._draw_game if self._tab == "This game" else self._draw_lifetime
        page(table, box.inset(TABS + 10, BUTTON + 6), wide)
        table.button("History", box.right - 349, footer(box), self._show_history, "i", width=134)
        table.button("By table", box.right - 201, footer(box), self._show_tally, "a", width=146)
        self.close_button(table, box.right, footer(box))
        table.key("F4", self.cancel)

    def _draw_game(self, table: Table, box: Box, wide: bool) -> None:
        ledger, view = self._ledger, self._view
        pushes = ledger["rounds"] - ledger["wins"] - ledger["losses"]
        more = {
            "Won, lost, drawn": f"{ledger['wins']:,} · {ledger['losses']:,} · {pushes:,}",
            "Blackjacks": f"{ledger['blackjacks']:,}",
        }
        box = _draw_figures(table, box, ledger, more, wide)
        money = {0: float(STAKE), **ledger.graph}
        if not view.actions:
            money[view.round.number] = view.bankroll
        graph = 0.5 * box.height if wide else 0.3 * box.height
        draw_graph(table, box._replace(height=graph), money, STAKE, _whole_dollars, "Your bankroll")
        below = box.inset(top=graph + (12 if wide else 2))
        if wide:
            luck = below._replace(width=340)
            mistakes = below._replace(left=box.left + 380, width=box.width - 380)
        else:
            luck, mistakes = below._replace(height=102), below.inset(top=102)
        self._draw_luck(table, luck)
        costs = [(name, dollars(-cost)) for name, cost in ledger.costliest]
        _draw_list(table, mistakes, "Costliest mistakes", costs)

    def _draw_luck(self, table: Table, box: Box) -> None:
        draw_heading(table, "Luck and skill", box.left, box.top + 10)
        if not self._analyses.edges.keys() >= self._ledger.wagers.keys():
            table.text("Working out the house edge…", box.left, box.top + 36, 16, Colour.MUTED, anchor="w")
            return
        parts = self._ledger.shares(self._analyses.edges)
        shares = zip(("Best play", "Mistakes", "Luck"), parts, strict=True)
        bars = {name: (part, dollars(part, signed=True)) for name, part in shares}
        draw_bars(table, bars, box.left, box.top + 24, box.width)
        if box.height > 140:
            bets = dollars(self._ledger["wagered"])
            note = f"These add up to your result. Best play is the house edge on your {bets} of bets."
            table.text(note, box.left, box.top + 104, 15, Colour.MUTED, anchor="nw", wrap=box.width)

    def _draw_lifetime(self, table: Table, box: Box, wide: bool) -> None:
        lifetime = self._lifetime
        box = _draw_figures(table, box, lifetime, {}, wide)
        if wide:
            money = box._replace(width=box.width / 2 - 12, height=0.5 * box.height)
            accuracy = money._replace(left=box.x + 12)
        else:
            money = box._replace(height=0.3 * box.height)
            accuracy = money._replace(top=money.bottom + 4)
        draw_graph(table, money, lifetime.money_trend, 0, _whole_dollars, "Your result")
        draw_graph(table, accuracy, lifetime.accuracy_trend, 1, "{:.0%}".format, "Your accuracy")
        weakest = [(hand.name, f"missed {hand.missed:,} of {hand.faced:,}") for hand in lifetime.weakest]
        below = box.inset(top=accuracy.bottom + (12 if wide else 2) - box.top)._replace(width=money.width)
        rest = _draw_list(table, below, "Weakest hands", weakest)
        if wide and rest:
            _draw_list(table, below._replace(left=accuracy.left), "", rest)


def _whole_dollars(cents: float) -> str:
    return dollars(round(cents, -2))


def _draw_figures(table: Table, box: Box, totals: Ledger | Lifetime, more: dict[str, str], wide: bool) -> Box:
    """The headline figures, in one row or two. Returns the room below them."""
    figures = {"Result": dollars(totals["won"], signed=True), "Rounds": f"{totals['rounds']:,}"}
    right, decisions = totals["right"], totals["decisions"]
    figures[f"Accuracy: {right:,} of {decisions:,}"] = _share(right, decisions)
    figures |= more
    if totals["bets"]:
        figures["Bets on the ramp"] = _share(totals["right_bets"], totals["bets"])
    items, size = list(figures.items()), 24 if wide else 20
    for row in [items] if wide else filter(None, [items[:3], items[3:]]):
        widths = [
            max(table.measure(caption, 15)[0], table.measure(figure, size, bold=True)[0]) + 16
            for caption, figure in row
        ]
        left, stretch = box.left, min(1.6, (box.width + 12) / sum(widths))
        for (caption, figure), width in zip(row, widths, strict=True):
            colour = gain_colour(totals["won"]) if caption == "Result" else Colour.TEXT
            room = width * stretch - 10
            table.text(caption, left, box.top + 9, 15, Colour.MUTED, anchor="w", fit=room)
            table.text(figure, left, box.top + 11 + size, size, colour, bold=True, anchor="w", fit=room)
            left += width * stretch
        box = box.inset(top=62 if wide else 50)
    return box


def _share(part: float, whole: float) -> str:
    return f"{part / whole:.1%}" if whole else "–"


def _draw_list(table: Table, box: Box, title: str, rows: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Returns the rows that there was no room for."""
    lines = int(box.height // _LINE) - 1
    draw_heading(table, title, box.left, box.top + 10)
    if not rows:
        table.text("None so far.", box.left, box.top + 36, 16, Colour.MUTED, anchor="w")
    for line, (name, figure) in enumerate(rows[:lines], 1):
        y = box.top + 12 + _LINE * line
        table.text(name, box.left, y, 16, anchor="w", fit=box.width - table.measure(figure, 16)[0] - 10)
        table.text(figure, box.right, y, 16, anchor="e")
    return rows[lines:]
