"""A small network that says what each honest call is worth, in IMPs, from the hand and the auction.

It looks at each strain by itself and then beside the others, guesses the tricks that each side would take
in it, and then weighs the call. `scripts/train_judgement.py` makes the weights by self-play.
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


def layers(weights: Weights, given: Features) -> list[Floats]:
    """What comes out of each layer. The last is each option's worth."""
    count = len(given.general)
    first = (given.strains.reshape(5 * count, -1) @ weights["strain"]).reshape(count, 5, -1)
    first += (given.general @ weights["general"] + weights["b1"])[:, None]
    whole = np.maximum(first, 0, out=first).sum(axis=1)
    beside = (first.reshape(5 * count, -1) @ weights["first"]).reshape(count, 5, -1)
    beside += (whole @ weights["whole"] + weights["b2"])[:, None]
    second = np.maximum(beside, 0, out=beside).reshape(5 * count, -1)
    tricks = second @ weights["tricks"] + 7
    joined = np.hstack([second[given.own], second[given.present], given.calls, prospects(tricks, given)])
    third = np.maximum(joined @ weights["joined"] + weights["b3"], 0)
    fourth = np.maximum(third @ weights["third"] + weights["b4"], 0)
    return [first, whole, second, tricks, joined, third, fourth, fourth @ weights["worth"]]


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
        worth[in_doubt[found.turns]] += layers(weights, given)[-1]
    return np.maximum.reduceat(worth, firsts(found.turns))[found.turns] - worth
