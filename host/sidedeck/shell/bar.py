"""The strip along the top, which is the same in every game."""

from collections.abc import Sequence

from sidedeck.ui.canvas.frame import BAR
from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.colour import Colour
from sidedeck.ui.sheets.menu import Item
from sidedeck.ui.table import Table

_Y = -BAR / 2


def draw_bar(table: Table, title: str, menu: Action, items: Sequence[Item]) -> None:
    table.panel(table.width / 2, _Y - 1, table.width + 4, BAR + 2, radius=0)
    left = 8 + _control(table, Item("Menu", menu, "Escape"), 8, 1)
    right = table.width - 8
    for item in reversed(items):
        right -= _control(table, item, right, -1)
    table.text(title, left + 14, _Y, 19, Colour.ACCENT, bold=True, anchor="w", fit=max(40, right - left - 24))


def _control(table: Table, item: Item, edge: float, side: int) -> float:
    """Draw it beside `edge`, and return its width."""
    cap = table.key_label(item.key)
    words, key = table.measure(item.label, 16)[0], table.measure(cap, 14)[0]
    width = words + key + (29 if cap else 22)
    x = edge + side * width / 2
    if table.area(x, _Y, width, BAR, click=item.do):
        table.panel(x, _Y, width, 34, Colour.CONTROL, radius=8)
    table.text(item.label, x - width / 2 + 11, _Y, 16, anchor="w")
    table.text(cap, x + width / 2 - 11, _Y + 1, 14, Colour.MUTED, anchor="e")
    if item.key:
        table.key(item.key, item.do)
    return width
