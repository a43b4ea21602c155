"""Small controls that the sheets share."""

from collections.abc import Callable, Sequence
from functools import partial

from sidedeck import Colour, Sheet, Table
from sidedeck_bridge.screen.services import Action

Button = tuple[str, Action | None, str]  # its label, what it does, and its key


def after_closing(sheet: Sheet, action: Action) -> Action:
    """For a button that leaves its sheet."""

    def leave() -> None:
        sheet.close()
        action()

    return leave


def stepper(
    table: Table,
    caption: str,
    x: float,
    y: float,
    width: float,
    step: Callable[[int], object],
    keys: Sequence[str],
) -> None:
    """A value with an arrow at each end. The last key steps on, and any before it steps back."""
    table.panel(x, y, width, 36, Colour.CONTROL, outline=Colour.LINE, radius=8)
    table.text(caption, x, y, 16, fit=width - 60)
    table.area(x, y, width, 36, click=partial(step, 1))
    for sign, by in (("‹", -1), ("›", 1)):
        hot = table.area(x + by * (width / 2 - 22), y, 44, 36, click=partial(step, by))
        ink = Colour.ACCENT if hot else Colour.MUTED
        table.text(sign, x + by * (width / 2 - 16), y - 2, 24, ink, bold=True)
    for key, by in zip(reversed(keys), (1, -1), strict=False):
        table.key(key, partial(step, by))


def small_button(
    table: Table,
    label: str,
    x: float,
    y: float,
    do: Action | None,
    key: str,
    width: float,
    primary: bool = False,
) -> None:
    table.button(label, x, y, do, key, width=width, height=34, size=15, primary=primary)


def button_row(
    table: Table,
    buttons: Sequence[Button],
    x: float,
    y: float,
    align: float,
    primary: str = "",
    height: float = 42,
) -> None:
    """`align` is the share of the row left of `x`. The button with the `primary` key stands out."""
    size = 16 if height > 34 else 15
    widths = [table.button_width(label, key, size) for label, _, key in buttons]
    x -= align * (sum(widths) + 8 * (len(widths) - 1))
    for (label, do, key), width in zip(buttons, widths, strict=True):
        main = key == primary
        table.button(label, x + width / 2, y, do, key, width=width, height=height, size=size, primary=main)
        x += width + 8
