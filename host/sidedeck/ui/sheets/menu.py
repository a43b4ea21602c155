"""The game menu."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.colour import Colour
from sidedeck.ui.sheets.sheet import Sheet
from sidedeck.ui.table import Table


class Item(NamedTuple):
    """A line of the game menu. Its key works whether or not the menu is open."""

    label: str
    do: Action
    key: str = ""


class Menu(Sheet):
    stops_timers = True

    def __init__(self, groups: Sequence[Sequence[Item]]) -> None:
        self._groups = [group for group in groups if group]
        self._items = [item for group in self._groups for item in group]
        self._chosen = 0
        self._hovered: object = None

    def draw(self, table: Table) -> None:
        table.area(table.width / 2, table.height / 2, table.width * 2, table.height * 2, click=self.close)
        if table.hovered != self._hovered:  # a pointer at rest leaves the choice to the arrow keys
            self._hovered = table.hovered
            for index in range(len(self._items)):
                if self._hovered == ("menu", index):
                    self._chosen = index
        gaps = 16 + 10 * (len(self._groups) - 1)
        width, step = 330, min(36, (table.height - 8 - gaps) / len(self._items))
        x, y, height = 10 + width / 2, 10.0, step * len(self._items) + gaps
        table.panel(x, 2 + height / 2, width, height, outline=Colour.LINE, radius=12)
        index = 0
        for group in self._groups:
            if index:
                table.line([(22, y + 5), (width - 2, y + 5)])
                y += 10
            for item in group:
                self._draw_item(table, index, item, x, y + step / 2, width - 14, step)
                index, y = index + 1, y + step
        for key, by in {"Up": -1, "Down": 1, "Tab": 1, "Shift+Tab": -1}.items():
            table.key(key, partial(setattr, self, "_chosen", (self._chosen + by) % len(self._items)))
        for key in ("Return", "space"):
            table.key(key, partial(self._run, self._items[self._chosen]))

    def _draw_item(
        self, table: Table, index: int, item: Item, x: float, y: float, width: float, height: float
    ) -> None:
        table.area(x, y, width, height, click=partial(self._run, item), tag=("menu", index))
        if index == self._chosen:
            table.panel(x, y, width, height, Colour.CONTROL, outline=Colour.LINE, radius=7)
        key_name = table.key_label(item.key)
        room = width - 36 - table.measure(key_name, 14)[0]
        table.text(item.label, x - width / 2 + 12, y, anchor="w", fit=room)
        if item.key:
            table.text(key_name, x + width / 2 - 12, y, 14, Colour.MUTED, anchor="e")
            table.key(item.key, partial(self._run, item))

    def _run(self, item: Item) -> None:
        self.close()
        item.do()
