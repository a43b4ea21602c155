"""Money, as chips."""

from collections.abc import Hashable

from sidedeck import Place, Table

COLOURS = {
    1: "#e9e6dc",
    5: "#c8372d",
    10: "#2b62b8",
    25: "#1f8a4c",
    100: "#23262b",
    500: "#6b3fa0",
    1000: "#e0932a",
}

_THICKNESS = 0.08  # of a chip's width
_TALLEST = 5


def label(value: int) -> str:
    return "1K" if value == 1000 else str(value)


def chips_for(amount: int) -> list[int]:
    """The largest few chips that go into an amount of cents, smallest first."""
    left = max(amount // 100, 1)
    chips: list[int] = []
    while left and len(chips) < _TALLEST:
        chips.append(max(value for value in COLOURS if value <= left))
        left -= chips[-1]
    return chips[::-1]


def draw_stack(
    table: Table, amount: int, at: Place, tag: Hashable, origin: Place, exit: Place | None, size: float = 42
) -> None:
    chips = chips_for(amount)
    for height, value in enumerate(chips):
        y = at[1] + size * _THICKNESS * ((len(chips) - 1) / 2 - height)
        words = label(value) if height == len(chips) - 1 else ""
        table.chip(words, at[0], y, size, COLOURS[value], tag=(tag, height, value), origin=origin, exit=exit)
