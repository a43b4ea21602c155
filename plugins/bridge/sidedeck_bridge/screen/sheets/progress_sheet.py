"""Progress: the trend over all the hands kept, and where the points go."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sidedeck import Colour, Sheet, Table, Thought
from sidedeck_bridge.progress.trend import PARTS, RECENT, Trend
from sidedeck_bridge.rules import counted
from sidedeck_bridge.screen.services import Action
from sidedeck_bridge.screen.sessions.wording import signed
from sidedeck_bridge.screen.widgets.controls import Button, after_closing, button_row

_WIDTH, _CHART = 800, 150
_RECENT_X, _EARLIER_X = _WIDTH - 110, _WIDTH


class ProgressSheet(Sheet):
    """It opens at once, and shows the figures for the log at `path` when a helper process has them."""

    def __init__(
        self, path: Path, think: Callable[..., Thought], list_hands: Action, show_results: Action
    ) -> None:
        self._list_hands, self._show_results = list_hands, show_results
        self._trend: Trend | None = None

        def fill(trend: Trend) -> None:
            self._trend = trend
            if trend.unjudged:
                then = partial(setattr, self, "_trend")
                think("sidedeck_bridge.progress.losses:caught_up", path, then=then, background=True)

        think("sidedeck_bridge.progress.trend:trend", path, then=fill)

    def draw(self, table: Table) -> None:
        left, top = self.frame(table, "Progress", _WIDTH, 480)
        trend = self._trend
        if trend and trend.hands:
            self._draw_chart(table, left, top, trend)
            self._draw_losses(table, left, top + _CHART + 58, trend)
        else:
            words = "Every hand that you play will be kept and analysed here." if trend else "One moment…"
            table.text(words, left + _WIDTH / 2, top + 200, colour=Colour.MUTED)
        hands = trend.hands if trend else 0
        list_hands = after_closing(self, self._list_hands) if hands else None
        buttons: list[Button] = [
            (f"{counted(hands, 'hand')} played", list_hands, "h"),
            ("Won and lost", self._show_results, "w"),
        ]
        button_row(table, buttons, left, top + 459, 0)
        self.close_button(table, left + _WIDTH, top + 459)

    def _draw_chart(self, table: Table, left: float, top: float, trend: Trend) -> None:
        values, middle = trend.against_par, top + 30 + _CHART / 2
        table.text("IMPs a hand against par", left, top + 10, 17, bold=True, anchor="w")
        table.panel(left + _WIDTH / 2, middle, _WIDTH, _CHART, Colour.WELL, radius=8)
        if len(values) < 2:
            words = f"The trend shows once you have bid and played {2 * trend.block} hands."
            table.text(words, left + _WIDTH / 2, middle, 16, Colour.MUTED)
            return
        about = f"Each point is {counted(trend.block, 'hand')}. The latest are on the right."
        table.text(about, left + _WIDTH, top + 10, 15, Colour.MUTED, anchor="e")
        reach, start, span = int(max(map(abs, values))) + 1, left + 56, _WIDTH - 80
        for level in (reach, 0, -reach):
            y = middle - (_CHART / 2 - 14) * level / reach
            table.line([(start, y), (start + span, y)], Colour.CONTROL if level else Colour.MARKING)
            table.text(signed(level), start - 14, y, 15, Colour.MUTED, anchor="e")
        points = [
            (start + span * place / (len(values) - 1), middle - (_CHART / 2 - 14) * value / reach)
            for place, value in enumerate(values)
        ]
        table.line(points, Colour.ACCENT, 2)
        for (x, y), value in zip(points, values, strict=True):
            table.panel(x, y, 9, 9, Colour.ACCENT, radius=5)
            table.area(x, y, 24, 24, tip=f"{_figure(value)} IMPs a hand")

    def _draw_losses(self, table: Table, left: float, top: float, trend: Trend) -> None:
        table.text("IMPs lost a hand", left, top, 17, bold=True, anchor="w")
        table.text("against the best with all cards seen", left + 200, top, 15, Colour.MUTED, anchor="w")
        for x, title in ((_RECENT_X, f"Last {RECENT}"), (_EARLIER_X, "Before")):
            table.text(title, left + x, top, 15, Colour.MUTED, anchor="e")
        most = max(0.5, *(change.recent or 0 for change in trend.lost.values()))
        for row, (part, title) in enumerate(PARTS.items(), 1):
            y, lost = top + 4 + 30 * row, trend.lost[part]
            if (length := 380 * (lost.recent or 0) / most) >= 2:
                table.panel(left + 200 + length / 2, y, length, 16, Colour.BAD, radius=1)
            _draw_row(table, left, y, title, ["–" if value is None else f"{value:.1f}" for value in lost])
        table.line([(left, top + 146), (left + _WIDTH, top + 146)], Colour.CONTROL)
        percentages = ["–" if value is None else f"{value:.1f}%" for value in trend.percentage]
        _draw_row(table, left, top + 168, "Boards at matchpoints", percentages)
        _draw_row(table, left, top + 198, "IMPs a board against other tables", [*map(_figure, trend.imps)])


def _draw_row(table: Table, left: float, y: float, title: str, figures: list[str]) -> None:
    table.text(title, left, y, 16, anchor="w")
    table.text(figures[0], left + _RECENT_X, y, 17, bold=True, anchor="e")
    table.text(figures[1], left + _EARLIER_X, y, 16, Colour.MUTED, anchor="e")


def _figure(value: float | None) -> str:
    return "–" if value is None else signed(value, 1)
