"""Imagining the three unseen hands, so that they fit the calls made."""

from collections.abc import Sequence
from itertools import product
from math import factorial, prod

import numpy as np
from numpy.random import Generator

from sidedeck_bridge.bidding.book import Node
from sidedeck_bridge.bidding.judgement.fit import Chances, fit_of_call
from sidedeck_bridge.bidding.judgement.measures import Hands, measured
from sidedeck_bridge.bidding.judgement.network import regrets
from sidedeck_bridge.bidding.judgement.options import options, starts
from sidedeck_bridge.bidding.judgement.weights import saved
from sidedeck_bridge.bidding.known import Known
from sidedeck_bridge.bidding.position import LEFT, PARTNER, RIGHT
from sidedeck_bridge.holdings import HOLDS, Ints

BATCH, BATCHES = 1500, 4  # the deals that are made at a time, and the most times
# The IMPs by which a player's judgement may differ from ours, and the chance that it is nothing like ours.
_LOOSENESS = {LEFT: 0.6, PARTNER: 0.5, RIGHT: 0.6}
_DOUBT = {LEFT: 0.1, PARTNER: 0.05, RIGHT: 0.1}

# (shape, suit): every way to have thirteen cards, with no suit longer than nine.
_SHAPES = np.array(
    [(*three, 13 - sum(three)) for three in product(range(10), repeat=3) if 4 <= sum(three) <= 13]
)
_WAYS = np.array([1 / prod(map(factorial, shape)) for shape in _SHAPES.tolist()])
_LIKELIEST = 200  # shapes that are kept for each of two hands; the third has what is left
# A shape's code has its first three lengths as digits in base 32, so that codes can be subtracted.
_DIGITS = 32 ** np.arange(3)


def _shape_odds(known: Known) -> Chances:
    outside = np.maximum(known.least - _SHAPES, 0) + np.maximum(_SHAPES - known.most, 0)
    odds: Chances = _WAYS * 0.1 ** outside.sum(axis=1)
    return odds


class _Dealer:
    """Deals shapes first, by their exact odds, so that rare distributions cost no more than common ones."""

    def __init__(self, mine: Ints, others: Sequence[Known]) -> None:
        self._mine = mine
        self._unseen = [1 << np.flatnonzero(HOLDS[holding] == 0) for holding in mine]
        counts = np.array([len(cards) for cards in self._unseen])
        possible = (counts >= _SHAPES).all(axis=1)
        first, second, third = (_shape_odds(known) * possible for known in others)
        one, other = (np.argsort(-odds, kind="stable")[:_LIKELIEST] for odds in (first, second))
        codes = _SHAPES[:, :3] @ _DIGITS
        by_code = np.zeros(32**3)
        by_code[codes] = third
        rest = by_code[counts[:3] @ _DIGITS - codes[one, None] - codes[other]]
        # Over all pairs of shapes for the first two hands, with the odds of what they leave for the third.
        self._odds = np.cumsum(first[one, None] * second[other] * rest)
        self._shapes = _SHAPES[one], _SHAPES[other]

    def deal(self, random: Generator) -> Ints:
        """Holdings with the shape (deal, seat from mine round, suit)."""
        drawn = np.searchsorted(self._odds, np.sort(random.random(BATCH)) * self._odds[-1], side="right")
        one, other = np.divmod(drawn, len(self._shapes[1]))
        left = self._shapes[0][one]
        both = left + self._shapes[1][other]
        deals = np.empty((BATCH, 4, 4), np.int64)
        deals[:, 0] = self._mine
        rows = np.arange(BATCH)
        for suit, cards in enumerate(self._unseen):
            # The top n cards of a shuffled suit, as a holding, for every n. Two cuts share them out.
            piles = np.zeros((BATCH, len(cards) + 1), np.int64)
            np.cumsum(random.permuted(np.tile(cards, (BATCH, 1)), axis=1), axis=1, out=piles[:, 1:])
            cut, second_cut = piles[rows, left[:, suit]], piles[rows, both[:, suit]]
            deals[:, 1, suit], deals[:, 2, suit], deals[:, 3, suit] = (
                cut,
                second_cut - cut,
                piles[:, -1] - second_cut,
            )
        return deals


def _choosing(nodes: Sequence[Node], calls: Sequence[int], hands: Hands, looseness: float) -> Chances:
    """For each call, the chance that we would have chosen it with each hand."""
    at, holders = np.divmod(np.arange(len(nodes) * len(hands.holdings)), len(hands.holdings))
    found = options(nodes, at, hands, holders)
    odds = np.exp(-regrets(saved("network"), found, hands, holders) / looseness)
    made, firsts = found.calls == np.take(calls, at[found.queries]), starts(found.queries)
    chances: Chances = np.add.reduceat(odds * made, firsts) / np.add.reduceat(odds, firsts)
    return chances.reshape(len(nodes), -1)


def _thinned(deals: Ints, weights: Chances, wanted: int, random: Generator) -> tuple[Ints, Chances]:
    """Priority sampling: no deal is taken twice, and the weights stay unbiased."""
    priorities = weights / (1 - random.random(len(weights)))
    order = np.argsort(-priorities)
    kept = random.permutation(order[:wanted])
    return deals[kept], np.maximum(weights[kept], priorities[order[wanted]])


def sample(mine: Ints, nodes: Sequence[Node], wanted: int, random: Generator) -> tuple[Ints, Chances]:
    """Deals and their weights. Calls that no hand would make only lower the weights, so it never fails.

    Many deals are tried against what the calls mean, which is quick. The best of them are then weighed by
    whether each player would have chosen those calls, and so by the calls that were not made.
    """
    position = nodes[-1].position
    said = position.history
    turns = {seat: range((len(said) + seat) % 4, len(said), 4) for seat in (PARTNER, RIGHT, LEFT)}

    dealer = _Dealer(mine, position.expected[1:])
    deals, weights = np.empty((0, 4, 4), np.int64), np.empty(0)
    while len(deals) < BATCHES * BATCH and weights.sum() < 2 * wanted:
        batch, fit = dealer.deal(random), np.ones(BATCH)
        for seat in turns:
            hands = measured(batch[:, seat])
            for turn in turns[seat]:
                fit *= fit_of_call(said[turn], hands)
        deals, weights = np.concatenate([deals, batch]), np.concatenate([weights, fit])
    for seat, share in (PARTNER, 3), (RIGHT, 2), (LEFT, 1.5):
        deals, weights = _thinned(deals, weights, int(share * wanted), random)
        if ours := [turn for turn in turns[seat] if said[turn].rules[0] in nodes[turn].rules]:
            hands, calls = measured(deals[:, seat]), [said[turn].call for turn in ours]
            chances = _choosing([nodes[turn] for turn in ours], calls, hands, _LOOSENESS[seat])
            weights *= np.prod(
                chances / [fit_of_call(said[turn], hands) for turn in ours] + _DOUBT[seat], axis=0
            )
    return _thinned(deals, weights, wanted, random)
