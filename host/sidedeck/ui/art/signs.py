"""The ranks and suits as stencils. A few sizes are kept, since every card of a deck reuses them."""

from functools import lru_cache

from PIL import Image

from sidedeck.ui.art.pen import Pen

# The right half of each suit, centred in a square of 100.
_SPADE_STEM = "M0 12 L3 12 C4 32 8 42 18 50 L0 50"
_SUITS = {
    "S": "M0 -50 C12 -30 45 -14 45 11 C45 25 35 33 24 33 C12 33 4 26 0 16" + _SPADE_STEM,
    "H": "M0 -25 C3 -38 12 -46 24 -46 C38 -46 47 -35 47 -21 C47 5 14 24 0 49",
    "D": "M0 -50 Q17 -22 40 0 Q17 22 0 50",
    "C": "M0 -49 C13 -49 22 -39 22 -27 C22 -20 18 -13 12 -7 C17 -10 21 -11 27 -11 C39 -11 48 -2 48 11"
    "C48 24 39 33 27 33 C14 33 5 25 0 14" + _SPADE_STEM,
}

# The middle line of each letter's stroke, 14 wide and 20 high.
_LETTERS = {
    "A": "M0 20 L6.4 0 7.6 0 14 20 M2.4 14.2 L11.6 14.2",
    "2": "M1 4.6 C1.6 1.6 4 0 7 0 C10.6 0 13 2.2 13 5.4 C13 11 3.5 13.5 1 20 L13.4 20",
    "3": "M1.4 0 L12.6 0 6 7.6 C10.6 7.4 13.4 10 13.4 13.6 C13.4 17.6 10.6 20 6.8 20 C4 20 1.8 18.8 0.7 16.6",
    "4": "M10.6 20 L10.6 0 9.6 0 0 14.4 14 14.4",
    "5": "M12.4 0 L2.6 0 1.6 8.8 C3.2 7.6 5 7.1 7 7.1 C10.8 7.1 13.4 9.7 13.4 13.4"
    "C13.4 17.4 10.6 20 6.8 20 C4 20 1.8 18.8 0.7 16.6",
    "6": "M10.8 0 C4.6 0 0.7 5.4 0.7 13.5 C0.7 17.4 3.3 20 7 20 C10.7 20 13.3 17.4 13.3 13.7"
    "C13.3 10 10.7 7.6 7.2 7.6 C3.6 7.6 0.7 10 0.7 13.5",
    "7": "M0.8 0 L13.2 0 Q6.4 9.4 4.8 20",
    "8": "M7 9.2 C3.8 9.2 1.6 7.4 1.6 4.6 C1.6 1.8 3.8 0 7 0 C10.2 0 12.4 1.8 12.4 4.6"
    "C12.4 7.4 10.2 9.2 7 9.2 C3.2 9.2 0.6 11.4 0.6 14.6 C0.6 17.9 3.2 20 7 20"
    "C10.8 20 13.4 17.9 13.4 14.6 C13.4 11.4 10.8 9.2 7 9.2",
    "9": "M3.2 20 C9.4 20 13.3 14.6 13.3 6.5 C13.3 2.6 10.7 0 7 0 C3.3 0 0.7 2.6 0.7 6.3"
    "C0.7 10 3.3 12.4 6.8 12.4 C10.4 12.4 13.3 10 13.3 6.5",
    "T": "M-0.6 0 L-0.6 20 M5.4 5.5 C5.4 2 7 0 10 0 C13 0 14.6 2 14.6 5.5 L14.6 14.5"
    "C14.6 18 13 20 10 20 C7 20 5.4 18 5.4 14.5 L5.4 5.5",
    "J": "M6 0 L12 0 12 14 C12 17.8 10 20 6.6 20 C3.4 20 1.4 18 1.2 14.6",
    "Q": "M0.2 7.5 C0.2 2.8 2.8 0 6.7 0 C10.6 0 13.2 2.8 13.2 7.5 L13.2 12 C13.2 16.7 10.6 19.5 6.7 19.5"
    "C2.8 19.5 0.2 16.7 0.2 12 L0.2 7.5 M7.2 13.4 L14.2 20.8",
    "K": "M1.2 0 L1.2 20 M12.8 0 L1.2 13 M5.8 8.4 L13.4 20",
    "O": "M0.5 7.5 C0.5 2.8 3 0 7 0 C11 0 13.5 2.8 13.5 7.5 L13.5 12.5 C13.5 17.2 11 20 7 20"
    "C3 20 0.5 17.2 0.5 12.5 L0.5 7.5",
    "E": "M13 0 L1.5 0 1.5 20 13 20 M1.5 9.7 L11 9.7",
    "R": "M1.2 20 L1.2 0 7 0 C10.8 0 13 2.2 13 5.5 C13 8.8 10.8 11 7 11 L1.2 11 M7.4 11 L13.2 20",
}
_LETTER_BOX = 20, 26
STAR = "M0 -50 L13 -17 48 -15 21 8 30 42 0 23"


def draw_suit(pen: Pen, suit: str, colour: str) -> None:
    """A suit sign 100 units high, around the pen's origin."""
    for side in pen.sides:
        side.fill(colour, _SUITS[suit])


@lru_cache(maxsize=48)
def pip(suit: str, size: int) -> Image.Image:
    pen = Pen("L", (size, size), 0, size / 100)
    draw_suit(pen.at(50, 50, 0.99), suit, "#ffffff")
    return pen.finish()


@lru_cache(maxsize=64)
def letter(name: str, width: int) -> Image.Image:
    """A rank (T is 10), or a letter of JOKER."""
    unit = width / _LETTER_BOX[0]
    pen = Pen("L", (width, round(_LETTER_BOX[1] * unit)), 0, unit)
    pen.at(3, 2.8).line("#ffffff", 3.5 if name == "T" else 3.9, _LETTERS[name])
    return pen.finish()
