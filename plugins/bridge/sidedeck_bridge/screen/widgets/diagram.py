"""A deal in print, as a newspaper shows it."""

from sidedeck import Colour, Table
from sidedeck_bridge.rules import SEAT_NAMES, SUITS, Hand, counted, holding, points

WIDTH, HEIGHT = 150, 108  # of one hand


def draw_hand(
    table: Table, hand: Hand, seat: int, x: float, y: float, about: str = "", lit: bool = False
) -> None:
    left, top = x - WIDTH / 2 + 9, y - HEIGHT / 2
    outline, weight = (Colour.ACCENT, 4) if lit else (Colour.LINE, 1)
    table.panel(x, y, WIDTH, HEIGHT, Colour.PAPER, outline=outline, weight=weight, radius=8)
    table.text(SEAT_NAMES[seat], left, top + 15, 15, Colour.INK, bold=True, anchor="w")
    about = about or counted(points(hand), "point")
    table.text(about, left + WIDTH - 18, top + 15, 15, Colour.mix(Colour.INK, Colour.PAPER, 0.3), anchor="e")
    for row, suit in enumerate(SUITS):
        ranks = [card.label[:-1] for card in holding(hand, suit)]
        text, down = (" " if len(ranks) < 7 else "").join(ranks) or "–", top + 36 + 19 * row
        table.suit(suit, left + 7, down, 14, table.suit_colour(suit))
        table.text(text, left + 19, down, 16, Colour.INK, anchor="w", fit=WIDTH - 34)
