"""The kings, queens, jacks and jokers, from the head down to the middle of the card.

x runs from the card's centre line and y from its top, in hundredths of its width. Most shapes give
their right half. The corner index keeps x < -26 above y = 50 to itself.
"""

from typing import NamedTuple

from sidedeck.ui.art import regalia
from sidedeck.ui.art.inks import BLACK, BLUE, GOLD, GREEN, NAVY, PAPER, RED, TEAL, WINE
from sidedeck.ui.art.pen import Pen
from sidedeck.ui.art.signs import STAR, draw_suit
from sidedeck.ui.colour import blend


class Dress(NamedTuple):
    robe: str
    lining: str
    arch: str


class Looks(NamedTuple):
    skin: str
    hair: str


_WHITE = "#ffffff"
_DRESS = {
    BLACK: Dress(NAVY, TEAL, "#dbe5ee"),
    RED: Dress(RED, WINE, "#fae0d2"),
    BLUE: Dress(BLUE, NAVY, "#d9e8f8"),
    GREEN: Dress(GREEN, "#17493c", "#dcedd6"),
}
_FAIR, _OLIVE, _BROWN = "#fbd5b5", "#eebb8e", "#c98d62"
_SILVER, _RAVEN, _CHESTNUT, _COPPER = "#a9b1c0", "#2d2838", "#6e3f2a", "#c2622b"
_LOOKS = {
    "KS": Looks(_FAIR, _SILVER),
    "KH": Looks(_FAIR, _COPPER),
    "KD": Looks(_BROWN, _RAVEN),
    "KC": Looks(_OLIVE, _CHESTNUT),
    "QS": Looks(_FAIR, _RAVEN),
    "QH": Looks(_OLIVE, _CHESTNUT),
    "QD": Looks(_FAIR, _COPPER),
    "QC": Looks(_BROWN, _RAVEN),
    "JS": Looks(_BROWN, _RAVEN),
    "JH": Looks(_FAIR, "#d99a3a"),
    "JD": Looks(_OLIVE, _RAVEN),
    "JC": Looks(_FAIR, _COPPER),
}


def draw_court(pen: Pen, rank: str, suit: str, ink: str) -> None:
    dress, looks = _DRESS[ink], _LOOKS[rank + suit]
    _arch(pen, dress)
    {"K": _king, "Q": _queen, "J": _jack}[rank](pen, suit, dress, looks)
    _belt(pen, dress, 35 if rank == "K" else 33)
    regalia.HELD[rank + suit](pen.at(33, 0), dress.robe)
    _hand(pen.at(33, 54.5), looks)
    draw_suit(pen.at(0, 59.5, 0.085), suit, PAPER)


def draw_joker(pen: Pen, ink: str) -> None:
    dress, looks = _DRESS[ink], Looks(_FAIR, _CHESTNUT)
    right, left = pen.sides
    _arch(pen, dress)
    for side, colour, other in (left, dress.robe, GOLD), (right, dress.lining, GOLD):
        side.fill(colour, "M0 46 L10 46 Q22 48.5 28 52.5 C33 56 33 62 33 72 L0 72")
        side.fill(other, "M24 58 L27 62 24 66 21 62")
    pen.fold(_WHITE, "M0 42 L9 42 23 53 12 52 13 61 4.5 55 0 63")
    for x, y in (-23, 53), (-13, 61), (0, 63), (13, 61), (23, 53):
        pen.dot(GOLD, x, y, 1.8)
    _head(pen, looks)
    pen.fill(WINE, "M-5.4 38 Q0 39.6 5.4 38 C4 44 -4 44 -5.4 38")
    pen.fill(_WHITE, "M-4.4 38.7 Q0 39.9 4.4 38.7 Q0 42.6 -4.4 38.7")
    pen.dot(RED, 0, 35.4, 1.9)
    pen.fold(GOLD, "M0 8 C3 12 6 17 6 25 L0 25")
    for side, colour in (left, dress.robe), (right, dress.lining):
        side.fill(colour, "M0 25 C1 14 9 9 15 11 C20 13 22 19 21.5 25 C18 18 12 18 11 26")
        side.dot(GOLD, 21.5, 26, 2.3)
    pen.dot(dress.robe, 0, 8, 2.3)
    pen.fold(GOLD, "M0 22.5 Q6 22 11.6 23.5 L11.6 27 Q6 25 0 26.6")
    _belt(pen, dress, 31)
    pen.line(_CHESTNUT, 1.6, "M33 24 L33 52")
    pen.at(33, 19, 0.19).fold(GOLD, STAR)
    _hand(pen.at(33, 54.5), looks)


def _king(pen: Pen, suit: str, dress: Dress, looks: Looks) -> None:
    pen.fold(dress.robe, "M0 44 L12 44 Q22 46 30 51.5 C36 55.5 37 60 37 72 L0 72")
    pen.fold(dress.lining, "M0 46 L11 46 9 72 0 72")
    pen.fold(GOLD, "M19 45.5 L22.5 46.8 Q23 60 18 72 L15 72")
    pen.fold(_WHITE, "M8 42 L20 45 Q21 59 15.5 72 L8 72 Q10 56 8 42")
    for side in pen.sides:
        for x, y in (16.5, 51), (12.5, 56), (15.5, 60.5), (11.5, 64):
            side.at(x, y).fill(BLACK, "M0 -1.4 L0.9 1 0 1.5 -0.9 1")
    pen.fold(looks.hair, "M0 21 L12.5 21 C15 27 13.5 34 16.5 40 C18.5 45 14 48 9 46.5 L0 46")
    _head(pen, looks)
    pen.fold(blend(looks.hair, _WHITE, 0.16), _BEARDS[suit])
    pen.fill(looks.skin, "M-4 38.5 L4 38.5 C4 44.5 -4 44.5 -4 38.5")
    pen.line(blend(looks.skin, WINE, 0.6), 1.1, "M-1.8 41 L1.8 41")
    pen.fold(looks.hair, "M0 37.6 C3 36 5.5 39.6 9 38 C8 42 3 41.6 0 39.6")
    regalia.crown(pen, suit, dress.robe)


_BEARDS = {
    "S": "M0 38 Q8 38 9.4 31 L11 31 C12 43 7 49 0 54.5",
    "H": "M0 38 Q8 38 9.4 31 L11 31 C13 45 7 52 0 52",
    "D": "M0 38 Q8 38 9.4 31 L11 31 C11.5 39 10 45 6.5 52 L0 52",
    "C": "M0 38 Q8 38 9.4 31 L11 31 C12.5 43 9 49 4.5 54 L0 50",
}


def _queen(pen: Pen, suit: str, dress: Dress, looks: Looks) -> None:
    pen.fold(looks.hair, "M0 16 C10 16 15 22 15 31 C15 38 20 41 20 47 C20 51 17 54 12 54 L0 54")
    pen.fold(dress.robe, "M0 50 L14 49 C22 49.5 26 50.5 30 53.5 C35 57 35 64 35 72 L0 72")
    pen.fold(GOLD, "M0 49 L16 49.1 19.5 49.7 Q18 62 12 72 L0 72")
    pen.fold(dress.lining, "M0 49 L16.5 49.2 Q15 62 9.5 72 L0 72")
    pen.fold(_WHITE, "M0 48.5 L15.5 48.8 Q10 55 0 55")
    pen.fold(blend(looks.skin, WINE, 0.08), "M0 40 L3.8 40 C3.8 46 5 47.6 12.5 48.6 Q8 53 0 53")
    for side in pen.sides:
        for x, y in (0, 49.6), (2.2, 49.1), (4.1, 47.8):
            side.dot(_WHITE, x, y, 1)
        for x, y in (24, 56), (21.5, 63), (28.5, 62):
            side.at(x, y).fill(GOLD, "M0 -1.8 L1.3 0 0 1.8 -1.3 0")
    _head(pen, looks, "M0 20 L10 20 10 32 C10 39 4.5 44.4 0 44.4")
    for side in pen.sides:
        side.line(BLACK, 0.6, "M6.6 31.2 L7.8 30.3")
        side.dot(GOLD, 10.6, 38.4, 1.4)
    pen.fold(RED, "M0 39.2 Q1.2 38.2 3.1 39.8 Q1.8 41.7 0 41.7")
    pen.fold(looks.hair, "M0 17 L11 19 11.5 35 9.8 35 C9.6 27 3.5 26.5 0 22")
    regalia.tiara(pen, suit, dress.robe)


def _jack(pen: Pen, suit: str, dress: Dress, looks: Looks) -> None:
    pen.fold(dress.lining, "M0 47 L11 47 Q22 48.5 29 52 C36 55.5 36.5 62 35 72 L0 72")
    for side in pen.sides:
        side.line(GOLD, 1.3, "M23 53 Q26 58 26 68 M28 56 Q30.6 60 31 68")
    pen.fold(GOLD, "M0 47 L11 47 20.5 49.2 16.5 72 0 72")
    pen.fold(dress.robe, "M0 47 L11 47 18 48.4 14 72 0 72")
    pen.fold(looks.hair, "M0 20 L12 20 C14.5 26 13.5 31 15.5 36 C17 41 13 43 8 42 L0 42")
    pen.fold(blend(looks.skin, WINE, 0.12), "M0 40 L4.8 40 4.8 48 0 52")
    pen.fold(_WHITE, "M0 50 L5.4 44 12 47.4 7 54")
    _head(pen, looks)
    pen.line(blend(looks.skin, WINE, 0.65), 0.9, "M-2.8 39.9 Q0.4 41.4 3.2 39.4")
    if suit in "SD":
        pen.fold(looks.hair, "M0 37.5 Q2.5 37 6 38.4 Q2.5 39.2 0 38.5")
    pen.fill(looks.hair, "M-11 20 L11 20 11 30 8.6 25 Q-2 26.5 -8.4 25 L-11 30")
    regalia.cap(pen, dress.robe, dress.lining)


def _arch(pen: Pen, dress: Dress) -> None:
    for side in pen.sides:
        side.fill(dress.arch, "M0 5.5 L17 5.5 Q24 5.5 24 12.5 L24 72 0 72")


def _head(pen: Pen, looks: Looks, outline: str = "M0 20 L10.4 20 10.4 34 C10.4 41 5 45 0 45") -> None:
    pen.fold(looks.skin, outline)
    for side in pen.sides:
        side.dot(blend(looks.skin, RED, 0.2), 6.3, 35.9, 2)
        side.fill(_WHITE, "M2.3 31.6 Q4.5 29.2 7 31.4 Q4.7 33.6 2.3 31.6")
        side.dot(BLACK, 4.6, 31.4, 1.15)
        side.line(BLACK, 0.6, "M2.3 31.5 Q4.5 29.2 7 31.3")
        side.line(blend(looks.hair, BLACK, 0.3), 0.8, "M2.3 28.4 Q4.8 27.1 7.3 28.3")
    pen.fill(blend(looks.skin, WINE, 0.3), "M0 30.5 L2 36.2 0 37 -1.4 36.4 0 36")


def _hand(pen: Pen, looks: Looks) -> None:
    pen.line(GOLD, 2.6, "M-2.6 4.2 L2.8 4.2")
    pen.line(looks.skin, 6.4, "M0 -0.8 L0 0.8")
    pen.line(blend(looks.skin, WINE, 0.3), 0.4, "M-2.8 -1.6 L0.4 -1.6 M-3 0.1 L0.4 0.1 M-2.8 1.8 L0.4 1.8")


def _belt(pen: Pen, dress: Dress, reach: float) -> None:
    """Hides the seam between the two figures."""
    pen.line(GOLD, 6.4, f"M{-reach} 70 L{reach} 70")
    for x in range(-28, 29, 7):
        pen.at(x, 70).fill(dress.lining, "M0 -1.9 L2.4 0 0 1.9 -2.4 0")
