"""The strip along the top, which is the same in every game."""

from collections.abc import Sequence

from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.canvas.viewport import BAR
from sidedeck.ui.colour import Colour
from sidedeck.ui.sheets.menu import Item
from sidedeck.ui.table import Table

_Y = -BAR / 2
_TITLE_ROOM = 150  # a narrow bar drops controls until this is left


def draw_bar(table: Table, title: str, menu: Action, items: Sequence[Item]) -> None:
    """`items` are in order of importance. A narrow bar leaves some out, but the menu has them all."""
    table.panel(table.width / 2, _Y - 1, table.width + 4, BAR + 2, radius=0)
    opener = Item("Menu", menu, "Escape")
    left, right = 8 + _width(table, opener), table.width - 8
    _draw_control(table, opener, 8, left - 8)
    shown, room = [], right - left - _TITLE_ROOM * bool(title)
    for item in items:
        if (room := room - (width := _width(table, item))) >= 0:
            shown.append((item, width))
    for item, width in reversed(shown):
        right -= width
        _draw_control(table, item, right, width)
    table.text(title, left + 14, _Y, 19, Colour.ACCENT, bold=True, anchor="w", fit=max(40, right - left - 24))


def _width(table: Table, item: Item) -> float:
    return table.measure(item.label, 16)[0] + table.measure(table.key_label(item.key), 14)[0] + 29


def _draw_control(table: Table, item: Item, left: float, width: float) -> None:
    if table.area(left + width / 2, _Y, width, BAR, click=item.do, tag=("bar", item.key)):
        table.panel(left + width / 2, _Y, width, 34, Colour.CONTROL, radius=8)
    table.text(item.label, left + 11, _Y, 16, anchor="w")
    table.text(table.key_label(item.key), left + width - 11, _Y + 1, 14, Colour.MUTED, anchor="e")
