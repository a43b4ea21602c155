"""The colours that the deck is printed in."""

from sidedeck.ui.colour import Colour, blend

PAPER = Colour.PAPER
BLACK = "#1b1f2a"
RED = "#cf2030"
BLUE = "#1663c7"
GREEN = "#12803f"
NAVY = "#24406e"
TEAL = "#1f8a8a"
WINE = "#8a1c3a"
GOLD = "#eeb63c"
STEEL = "#b9c4d2"

_TWO = {"S": BLACK, "H": RED, "D": RED, "C": BLACK}
_FOUR = _TWO | {"D": BLUE, "C": GREEN}


def ink_of(suit: str, four_colour: bool) -> str:
    return (_FOUR if four_colour else _TWO)[suit]


def shade(colour: str) -> str:
    """The colour on the side turned away from the light."""
    return blend(colour, "#3a1830", 0.11)
