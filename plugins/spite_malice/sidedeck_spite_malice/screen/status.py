"""The name plates, and the lines and buttons that say whose turn it is and what can be done."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sidedeck import Box, Colour, Table
from sidedeck_spite_malice.rules import View
from sidedeck_spite_malice.screen.layout import PLATE, Layout
from sidedeck_spite_malice.screen.seats import Seats

_LEAST_PLATE = 110  # a plate is left out if the buttons leave it less room than this


class Button(NamedTuple):
    label: str
    do: Callable[[], object]
    key: str
    primary: bool = False


class Status(NamedTuple):
    headline: str = ""
    detail: str = ""
    buttons: Sequence[Button] = ()
    urgent: bool = True  # it is for a person to act on


def draw_status(
    table: Table, layout: Layout, view: View, seats: Seats, status: Status, rename: Callable[[], object]
) -> Box:
    """`rename` is what a click on a plate does. Returns the box of the status's words."""
    spare = _draw_buttons(table, layout.dock, status.buttons)
    _draw_plate(table, layout.far_plate, view, seats, 1 - layout.near, rename)
    if layout.status and spare.width >= _LEAST_PLATE:
        _draw_plate(table, spare, view, seats, layout.near, rename)
    ink = Colour.ACCENT if status.urgent else Colour.TEXT
    if box := layout.status:
        size = 20 if table.measure(status.headline, 20, bold=True)[0] <= box.width else 17
        above = table.measure(status.headline, size, bold=True, wrap=box.width)[1] + 4
        below = table.measure(status.detail, 15, wrap=box.width)[1] if status.detail else 0
        top = box.top + max(0, layout.tall - above - below) / 2
        table.text(status.headline, box.left, top, size, ink, bold=True, anchor="nw", wrap=box.width)
        table.text(status.detail, box.left, top + above, 15, Colour.MUTED, anchor="nw", wrap=box.width)
        height = max(64, above + below + 12)
        return Box(box.left - 4, top + (above + below - height) / 2, box.width + 4, height)
    y = spare.y - 10 * bool(status.detail)
    table.text(status.headline, spare.left, y, 19, ink, bold=True, anchor="w", fit=spare.width)
    table.text(status.detail, spare.left, y + 22, 15, Colour.MUTED, anchor="w", fit=spare.width)
    return spare


def _draw_buttons(table: Table, dock: Box, buttons: Sequence[Button]) -> Box:
    """Draw the buttons at the right of the dock, and return the room that is left."""
    widths = [table.button_width(label, key, 16) + 6 for label, _, key, _ in buttons]
    squeeze, right = min(1, (dock.width + 6) / (sum(widths) or 1)), dock.right
    for (label, do, key, primary), natural in reversed(list(zip(buttons, widths, strict=True))):
        width = natural * squeeze - 6
        x = right - width / 2
        table.button(label, x, dock.y, do, key, width=width, height=PLATE, size=16, primary=primary)
        right -= width + 6
    return dock.ending_at(right)


def _draw_plate(
    table: Table, box: Box, view: View, seats: Seats, number: int, click: Callable[[], object]
) -> None:
    seat, over = seats[number], view.result.finished
    active = number == (view.result.winner if over else view.turn)
    hovered = table.area(box.x, box.y, box.width, box.height, click=click)
    fill = Colour.ACCENT if active else Colour.PANEL
    ink, note = (Colour.INK, Colour.INK) if active else (Colour.TEXT, Colour.MUTED)
    fill = Colour.mix(fill, Colour.TEXT, 0.15 * hovered)
    table.panel(box.x, box.y, box.width, box.height, fill, radius=2 if table.plain else 17)

    # The name comes first, then whose turn it is, then the level, as far as there is room.
    left, right = box.left + 16, box.right - 16
    table.text(seat.name, left, box.y, 18, ink, bold=True, anchor="w", fit=right - left)
    left += table.measure(seat.name, 18, bold=True)[0] + 8
    state = ("wins" if over else "to play") if active else ""
    if (width := table.measure(state, 15)[0]) <= right - left:
        table.text(state, left, box.y + 1, 15, ink, anchor="w")
    for role in () if seat.human else (f"Computer, {seat.difficulty.lower()}", seat.difficulty):
        if table.measure(role, 15)[0] <= right - left - width - 12:
            table.text(role, right, box.y + 1, 15, note, anchor="e")
            break
