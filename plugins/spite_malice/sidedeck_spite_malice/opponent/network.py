"""The judge of positions: a small network, trained by training/spite.py."""

from importlib.resources import files
from typing import NamedTuple, Self

import numpy as np

from sidedeck_spite_malice.opponent.positions import Floats, Ints
from sidedeck_spite_malice.opponent.rank_sets import MEMBERS

# Its two outputs: the pile cards that the player will gain on the other from here, and the chance
# that the other plays a pile card next turn.
LEAD, THREAT = 0, 1

_BITS = MEMBERS.astype(np.float32)  # (4096, 12): each word's bits


class Network(NamedTuple):
    weights: list[Floats]  # (inputs, outputs) for each layer
    biases: list[Floats]  # (outputs,)

    @classmethod
    def trained(cls) -> Self:
        """The file holds each layer's weights, first layer first, and then the biases in the same order."""
        with files(__package__).joinpath("weights.npz").open("rb") as file:
            arrays = [array.astype(np.float32) for array in np.load(file, allow_pickle=False).values()]
        return cls(arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])

    def judge(self, words: Ints) -> Floats:
        """(positions, words) to (positions, 2). Training differentiates this, so nothing uses `out=`."""
        layer: Floats = _BITS.take(words, axis=0).reshape(len(words), len(self.weights[0]))
        for depth, (weights, biases) in enumerate(zip(self.weights, self.biases, strict=True)):
            layer = (np.maximum(layer, 0) if depth else layer) @ weights
            layer += biases
        return layer
