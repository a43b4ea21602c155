"""What the courts wear on their heads and hold in their hands, in the coordinates of `courts`."""

from collections.abc import Callable

from sidedeck.ui.art.inks import GOLD, GREEN, STEEL
from sidedeck.ui.art.pen import Pen
from sidedeck.ui.colour import blend

_WOOD = "#7a4a2c"
_OLD_GOLD = blend(GOLD, _WOOD, 0.3)
_CROWNS = {
    "S": "M0 7.5 L4 16 8 10 10.4 17 16 11 12.6 23 0 23",
    "H": "M0 9 Q2 16 5 16 Q7 15 8 10.5 Q9 17 11.5 17 Q14 16 16 12 L12.6 23 0 23",
    "D": "M0 7.5 L3.6 12 2 15 7.5 18 15.5 10 12.6 23 0 23",
    "C": "M0 9 L3.4 9 2.6 16.5 6.6 16.5 7 11 15 11 12.6 23 0 23",
}
_TIARAS = {
    "S": "M0 8 L3.4 15 7 11.5 8.4 17 13 14.5 10.6 22 Q5 19.6 0 19.6",
    "H": "M0 9 Q3 16 6.6 12 Q8 18 12.6 15 L10.6 22 Q5 19.6 0 19.6",
    "D": "M0 8.5 Q4 17 13 14.5 L10.6 22 Q5 19.6 0 19.6",
    "C": "M0 9 Q4 10 4 14 Q9 11 9 16 L12.8 15 10.6 22 Q5 19.6 0 19.6",
}


def crown(pen: Pen, suit: str, colour: str) -> None:
    pen.fold(colour, "M0 11.5 C8 11.5 12 14 12 22 L0 22")
    pen.fold(GOLD, _CROWNS[suit])
    pen.fold(_OLD_GOLD, "M0 20.4 L13.3 20.4 12.4 24.8 0 24.8")
    for x in -9, -4.5, 0, 4.5, 9:
        pen.dot(colour if x % 9 == 0 else "#ffffff", x, 22.6, 1.2)


def tiara(pen: Pen, suit: str, colour: str) -> None:
    pen.fold(GOLD, _TIARAS[suit])
    pen.fold(colour, "M0 13.6 L1.7 16 0 18.4")
    for x, y in (-12.8, 14.4), (0, 8.6), (12.8, 14.4):
        pen.dot("#ffffff", x, y, 1.4)


def cap(pen: Pen, colour: str, band: str) -> None:
    pen.fill(colour, "M-12 23 C-21 20 -19 11 -6 10.5 C4 10 14 14 12.6 22")
    pen.fill(GOLD, "M7 21 C7 12 13 7.5 22 8 C20 15 15 20 7 21")
    pen.line(_OLD_GOLD, 0.6, "M7 21 Q12 13 19.5 9.6")
    pen.line(band, 3.8, "M-11.4 23.2 Q0 20.4 11.4 22")
    pen.dot(GOLD, 7, 21.4, 2.3)
    pen.dot(colour, 7, 21.4, 1.1)


def _sword(pen: Pen, colour: str) -> None:
    pen.fold(STEEL, "M0 8 L2.8 13.5 2.4 49 0 49")
    pen.line(GOLD, 2.2, "M-6 47.4 Q0 50.6 6 47.4")
    pen.dot(colour, 0, 49, 1.6)


def _sceptre(pen: Pen, colour: str) -> None:
    pen.fold(GOLD, "M0 22 L1.4 22 1.1 52 0 52 M0 8.5 L2.4 12.5 0 16.5")
    pen.dot(GOLD, 0, 21, 5.4)
    pen.dot(colour, 0, 21, 3.6)
    pen.line(_OLD_GOLD, 1.6, "M-2.4 28.4 L2.4 28.4 M-1.4 40 L1.4 40")


def _axe(pen: Pen, colour: str) -> None:
    pen.fold(_WOOD, "M0 14 L1.1 14 1.1 52 0 52")
    pen.fold(STEEL, "M0 7 L2 13 0 16")
    pen.fill(STEEL, "M-5.6 22 L0 19.6 Q5 19.6 7.6 14.6 Q13 22 7.6 29.4 Q5 24.4 0 24.4")
    pen.fold(GOLD, "M0 18.4 L1.7 18.4 1.7 25.6 0 25.6")
    pen.dot(colour, 0, 22, 1)


def _spear(pen: Pen, colour: str) -> None:
    pen.fill(colour, "M0 23 L11.5 24 7.6 27.6 11.5 31.6 0 32")
    pen.fold(_WOOD, "M0 18 L1 18 1 52 0 52")
    pen.fold(STEEL, "M0 7 L3.2 17 0 22")
    pen.line(GOLD, 1.5, "M-1.6 21.6 L1.6 21.6")


def _stem(pen: Pen) -> None:
    pen.line(GREEN, 1.1, "M0 28 L0 52")
    pen.fill(GREEN, "M0 45 Q0.4 38 7 37 Q7 44 0 45 M0 41 Q-0.4 35.6 -5.6 34.6 Q-5.6 40 0 41")


def _rose(pen: Pen, colour: str) -> None:
    _stem(pen)
    for turn in range(0, 360, 72):
        pen.at(0, 24, 1, turn).dot(colour, 0, -4, 3.3)
    for turn in range(36, 360, 72):
        pen.at(0, 24, 1, turn).dot(blend(colour, "#ffffff", 0.6), 0, -2.2, 1.9)
    pen.dot(GOLD, 0, 24, 1.7)


def _tulip(pen: Pen, colour: str) -> None:
    _stem(pen)
    pen.fold(GOLD, "M0 15.5 Q5 20 3 27 L0 28")
    pen.fold(colour, "M0 25 Q1.4 19.6 6 17.6 C7.4 26 4.6 31 0 31")


HELD: dict[str, Callable[[Pen, str], None]] = {
    "KS": _sword,
    "KH": _sword,
    "KD": _axe,
    "KC": _sceptre,
    "QS": _tulip,
    "QH": _rose,
    "QD": _tulip,
    "QC": _rose,
    "JS": _spear,
    "JH": _axe,
    "JD": _spear,
    "JC": _sword,
}
