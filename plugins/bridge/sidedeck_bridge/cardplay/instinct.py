"""A small network's first impression of each card, learnt from self-play by training/cardplay.py."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.cardplay.arrays import Floats

WEIGHTS = Path(__file__).with_name("instinct.npz")


class Impression(NamedTuple):
    risk: Floats  # the chance that the card costs a trick double dummy
    appeal: Floats  # in proportion to the chance that a robot plays it


@cache
def layers() -> list[NDArray[np.float32]]:
    """Each layer's weights, with its biases as the last row."""
    with np.load(WEIGHTS, allow_pickle=False) as stored:
        return [stored[name].astype(np.float32) for name in stored.files]


def outputs(weights: list[NDArray[np.float32]], features: NDArray[np.float32]) -> NDArray[np.float32]:
    """For each card, the log-odds of its risk and the logarithm of its appeal."""
    *hidden, last = weights
    for layer in hidden:
        features = np.maximum(features @ layer[:-1] + layer[-1], 0)
    found: NDArray[np.float32] = features @ last[:-1] + last[-1]
    return found


def impression(features: NDArray[np.float32]) -> Impression:
    risk, appeal = outputs(layers(), features).astype(np.float64).T
    return Impression(1 / (1 + np.exp(-risk)), np.exp(appeal))
