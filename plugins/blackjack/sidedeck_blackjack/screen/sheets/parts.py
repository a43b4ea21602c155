"""What the sheets share: fitting into the window, and rows of buttons."""

from collections.abc import Callable, Mapping
from functools import partial

from sidedeck import Box, Colour, Sheet, Table

BUTTON = 42  # a button's height
TABS = 36
SHADED = Colour.mix(Colour.PANEL, Colour.CONTROL, 0.4)  # a ground that stands out a little from the sheet


def footer(box: Box) -> float:
    """The y of a row of buttons along the bottom of `box`."""
    return box.bottom - BUTTON / 2


def fits(sheet: Sheet, table: Table, width: float) -> bool:
    return sheet.room(table, width) == width


def open_box(sheet: Sheet, table: Table, title: str, width: float, height: float) -> Box:
    """Draw the sheet's frame around this much room, or around as much as the window has."""
    width, height = sheet.room(table, width), sheet.headroom(table, height)
    return Box(*sheet.frame(table, title, width, height), width, height)


def draw_tabs(
    table: Table, box: Box, keys: Mapping[str, str], chosen: str, choose: Callable[[str], object]
) -> None:
    """A row across the top of `box`. `keys` maps each tab's name to its key."""
    natural = [table.button_width(name, key, 16) for name, key in keys.items()]
    left, stretch = box.left - 3, (box.width + 6) / sum(natural)
    for (name, key), width in zip(keys.items(), natural, strict=True):
        width *= stretch
        at = left + width / 2, box.top + TABS / 2
        do, primary = partial(choose, name), name == chosen
        table.button(name, *at, do, key, width=width - 6, height=TABS, size=16, primary=primary)
        left += width


def draw_heading(table: Table, text: str, x: float, y: float) -> None:
    table.text(text, x, y, 17, Colour.ACCENT, bold=True, anchor="w")


def draw_waiting(table: Table, box: Box, what: str) -> None:
    table.text(f"Working out {what}…", box.x, box.top + box.height / 2.5, 19, Colour.MUTED)
