"""A list in columns, of which one row is chosen with the keys or a click. The wheel only scrolls it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sidedeck import Colour, Table

STEP = 29  # the height of a row
HEADING = 28  # the height of the titles


class Column(NamedTuple):
    title: str
    width: float
    anchor: str = "w"  # `e` for numbers


class Cell(NamedTuple):
    text: str
    ink: str = ""


class Rows:
    def __init__(self, count: int, chosen: int = 0) -> None:
        self.count, self.chosen, self._first = count, chosen, 0
        self._follows_choice = True  # the chosen row is kept in view, until the player scrolls

    def choose(self, index: int) -> None:
        self.chosen, self._follows_choice = max(0, min(index, self.count - 1)), True

    def _scroll(self, by: int) -> None:
        self._first, self._follows_choice = self._first + by, False

    def draw(
        self,
        table: Table,
        left: float,
        top: float,
        shown: int,
        columns: Sequence[Column],
        cells: Callable[[int], Sequence[str | Cell]],
        double: Callable[[], object] | None = None,
    ) -> None:
        """It is `shown * STEP` high, and `HEADING` more if the columns have titles.

        `double` is what a double click does, once its first click has chosen the row.
        """
        width = sum(column.width for column in columns)
        x, height = left + width / 2, shown * STEP
        if self._follows_choice:
            self._first = min(self.chosen, max(self._first, self.chosen - shown + 1))
        self._first = max(0, min(self._first, self.count - shown))
        if titles := [Cell(column.title, Colour.MUTED) for column in columns if columns[0].title]:
            _draw_cells(table, left, top + 10, columns, titles, 15)
            top += HEADING
        table.panel(x, top + height / 2, width, height + 8, Colour.WELL, radius=8)
        for index in range(self._first, min(self._first + shown, self.count)):
            y, chosen = top + (index - self._first + 0.5) * STEP, index == self.chosen
            choose = partial(self.choose, index)
            if table.area(x, y, width - 8, STEP, click=choose, double=double, tag=("row", index)) or chosen:
                table.panel(x, y, width - 8, STEP, Colour.CONTROL, outline=Colour.ACCENT * chosen, radius=6)
            _draw_cells(table, left, y, columns, cells(index), 16, chosen)
        if self.count > shown:
            self._draw_scroll_bar(table, left + width + 9, top, shown)
        steps = {"Up": -1, "Down": 1, "Prior": -shown, "Next": shown, "Home": -self.count, "End": self.count}
        for key, by in steps.items():
            table.key(key, partial(self.choose, self.chosen + by))
        for key, by in {"WheelUp": -3, "WheelDown": 3}.items():
            table.key(key, partial(self._scroll, by))

    def _draw_scroll_bar(self, table: Table, x: float, top: float, shown: int) -> None:
        """A click above or below the thumb turns a page."""
        height = shown * STEP
        thumb = max(24, height * shown / self.count)
        y = top + thumb / 2 + (height - thumb) * self._first / (self.count - shown)
        table.panel(x, top + height / 2, 6, height, Colour.WELL, radius=3)
        table.panel(x, y, 6, thumb, Colour.MUTED, radius=3)
        for start, end, by in ((top, y, -shown), (y, top + height, shown)):
            table.area(x, (start + end) / 2, 18, end - start, click=partial(self._scroll, by))


def _draw_cells(
    table: Table,
    left: float,
    y: float,
    columns: Sequence[Column],
    cells: Sequence[str | Cell],
    size: float,
    bold: bool = False,
) -> None:
    for (_, width, anchor), cell in zip(columns, cells, strict=True):
        text, ink = (cell, "") if isinstance(cell, str) else cell
        x = left + 14 if anchor == "w" else left + width - 14
        table.text(text, x, y, size, ink or Colour.TEXT, bold=bold, anchor=anchor, fit=width - 18)
        left += width
