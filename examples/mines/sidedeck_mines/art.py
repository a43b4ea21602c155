"""A painter for the squares. The host keeps each picture that it paints, for each size and look."""

from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from sidedeck import Colour

FINE = 200  # it is drawn this many pixels wide, and reduced, to smooth the edges


class Look(NamedTuple):
    """The painter's arguments. The host swaps the colours among them for the plain look's."""

    mark: str = ""
    face: str = Colour.mix(Colour.CONTROL, Colour.MARKING, 0.55)
    ink: str = Colour.TEXT
    bright: str = Colour.ACCENT
    ground: str = Colour.PANEL


COVERED, FLAG, WRONG_FLAG = Look(), Look("flag"), Look("wrong flag")
HOVERED = Look(face=Colour.mix(COVERED.face, Colour.TEXT, 0.25))
MINE, BLAST = Look("mine", Colour.CONTROL), Look("mine", Colour.BAD, Colour.INSET)


def square(width: int, height: int, mark: str, face: str, ink: str, bright: str, ground: str) -> Image.Image:
    """Paint one square. It has no transparent part, which makes it quick to draw."""
    image = Image.new("RGB", (FINE, FINE), ground)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((6, 6, 193, 193), 26, face)
    if mark.endswith("flag"):
        pen.polygon([(78, 36), (156, 72), (78, 108)], bright)
        pen.rectangle((68, 36, 80, 156), ink)
        pen.rounded_rectangle((48, 150, 124, 164), 7, ink)
    if mark == "wrong flag":
        pen.line((36, 36, 164, 164), ink, 14)
        pen.line((36, 164, 164, 36), ink, 14)
    if mark == "mine":
        for spike in range(4):
            x, y = 68 * cos(spike * pi / 4), 68 * sin(spike * pi / 4)
            pen.line((100 - x, 100 - y, 100 + x, 100 + y), ink, 14)
        pen.ellipse((52, 52, 148, 148), ink)
        pen.ellipse((74, 74, 96, 96), face)
    return image.resize((width, height), Image.Resampling.BOX)
