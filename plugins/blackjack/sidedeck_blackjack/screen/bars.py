"""Gains and losses as bars on either side of a line."""

from collections.abc import Mapping

from sidedeck import Colour, Table
from sidedeck_blackjack.coach.decision import best
from sidedeck_blackjack.coach.grading import Advice, Standard
from sidedeck_blackjack.rules import View
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.layout import Layout

_WIDTH, _ROW = 248, 24
_NAMES = 88  # the width of the column of names


def draw_bars(
    table: Table,
    bars: Mapping[str, tuple[float, str]],
    left: float,
    top: float,
    width: float,
    marked: str = "",
) -> None:
    """A row for each name: the name, a bar of its amount, and that amount in words."""
    amounts = [0, *(amount for amount, _ in bars.values())]
    figures = max(table.measure(figure, 16, bold=True)[0] for _, figure in bars.values())
    scale = max(0, width - _NAMES - figures - 8) / (max(amounts) - min(amounts) or 1)
    zero = left + _NAMES - min(amounts) * scale
    for line, (name, (amount, figure)) in enumerate(bars.items()):
        y, length = top + _ROW * (line + 0.5), amount * scale
        colour = Colour.ACCENT if name == marked else Colour.TEXT
        table.text(name, left, y, 16, colour, bold=name == marked, anchor="w", fit=_NAMES - 4)
        fill = Colour.GOOD if amount > 0 else Colour.BAD
        table.panel(zero + length / 2, y, abs(length), 12, fill, radius=0)
        table.text(figure, left + width, y, 16, colour, bold=name == marked, anchor="e")
    table.line([(zero, top + 2), (zero, top + _ROW * len(bars) - 2)], Colour.MUTED)


def hint_words(view: View, advice: Advice, standard: Standard) -> tuple[str, str]:
    """The hint, and a note if the very cards that are left favour something else."""
    hint, exact = advice.action(standard), best(advice.values)
    if hint == exact:
        return f"Best: {words.action_name(hint, view)}", ""
    source = "Chart" if hint == advice.action(Standard.CHART) else "Index"
    return (
        f"{source}: {words.action_name(hint, view)}",
        f"These cards favour: {words.action_name(exact, view)}",
    )


def draw_odds(table: Table, layout: Layout, view: View, advice: Advice | None, standard: Standard) -> None:
    title, note = hint_words(view, advice, standard) if advice else ("Thinking…", "")
    height, inner = 56 + _ROW * (len(view.actions) + bool(note)), _WIDTH - 24
    left, top = layout.right + 8 - _WIDTH + 12, 116
    table.panel(left + inner / 2, top + height / 2, _WIDTH, height, outline=Colour.LINE, radius=12)
    table.text("Average gain, % of the bet", left, top + 39, 15, Colour.MUTED, anchor="w", fit=inner)
    if advice is None:
        table.text(title, left, top + 18, 17, Colour.MUTED, anchor="w")
        return
    hint = advice.action(standard)
    gain = dollars(advice.values[hint] * view.round.bet, signed=True)
    table.text(title, left, top + 18, 17, Colour.ACCENT, bold=True, anchor="w", fit=inner - 80)
    table.text(gain, left + inner, top + 18, 16, Colour.ACCENT, anchor="e", fit=76)
    bars = {
        words.action_name(action, view): (value, words.signed(100 * value, 2))
        for action, value in advice.values.items()
    }
    draw_bars(table, bars, left, top + 50, inner, words.action_name(hint, view))
    table.text(note, left, top + height - 18, 15, Colour.MUTED, anchor="w", fit=inner)
