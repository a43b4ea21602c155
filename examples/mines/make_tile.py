"""Draws the picture on the game's tile: python make_tile.py"""

from pathlib import Path

from PIL import Image

from sidedeck_mines import art

SIZE = 120
LOOKS = {".": art.COVERED, "F": art.FLAG, "*": art.BLAST}

image = Image.new("RGB", (5 * SIZE, 3 * SIZE))
for row, line in enumerate((".F...", "..*.F", "F....")):
    for column, sign in enumerate(line):
        image.paste(art.square(SIZE, SIZE, *LOOKS[sign]), (column * SIZE, row * SIZE))
image.save(Path(__file__).parent / "sidedeck_mines/tile.png", optimize=True)
