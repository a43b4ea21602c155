"""How this game has gone, and why."""

from collections.abc import Callable

from PIL import Image, ImageDraw

from sidedeck import Colour, Sheet, Table
from sidedeck_blackjack.rules import STAKE, View
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen.bars import draw_bars
from sidedeck_blackjack.screen.coaching import Coach
from sidedeck_blackjack.screen.hands import gain_colour

_WIDTH, _HEIGHT = 860, 500
_GRAPH, _AXIS = 168, 84
_LUCK, _MISTAKES = 360, 460  # the widths of the two columns
_GROUND = Colour.mix(Colour.PANEL, Colour.CONTROL, 0.4)


class Statistics(Sheet):
    def __init__(self, view: View, coach: Coach, show_all_games: Callable[[], object]) -> None:
        self._view, self._coach, self._ledger = view, coach, coach.ledger
        self._show_all_games = show_all_games
        coach.request_edges([view.house])

    def draw(self, table: Table) -> None:
        left, top = self.frame(table, "This game", _WIDTH, _HEIGHT)
        self._draw_figures(table, left, top)
        self._draw_graph(table, left + _AXIS, top + 80)
        self._draw_luck(table, left, top + 296)
        self._draw_mistakes(table, left + _WIDTH - _MISTAKES, top + 296)
        y = top + _HEIGHT - 21
        table.button("All games", left + _WIDTH - 205, y, self._show_all_games, "a", width=150)
        self.close_button(table, left + _WIDTH, y)
        table.key("F4", self.cancel)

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
        if len(history) == 1:
            middle = left + (width - _AXIS) / 2, top + _GRAPH / 2
            table.panel(*middle, _WIDTH, _GRAPH, _GROUND)
            table.text("Your bankroll is drawn here as you play.", *middle, 17, Colour.MUTED)
            return
        low, high, last = min(history.values()), max(history.values()), max(history)

        def depth(money: float) -> float:
            return 0.92 - 0.84 * ((money - low) / (high - low) if high > low else 0.5)

        points = tuple((number / last, depth(money)) for number, money in sorted(history.items()))
        table.picture(_paint_graph, left + width / 2, top + _GRAPH / 2, width, _GRAPH, points)
        for money in {low, high, STAKE}:
            if money == STAKE or abs(depth(money) - depth(STAKE)) > 0.11:
                y = top + _GRAPH * depth(money)
                table.text(
                    dollars(round(money, -2)), left - 8, y, 15, Colour.MUTED, anchor="e", fit=_AXIS - 8
                )
        table.text("Start", left, top + _GRAPH + 13, 15, Colour.MUTED, anchor="w")
        table.text(f"Round {last:,}", left + width, top + _GRAPH + 13, 15, Colour.MUTED, anchor="e")

    def _draw_luck(self, table: Table, left: float, top: float) -> None:
        table.text("Luck and skill", left, top, 17, Colour.ACCENT, bold=True, anchor="w")
        edge = self._coach.edge(self._view.house)
        if edge is None:
            table.text("Working out the house edge…", left, top + 30, 16, Colour.MUTED, anchor="w")
            return
        shares = zip(("Best play", "Mistakes", "Luck"), self._ledger.shares(edge), strict=True)
        draw_bars(
            table, {name: (part, dollars(part, signed=True)) for name, part in shares}, left, top + 18, _LUCK
        )
        bets = dollars(self._ledger["wagered"])
        note = f"These add up to your result. Best play is this table's average on your {bets} of bets."
        table.text(note, left, top + 104, 15, Colour.MUTED, anchor="nw", wrap=_LUCK)

    def _draw_mistakes(self, table: Table, left: float, top: float) -> None:
        table.text("Costliest mistakes", left, top, 17, Colour.ACCENT, bold=True, anchor="w")
        if not self._ledger.costliest:
            table.text("None so far.", left, top + 30, 16, Colour.MUTED, anchor="w")
        for line, (mistake, cost) in enumerate(self._ledger.costliest[:5]):
            y = top + 30 + 26 * line
            table.text(mistake, left, y, 16, anchor="w", fit=_MISTAKES - 84)
            table.text(dollars(-cost), left + _MISTAKES, y, 16, anchor="e", fit=80)


def _paint_graph(width: int, height: int, points: tuple[tuple[float, float], ...]) -> Image.Image:
    """`points` are fractions of the way across and down. The first is the stake, which is ruled across."""
    fine = 2 if width < 1600 else 1  # Pillow's lines have hard edges
    image = Image.new("RGB", (width * fine, height * fine), _GROUND)
    pen, line = ImageDraw.Draw(image), [(x * image.width, y * image.height) for x, y in points]
    stake, weight = (image.width, line[0][1]), max(2, image.height // 70)
    pen.polygon([*line, stake], Colour.mix(_GROUND, Colour.ACCENT, 0.14))
    pen.line([line[0], stake], Colour.FAINT, weight // 2)
    pen.line(line, Colour.ACCENT, weight, joint="curve")
    return image.reduce(fine)
