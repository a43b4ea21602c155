"""Lays out a card. Distances are in hundredths of its width, so it is 100 by 140."""

from collections.abc import Sequence

from PIL import Image

from sidedeck.ui.art import back, courts
from sidedeck.ui.art.inks import BLACK, GOLD, PAPER, RED, ink_of
from sidedeck.ui.art.pen import Pen
from sidedeck.ui.art.signs import STAR, draw_suit, letter, pip

_UPSIDE_DOWN = Image.Transpose.ROTATE_180
_INDEX = 13.5  # the middle of the corner index, from the left edge

# Pips from the centre of the card. Those above it are repeated upside down below.
_CORNERS = [(-14.5, -41), (14.5, -41)]
_WAIST = [(-14.5, 0), (14.5, 0)]
_EIGHT = [(-15, -45), (15, -45), (-15, -15), (15, -15)]
_PIPS: dict[str, Sequence[tuple[float, float]]] = {
    "2": [(0, -40)],
    "3": [(0, -40), (0, 0)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": _CORNERS + _WAIST,
    "7": [*_CORNERS, *_WAIST, (0, -20.5)],
    "8": [*_CORNERS, *_WAIST, (0, -20.5)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -30)],
}


def face(card: str | None, width: int, height: int, four_colour: bool) -> Image.Image:
    """The card as an opaque rectangle with a margin of plain paper. None is the back."""
    if card is None:
        pen = _upper_half(width, height)
        back.draw_back(pen)
        return _two_headed(pen.finish(), height)
    rank, suit = card[0], card[1]
    if rank == "X":
        return _joker(suit, width, height)
    ink = ink_of(suit, four_colour)
    if rank in "JQK":
        pen = _upper_half(width, height)
        courts.draw_court(pen, rank, suit, ink)
        image = _two_headed(pen.finish(), height)
    else:
        image = Image.new("RGB", (width, height), PAPER)
        if rank == "A":
            _ace(image, suit, ink)
        else:
            _pips(image, rank, suit, ink)
    print_stencil(image, ink, letter(rank, round(width * 0.195)), _INDEX, 17.5)
    print_stencil(image, ink, pip(suit, round(width * 0.165)), _INDEX, 41)
    return image


def _pips(image: Image.Image, rank: str, suit: str, ink: str) -> None:
    size = 0.27 if rank in "23" else 0.205 if rank in "45678" else 0.185
    stencil = pip(suit, round(image.width * size))
    for x, y in _PIPS[rank]:
        alone = y == 0 or (rank == "7" and x == 0)
        print_stencil(image, ink, stencil, 50 + x, 70 + y, twice=not alone)


def _ace(image: Image.Image, suit: str, ink: str) -> None:
    size = round(image.width * 0.52)
    print_stencil(image, ink, pip(suit, size), 50, 70, twice=False)
    if suit == "S":  # by custom the maker's card
        pen = Pen("L", (size // 2, size // 2), 0, size / 200)
        draw_suit(pen.at(50, 50, 0.8), suit, "#ffffff")
        draw_suit(pen.at(50, 50, 0.52), suit, "#000000")
        print_stencil(image, GOLD, pen.finish(), 50, 69, twice=False)


def _joker(colour: str, width: int, height: int) -> Image.Image:
    ink = RED if colour == "R" else BLACK
    pen = _upper_half(width, height)
    courts.draw_joker(pen, ink)
    pen.at(_INDEX - 50, 15, 0.19).fold(ink, STAR)
    image = _two_headed(pen.finish(), height)
    for place, name in enumerate("JOKER"):
        print_stencil(image, ink, letter(name, round(width * 0.07)), 9.5, 29.5 + 8.4 * place)
    return image


def _upper_half(width: int, height: int) -> Pen:
    """A pen whose origin is the middle of the card's top edge."""
    return Pen("RGB", (width, (height + 1) // 2), PAPER, width / 100).at(50, height / width * 50 - 70)


def _two_headed(half: Image.Image, height: int) -> Image.Image:
    image = Image.new("RGB", (half.width, height))
    image.paste(half.transpose(_UPSIDE_DOWN), (0, height - half.height))
    image.paste(half)
    return image


def print_stencil(
    image: Image.Image, ink: str, stencil: Image.Image, x: float, y: float, twice: bool = True
) -> None:
    """Ink a stencil centred on x, y, and again as seen from the other end of the card."""
    left = round(x * image.width / 100 - stencil.width / 2)
    top = round(y * image.height / 140 - stencil.height / 2)
    image.paste(ink, (left, top), stencil)
    if twice:
        opposite = image.width - left - stencil.width, image.height - top - stencil.height
        image.paste(ink, opposite, stencil.transpose(_UPSIDE_DOWN))
