"""What each kind of piece is made of, as canvas items around its centre, in pixels.

Tk blends partly clear images 10 to 20 times slower than it copies opaque ones. So a card is an opaque
face inside four thin strips of rim, and a panel is rectangles with a small image at each corner.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from sidedeck.ui import art
from sidedeck.ui.canvas.fonts import Font
from sidedeck.ui.canvas.pictures import DIM, Painter, Pictures, darken
from sidedeck.ui.colour import Colour

Item = tuple[str, tuple[float, ...], dict[str, Any]]
Box = tuple[int, int, int, int]

ASPECT = 1.4
_FADED = 0.78


class Brush(NamedTuple):
    pictures: Pictures
    dim: bool

    def ink(self, colour: str) -> str:
        return dimmed(colour) if self.dim and colour else colour

    def image(self, x: int, y: int, painter: Painter, *arguments: Any) -> Item:
        return "image", (x, y), {"anchor": "nw", "image": self.pictures.get(painter, arguments, self.dim)}

    def block(self, box: Box, colour: str) -> Item:
        return "rectangle", box, {"fill": self.ink(colour), "width": 0}


@lru_cache(256)
def dimmed(colour: str) -> str:
    return Colour.mix("#000000", colour, DIM)


def text(
    brush: Brush, words: str, font: Font, colour: str, anchor: str, wrap: int, angle: float
) -> Iterator[Item]:
    justify = (
        "center"
        if anchor == "center"
        else "left"
        if "w" in anchor
        else "right"
        if "e" in anchor
        else "center"
    )
    options = {"text": words, "font": font, "anchor": anchor, "width": wrap, "justify": justify}
    yield "text", (0, 0), options | {"fill": brush.ink(colour), "angle": angle}


def line(brush: Brush, points: tuple[int, ...], colour: str, weight: int) -> Iterator[Item]:
    yield "line", points, {"fill": brush.ink(colour), "width": weight, "joinstyle": "round"}


def picture(brush: Brush, painter: Painter, width: int, height: int, *arguments: Any) -> Iterator[Item]:
    yield brush.image(-(width // 2), -(height // 2), painter, width, height, *arguments)


def panel(
    brush: Brush, width: int, height: int, radius: int, fill: str, outline: str, weight: int
) -> Iterator[Item]:
    left, top = -(width // 2), -(height // 2)
    right, bottom = left + width, top + height
    radius = min(radius, width // 2, height // 2)
    blocks = [((left + radius, top, right - radius, bottom), fill)]
    if radius:
        for corner, (x, y) in enumerate(
            [(left, top), (right - radius, top), (left, bottom - radius), (right - radius, bottom - radius)]
        ):
            yield brush.image(x, y, _corner, corner, radius, fill, outline, weight)
        blocks.append(((left, top + radius, right, bottom - radius), fill))
    blocks += [
        ((left + radius, top, right - radius, top + weight), outline),
        ((left + radius, bottom - weight, right - radius, bottom), outline),
        ((left, top + radius, left + weight, bottom - radius), outline),
        ((right - weight, top + radius, right, bottom - radius), outline),
    ]
    yield from (
        brush.block(box, colour) for box, colour in blocks if colour and box[0] < box[2] and box[1] < box[3]
    )


def _corner(corner: int, radius: int, fill: str, outline: str, weight: int) -> Image.Image:
    fine = 4 if radius < 64 else 2
    size = radius * fine
    x, y = -size * (corner % 2), -size * (corner // 2)
    image = Image.new("RGBA", (size, size))
    box = (x, y, x + 2 * size - 1, y + 2 * size - 1)
    ImageDraw.Draw(image).ellipse(box, fill or None, outline or None, weight * fine)
    return image.reduce(fine)


def card(
    brush: Brush, name: str | None, width: int, four_colour: bool, glow: str, faded: bool
) -> Iterator[Item]:
    height, margin, inset = _measures(width)
    left, top = -(width // 2), -(height // 2)
    near, far_x, far_y = margin + inset, margin + width - inset, margin + height - inset
    whole_x, whole_y = width + 2 * margin, height + 2 * margin
    for strip in [
        (0, 0, whole_x, near),
        (0, far_y, whole_x, whole_y),
        (0, near, near, far_y),
        (far_x, near, whole_x, far_y),
    ]:
        yield brush.image(
            left - margin + strip[0], top - margin + strip[1], _strip, strip, width, glow, faded
        )
    yield brush.image(left + inset, top + inset, _face, name, width, four_colour, faded)


def _measures(width: int) -> tuple[int, int, int]:
    """A card's height, the room around it for its shadow, and the width of its rim."""
    return round(width * ASPECT), round(width * 0.06) + 1, max(2, round(width * 0.03))


def _face(name: str | None, width: int, four_colour: bool, faded: bool) -> Image.Image:
    height, _, inset = _measures(width)
    face = art.face(name, width, height, four_colour).crop((inset, inset, width - inset, height - inset))
    return darken(face, _FADED) if faded else face


def _strip(box: Box, width: int, glow: str, faded: bool) -> Image.Image:
    return _blank(width, glow, faded).crop(box)


@lru_cache(1)
def _blank(width: int, glow: str, faded: bool) -> Image.Image:
    """A card with nothing on it, and its shadow."""
    height, margin, _ = _measures(width)
    size = (width + 2 * margin, height + 2 * margin)

    def shape(grown: int, dropped: int = 0) -> Image.Image:
        mask, radius = Image.new("L", size), max(2, round(width * 0.07) + grown)
        left, top = margin - grown, margin - grown + dropped
        right, bottom = left + width + 2 * grown, top + height + 2 * grown
        mask.paste(255, (left, top, right, bottom))
        for corner in range(4):
            at = ((left, right - radius)[corner % 2], (top, bottom - radius)[corner // 2])
            mask.paste(_corner(corner, radius, "#ffffff", "", 0).getchannel("A"), at)
        return mask

    def lay(colour: str, mask: Image.Image) -> None:
        sheet = Image.new("RGB", size, colour)
        sheet.putalpha(mask)
        image.alpha_composite(sheet)

    image = Image.new("RGBA", size)
    shadow = shape(0, round(margin * 0.25)).filter(ImageFilter.GaussianBlur(margin * 0.36))
    lay("#000000", shadow.point(lambda level: level * 0.55))
    if glow:
        lay(glow, shape(max(2, round(width * 0.04))))
    lay("#9a9f99", shape(0))  # a hairline, to part the cards of a fan
    lay(art.PAPER, shape(-1))
    return darken(image, _FADED) if faded else image
