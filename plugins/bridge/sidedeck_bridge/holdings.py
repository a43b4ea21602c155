"""Tables that measure thousands of holdings at once. Each is indexed by holding: one suit's 13 bits."""

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.rules.encoding import TEN, WHOLE_SUIT

Ints = NDArray[np.int64]

HOLDS: Ints = np.arange(WHOLE_SUIT + 1)[:, None] >> np.arange(13) & 1  # (holding, rank): 1 if it is held
LENGTH: Ints = HOLDS.sum(axis=1)
HCP: Ints = HOLDS @ np.maximum(np.arange(13) - TEN, 0)


def subsets(cards: int) -> Ints:
    """Every holding that can be made from these cards of one suit."""
    ranks = np.flatnonzero(HOLDS[cards])
    found: Ints = HOLDS[: 1 << len(ranks), : len(ranks)] @ (1 << ranks)
    return found
