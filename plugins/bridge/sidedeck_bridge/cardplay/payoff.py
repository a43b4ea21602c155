"""What tricks are worth to the side on play, under the scoring in force."""

from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from sidedeck_bridge.cardplay.arrays import Floats
from sidedeck_bridge.holdings import Ints
from sidedeck_bridge.rules import Contract, View, contract_value, imps, side

# At matchpoints the first trick lost falls behind most of the field, and each further one passes fewer.
FURTHER_TRICK = 1 / 3  # its cost, beside the one before
PLUS_SCORE = 1  # in tricks: making or beating the contract also beats some tables in other contracts


class Payoff(NamedTuple):
    """Worth is counted in tricks: the cheapest trick of the deal, usually an overtrick, is worth 1."""

    needed: int  # the tricks that make the contract, or beat it
    values: tuple[float, ...] = tuple(range(14))  # by the side's total of tricks
    matchpoints: bool = False

    def softened(self, trust: float) -> "Payoff":
        """With `trust` 0 every trick is worth the same, and with 1 nothing changes."""
        return self._replace(values=tuple(n + trust * (value - n) for n, value in enumerate(self.values)))

    def worth(self, tricks: Ints) -> Floats:
        """From the tricks that each card takes to its worth. Both are (layout, card)."""
        worth: Floats = np.array(self.values, np.float64)[tricks]
        if self.matchpoints:
            behind = worth.max(axis=1, keepdims=True) - worth
            worth = (FURTHER_TRICK**behind - 1) / (1 - FURTHER_TRICK)
        return worth


def _steps(view: View, contract: Contract) -> list[int]:
    """What each of declarer's tricks adds, from the first to the thirteenth."""
    if view.scoring == "matchpoints":
        return [1 + PLUS_SCORE * (trick == contract.target) for trick in range(1, 14)]
    declarers = side(contract.declarer)
    vulnerable, partscore = view.vul[declarers], (view.partscore or (0, 0))[declarers]
    scores = [contract_value(contract, tricks, vulnerable, partscore) for tricks in range(14)]
    points = [more - fewer for fewer, more in pairwise(scores)]
    # At rubber and Chicago points are won as they stand. IMPs make less of a large difference.
    return list(map(imps, points)) if view.scoring == "imps" else points


def payoff_of(view: View, contract: Contract, declaring: bool) -> Payoff:
    steps = _steps(view, contract)[:: 1 if declaring else -1]
    values = accumulate((step / min(steps) for step in steps), initial=0.0)
    needed = contract.target if declaring else 14 - contract.target
    return Payoff(needed, tuple(values), view.scoring == "matchpoints")
