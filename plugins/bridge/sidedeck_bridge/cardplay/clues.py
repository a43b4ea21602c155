"""A clue to the hidden hands. Every clue is soft, since any call may be a convention or a mistake."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sidedeck_bridge.cardplay.arrays import Floats
from sidedeck_bridge.holdings import LENGTH, Ints

_TOTALS = np.arange(80)  # every total that a measure can reach
LENGTH_BLUR, POINTS_BLUR = 0.3, 0.8  # how softly a range ends, in cards and in points


class Clue(NamedTuple):
    """`fit` takes holdings as dealt, by (seat, suit, layout), and gives each layout's log-likelihood."""

    seats: tuple[int, ...]  # those that it looks at
    suits: tuple[int, ...]
    fit: Callable[[Ints], Floats]


def in_range(
    seats: tuple[int, ...], suits: tuple[int, ...], measure: Ints, least: float, most: float, doubt: float
) -> Clue:
    """The clue that a measure, such as LENGTH or HCP, adds up to a total within a range.

    The likelihood is 1 well inside the range, and falls smoothly to `doubt` outside it.
    """
    blur = LENGTH_BLUR if measure is LENGTH else POINTS_BLUR
    inside = 1 + np.tanh((most + 0.5 - _TOTALS) / blur / 2)
    inside *= 1 + np.tanh((_TOTALS - least + 0.5) / blur / 2) if least else 2
    curve: Floats = np.log(doubt + (1 - doubt) * inside / 4)

    def fit(holdings: Ints) -> Floats:
        found: Floats = curve[sum(measure[holdings[seat, suit]] for seat in seats for suit in suits)]
        return found

    return Clue(seats, suits, fit)
