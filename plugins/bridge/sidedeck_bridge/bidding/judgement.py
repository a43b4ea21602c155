"""A small network that says what each honest call is worth, in IMPs, from the hand and the auction.

It looks at each strain by itself and then beside the others, guesses the tricks that each side would take
in it, and then weighs the call. `training/bidding_judgement.py` makes the weights by self-play.
"""

import numpy as np

from sidedeck_bridge.bidding.calls import FOUR_NOTRUMP, bid
from sidedeck_bridge.bidding.features import Features, features
from sidedeck_bridge.bidding.hands import Hands
from sidedeck_bridge.bidding.meaning import ROUND
from sidedeck_bridge.bidding.networks import Floats, Weights
from sidedeck_bridge.bidding.options import Options, firsts
from sidedeck_bridge.bidding.outlook import PLACES
from sidedeck_bridge.bidding.prospects import prospects
from sidedeck_bridge.holdings import Ints
from sidedeck_bridge.rules.encoding import CLUBS

# Partner relies on the book, so a call must gain some IMPs to leave it: more for each point that it is
# stretched, for an agreed way to describe some other hand, and for a slam with no Blackwood first.
STRAYING, STRETCHING, UNORTHODOX, LEAPING = 0.1, 0.07, 0.5, 0.4


def strain_layers(weights: Weights, given: Features) -> tuple[Floats, Floats]:
    """A summary of each strain of each turn, and from that the tricks that we and they would take in it."""
    count = len(given.general)
    first = (given.strains.reshape(5 * count, -1) @ weights["strain"]).reshape(count, 5, -1)
    first = np.maximum(first + (given.general @ weights["general"] + weights["b1"])[:, None], 0)
    beside = (first.reshape(5 * count, -1) @ weights["first"]).reshape(count, 5, -1)
    beside += (first.sum(axis=1) @ weights["whole"] + weights["b2"])[:, None]
    summaries = np.maximum(beside, 0).reshape(5 * count, -1)
    return summaries, summaries @ weights["tricks"] + 7


def call_layers(weights: Weights, given: Features, summaries: Floats, tricks: Floats) -> Floats:
    """A summary of each option. Its product with the weights named "worth" is the option's value."""
    width, joined = summaries.shape[1], weights["joined"]
    third = summaries[given.own] @ joined[:width] + summaries[given.present] @ joined[width : 2 * width]
    third += np.hstack([given.calls, prospects(tricks, given)]) @ joined[2 * width :]
    fourth: Floats = np.maximum(np.maximum(third + weights["b3"], 0) @ weights["third"] + weights["b4"], 0)
    return fourth


def handicaps(found: Options) -> Floats:
    describes = found.special & (found.chiefs["force"] >= ROUND)
    leaps = (found.calls >= bid(6, CLUBS)) & (found.outlooks[found.turns, PLACES["bid"].start] < FOUR_NOTRUMP)
    straying = ~found.by_book * (STRAYING + UNORTHODOX * describes + LEAPING * leaps)
    return np.asarray(straying + STRETCHING * found.misses, np.float32)


def regrets(weights: Weights, found: Options, hands: Hands, holders: Ints) -> Floats:
    """How many IMPs each option seems to lose against the best of its turn, handicaps included."""
    worth = -handicaps(found)
    in_doubt = np.bincount(found.turns) > 1
    if in_doubt.any():
        given = features(found.of(in_doubt), hands, holders[in_doubt])
        worth[in_doubt[found.turns]] += (
            call_layers(weights, given, *strain_layers(weights, given)) @ weights["worth"]
        )
    return np.maximum.reduceat(worth, firsts(found.turns))[found.turns] - worth
