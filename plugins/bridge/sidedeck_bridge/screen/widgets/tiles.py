"""Calls and cards as small tiles. They are paper-coloured, so that suits keep the deck's colours."""

from sidedeck import Card, Colour, Table
from sidedeck_bridge.alerts import ALERT_MARK
from sidedeck_bridge.rules import BID_RANK, DOUBLE, PASS, REDOUBLE

# The colours of a club's bidding boxes.
CALL_FILLS = {PASS: "#1f7a4d", DOUBLE: "#b9312b", REDOUBLE: "#2458ad"}


def draw_strain(table: Table, text: str, strain: str, x: float, y: float, size: float, ink: str = "") -> None:
    """A level or rank, then its suit or NT, centred. The suit has its own colour unless `ink` is given."""
    if strain == "NT":
        table.text(text + strain, x, y, size, ink or Colour.INK, bold=True)
        return
    ink = ink or table.suit_colour(strain)
    pip = size * 0.86
    words = table.measure(text, size, bold=True)[0] + 1 if text else 0
    table.text(text, x - pip / 2, y, size, ink, bold=True)
    table.suit(strain, x + words / 2, y, pip, ink)


def call_tile(
    table: Table,
    call: str,
    x: float,
    y: float,
    width: float,
    height: float,
    *,
    lit: bool = False,
    faded: bool = False,
    alerted: bool = False,
) -> None:
    coloured = call in CALL_FILLS and not table.plain
    fill = Colour.WELL if faded else CALL_FILLS[call] if coloured else Colour.PAPER
    if lit and not faded:
        fill = Colour.ACCENT
    table.panel(x, y, width, height, fill, outline=Colour.LINE * table.plain, radius=height / 5)
    size = min(20, height * 0.68)
    ink = Colour.MARKING if faded else Colour.PAPER if coloured and not lit else Colour.INK
    if alerted:
        table.text(ALERT_MARK, x + width / 2 - size * 0.35, y, size, ink, bold=True)
        x -= size * 0.2
    if call in BID_RANK:
        draw_strain(table, call[0], call[1:], x, y, size, ink if faded else "")
    else:
        table.text(call, x, y, size, ink, bold=True)


def card_tile(
    table: Table, card: Card, x: float, y: float, width: float, height: float, fill: str = Colour.PAPER
) -> None:
    table.panel(x, y, width, height, fill, outline=Colour.LINE * table.plain, radius=min(5, height / 5))
    draw_strain(table, card.label[:-1], card.suit, x, y, min(19, height * 0.78))
