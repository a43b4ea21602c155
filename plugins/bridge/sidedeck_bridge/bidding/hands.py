"""Taking the measures of many hands at once."""

from collections.abc import Iterable
from itertools import accumulate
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
_RUFFS = np.array([38, 23, 9, *[0] * 11])
_BY_SUIT = np.array(
    [
        LENGTH,
        HCP,
        _ACE,
        _KING,
        _QUEEN,
        _TEN + _JACK + _QUEEN + _KING + _ACE,
        np.minimum(_TOP_THREE + _JACK * (LENGTH > 3), 1),
        _ACE | _KING | (LENGTH < 2),
        _PLAYING_HALVES,
        _AS_SIDE_SUIT,
        _AS_TRUMPS,
        _RUFFS[LENGTH],
    ],
    np.int16,
)


def holdings_of(hand: Iterable[Card]) -> Ints:
    """A hand's four holdings, clubs first."""
    cards = mask(hand)
    return np.array([holding_in(cards, suit) for suit in SUITS_UP], np.int64)


def _measures(holdings: Ints, misjudged: int) -> dict[str, NDArray[np.integer]]:
    """Each has a row for every suit, or pair of suits, that it may look at, and a column for each hand."""
    by_suit = _BY_SUIT.take(holdings.T, axis=1)
    lengths, points, aces, kings, queens, honours, stoppers, controls, halves, side, trumps, ruffs = by_suit

    def total(values: NDArray[np.int16]) -> NDArray[np.int16]:
        return np.atleast_2d(values.sum(axis=0, dtype=np.int16))

    hcp = np.maximum(total(points) + misjudged, 0)
    two_longest = (lengths[[0, 0, 0, 1, 1, 2]] + lengths[[1, 2, 3, 2, 3, 3]]).max(axis=0)
    tenths = trumps + total(side) - side + (total(ruffs) - ruffs) * np.minimum(lengths, 4) * 3 // 11
    return {
        "hcp": hcp,
        "points": hcp + np.maximum(two_longest - 8, 0),
        "support": np.maximum(hcp + (tenths - 8) // 10, 0),
        "length": lengths,
        "balanced": total(lengths**2) <= 47,  # only 4333, 4432 and 5332
        "longest": lengths == lengths.max(axis=0),
        "longer": (lengths[:, None] - lengths).reshape(16, -1),
        "honours": honours,
        "stopper": stoppers,
        "control": controls,
        "queen": queens,
        "playing_tricks": total(halves) // 2,
        "aces": total(aces),
        "kings": np.vstack([total(kings) - kings, total(kings)]),
        "key_cards": total(aces) + kings,
    }


_KINDS = _measures(np.zeros((1, 4), np.int64), 0)
# Where the first row of each measure stands among all of them.
PLACES = dict(zip(_KINDS, accumulate(map(len, _KINDS.values()), initial=0), strict=False))


class Hands(NamedTuple):
    holdings: Ints  # by hand and suit
    measures: Small  # by place and hand


def measured(holdings: Ints, misjudged: int = 0) -> Hands:
    """`misjudged` is an error in counting the points."""
    return Hands(holdings, np.concatenate(list(_measures(holdings, misjudged).values()), dtype=np.int8))
