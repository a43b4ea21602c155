"""The canvas items that make up words, lines, panels and pictures, in pixels around the piece's centre.

Each translucent image costs Tk a round trip to the X server at every repaint, and 10 to 20 times the work of
one whose pixels are each solid or clear. So smooth edges are blended beforehand with the colour that will lie
behind them.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from PIL import Image, ImageDraw

from sidedeck.ui import art
from sidedeck.ui.canvas.fonts import Font
from sidedeck.ui.canvas.pictures import Painter, Picture

_SMALL = 4000  # pixels; a larger panel is rectangles, with an image at each corner
_LARGE = 200_000  # and in one larger than this, they do not overlap
SOLID_OR_CLEAR = [0] * 40 + [255] * 216  # a table that rounds each level of alpha


class Item(NamedTuple):
    kind: str
    coordinates: tuple[int, ...]
    ink: str | Picture  # its colour, or its image
    options: tuple[object, ...]
    is_shadow: bool = False  # then it lies on the felt, under every piece. It must be its piece's first item.


def text(words: str, font: Font, colour: str, anchor: str, wrap: int, angle: float) -> Iterator[Item]:
    options: tuple[object, ...] = ("-text", words, "-font", font, "-anchor", anchor)
    if wrap or angle or "\n" in str(words):
        justify = {"w": "left", "e": "right"}.get(anchor[-1], "center")
        options += ("-width", wrap, "-justify", justify, "-angle", angle)
    yield Item("text", (0, 0), colour, options)


def line(points: tuple[int, ...], colour: str, weight: int) -> Iterator[Item]:
    yield Item("line", points, colour, ("-width", weight, "-joinstyle", "round"))


def picture(painter: Painter, width: int, height: int, *arguments: Any) -> Iterator[Item]:
    yield image_item(-(width // 2), -(height // 2), painter, width, height, *arguments)


def image_item(x: int, y: int, painter: Painter, *arguments: Any) -> Item:
    return Item("image", (x, y), Picture(painter, arguments), ("-anchor", "nw"))


def panel(
    width: int, height: int, radius: int, fill: str, outline: str, weight: int, behind: str
) -> Iterator[Item]:
    left, top = -(width // 2), -(height // 2)
    right, bottom = left + width, top + height
    radius = min(radius, width // 2, height // 2)
    if radius and (width * height < _SMALL or radius == max(width, height) // 2):  # small, or a disc
        yield image_item(left, top, _rounded, width, height, radius, fill, outline, weight, behind)
        return
    blocks = [((left + radius, top, right - radius, bottom), fill)]
    if radius:
        for corner, (x, y) in enumerate(
            [(left, top), (right - radius, top), (left, bottom - radius), (right - radius, bottom - radius)]
        ):
            yield image_item(x, y, corner_image, corner, radius, fill, outline, weight, behind)
        if width * height < _LARGE:
            blocks.append(((left, top + radius, right, bottom - radius), fill))
        else:
            blocks += [((x, top + radius, x + radius, bottom - radius), fill) for x in (left, right - radius)]
    blocks += [
        ((left + radius, top, right - radius, top + weight), outline),
        ((left + radius, bottom - weight, right - radius, bottom), outline),
        ((left, top + radius, left + weight, bottom - radius), outline),
        ((right - weight, top + radius, right, bottom - radius), outline),
    ]
    for box, colour in blocks:
        if colour and box[0] < box[2] and box[1] < box[3]:
            yield Item("rectangle", box, colour, ("-width", 0))


@lru_cache(1)  # its four corners are asked for together
def _rounded(
    width: int, height: int, radius: int, fill: str, outline: str, weight: int, behind: str
) -> Image.Image:
    fine = 3 if radius < 64 else 2  # drawn this many times too large, and reduced to smooth the edges
    image = Image.new("RGBa", (width * fine, height * fine))
    box = (0, 0, image.width - 1, image.height - 1)
    ImageDraw.Draw(image).rounded_rectangle(box, radius * fine, fill or None, outline or None, weight * fine)
    return _blend(image.reduce(fine).convert("RGBA"), behind)


def corner_image(corner: int, radius: int, *style: Any) -> Image.Image:
    x, y = radius * (corner % 2), radius * (corner // 2)
    return cut(_rounded(2 * radius, 2 * radius, radius, *style), x, y, radius, radius)


def cut(image: Image.Image, left: int, top: int, width: int, height: int) -> Image.Image:
    """Pillow's own `crop` imports `decimal`, which takes half a megabyte."""
    part = Image.new(image.mode, (width, height))
    part.paste(image, (-left, -top))
    return part


def pip(size: int, _: int, suit: str, colour: str, behind: str) -> Image.Image:
    return _blend(art.suit(suit, size, colour), behind)


def chip(size: int, _: int, colour: str, plain: bool, behind: str) -> Image.Image:
    return _blend(art.plain_chip(colour, size) if plain else art.chip(colour, size), behind)


def _blend(image: Image.Image, behind: str) -> Image.Image:
    """With no colour known to lie `behind`, the blending is left to Tk."""
    if not behind:
        return image
    flat = Image.new("RGB", image.size, behind)
    flat.paste(image, image)
    flat.putalpha(image.getchannel("A").point(SOLID_OR_CLEAR))
    return flat
