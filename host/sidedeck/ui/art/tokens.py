"""Small pictures on a clear ground: chips, suit signs and the program's icon. Colours are #rrggbb."""

from PIL import Image

from sidedeck.ui.art.inks import BLACK, GOLD, PAPER, RED
from sidedeck.ui.art.pen import Pen
from sidedeck.ui.art.signs import draw_suit, pip
from sidedeck.ui.colour import blend

_TILE = "M0 -47 L26 -47 Q47 -47 47 -26 L47 26 Q47 47 26 47 L0 47"
_CARD = "M0 -32 L17 -32 Q23 -32 23 -26 L23 26 Q23 32 17 32 L0 32"


def suit(suit: str, size: int, colour: str) -> Image.Image:
    picture = Image.new("RGBA", (size, size), colour)
    picture.putalpha(pip(suit, size))
    return picture


def chip(colour: str, size: int) -> Image.Image:
    """A chip from above. Its centre, six tenths of its width, is plain paper for a number."""
    pen = centred_pen(size)
    pale = Image.new("RGB", (1, 1), colour).convert("L").tobytes()[0] > 200
    stripe = "#35558c" if pale else PAPER
    pen.dot(blend(colour, "#000000", 0.3), 0, 0, 49.5)
    pen.dot(colour, 0, 0, 47.5)
    for turn in range(0, 360, 60):
        pen.at(0, 0, 1, turn).fill(stripe, "M-9.5 -46.6 Q0 -48.6 9.5 -46.6 L7.8 -37 Q0 -38.6 -7.8 -37")
        pen.at(0, 0, 1, turn + 30).dot(blend(colour, stripe, 0.6), 0, -41.5, 1.9)
    pen.dot(blend(colour, "#000000", 0.22), 0, 0, 34)
    pen.dot(PAPER, 0, 0, 31.5)
    return pen.finish()


def icon(size: int, plain: bool = False) -> Image.Image:
    """Two cards on felt or, if `plain`, a grey tile that tells a passer-by nothing."""
    pen = centred_pen(size)
    if plain:
        _both(pen.at(0, 0, 0.8), "#8b9096", _TILE)
        pen.line("#e6e8ea", 7, "M-17 -15 L17 -15 M-17 0 L17 0 M-17 15 L5 15")
        return pen.finish()
    _both(pen, "#11684a", _TILE)
    _both(pen.at(-11, -1, 0.95, -15), GOLD, _CARD)
    _both(pen.at(-11, -1, 0.82, -15), RED, _CARD)
    front = pen.at(9, 2, 1, 9)
    _both(front.at(-1.5, 1, 1.03), "#0b3f2e", _CARD)
    _both(front, PAPER, _CARD)
    draw_suit(front.at(0, 0, 0.38), "S", BLACK)
    return pen.finish()


def centred_pen(size: int) -> Pen:
    # Pillow shrinks only premultiplied pixels, and converting the large image would treble the cost.
    return Pen("RGBa", (size, size), 0, size / 100).at(50, 50)


def _both(pen: Pen, colour: str, half: str) -> None:
    for side in pen.sides:
        side.fill(colour, half)
