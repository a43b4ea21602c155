"""Painters for the two ends of the snake. The host keeps each picture, for each size and colour."""

from PIL import Image, ImageDraw

from sidedeck import Colour
from sidedeck_snake.snake import Square

FINE = 200  # they are drawn this many pixels wide, and reduced, to smooth the edges


def head(width: int, height: int, colour: str, heading: Square) -> Image.Image:
    image = Image.new("RGBA", (FINE, FINE))
    pen = ImageDraw.Draw(image)
    pen.ellipse((6, 6, 193, 193), colour)
    across, down = heading
    for side in -42, 42:
        for ahead, radius, ink in (22, 32, Colour.PAPER), (32, 18, Colour.INK):
            x, y = 100 + ahead * across + side * down, 100 + ahead * down + side * across
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), ink)
    return image.resize((width, height), Image.Resampling.LANCZOS)


def tail(width: int, height: int, colour: str) -> Image.Image:
    image = Image.new("RGBA", (FINE, FINE))
    ImageDraw.Draw(image).ellipse((0, 0, FINE - 1, FINE - 1), colour)
    return image.resize((width, height), Image.Resampling.BOX)
