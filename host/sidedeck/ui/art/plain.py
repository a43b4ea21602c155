"""The plain look's cards and chips: flat, pale and with no pictures, so that they catch no eye."""

from PIL import Image

from sidedeck.ui.art.faces import print_stencil
from sidedeck.ui.art.signs import letter, pip
from sidedeck.ui.art.tokens import centred_pen
from sidedeck.ui.colour import blend

PAPER = "#ffffff"
BACK = "#e3e7ec"

_BLACK, _RED = "#30363d", "#a8403a"
_TWO = {"S": _BLACK, "H": _RED, "D": _RED, "C": _BLACK}
_FOUR = _TWO | {"D": "#35639f", "C": "#34734a"}


def plain_ink_of(suit: str, four_colour: bool) -> str:
    return (_FOUR if four_colour else _TWO)[suit]


def plain_face(card: str | None, width: int, height: int, four_colour: bool) -> Image.Image:
    """The suit is both under the rank and beside it, so that a fan can be read from either edge."""
    if card is None:
        return Image.new("RGB", (width, height), BACK)
    image = Image.new("RGB", (width, height), PAPER)
    rank, suit = card[0], card[1]
    if rank == "X":
        ink = _RED if suit == "R" else _BLACK
        for place, name in enumerate("JOKER"):
            print_stencil(image, ink, letter(name, round(width * 0.11)), 12, 14 + 14 * place, twice=False)
        print_stencil(image, blend(ink, PAPER, 0.5), letter("J", round(width * 0.2)), 58, 76, twice=False)
        return image
    ink = plain_ink_of(suit, four_colour)
    print_stencil(image, ink, letter(rank, round(width * 0.18)), 14, 17.5, twice=False)
    print_stencil(image, ink, pip(suit, round(width * 0.15)), 14, 40, twice=False)
    print_stencil(image, blend(ink, PAPER, 0.45), pip(suit, round(width * 0.15)), 85, 17.5, twice=False)
    return image


def plain_chip(colour: str, size: int) -> Image.Image:
    """A ring with a tint of the chip's colour."""
    pen = centred_pen(size)
    pen.dot(blend(colour, "#aab1ba", 0.75), 0, 0, 47)
    pen.dot(blend(colour, "#eef0f3", 0.88), 0, 0, 45)
    pen.dot(PAPER, 0, 0, 34)
    return pen.finish()
