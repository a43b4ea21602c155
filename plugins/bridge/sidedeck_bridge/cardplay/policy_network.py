"""A small network that rates each card with no search. training/cardplay.py trains it by self-play."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.cardplay.arrays import Floats

WEIGHTS = Path(__file__).with_name("policy_network.npz")


class Prediction(NamedTuple):
    risk: Floats  # (card,): the chance that the card costs a trick double dummy
    preference: Floats  # (card,): in proportion to the chance that a robot plays it


@cache
def layers(path: Path = WEIGHTS) -> list[NDArray[np.float32]]:
    """Each layer's weights as (input + 1, output), with its biases as the last row."""
    with np.load(path, allow_pickle=False) as stored:
        return [stored[name].astype(np.float32) for name in stored.files]


def outputs(weights: list[NDArray[np.float32]], features: NDArray[np.float32]) -> NDArray[np.float32]:
    """From (card, feature) to (card, 2): the log-odds of the risk, and the log of the preference."""
    *hidden, last = weights
    for layer in hidden:
        features = np.maximum(features @ layer[:-1] + layer[-1], 0)
    found: NDArray[np.float32] = features @ last[:-1] + last[-1]
    return found


def predict(features: NDArray[np.float32]) -> Prediction:
    risk, preference = outputs(layers(), features).astype(np.float64).T
    return Prediction(1 / (1 + np.exp(-risk)), np.exp(preference))
