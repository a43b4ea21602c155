"""A painter for the squares. The host keeps each picture that it paints, for each size and look."""

from math import cos, pi, sin

from PIL import Image, ImageDraw

FINE = 200  # it is drawn this many pixels wide, and reduced, to smooth the edges


def square(width: int, height: int, mark: str, ground: str, face: str, ink: str, bright: str) -> Image.Image:
    """`mark` is "flag", "wrong flag", "mine" or nothing. A picture with no clear part is quick to draw."""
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
    return image.resize((width, height), Image.Resampling.LANCZOS)
