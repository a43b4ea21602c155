"""The canvas items that make up a card, in pixels around its centre: a shadow, a rim and a face.

Only the shadow is partly transparent, since such images are slow to repaint.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageFilter

from sidedeck.ui import art
from sidedeck.ui.art import plain
from sidedeck.ui.canvas.items import SOLID_OR_CLEAR, Item, corner_image, image_item
from sidedeck.ui.canvas.pictures import darken
from sidedeck.ui.canvas.viewport import Point, Style
from sidedeck.ui.colour import Colour, blend, plain_fill

ASPECT = 1.4
_EDGE, _PLAIN_EDGE = "#55665e", "#b4bac2"  # parts the cards of a fan, and blends into the table
_FADED, _PLAIN_FADED = 0.78, 0.9  # the brightness of a faded card

Shadow = tuple[int, int] | None  # how much is cut from the left and the right of it; None if there is none


class CardLook(NamedTuple):
    name: str | None  # None is the back
    width: int
    style: Style
    glow: str
    faded: bool


def card(look: CardLook, shadow: Shadow = (0, 0)) -> Iterator[Item]:
    name, width, style, glow, faded = look
    height, inset, margin = round(width * ASPECT), _inset(width), _margin(width)
    left, top = -(width // 2), -(height // 2)
    brightness = (_PLAIN_FADED if style.plain else _FADED) if faded else 1
    if shadow and not style.plain:
        item = image_item(left - margin + shadow[0], top + height - 2 * margin, _shadow, width, *shadow)
        yield item._replace(tags="shadow")
    paper = (plain.PAPER if name else plain.BACK) if style.plain else Colour.PAPER
    yield image_item(left - margin, top - margin, _rim, width, paper, glow, style.plain, brightness)
    yield image_item(left + inset, top + inset, _face, name, width, style, brightness)


def shadows(cards: Sequence[tuple[Point, int]]) -> list[Shadow]:
    """The shadow of each card, given their centres and widths from the bottom up.

    In a pile or a fan each casts only what its neighbour does not, or they would add up to a smear.
    """
    found: list[Shadow] = [(0, 0)] * len(cards)
    for index, (((x, y), width), ((next_x, next_y), next_width)) in enumerate(pairwise(cards)):
        across, down, margin = next_x - x, next_y - y, _margin(width)
        if width != next_width or abs(across) >= width or not -2 * margin <= down < width * ASPECT:
            continue
        if abs(across) <= margin:  # a pile, or a fan downwards: the card whose edge is lowest casts it
            found[index + (down < 0)] = None
        elif down <= 2 * margin and (cuts := found[index]):
            hidden = (width + margin - abs(across)) // 2 * 2  # even, so that a fan needs few images
            found[index] = (cuts[0], hidden) if across > 0 else (hidden, cuts[1])
    lowest: dict[tuple[Point, int], int] = {}
    for index, place in enumerate(cards):  # a pile whose cards were not drawn one after another
        if found[index] and lowest.setdefault(place, index) != index:
            found[index] = None
    return found


def _inset(width: int) -> int:
    """From a card's edge to where its round corners end."""
    return max(1, round(width * 0.03))


def _margin(width: int) -> int:
    """The room around a card for its glow and its shadow."""
    return round(width * 0.06) + 1


def _face(name: str | None, width: int, style: Style, brightness: float) -> Image.Image:
    height, inset = round(width * ASPECT), _inset(width)
    face = (art.plain_face if style.plain else art.face)(name, width, height, style.four_colour)
    return darken(face.crop((inset, inset, width - inset, height - inset)), brightness)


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
    layers = [(_EDGE, 0), (paper, -1)]  # each colour, and how far it reaches past the card's edge
    if is_plain:
        reach = max(1, round(width * 0.015)) if glow else 0
        layers = [(plain_fill(Colour.FELT), reach), (glow or _PLAIN_EDGE, reach), (paper, -1)]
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


def _shadow(width: int, cut_left: int, cut_right: int) -> Image.Image:
    """What shows beneath a card's lower edge."""
    margin = _margin(width)
    soft = _outline(width, 4 * margin, -round(margin * 0.4)).filter(ImageFilter.GaussianBlur(margin * 0.36))
    top = round(2.3 * margin)
    strip = soft.crop((cut_left, top, soft.width - cut_right, top + 3 * margin))
    image = Image.new("RGB", strip.size)
    image.putalpha(strip.point(lambda level: level * 0.55))
    return image
