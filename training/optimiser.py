"""Gradient descent, for every network in the project."""

import numpy as np
from autograd import value_and_grad
from autograd.misc import flatten

MEAN_DECAY, SQUARE_DECAY = 0.9, 0.99  # Adam's two betas
TINY = 1e-12  # keeps idle weights clear of the denormal numbers, which are very slow


class Optimiser:
    """Adam with weight decay. `weights` is a list or dict of arrays, and is left as it is.

    autograd's own Adam has no weight decay, and cannot change its rate or pause for more self-play.
    """

    def __init__(self, weights, loss, decay):
        self._flat, self._unflatten = flatten(weights)
        self._flat_average = self._flat.copy()
        self._mean, self._square = np.zeros_like(self._flat), np.zeros_like(self._flat)
        self._loss_and_gradient = value_and_grad(loss)
        self._decay = decay
        self.steps = 0

    @property
    def weights(self):
        return self._unflatten(self._flat)

    @property
    def average(self):
        """A running average of the weights, which plays more steadily than the latest."""
        return self._unflatten(self._flat_average)

    def step(self, *batch, rate, averaging=1.0):
        """Learn from `loss(weights, *batch)`, and return it. The average moves by the share `averaging`."""
        loss, gradients = self._loss_and_gradient(self.weights, *batch)
        gradient = flatten(gradients)[0] + TINY
        self.steps += 1
        self._mean += (1 - MEAN_DECAY) * (gradient - self._mean)
        self._square += (1 - SQUARE_DECAY) * (gradient**2 - self._square)
        spread = np.sqrt(self._square / (1 - SQUARE_DECAY**self.steps)) + 1e-7
        self._flat -= float(rate) * (self._mean / spread + self._decay * self._flat)
        self._flat_average += float(averaging) * (self._flat - self._flat_average)
        return float(loss)


def random_layer(inputs, outputs, random):
    """Starting weights that keep a layer's outputs about as large as its inputs."""
    return random.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32)


def save(path, weights):
    """Write a list or dict of arrays as half-precision numbers, which is how the games ship them."""
    named = weights if isinstance(weights, dict) else {f"arr_{n}": array for n, array in enumerate(weights)}
    np.savez_compressed(path, **{name: array.astype(np.float16) for name, array in named.items()})
