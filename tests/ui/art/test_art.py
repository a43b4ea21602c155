import pytest
from PIL import Image, ImageChops, ImageColor

from sidedeck.cards import deck
from sidedeck.ui import art

CARDS = deck(jokers=True)
WIDTHS = [30, 31, 50, 77, 110, 199, 450]


def face(card, width, four_colour=False):
    return art.face(card, width, round(width * 1.4), four_colour)


def ink(picture):
    """White wherever the picture is not bare paper."""
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, art.PAPER))
    return difference.convert("L").point(lambda level: 255 * (level > 8))


def blots(mask):
    width = mask.width
    left = {place for place, level in enumerate(mask.tobytes()) if level}
    count = 0
    while left:
        count += 1
        edge = {left.pop()}
        while edge:
            edge = {place + step for place in edge for step in (-1, 1, -width, width)} & left
            left -= edge
    return count


@pytest.mark.parametrize("width", WIDTHS)
def test_cards_have_the_size_asked_and_a_bare_margin(width):
    margin = int(width * 0.03)
    for card in [None, *CARDS]:
        picture = face(card, width)
        assert (picture.mode, picture.size) == ("RGB", (width, round(width * 1.4)))
        left, top, right, bottom = ink(picture).getbbox()
        assert min(left, top, width - right, picture.height - bottom) >= margin, card


@pytest.mark.parametrize("four_colour", [False, True])
def test_a_fan_tells_every_card_apart(four_colour):
    assert len({face(card, 50, four_colour).crop((0, 0, 12, 36)).tobytes() for card in CARDS}) == 54


def test_a_pile_fanned_downwards_shows_the_whole_rank():
    for card in deck():
        corner = ink(face(card, 200)).crop((0, 0, 48, 62))
        _, top, right, bottom = corner.getbbox()
        assert bottom - top >= 44 and right < corner.width and bottom < corner.height, card


@pytest.mark.parametrize("card", [card for card in deck() if 2 <= card.rank <= 10])
def test_pips_are_apart_and_as_many_as_the_rank(card):
    assert blots(ink(face(card, 150)).crop((37, 0, 113, 210))) == card.rank


def test_courts_and_the_back_are_the_same_upside_down():
    for card in [None, *(card for card in CARDS if card.rank == 0 or card.rank > 10)]:
        picture = face(card, 110)
        assert picture.tobytes() == picture.rotate(180).tobytes(), card


@pytest.mark.parametrize(("four_colour", "inks"), [(False, 2), (True, 4)])
def test_suit_colours(four_colour, inks):
    assert len({face("3" + suit, 100, four_colour).getpixel((50, 70)) for suit in "SHDC"}) == inks


@pytest.mark.parametrize("size", [16, 33, 256])
def test_tokens_stand_on_a_clear_ground(size):
    for token in (
        art.chip("#cf2030", size),
        art.suit("H", size, "#cf2030"),
        art.icon(size),
        art.icon(size, True),
    ):
        assert (token.mode, token.size) == ("RGBA", (size, size))
        assert token.getpixel((0, size - 1))[3] == 0
        assert token.getpixel((size // 2, size // 2))[3] == 255


def test_a_chip_has_room_for_its_number():
    centre = art.chip("#12803f", 100).crop((30, 30, 70, 70))
    assert centre.getcolors() == [(1600, ImageColor.getcolor(art.PAPER, "RGBA"))]


def test_the_plain_icon_is_grey():
    assert art.icon(64, plain=True).convert("RGB").convert("HSV").getextrema()[1][1] < 64
