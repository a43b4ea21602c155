"""Every set of cards that a hand can draw without going bust.

The order of the cards in a set is ignored, so a set is a count of each rank. Array shapes are written
as [set, rank], where rank 0 is the ace and rank 9 any ten-value card.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

RANK_PIPS = np.arange(1, 11)  # [rank]
EMPTY = 0  # the index of the set with no cards
MOST_PIPS = 21

# A set's key is its ten counts written as the digits of one number, so adding a card is one addition.
_KEY_BASE = 32  # more than the 21 aces of the longest set
_RANK_KEYS = _KEY_BASE ** np.arange(len(RANK_PIPS))  # [rank]


class CardSets(NamedTuple):
    """Sets of cards, sorted by their pips."""

    counts: Ints  # [set, rank]
    pips: Ints  # [set]
    after: Ints  # [set, rank]: the set with one more card of that rank, or `len(pips)` if that is bust
    by_pips: list[slice]  # the sets of 0 pips, those of 1 pip, and so on

    def totals(self, held: tuple[int, ...]) -> tuple[Ints, NDArray[np.bool_]]:
        """[set]: the total of `held` together with each set, and whether that total is soft."""
        hard = self.pips + sum(held)
        soft = (hard <= 11) & ((self.counts[:, 0] > 0) | (1 in held))
        return hard + 10 * soft, soft


@cache
def card_sets(max_pips: int) -> CardSets:
    """The sets of at most `max_pips`. A set has the same index whatever the limit."""
    counts, pips, after, by_pips = _all_sets()
    size = by_pips[max_pips].stop
    return CardSets(counts[:size], pips[:size], np.minimum(after[:size], size), by_pips[: max_pips + 1])


@cache
def sets_without(max_pips: int, left_out: int) -> tuple[Ints, Ints]:
    """What remains of each set when its cards of `left_out` pips are removed.

    Returns the distinct remainders as [remainder, rank], and the index of each set's remainder as [set].
    """
    remainders = card_sets(max_pips).counts * (left_out != RANK_PIPS)
    _, first, remainder_of = np.unique(remainders @ _RANK_KEYS, return_index=True, return_inverse=True)
    return remainders[first], remainder_of


@cache
def _all_sets() -> CardSets:
    keys_by_pips = [np.zeros(1, np.int64)]
    for total in range(1, MOST_PIPS + 1):
        grown = [keys_by_pips[total - card] + _RANK_KEYS[card - 1] for card in RANK_PIPS if card <= total]
        keys_by_pips.append(np.unique(np.concatenate(grown)))
    keys = np.concatenate(keys_by_pips)  # [set]
    counts = keys[:, None] // _RANK_KEYS % _KEY_BASE
    pips = counts @ RANK_PIPS

    by_key = np.argsort(keys)
    found = np.searchsorted(keys[by_key], keys[:, None] + _RANK_KEYS)  # [set, rank]
    after = by_key[found % len(keys)]  # a bust set is not found, and is overwritten below
    after[pips[:, None] + RANK_PIPS > MOST_PIPS] = len(keys)

    starts = np.searchsorted(pips, range(MOST_PIPS + 2)).tolist()
    return CardSets(counts, pips, after, [slice(start, stop) for start, stop in pairwise(starts)])
