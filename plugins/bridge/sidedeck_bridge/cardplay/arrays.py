"""The type of card play's weights and likelihoods."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
