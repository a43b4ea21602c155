"""A list in a sheet, which scrolls, and of which one row is chosen."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Generic, TypeVar

from sidedeck.ui.colour import Colour
from sidedeck.ui.table import Table

Row = TypeVar("Row")


class Listing(Generic[Row]):
    """It has room for `shown` rows, each `step` tall.

    `selected` gets each row that is chosen. `clicked` gets a row that is clicked, and whether it was
    already the chosen one.
    """

    def __init__(
        self,
        rows: list[Row],
        shown: int,
        step: float,
        clicked: Callable[[Row, bool], object],
        selected: Callable[[Row], object] = lambda row: None,
    ) -> None:
        self.rows, self._shown, self._step = rows, shown, step
        self._clicked, self._selected = clicked, selected
        self.height = shown * step
        self.index = -1  # of the chosen row
        self._first = 0  # the index of the top row that shows

    @property
    def chosen(self) -> Row:
        return self.rows[self.index]

    def draw(self, table: Table, left: float, top: float, width: float) -> Iterator[tuple[Row, float]]:
        """Draw the box, and yield each row that shows with its y, so that the caller can write its words."""
        x, shown, step = left + width / 2, self._shown, self._step
        middle = top + self.height / 2
        table.panel(x, middle, width, self.height + 8, Colour.INSET, outline=Colour.LINE, radius=8)
        for key, by in {"Up": -1, "Down": 1, "Prior": -shown, "Next": shown}.items():
            table.key(key, partial(self.choose, self.index + by))
        for key, by in {"WheelUp": -3, "WheelDown": 3}.items():
            table.key(key, partial(self._scroll, by))
        if len(self.rows) > shown:
            for label, from_right, by in (("↑", 66, -shown), ("↓", 20, shown)):
                scroll = partial(self._scroll, by)
                table.button(label, left + width - from_right, top - 24, scroll, width=40, height=30)
        for index, row in enumerate(self.rows[self._first : self._first + shown], self._first):
            y, chosen = top + (index - self._first + 0.5) * step, index == self.index
            click = partial(self._click, index)
            hovered = table.area(x, y, width - 8, step, click=click, tag=(id(self), row))
            if hovered or chosen:
                outline = Colour.ACCENT if chosen else ""
                table.panel(x, y, width - 8, step, Colour.CONTROL, outline=outline, radius=6)
            yield row, y

    def choose(self, index: int) -> None:
        if self.rows:
            self.index = index = max(0, min(index, len(self.rows) - 1))
            self._scroll(min(index, max(self._first, index - self._shown + 1)) - self._first)
            self._selected(self.rows[index])

    def _scroll(self, by: int) -> None:
        self._first = max(0, min(self._first + by, len(self.rows) - self._shown))

    def _click(self, index: int) -> None:
        again = index == self.index
        self.choose(index)
        self._clicked(self.rows[index], again)
