"""The calls that a hand may honestly make, worked out for many turns at once.

A turn is a hand at a page. Each page's rows are packed into bytes, so that numpy can try them all.
"""

from collections.abc import Sequence
from functools import lru_cache
from struct import pack
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.bidding.book import Page
from sidedeck_bridge.bidding.calls import PASS
from sidedeck_bridge.bidding.hands import PLACES, Hands, Small
from sidedeck_bridge.bidding.meaning import JUDGED, Meaning
from sidedeck_bridge.bidding.needs import STRENGTHS, hcp
from sidedeck_bridge.bidding.outlook import outlook
from sidedeck_bridge.holdings import Ints

# A packed row has room for so many needs, strengths first. Each is a measure's place, a least and a most.
_STRENGTHS, _SHAPES = 2, 8
_FIELDS = "call", "stretch", "use", "force", "artificial", "cue"
_ROW = np.dtype([*((name, np.int8) for name in _FIELDS), ("needs", np.int8, (_STRENGTHS + _SHAPES, 3))])
NEVER = 50  # the miss of a hand that has the wrong shape

Rows = NDArray[np.void]


class Options(NamedTuple):
    """Each array but the last has an entry for each option, in order of turn."""

    turns: Ints
    numbers: Ints  # of the row that allows the call, in its page
    rows: Rows  # that row
    chiefs: Rows  # the row by which partner will take the call
    special: NDArray[np.bool_]  # whether the row was agreed for this very position
    by_book: NDArray[np.bool_]
    misses: Small  # by how many points the hand lies outside the row
    outlooks: Small  # by turn

    @property
    def calls(self) -> Small:
        return self.rows["call"]

    def least(self, values: NDArray[np.floating]) -> Ints:
        """The option of each turn that has the least value."""
        best = np.flatnonzero(values == np.minimum.reduceat(values, firsts(self.turns))[self.turns])
        return best[firsts(self.turns[best])]

    def of(self, turns: NDArray[np.bool_]) -> "Options":
        """The options of some of the turns, which are numbered afresh."""
        kept, numbers = np.flatnonzero(turns[self.turns]), np.cumsum(turns) - 1
        return Options._make(
            [numbers[self.turns[kept]], *(v.take(kept) for v in self[1:-1]), self.outlooks[turns]]
        )


@lru_cache(maxsize=4096)
def _packed(row: Meaning) -> bytes:
    values = [row.call, row.stretch, row.use, row.force, row.artificial, bool(row.cue)]
    strengths = [need for need in row.needs if need[0] in STRENGTHS]
    shapes = [need for need in row.needs if need[0] not in STRENGTHS]
    for needs, room in (strengths, _STRENGTHS), (shapes, _SHAPES):
        for measure, suit, least, most in needs + [hcp(0)] * (room - len(needs)):
            values += PLACES[measure] + suit, least, most
    return pack(f"{_ROW.itemsize}b", *values)


def _digest(page: Page) -> tuple[bytes, bytes, bytes]:
    """The packed rows, the number of each one's chief, and the outlook."""
    if not page.digest:
        rows, special = page.rows, len(page.special)
        chiefs: dict[int, int] = {}
        for number, row in enumerate(rows):
            chief = chiefs.setdefault(row.call, number)
            if row.use < rows[chief].use and (number < special or chief >= special):
                chiefs[row.call] = number
        numbers = bytes([chiefs[row.call] for row in rows])
        page.digest = b"".join(map(_packed, rows)), numbers, outlook(page.position)
    return page.digest


def _misses(rows: Rows, hands: Hands, holders: Ints) -> Small:
    """By how many points each hand lies outside its row."""
    places, least, most = np.ascontiguousarray(rows["needs"].T)
    values = hands.measures.take(places * np.int64(len(hands.holdings)) + holders)
    outside = np.maximum(least - values, values - most)
    misses: Small = np.maximum(outside[:_STRENGTHS].max(axis=0), 0)
    misses[outside[_STRENGTHS:].max(axis=0) > 0] = NEVER
    return misses


def miss(row: Meaning, hands: Hands) -> Small:
    """The same, for one row and all the hands."""
    misses = np.zeros(len(hands.holdings), np.int8)
    for measure, suit, least, most in row.needs:
        values = hands.measures[PLACES[measure] + suit]
        outside = np.maximum(least - values, values - most)
        misses = np.maximum(misses, outside if measure in STRENGTHS else np.int8(NEVER) * (outside > 0))
    return misses


def firsts(groups: Ints) -> Ints:
    """Where each run of equal numbers starts."""
    return np.flatnonzero(np.concatenate([[True], groups[1:] != groups[:-1]]))


def options(pages: Sequence[Page], at: Ints, hands: Hands, holders: Ints) -> Options:
    """`at` and `holders` give each turn's page and hand, by number.

    The book's call is that of the first row that fits. Unless that row leaves judgement no say, the hand
    may also make any call whose meaning it fits, or nearly.
    """
    packed, chief_numbers, outlooks = zip(*map(_digest, pages), strict=True)
    table = np.frombuffer(b"".join(packed), _ROW)
    sizes = np.array(list(map(len, chief_numbers)))
    tops, sizes = (np.cumsum(sizes) - sizes)[at], sizes[at]

    # Every turn is paired with every row of its page, and the pairs that are near enough are kept.
    turns = np.repeat(np.arange(len(at)), sizes)
    numbers = np.arange(len(turns)) - (np.cumsum(sizes) - sizes)[turns]
    rows = table.take(tops[turns] + numbers)
    misses = _misses(rows, hands, holders[turns])
    near = np.flatnonzero(misses <= rows["stretch"] * (rows["call"] != PASS))
    turns, numbers, rows, misses = turns[near], numbers[near], rows.take(near), misses[near]

    fitting = np.flatnonzero((misses == 0) & (rows["use"] < JUDGED))
    books = fitting[firsts(turns[fitting])]
    by_book = np.zeros(len(turns), np.bool_)
    by_book[books] = True

    # A last resort that borrows a special call would mislead partner, so only the book may use one.
    chiefs = np.frombuffer(b"".join(chief_numbers), np.uint8)[tops[turns] + numbers]
    specials = np.array([len(page.special) for page in pages])[at[turns]]
    borrowed = (numbers >= specials) & (chiefs < specials)
    free = (rows["stretch"][books][turns] > 0) & (rows["stretch"] > 0) & ~borrowed

    # One row stands for each call: the book's, or else the most usual and the nearest.
    allowed = np.flatnonzero(by_book | free)
    calls = (64 * turns + rows["call"])[allowed]
    order = np.argsort(64 * calls + ((1 + 8 * rows["use"] + misses) * ~by_book)[allowed], kind="stable")
    kept = allowed[order[firsts(calls[order])]]
    return Options(
        turns[kept],
        numbers[kept],
        rows.take(kept),
        table.take((tops[turns] + chiefs)[kept]),
        (numbers < specials)[kept],
        by_book[kept],
        misses[kept],
        np.frombuffer(b"".join(outlooks), np.int8).reshape(len(pages), -1)[at],
    )
