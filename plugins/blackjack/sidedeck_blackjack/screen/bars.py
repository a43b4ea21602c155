"""Gains and losses as bars on either side of a line."""

from collections.abc import Mapping

from sidedeck import Colour, Table
from sidedeck_blackjack.coach.spot import Values, best
from sidedeck_blackjack.rules import View
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.layout import Layout

_WIDTH, _ROW = 244, 25


def draw_bars(
    table: Table,
    amounts: Mapping[str, float],
    left: float,
    top: float,
    width: float,
    row: float,
    marked: str = "",
) -> None:
    """A row for each name: the name, its bar, and its amount of cents."""
    start, room = left + 92, width - 92 - 72
    low, high = min(0, *amounts.values()), max(0, *amounts.values())
    scale = room / (high - low or 1)
    zero = start - low * scale
    for line, (name, amount) in enumerate(amounts.items()):
        y, length = top + row * (line + 0.5), amount * scale
        colour = Colour.ACCENT if name == marked else Colour.TEXT
        table.text(name, left, y, 16, colour, bold=name == marked, anchor="w", fit=88)
        table.panel(
            zero + length / 2, y, abs(length), 12, Colour.GOOD if amount > 0 else Colour.BAD, radius=0
        )
        table.text(
            dollars(amount, signed=True), left + width, y, 16, colour, bold=name == marked, anchor="e", fit=68
        )
    table.line([(zero, top + 2), (zero, top + row * len(amounts) - 2)], Colour.MUTED)


def draw_odds(table: Table, layout: Layout, view: View, values: Values | None) -> None:
    height = 56 + _ROW * len(view.actions)
    left, top = layout.right + 8 - _WIDTH, layout.top + min(122, 292 - height)
    table.panel(left + _WIDTH / 2, top + height / 2, _WIDTH, height, outline=Colour.LINE, radius=12)
    choice = words.action_name(best(values), view) if values else ""
    table.text(
        f"Best: {choice}" if values else "Thinking…",
        left + 12,
        top + 18,
        17,
        Colour.ACCENT,
        bold=True,
        anchor="w",
    )
    table.text(
        f"Average gain on your {dollars(view.round.bet)}",
        left + 12,
        top + 38,
        15,
        Colour.MUTED,
        anchor="w",
        fit=_WIDTH - 24,
    )
    if values:
        gains = {words.action_name(action, view): value * view.round.bet for action, value in values.items()}
        draw_bars(table, gains, left + 12, top + 50, _WIDTH - 24, _ROW, choice)
