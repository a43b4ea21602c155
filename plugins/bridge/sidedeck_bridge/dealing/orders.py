"""An order for one hand, such as `20-22 balanced` or `8-10 6+H 0-1S`, and the topics made of them."""

import re
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from sidedeck import Problem
from sidedeck_bridge.rules import SUITS, plain_letters

Shape = tuple[int, ...]  # the lengths of spades, hearts, diamonds and clubs

SHAPES: tuple[Shape, ...] = tuple(
    (*three, 13 - sum(three)) for three in product(range(14), repeat=3) if sum(three) <= 13
)
MOST_POINTS = 37
EXAMPLE = "20-22 balanced, or 8-10 6+H 0-1S"

_LONGEST = 200  # characters
_BALANCED = {(4, 3, 3, 3), (4, 4, 3, 2), (5, 3, 3, 2)}
_SEMI_BALANCED = _BALANCED | {(5, 4, 2, 2), (6, 3, 2, 2)}
_GROUPS = {"MAJOR": (0, 1), "MINOR": (2, 3), "SUIT": (0, 1, 2, 3)} | {
    suit: (place,) for place, suit in enumerate(SUITS)
}
_WORD = re.compile(
    r"""(?:
        (?P<kind>(?:SEMI-?\ ?|UN)?BAL(?:ANCED)?)
      | (?P<exact>\d+=\d+=\d+=\d+)
      | (?P<pattern>\d+-\d+-\d+-\d+|\d{4})
      | (?P<least>\d+) (?:(?:\ ?-|\ -\ |\ ?TO\ ?)(?P<most>\d+) | \ ?(?P<open>\+) | (?P<capped>-(?!CARD)))?
        \ ?(?:HCP|POINTS?|PTS|(?:-?CARDS?\ )?(?:(?P<group>MAJOR|MINOR|SUIT)S?|(?P<suit>[SHDC])))?
    )(?![^\s,;])""",
    re.VERBOSE,
)


class Order(NamedTuple):
    points: range = range(MOST_POINTS + 1)  # in high cards
    shapes: tuple[Shape, ...] = SHAPES


class Topic(NamedTuple):
    title: str
    orders: tuple[str, str, str, str]  # from the player's seat, clockwise. `{notrump}` is the 1NT range
    opener: int | None = None  # in the same order. Those who call before this seat are too weak to open

    def by_dealer(self, player: int, notrump: str) -> list[list[str]]:
        """For each dealer, the orders by seat."""
        orders = [self.orders[(seat - player) % 4].format(notrump=notrump) for seat in range(4)]
        found = [list(orders) for _ in range(4)]
        if self.opener is not None:
            for dealer in range(4):
                for turn in range((player + self.opener - dealer) % 4):
                    found[dealer][(dealer + turn) % 4] += ", 0-10"
        return found


TOPICS = {
    "notrump": Topic("1NT openings", ("{notrump} balanced", "", "", ""), 0),
    "responses": Topic("Replies to 1NT", ("5+", "", "{notrump} balanced", ""), 2),
    "majors": Topic("Major-suit fits", ("12-19 5+H", "", "6+ 4+H", ""), 0),
    "strong": Topic("Strong openings", ("22+", "", "", "")),
    "slams": Topic("Slams", ("17-22", "", "13-17", "")),
    "preempts": Topic("Pre-empts", ("5-9 7+suit", "", "", "")),
    "contested": Topic("Contested auctions", ("9-14 5+H", "8-13 3+S", "6-11 3+H", "9-14 5+S")),
}


def parse_order(text: str) -> Order:
    """Every word must hold. Raises `Problem` for one that is unknown, or that contradicts those before."""
    points, shapes = Order()
    rest = " ".join(plain_letters(text[:_LONGEST]).split())
    if len(text) > _LONGEST:
        raise Problem(f"an order may have up to {_LONGEST} characters")
    while rest := rest.lstrip(" ,;"):
        word = _WORD.match(rest)
        if word is None:
            raise Problem(f"{rest.split()[0][:20]!r} is no part of an order. Orders look like {EXAMPLE}")
        rest = rest[word.end() :]
        if fits := _shape_test(word):
            shapes = tuple(filter(fits, shapes))
        else:
            wanted = _range(word, MOST_POINTS)
            points = range(max(points.start, wanted.start), min(points.stop, wanted.stop))
        if not points:
            raise Problem(f"no hand fits {text!r}: it leaves no count of points from 0 to {MOST_POINTS}")
        if not shapes:
            raise Problem(f"no hand fits {text!r}: {word[0]} leaves no shape of 13 cards")
    return Order(points, shapes)


def _range(word: re.Match[str], limit: int) -> range:
    """`5`, `5-7`, `5+`, or `5-` for at most five."""
    least = int(word["least"])
    if word["capped"]:
        return range(least + 1)
    most = int(word["most"] or least)
    if most < least and (word["group"] or word["suit"]):  # to a bridge player, 5-4 is two suits
        raise Problem(f"{word[0]} is not a range. Give each suit its own length, as in 5S 4H")
    least, most = sorted((least, most))
    return range(least, (limit if word["open"] else most) + 1)


def _pattern(shape: Shape) -> Shape:
    return tuple(sorted(shape, reverse=True))


def _shape_test(word: re.Match[str]) -> Callable[[Shape], bool] | None:
    """None for a word about points."""
    if kind := word["kind"]:
        patterns = _SEMI_BALANCED if kind.startswith("SEMI") else _BALANCED
        return lambda shape: (_pattern(shape) in patterns) != kind.startswith("UN")
    if word["exact"]:
        return tuple(map(int, word["exact"].split("="))).__eq__
    if written := word["pattern"]:
        pattern = _pattern(tuple(map(int, written.split("-") if "-" in written else written)))
        return lambda shape: _pattern(shape) == pattern
    if suits := _GROUPS.get(word["group"] or word["suit"]):
        lengths = _range(word, 13)
        return lambda shape: any(shape[suit] in lengths for suit in suits)
    return None
