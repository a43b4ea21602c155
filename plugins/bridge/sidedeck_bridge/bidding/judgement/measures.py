"""Taking the measures that `needs.py` names, of many hands at once."""

from collections.abc import Iterable
from itertools import accumulate, combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sidedeck import Card
from sidedeck_bridge.holdings import HCP, HOLDS, LENGTH, Ints
from sidedeck_bridge.rules.encoding import SUITS_UP, TEN, holding_in, mask

Small = NDArray[np.int8]

# These tables are indexed by holding.
_TEN, _JACK, _QUEEN, _KING, _ACE = HOLDS.T[TEN:]
_TOP_THREE = _ACE + _KING * (LENGTH > 1) + _QUEEN * (LENGTH > 2)
_PLAYING_HALVES = (
    2 * (_TOP_THREE + np.maximum(LENGTH - 3, 0))
    - (1 - _ACE) * (_TOP_THREE > 0) * (1 - _JACK)  # honours with no ace or jack beside them may lose
    - ((LENGTH == 4) | (LENGTH == 5)) * (_TOP_THREE < 3)  # and a long card may not be set up
)
# What a holding is worth in a trump contract beyond its high-card points, in tenths of a point. The
# figures are rounded from a fit to the double-dummy tricks of random deals.
_BARE = (LENGTH == 1) * (_KING + _QUEEN)
_AS_SIDE_SUIT = 8 * _ACE - 2 * _KING - 6 * _QUEEN - 3 * _JACK + 2 * _TEN - 10 * _BARE
_AS_TRUMPS = (
    9 * _ACE + 4 * _KING - _QUEEN + 4 * _TEN + np.array([-25, -15, -8, -3, 0, 5, 10, *[15] * 7])[LENGTH]
)
_RUFFS = np.array([38, 23, 9, *[0] * 11])  # by length, with four trumps
_BY_SUIT = {
    "length": LENGTH,
    "hcp": HCP,
    "aces": _ACE,
    "king": _KING,
    "queen": _QUEEN,
    "honours": _TEN + _JACK + _QUEEN + _KING + _ACE,
    "losers": np.minimum(LENGTH, 3) - _TOP_THREE,
    "feature": _ACE | _KING * (LENGTH > 1),
    "stopper": np.minimum(_TOP_THREE + _JACK * (LENGTH > 3), 1),
    "control": np.where(_ACE | (LENGTH == 0), 2, _KING | (LENGTH == 1)),
    "playing halves": _PLAYING_HALVES,
    "as side suit": _AS_SIDE_SUIT,
    "as trumps": _AS_TRUMPS,
    "ruffs": _RUFFS[LENGTH],
}
_TABLES = np.array(list(_BY_SUIT.values()), np.int16)  # (table, holding)
_ONE_SUIT, _ANOTHER_SUIT = np.array(list(combinations(SUITS_UP, 2))).T
_MOST_UNEVEN = 5**2 + 3**2 + 3**2 + 2**2  # only 4333, 4432 and 5332 have squares that add up to no more


def holdings_of(hand: Iterable[Card]) -> Ints:
    """A hand's four holdings, clubs first."""
    cards = mask(hand)
    return np.array([holding_in(cards, suit) for suit in SUITS_UP], np.int64)


def _measures(
    holdings: Ints, misvalued: Ints | int, miscounted: Ints | int
) -> dict[str, NDArray[np.integer]]:
    """Each has the shape (suit, hand), with one row if it is of the whole hand and 16 for pairs of suits."""
    suits = dict(zip(_BY_SUIT, _TABLES.take(holdings.T, axis=1), strict=True))

    def total(name: str) -> NDArray[np.int16]:
        return np.atleast_2d(suits[name].sum(axis=0, dtype=np.int16))

    lengths = suits["length"]
    hcp = np.maximum(total("hcp") + miscounted, 0)
    valued = np.maximum(hcp + misvalued, 0)
    two_longest = (lengths[_ONE_SUIT] + lengths[_ANOTHER_SUIT]).max(axis=0)
    ruffs = (total("ruffs") - suits["ruffs"]) * np.minimum(lengths, 4) * 3 // 11  # fewer with fewer trumps
    tenths = suits["as trumps"] + total("as side suit") - suits["as side suit"] + ruffs
    return {
        "hcp": hcp,
        "about": valued,
        "points": valued + np.maximum(two_longest - 8, 0) + np.maximum(lengths.max(axis=0) - 6, 0),
        "support": np.maximum(valued + (tenths - 8) // 10, 0),
        "balanced": (lengths**2).sum(axis=0, keepdims=True) <= _MOST_UNEVEN,
        "shortest": lengths.min(axis=0, keepdims=True),
        "longest": lengths == lengths.max(axis=0),
        "longer": (lengths[:, None] - lengths).reshape(16, -1),
        "playing_tricks": total("playing halves") // 2,
        # These two have a fifth row, for no-trumps.
        "kings": np.vstack([total("king") - suits["king"], total("king")]),
        "key_cards": np.vstack([total("aces") + suits["king"], total("aces")]),
    } | {
        name: suits[name]
        for name in ("length", "honours", "losers", "feature", "stopper", "control", "king", "queen")
    }


_EXAMPLE = _measures(np.zeros((1, 4), np.int64), 0, 0)
# The row of `Hands.measures` at which each measure starts.
FIRST_ROW = dict(zip(_EXAMPLE, accumulate(map(len, _EXAMPLE.values()), initial=0), strict=False))


class Hands(NamedTuple):
    holdings: Ints  # (hand, suit)
    measures: Small  # (row, hand)


def measured(holdings: Ints, misvalued: Ints | int = 0, miscounted: Ints | int = 0) -> Hands:
    """A weak player may misvalue a hand, and still keeps every promise. One who miscounts may not."""
    rows = _measures(holdings, misvalued, miscounted).values()
    return Hands(holdings, np.concatenate(list(rows), dtype=np.int8))
