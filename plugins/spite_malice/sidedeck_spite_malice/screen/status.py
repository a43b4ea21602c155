"""The names, and the lines that say whose turn it is and what can be done."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sidedeck import Colour, Table
from sidedeck_spite_malice.rules import View
from sidedeck_spite_malice.screen.layout import Layout
from sidedeck_spite_malice.screen.seats import Seats


class Button(NamedTuple):
    label: str
    do: Callable[[], object]
    key: str
    primary: bool = False


class Status(NamedTuple):
    headline: str
    detail: str = ""
    buttons: Sequence[Button] = ()
    urgent: bool = True  # it is for a person to act on


def draw_names(table: Table, layout: Layout, view: View, seats: Seats, click: Callable[[], object]) -> None:
    width = layout.side + 0.16 * layout.step
    x = layout.left + width / 2
    for number in range(2):
        seat = seats[number]
        y, over = layout.plate(number), view.result.finished
        active = number == (view.result.winner if over else view.turn)
        hot = table.area(x, y, width, 32, click=click)
        fill = Colour.ACCENT if active else Colour.PANEL
        ink, note = (Colour.INK, Colour.INK) if active else (Colour.TEXT, Colour.MUTED)
        table.panel(x, y, width, 32, Colour.mix(fill, Colour.TEXT, 0.15 * hot), radius=16)
        state = "  wins" if over else "  to play"
        role = "Human" if seat.human else f"Computer, {seat.difficulty.lower()}"
        room = width - 44 - table.measure(role, 15)[0]
        table.text(role, x + width / 2 - 16, y, 15, note, anchor="e")
        state_width = table.measure(state, 15)[0] * active
        table.text(seat.name, layout.left + 16, y, 18, ink, bold=True, anchor="w", fit=room - state_width)
        if active:
            after = min(room - state_width, table.measure(seat.name, 18, bold=True)[0])
            table.text(state, layout.left + 16 + after, y + 1, 15, ink, anchor="w")


def draw_status(table: Table, layout: Layout, status: Status) -> None:
    """A primary button and those after it start from the left. Any others stand at the right."""
    left, right, y = layout.right + 4, layout.right + layout.side - 4, layout.status
    ink = Colour.ACCENT if status.urgent else Colour.TEXT
    table.text(status.headline, left, y - 17, 20, ink, bold=True, anchor="w", fit=right - left)
    start, from_left = left, False
    for label, do, key, primary in status.buttons:
        width, from_left = table.button_width(label, key, 16), from_left or primary
        x = start + width / 2 if from_left else right - width / 2
        table.button(label, x, y + 17, do, key, height=34, size=16, primary=primary)
        start, right = (start + width + 8, right) if from_left else (start, right - width - 8)
    table.text(status.detail, left, y + 15, 15, Colour.MUTED, anchor="w", wrap=right - left)
