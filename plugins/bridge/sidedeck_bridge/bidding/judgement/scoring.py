"""Scoring a contract whose tricks are only estimated."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.bidding.conditions import Conditions
from sidedeck_bridge.bidding.judgement.weights import Floats
from sidedeck_bridge.holdings import Ints
from sidedeck_bridge.rules import Contract, contract_value, imps

# Each deal is scored at nine evenly likely errors of the estimate, from North-South's worst to their best.
_CHANCES = (np.arange(9)[:, None] + 0.5) / 9
ERRORS = np.log(_CHANCES / (1 - _CHANCES))
_IMPS = np.array([imps(10 * tens) for tens in range(401)])  # by tens of points
TOP = 4  # at matchpoints any better score wins the same, which counts as this many IMPs


@cache
def by_tricks(contract: Contract, vulnerable: bool, partscore: int) -> Ints:
    """Declarer's score for each number of tricks."""
    return np.array([contract_value(contract, won, vulnerable, partscore) for won in range(14)])


def scores(contract: Contract, conditions: Conditions, tricks: Floats, spread: Floats) -> Ints:
    """North-South's, by error and deal."""
    side = contract.declarer % 2
    sign, partscore = 1 - 2 * side, (conditions.partscore or (0, 0))[side]
    won = np.rint(tricks + sign * spread * ERRORS).clip(0, 13).astype(np.int64)
    declarers: Ints = by_tricks(contract, conditions.vulnerable[side], partscore)[won]
    return sign * declarers


def imps_between(one: Ints, other: Ints, matchpoints: bool = False) -> NDArray[np.float64]:
    """What one set of scores gains over another, on each deal. Both have the shape (error, deal)."""
    swings = one - other
    sizes = TOP * (swings != 0) if matchpoints else _IMPS[np.minimum(abs(swings) // 10, len(_IMPS) - 1)]
    gains: NDArray[np.float64] = (np.sign(swings) * sizes).mean(axis=0)
    return gains
