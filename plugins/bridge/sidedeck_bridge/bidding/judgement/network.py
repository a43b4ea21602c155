"""A small network that says what each true call is worth, in IMPs, from the hand and the auction.

It looks at each strain by itself and then beside the others, guesses the tricks that each side would take
in it, and then weighs the call. `training/bidding_judgement.py` makes the weights.
"""

import numpy as np

from sidedeck_bridge.bidding.judgement.contract_values import contract_values
from sidedeck_bridge.bidding.judgement.features import STRAIN_COUNT, Features, features
from sidedeck_bridge.bidding.judgement.measures import Hands
from sidedeck_bridge.bidding.judgement.options import Options, starts
from sidedeck_bridge.bidding.judgement.weights import Floats, Weights
from sidedeck_bridge.bidding.meaning import FORCING
from sidedeck_bridge.holdings import Ints

AVERAGE_TRICKS = 7

# Partner relies on the textbook, so another call must gain this many IMPs.
STRAYING = 0.2
STRETCHING = 0.07  # and this many more for each point that its guide is stretched
UNORTHODOX = 0.5  # and more again in place of an agreed way to describe the hand


def _rectified(values: Floats) -> Floats:
    """As `np.maximum(values, 0)`, whose gradient is slow to work out."""
    return values * (values > 0)


def strain_layers(weights: Weights, given: Features) -> tuple[Floats, Floats]:
    """A summary of each strain of each query, and from that the tricks that we and they would take in it."""
    by_strain, by_query = (STRAIN_COUNT * len(given.general), -1), (len(given.general), STRAIN_COUNT, -1)
    first = (given.strains.reshape(by_strain) @ weights["strain"]).reshape(by_query)
    first = _rectified(first + (given.general @ weights["general"] + weights["b1"])[:, None])
    beside = (first.reshape(by_strain) @ weights["first"]).reshape(by_query)
    beside += (first.sum(axis=1) @ weights["whole"] + weights["b2"])[:, None]
    summaries = _rectified(beside).reshape(by_strain)
    return summaries, summaries @ weights["tricks"] + AVERAGE_TRICKS


def call_layers(weights: Weights, given: Features, summaries: Floats, tricks: Floats) -> Floats:
    """A summary of each option. Its product with the weights named "worth" is the option's value."""
    width, joined = summaries.shape[1], weights["joined"]
    third = summaries[given.own] @ joined[:width] + summaries[given.present] @ joined[width : 2 * width]
    third += np.hstack([given.calls, contract_values(tricks, given)]) @ joined[2 * width :]
    return _rectified(_rectified(third + weights["b3"]) @ weights["third"] + weights["b4"])


def handicaps(found: Options) -> Floats:
    forcing = found.chiefs["force"] >= FORCING
    describes = found.special & (forcing | forcing[found.by_book][found.queries])
    straying = STRAYING + UNORTHODOX * describes + STRETCHING * found.misses
    return np.asarray(~found.by_book * straying, np.float32)


def regrets(weights: Weights, found: Options, hands: Hands, holders: Ints) -> Floats:
    """How many IMPs each option seems to lose against the best of its query, handicaps included."""
    worth = -handicaps(found)
    in_doubt = np.bincount(found.queries) > 1
    if in_doubt.any():
        given = features(found.of(in_doubt), hands, holders[in_doubt])
        summaries = call_layers(weights, given, *strain_layers(weights, given))
        worth[in_doubt[found.queries]] += summaries @ weights["worth"]
    return np.maximum.reduceat(worth, starts(found.queries))[found.queries] - worth
