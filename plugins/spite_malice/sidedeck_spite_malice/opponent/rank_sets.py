"""Sets of ranks as twelve bits, and tables that answer questions about them and about heaps.

Bit 0 is the ace, which is also what a stack of height 0 needs, so a set of heights is a set of ranks.
A finished stack starts again at the ace. The ranks therefore form a ring, on which only distances matter.
"""

import numpy as np
from numpy.typing import NDArray

from sidedeck_spite_malice.opponent.positions import CARD_BITS, RANKS, TOP, WILD, Ints

ALL = (1 << RANKS) - 1
MOST_WILDS = 6  # more than this count as this many

MEMBERS = np.arange(ALL + 1)[:, None] >> np.arange(RANKS) & 1  # (sets, 12): 1 where the set has the rank
SIZE = MEMBERS.sum(axis=1)  # (sets,)
OF_CARD = np.array([0, *(1 << rank for rank in range(RANKS)), 0, 0, 0])  # (16,): empty for a wild or no card
# (wilds, sets): bit n says that an empty stack can take n cards, given those ranks and that many wilds.
REACH = np.array(
    [
        ((MEMBERS ^ 1).cumsum(axis=1) <= wilds) @ (1 << np.arange(RANKS)) << 1 & ALL | 1
        for wilds in range(MOST_WILDS + 1)
    ]
)
# (sets,): how far the set's highest bit is below bit 11.
_STEPS_TO_END: Ints = RANKS - 1 - (MEMBERS * np.arange(RANKS)).max(axis=1)


def union(sets: Ints, axis: int = 0) -> Ints:
    result: Ints = np.bitwise_or.reduce(sets, axis)
    return result


def rotate(start: Ints | int, ranks: Ints) -> Ints:
    """Turn each set round the ring until the rank after `start` is bit 0."""
    return (ranks | ranks << RANKS) >> start & ALL


def distance(card: Ints, heights: Ints) -> Ints:
    """How many cards the nearest of a set of heights lacks before `card` fits.

    The rotation puts the height that `card` fits on at bit 11. For a wild card, or none, the answer means
    nothing.
    """
    return _STEPS_TO_END.take(rotate(card, heights))


# The tables below are indexed by the top four cards of a heap: `heap & TOP_FOUR`.
TOP_FOUR_BITS = 4 * CARD_BITS
TOP_FOUR = (1 << TOP_FOUR_BITS) - 1
_IN_ORDER = 2  # a discard is in order if the card under it has the same rank, or is at most this much higher

_CARDS = (np.arange(TOP_FOUR + 1) >> CARD_BITS * np.arange(4)[:, None] & TOP).astype(np.int16)  # (4, heaps)
_NATURAL = (_CARDS > 0) & (_CARDS < WILD)  # (4, heaps)
# (3, heaps): for each of the top three cards, the steps up the ring from its rank to that of the card under
# it. It is -1 if either card is wild or missing.
_STEPS = np.where(_NATURAL[1:] & _NATURAL[:-1], (_CARDS[1:] - _CARDS[:-1]) % RANKS, -1)

OUT_OF_ORDER = (_STEPS > _IN_ORDER).sum(axis=0)  # (heaps,): cards that lie on one which will be wanted first
# (heaps,): twelve facts about how a heap is ordered and how deep it is, as bits.
SHAPE = (1 << np.arange(12)) @ np.array(
    [
        _STEPS[2] > _IN_ORDER,
        *(_STEPS[1] == 0, _STEPS[1] == 1, _STEPS[1] > _IN_ORDER),
        *(_STEPS[0] == 0, _STEPS[0] == 1, _STEPS[0] > 2 * _IN_ORDER, _STEPS[0] > _IN_ORDER),
        *(_CARDS[::-1] > 0),
    ]
)


def _runs_for(height: int) -> NDArray[np.int16]:
    """(heaps,): the ranks that a heap gives up in order to a stack this high, counted from that stack."""
    run, last, in_order = np.zeros(TOP_FOUR + 1, np.int16), np.full(TOP_FOUR + 1, -1, np.int16), np.True_
    for card, natural in zip(_CARDS, _NATURAL, strict=True):
        ahead = (card - 1 - height) % RANKS
        in_order = in_order & (~natural | (ahead > last))
        run |= (in_order & natural).astype(np.int16) << ahead
        last = np.where(natural, ahead, last)
    return run


RUNS = np.concatenate([_runs_for(height) for height in range(RANKS)])  # at `height << TOP_FOUR_BITS | heap`
