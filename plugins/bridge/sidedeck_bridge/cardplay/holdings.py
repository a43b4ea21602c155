"""A holding is one hand's cards in one suit, as 13 bits. These tables answer for thousands at once."""

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.solver.bits import TEN

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

WHOLE_SUIT = 0x1FFF
HOLDS = np.arange(WHOLE_SUIT + 1)[:, None] >> np.arange(13) & 1  # by holding, then rank
LENGTH: Ints = HOLDS.sum(axis=1)
POINTS: Ints = HOLDS @ np.maximum(np.arange(13) - TEN, 0)
# What bidders go by: points, one more for each card past the fourth, and some for a singleton or void.
STRENGTH: Ints = POINTS + np.maximum(LENGTH - 4, 0) + np.maximum(2 - LENGTH, 0)


def holding(hand: int, suit: int) -> int:
    return hand >> 13 * suit & WHOLE_SUIT


def subsets(cards: int) -> Ints:
    """Every holding that can be made from these cards of one suit."""
    ranks = np.flatnonzero(HOLDS[cards])
    found: Ints = HOLDS[: 1 << len(ranks), : len(ranks)] @ (1 << ranks)
    return found
