"""A small network that estimates declarer's double-dummy tricks in microseconds.

It reads each suit by itself, adds up what it found, and judges the total. `training/bidding_tricks.py`
makes the weights from random deals.
"""

import numpy as np

from sidedeck_bridge.bidding.judgement.weights import Floats, Weights, saved
from sidedeck_bridge.holdings import HCP, HOLDS, LENGTH, Ints
from sidedeck_bridge.rules.encoding import NOTRUMP

_TOP_RUN = np.cumprod(HOLDS[:, ::-1], axis=1).sum(axis=1)
_HOLDING = np.column_stack([HOLDS[:, 7:], LENGTH[:, None] > np.arange(6), LENGTH / 3, HCP / 4]).astype(
    np.float32
)
_TOGETHER = np.column_stack([HOLDS[:, 8:], LENGTH / 3 - 2, np.minimum(_TOP_RUN, 6) / 2]).astype(np.float32)


def features(deals: Ints, strain: int) -> Floats:
    """`deals` is holdings by deal, seat from declarer round, and suit. The result is by deal and suit."""
    suits = deals.transpose(0, 2, 1)
    lengths = LENGTH[suits]
    sides = suits[..., :2] | suits[..., 2:]
    longer = np.maximum(lengths[..., :2], lengths[..., 2:])
    context = np.zeros((len(deals), 4, 10), np.float32)
    if strain == NOTRUMP:
        context[..., 0] = 1
    else:
        trumps = lengths[:, strain, None]
        context[:, strain, 1] = 1
        context[..., 2:6] = trumps / 3
        context[..., 6:] = np.minimum(np.maximum(3 - lengths, 0), trumps) / 2  # chances to ruff
    parts = _HOLDING[suits], _TOGETHER[sides], longer / 3, np.minimum(_TOP_RUN[sides], longer) / 2, context
    return np.concatenate([part.reshape(len(deals), 4, -1) for part in parts], axis=2, dtype=np.float32)


def outputs(weights: Weights, inputs: Floats) -> Floats:
    """For each deal, the tricks and the logarithm of their spread."""

    def layer(number: int, values: Floats) -> Floats:
        return values @ weights[f"w{number}"] + weights[f"b{number}"]

    suits = inputs.reshape(-1, inputs.shape[2])
    first = np.maximum(layer(0, suits), 0)
    second = np.maximum(layer(1, first), 0)
    whole = second.reshape(len(inputs), 4, -1).sum(axis=1)
    third = np.maximum(layer(2, whole), 0)
    return layer(3, third)


def estimate(deals: Ints, strain: int, declarer: int) -> tuple[Floats, Floats]:
    """The tricks, and the scale of their logistic error. `deals` is holdings by deal, seat and suit."""
    tricks, spread = outputs(saved("tricks"), features(np.roll(deals, -declarer, axis=1), strain)).T
    return tricks, np.exp(spread)
