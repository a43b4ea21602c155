"""The weights of the small networks that ship with the package."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Weights = Mapping[str, Floats]


@cache
def saved(name: str) -> Weights:
    with np.load(Path(__file__).with_name(f"{name}.npz"), allow_pickle=False) as arrays:
        return {layer: arrays[layer].astype(np.float32) for layer in arrays.files}
