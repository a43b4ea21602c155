"""The canvas items that make up a card, in pixels around its centre: a shadow, a rim and a face."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from sidedeck.ui import art
from sidedeck.ui.art import plain
from sidedeck.ui.canvas.items import SOLID_OR_CLEAR, Item, corner_image, cut, image_item
from sidedeck.ui.canvas.pictures import darken
from sidedeck.ui.canvas.viewport import Style
from sidedeck.ui.colour import Colour, blend, plain_fill

ASPECT = 1.4
_EDGE, _PLAIN_EDGE = "#55665e", "#b4bac2"  # parts the cards of a fan, and blends into the table
_FADED, _PLAIN_FADED = 0.78, 0.9  # the brightness of a faded card
_SHADOW = 0.5  # how much of the light it takes away, at the card's edge


class CardLook(NamedTuple):
    name: str | None  # None is the back
    width: int
    style: Style
    glow: str
    faded: bool


def card(look: CardLook, felt: str) -> Iterator[Item]:
    """`felt` is the colour that its shadow falls on, or "" for no shadow."""
    name, width, style, glow, faded = look
    height, inset, margin = round(width * ASPECT), _inset(width), _margin(width)
    left, top = -(width // 2), -(height // 2)
    brightness = (_PLAIN_FADED if style.plain else _FADED) if faded else 1
    if felt:
        yield image_item(left, top + height, _shadow, width, felt)._replace(is_shadow=True)
    paper = (plain.PAPER if name else plain.BACK) if style.plain else Colour.PAPER
    yield image_item(left - margin, top - margin, _rim, width, paper, glow, style.plain, brightness)
    yield image_item(left + inset, top + inset, _face, name, width, style, brightness)


def _inset(width: int) -> int:
    """From a card's edge to where its round corners end."""
    return max(1, round(width * 0.03))


def _margin(width: int) -> int:
    """The room around a card for its glow and its shadow."""
    return round(width * 0.06) + 1


def _face(name: str | None, width: int, style: Style, brightness: float) -> Image.Image:
    height, inset = round(width * ASPECT), _inset(width)
    face = (art.plain_face if style.plain else art.face)(name, width, height, style.four_colour)
    return darken(cut(face, inset, inset, width - 2 * inset, height - 2 * inset), brightness)


def _outline(width: int, height: int, grown: int, roundness: float = 0.07) -> Image.Image:
    """The mask of a card within its margin, `grown` pixels larger all round."""
    margin, radius = _margin(width), max(2, round(width * roundness) + grown)
    mask = Image.new("L", (width + 2 * margin, height + 2 * margin))
    left, top, right, bottom = margin - grown, margin - grown, margin + width + grown, margin + height + grown
    mask.paste(255, (left, top, right, bottom))
    for corner in range(4):
        at = ((left, right - radius)[corner % 2], (top, bottom - radius)[corner // 2])
        mask.paste(corner_image(corner, radius, "#ffffff", "", 0, "").getchannel("A"), at)
    return mask


def _rim(width: int, paper: str, glow: str, is_plain: bool, brightness: float) -> Image.Image:
    """All of a card but its face."""
    height, inset = round(width * ASPECT), _margin(width) + _inset(width)
    edge = max(1, round(width * 0.009))
    layers = [(_EDGE, 0), (paper, -edge)]  # each colour, and how far it reaches past the card's edge
    if is_plain:
        reach = max(1, round(width * 0.015)) if glow else 0
        layers = [(plain_fill(Colour.FELT), reach), (glow or _PLAIN_EDGE, reach), (paper, -edge)]
    elif glow:
        reach = max(3, round(width * 0.045))
        layers = [(blend(glow, Colour.WELL, 0.55), reach), (glow, reach - 1), *layers]
    masks = [_outline(width, height, grown, 0.03 if is_plain else 0.07) for _, grown in layers]
    image = Image.new("RGB", masks[0].size, layers[0][0])
    for (colour, _), mask in zip(layers, masks, strict=True):
        image.paste(colour, mask)
    masks[0].paste(0, (inset, inset, image.width - inset, image.height - inset))
    image.putalpha(masks[0].point(SOLID_OR_CLEAR))
    return darken(image, brightness)


def _shadow(width: int, felt: str) -> Image.Image:
    """What shows beneath a card's lower edge.

    It fades only downwards, so that the shadows of a fan join into one.
    """
    margin = _margin(width)
    image = Image.new("RGBA", (width, margin))
    for row in range(margin):
        darkness = _SHADOW * (1 - row / margin) ** 2
        ink = blend(felt, "#000000", darkness)
        inset = round(0.8 * margin + row**2 / margin)  # its ends curve in, as the corners do
        image.paste(ink, (inset, row, width - inset, row + 1))
    return image
