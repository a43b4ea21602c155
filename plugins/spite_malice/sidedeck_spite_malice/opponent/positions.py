"""Positions as the player to move sees them, many at a time.

A batch of positions is an array of shape (ROWS, positions), so each position is one column.
Suits are dropped: a card is 1 to 12 or `WILD`, and 0 is no card. Every place that a card can come from
is a *heap*: one integer with four bits for each card, the top card lowest. So one shift takes a card
from the pile, the hand or a discard pile alike.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]
Bools: TypeAlias = NDArray[np.bool_]

RANKS = 12  # ace to queen; a stack that reaches this height starts again at 0
ACE, WILD = 1, 13
CARD_BITS = 4
TOP = (1 << CARD_BITS) - 1  # masks a heap's top card
DEEPEST = 15  # cards that fit in a heap; any below them are forgotten
_HEAP_BITS = CARD_BITS * DEEPEST

# The rows of a position. The first fourteen are in the order of the rules' `PLACES`.
PILE, HAND, DISCARDS = 0, slice(1, 6), slice(6, 10)  # heaps; the pile's holds only its top card
SOURCES = slice(0, 10)
CENTRE = slice(10, 14)  # the stacks' heights
THEIR_PILE, THEIR_DISCARDS = 14, slice(15, 19)  # heaps
LEFT, THEIR_LEFT, THEIR_HAND = 19, 20, 21  # numbers of cards in the two piles, and in the other's hand
START_HEIGHTS = 22  # a bit for each height that a stack had when this turn began
STAGE = 23
ROOT, PARENT = 24, 25  # in a search: the columns of the position that it began from, and of the one before
SOURCE, TARGET = 26, 27  # in a search: the rows that the last card moved between
ROWS = 28

# The stages of a turn.
PLAYING = 0  # the player may build or discard
DISCARDED = 1  # the turn is over
TURNING = 2  # the pile card has been played, and the next is still to be turned up
DRAWING = 3  # the hand has been played out, and the next is still to be drawn

# (14, 1): marks each row as pile, hand, discard or stack, in the bits above a heap's.
_ROW_KINDS = np.repeat([1, 2, 3, 4], [1, 5, 4, 4])[:, None] << _HEAP_BITS
_HASH_MULTIPLIERS = 0x2545F4914F6CDD1D, 0x5851F42D4C957F2D  # large and odd, to mix the bits


def fits(positions: Ints) -> Bools:
    """Whether each source's top card fits on each stack: (10 sources, 4 stacks, positions)."""
    cards = positions[SOURCES, None] & TOP
    fitting: Bools = (cards == positions[CENTRE] + 1) | (cards == WILD)
    return fitting


def has_ace_to_play(positions: Ints) -> Bools:
    """Whether an ace could go to an empty stack: (positions,)."""
    playable: Bools = (positions[SOURCES] & TOP == ACE).any(axis=0) & (positions[CENTRE] == 0).any(axis=0)
    return playable


def plays(positions: Ints) -> Ints:
    """Every position that one card played to the centre leads to."""
    source, stack, parent = np.nonzero(fits(positions))
    after, columns = _take_card(positions, parent, source, stack + CENTRE.start)
    after[after[TARGET], columns] = (after[after[TARGET], columns] + 1) % RANKS
    after[LEFT] -= source == PILE
    after[STAGE] = np.where(source == PILE, TURNING, np.where(after[HAND].any(axis=0), PLAYING, DRAWING))
    return _distinct(after)


def discards(positions: Ints) -> Ints:
    """Every position that a discard leads to."""
    choices = np.repeat(positions[HAND, None], 4, axis=1)  # (5 places, 4 discard piles, positions)
    place, heap, parent = np.nonzero(choices)
    after, columns = _take_card(positions, parent, place + HAND.start, heap + DISCARDS.start)
    grown = after[after[TARGET], columns] << CARD_BITS | positions[after[SOURCE], parent]
    after[after[TARGET], columns] = grown & (1 << _HEAP_BITS) - 1
    after[STAGE] = DISCARDED
    return _distinct(after)


def _take_card(positions: Ints, parent: Ints, source: Ints, target: Ints) -> tuple[Ints, Ints]:
    """A copy of each move's `parent` with the card gone from its `source`, and the copies' column numbers."""
    after, columns = positions.take(parent, axis=1), np.arange(len(parent))
    after[PARENT], after[SOURCE], after[TARGET] = parent, source, target
    after[source, columns] >>= CARD_BITS
    return after, columns


def _distinct(positions: Ints) -> Ints:
    """Drop positions that differ from another only in the order of the hand, the discard piles or the stacks.

    Each row is hashed with its kind, and the hashes are summed, since a sum ignores order.
    """
    mixed = (positions[: CENTRE.stop] + _ROW_KINDS) * _HASH_MULTIPLIERS[0]
    mixed = (mixed ^ mixed >> 31) * _HASH_MULTIPLIERS[1]
    keys = (mixed ^ mixed >> 29).sum(axis=0) + positions[ROOT]
    return positions.take(np.unique(keys, return_index=True)[1], axis=1)
