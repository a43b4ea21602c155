"""How this game has gone, and why."""

from collections.abc import Callable

from sidedeck import Colour, Sheet, Table
from sidedeck_blackjack.rules import STAKE, View
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen.bars import draw_bars
from sidedeck_blackjack.screen.coaching import Coach
from sidedeck_blackjack.screen.hands import gain_colour

_WIDTH, _HEIGHT = 860, 500
_GRAPH, _AXIS = 168, 84
_COLUMN = 400


class Statistics(Sheet):
    def __init__(self, view: View, coach: Coach, show_all_games: Callable[[], object]) -> None:
        self._view, self._coach, self._ledger, self._show_all_games = (
            view,
            coach,
            coach.ledger,
            show_all_games,
        )
        coach.study_edges([view.house])

    def draw(self, table: Table) -> None:
        left, top = self.frame(table, "This game", _WIDTH, _HEIGHT)
        self._draw_figures(table, left, top)
        self._draw_graph(table, left + _AXIS, top + 80)
        self._draw_luck(table, left, top + 296)
        self._draw_mistakes(table, left + _WIDTH - _COLUMN, top + 296)
        y = top + _HEIGHT - 21
        table.button("All games", left + _WIDTH - 205, y, self._show_all_games, "a", width=150)
        table.button("Close", left + _WIDTH - 60, y, self.cancel, "Escape", width=120, primary=True)
        for key in ("Return", "F4"):
            table.key(key, self.cancel)

    def _draw_figures(self, table: Table, left: float, top: float) -> None:
        ledger = self._ledger
        pushes = ledger["rounds"] - ledger["wins"] - ledger["losses"]
        figures = [
            (0, "Result", dollars(ledger["won"], signed=True)),
            (170, "Rounds", f"{ledger['rounds']:,}"),
            (290, "Won, lost, drawn", f"{ledger['wins']:,} · {ledger['losses']:,} · {pushes:,}"),
            (510, "Blackjacks", f"{ledger['blackjacks']:,}"),
            (640, f"Accuracy: {ledger['right']:,} of {ledger['decisions']:,}", self._accuracy()),
        ]
        for x, caption, figure in figures:
            table.text(caption, left + x, top + 8, 16, Colour.MUTED, anchor="w", fit=220)
            colour = Colour.TEXT if x else gain_colour(ledger["won"])
            table.text(figure, left + x, top + 37, 26, colour, bold=True, anchor="w", fit=200 if x else 160)

    def _accuracy(self) -> str:
        decisions = self._ledger["decisions"]
        return f"{self._ledger['right'] / decisions:.1%}" if decisions else "–"

    def _draw_graph(self, table: Table, left: float, top: float) -> None:
        view, width = self._view, _WIDTH - _AXIS
        history = dict([(0, float(STAKE)), *self._ledger.graph])
        if not view.actions:
            history[view.round.number] = view.bankroll
        table.panel(
            left + width / 2, top + _GRAPH / 2, width, _GRAPH, Colour.mix(Colour.PANEL, Colour.CONTROL, 0.4)
        )
        if len(history) == 1:
            table.text(
                "Your bankroll is drawn here as you play.",
                left + width / 2,
                top + _GRAPH / 2,
                17,
                Colour.MUTED,
            )
            return
        low, high, last = min(history.values()), max(history.values()), max(history)

        def place(number: int, money: float) -> tuple[float, float]:
            share = (money - low) / (high - low) if high > low else 0.5
            return left + 12 + (width - 24) * number / last, top + _GRAPH - 14 - (_GRAPH - 28) * share

        stake = place(0, STAKE)[1]
        table.line([(left, stake), (left + width, stake)], Colour.LINE)
        for money in {low, high, STAKE}:
            y = place(0, money)[1]
            if money == STAKE or abs(y - stake) > 18:
                table.text(
                    dollars(round(money, -2)), left - 8, y, 15, Colour.MUTED, anchor="e", fit=_AXIS - 8
                )
        table.line([place(*point) for point in sorted(history.items())], Colour.ACCENT, 2)
        table.panel(*place(last, history[last]), 9, 9, Colour.ACCENT)
        table.text("Start", left, top + _GRAPH + 13, 15, Colour.MUTED, anchor="w")
        table.text(f"Round {last:,}", left + width, top + _GRAPH + 13, 15, Colour.MUTED, anchor="e")

    def _draw_luck(self, table: Table, left: float, top: float) -> None:
        table.text("Luck and skill", left, top, 17, Colour.ACCENT, bold=True, anchor="w")
        edge = self._coach.edge(self._view.house)
        if edge is None:
            table.text("Working out the house edge…", left, top + 30, 16, Colour.MUTED, anchor="w")
            return
        shares = dict(zip(("Best play", "Mistakes", "Luck"), self._ledger.shares(edge), strict=True))
        draw_bars(table, shares, left, top + 17, _COLUMN, 26)
        bets = dollars(self._ledger["wagered"])
        note = f"These add up to your result. Best play is this table's average on your {bets} of bets."
        table.text(note, left, top + 104, 15, Colour.MUTED, anchor="nw", wrap=_COLUMN)

    def _draw_mistakes(self, table: Table, left: float, top: float) -> None:
        table.text("Costliest mistakes", left, top, 17, Colour.ACCENT, bold=True, anchor="w")
        if not self._ledger.costliest:
            table.text("None so far.", left, top + 30, 16, Colour.MUTED, anchor="w")
        for line, (mistake, cost) in enumerate(self._ledger.costliest[:5]):
            y = top + 30 + 26 * line
            table.text(mistake, left, y, 16, anchor="w", fit=_COLUMN - 84)
            table.text(dollars(-cost), left + _COLUMN, y, 16, anchor="e", fit=80)
