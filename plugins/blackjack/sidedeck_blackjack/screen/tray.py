"""The discard tray, from which a counter judges how many decks are left."""

from sidedeck import Colour, Table
from sidedeck_blackjack.coach.counting import Count

_RIM = 3
_QUARTERS = ("¼", "½", "¾", "1")


def draw_tray(
    table: Table, count: Count, x: float, y: float, width: float, height: float, labelled: bool = False
) -> None:
    """A full tray is the whole shoe. Its marks are decks, or quarters of a single deck."""
    floor, inside, left = y + height / 2 - _RIM, height - 2 * _RIM, x - width / 2
    table.panel(x, y, width, height, Colour.WELL, outline=Colour.MARKING, radius=3)
    if pile := inside * count.dealt:
        edges = Colour.mix(Colour.PAPER, Colour.FAINT, 0.8 if table.plain else 0.4)
        table.panel(x, floor - pile / 2, width - 2 * _RIM, pile, edges, radius=0, tag="discards")
    marks = _QUARTERS if count.decks == 1 else [str(deck + 1) for deck in range(count.decks)]
    for place, mark in enumerate(marks, 1):
        level = floor - inside * place / len(marks)
        table.line([(left - 5, level), (left + 1, level)], Colour.MUTED)
        if labelled:
            table.text(mark, left - 9, level, 15, Colour.MUTED, anchor="e")
