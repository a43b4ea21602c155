"""The back of the cards: a lattice and a compass rose. As with the courts, the upper half is drawn."""

from sidedeck.ui.art.inks import GOLD, PAPER
from sidedeck.ui.art.pen import Pen
from sidedeck.ui.colour import blend

_GROUND = "#9c1f35"
_LIGHT = blend(_GROUND, "#ff8f80", 0.26)
_DARK = blend(_GROUND, "#000000", 0.25)

_COLUMNS, _ROWS = range(-3, 4), range(6)


def _lozenges(radius: float, offset: float) -> str:
    centres = [
        (13 * column + offset, 70 - 14.5 * row - offset * 14.5 / 13) for column in _COLUMNS for row in _ROWS
    ]
    tall = radius * 14.5 / 13
    return "".join(f"M{x} {y - tall} L{x + radius} {y} {x} {y + tall} {x - radius} {y}" for x, y in centres)


def draw_back(pen: Pen) -> None:
    pen.fill(_GROUND, "M-45 5 L45 5 45 72 -45 72")
    pen.fill(_LIGHT, _lozenges(5.2, 0))
    pen.fill(_GROUND, _lozenges(3.9, 0))
    pen.fill(_LIGHT, _lozenges(1.8, 0))
    pen.fill(GOLD, _lozenges(1.7, 6.5))
    for side in pen.sides:
        side.fill(PAPER, "M0 -2 L51 -2 51 72 44 72 44 6 0 6")
        side.fill(PAPER, "M38 5 L46 5 46 12 38 12")
        side.fill(_DARK, "M0 5.5 L40 5.5 Q44.5 5.5 44.5 10 L44.5 72 39 72 39 12 0 12")
        side.line(GOLD, 0.9, "M0 10.5 L37.5 10.5 Q39.5 10.5 39.5 12.5 L39.5 72")
    for colour, radius in (_DARK, 25), (GOLD, 22.5), (_DARK, 21.5):
        pen.dot(colour, 0, 70, radius)
    for turn in -45, 45:
        pen.at(0, 70, 0.8, turn).fold(PAPER, "M0 -20 L4.5 -6 0 0")
    for turn in -90, 0, 90:
        for side, colour in zip(pen.at(0, 70, 1, turn).sides, (blend(GOLD, _DARK, 0.25), GOLD), strict=True):
            side.fill(colour, "M0 -20 L4.5 -4.5 0 0")
