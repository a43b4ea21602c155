"""Draws the picture on the game's tile: python make_tile.py"""

from pathlib import Path

from PIL import Image

from sidedeck import Colour
from sidedeck_mines.art import square
from sidedeck_mines.screen import COVER

SIZE = 120
MARKS = {".": "", "F": "flag", "*": "mine"}

image = Image.new("RGB", (5 * SIZE, 3 * SIZE))
for row, line in enumerate((".F...", "..*.F", "F....")):
    for column, sign in enumerate(line):
        face, ink = (Colour.BAD, Colour.INSET) if sign == "*" else (COVER, Colour.TEXT)
        picture = square(SIZE, SIZE, MARKS[sign], Colour.PANEL, face, ink, Colour.ACCENT)
        image.paste(picture, (column * SIZE, row * SIZE))
image.save(Path(__file__).parent / "sidedeck_mines/tile.png", optimize=True)
