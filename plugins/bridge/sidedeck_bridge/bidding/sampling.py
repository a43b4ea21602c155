"""Imagining the three unseen hands, so that they fit the calls made."""

from collections.abc import Sequence
from itertools import product
from math import factorial, prod

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from sidedeck_bridge.bidding.book import Page
from sidedeck_bridge.bidding.hands import Hands, measured
from sidedeck_bridge.bidding.judgement import regrets
from sidedeck_bridge.bidding.known import Known
from sidedeck_bridge.bidding.meaning import Meaning
from sidedeck_bridge.bidding.networks import saved
from sidedeck_bridge.bidding.options import NEVER, firsts, miss, options
from sidedeck_bridge.holdings import HOLDS, Ints

Chances = NDArray[np.float64]

BATCH, BATCHES = 1500, 4
LEFT, PARTNER, RIGHT = 1, 2, 3
# How readily a call is believed to come from a hand that lies so many points outside its meaning.
_BY_MISS = np.array([1, 0.45, 0.2, 0.08, 0.03, 0.01, *[0.003] * NEVER])
_UNUSUAL = 0.25  # and from a hand that fits only a rare meaning of it
# The IMPs by which a player's judgement may differ from ours, and the chance that it is nothing like ours.
_LOOSENESS = {LEFT: 0.6, PARTNER: 0.4, RIGHT: 0.6}
_DOUBT = {LEFT: 0.1, PARTNER: 0.02, RIGHT: 0.1}

_SHAPES = np.array(
    [(*three, 13 - sum(three)) for three in product(range(10), repeat=3) if 4 <= sum(three) <= 13]
)
_WAYS = np.array([1 / prod(map(factorial, shape)) for shape in _SHAPES.tolist()])
_PLACES = 32 ** np.arange(3)  # three lengths name a shape, and such names can be subtracted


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
        one, other = (np.argsort(-odds, kind="stable")[:200] for odds in (first, second))
        names = _SHAPES[:, :3] @ _PLACES
        by_name = np.zeros(32**3)
        by_name[names] = third
        rest = by_name[counts[:3] @ _PLACES - names[one, None] - names[other]]
        self._odds = np.cumsum(first[one, None] * second[other] * rest)
        self._shapes = _SHAPES[one], _SHAPES[other]

    def deal(self, random: Generator) -> Ints:
        """Holdings by deal, seat from mine round, and suit."""
        drawn = np.searchsorted(self._odds, np.sort(random.random(BATCH)) * self._odds[-1], side="right")
        one, other = np.divmod(drawn, len(self._shapes[1]))
        left = self._shapes[0][one]
        both = left + self._shapes[1][other]
        deals = np.empty((BATCH, 4, 4), np.int64)
        deals[:, 0] = self._mine
        rows = np.arange(BATCH)
        for suit, cards in enumerate(self._unseen):
            piles = np.zeros((BATCH, len(cards) + 1), np.int64)
            np.cumsum(random.permuted(np.tile(cards, (BATCH, 1)), axis=1), axis=1, out=piles[:, 1:])
            cut, second_cut = piles[rows, left[:, suit]], piles[rows, both[:, suit]]
            deals[:, 1, suit], deals[:, 2, suit], deals[:, 3, suit] = (
                cut,
                second_cut - cut,
                piles[:, -1] - second_cut,
            )
        return deals


def _fitting(meanings: Sequence[Meaning], hands: Hands) -> Chances:
    """How well each hand fits what a call means."""
    usual = min(row.use for row in meanings)
    fits = [_BY_MISS[miss(row, hands)] * (1 if row.use == usual else _UNUSUAL) for row in meanings]
    best: Chances = np.max(fits, axis=0)
    return best


def fit_of_call(turned: Sequence[Page], turn: int, hands: Hands) -> Chances:
    said = turned[-1].position.said[turn]
    meanings = turned[turn].meanings(said.call)
    return _fitting(meanings if said in meanings else [said], hands)


def _choosing(pages: Sequence[Page], calls: Sequence[int], hands: Hands, looseness: float) -> Chances:
    """For each call, the chance that we would have chosen it with each hand."""
    at, holders = np.divmod(np.arange(len(pages) * len(hands.holdings)), len(hands.holdings))
    found = options(pages, at, hands, holders)
    odds = np.exp(-regrets(saved("judgement"), found, hands, holders) / looseness)
    made, starts = found.calls == np.take(calls, at[found.turns]), firsts(found.turns)
    chances: Chances = np.add.reduceat(odds * made, starts) / np.add.reduceat(odds, starts)
    return chances.reshape(len(pages), -1)


def _thinned(deals: Ints, weights: Chances, wanted: int, random: Generator) -> tuple[Ints, Chances]:
    """Priority sampling: no deal is taken twice, and the weights stay unbiased."""
    priorities = weights / (1 - random.random(len(weights)))
    order = np.argsort(-priorities)
    kept = random.permutation(order[:wanted])
    return deals[kept], np.maximum(weights[kept], priorities[order[wanted]])


def sample(mine: Ints, turned: Sequence[Page], wanted: int, random: Generator) -> tuple[Ints, Chances]:
    """Deals and their weights. Calls that no hand would make only lower the weights, so it never fails.

    Many deals are tried against what the calls mean, which is quick. The best of them are then weighed by
    whether each player would have chosen those calls, and so by the calls that were not made.
    """
    position = turned[-1].position
    said = position.said
    turns = {seat: range((len(said) + seat) % 4, len(said), 4) for seat in (PARTNER, RIGHT, LEFT)}

    dealer = _Dealer(mine, position.known[1:])
    deals, weights = np.empty((0, 4, 4), np.int64), np.empty(0)
    while len(deals) < BATCHES * BATCH and weights.sum() < 2 * wanted:
        batch, fit = dealer.deal(random), np.ones(BATCH)
        for seat in turns:
            hands = measured(batch[:, seat])
            for turn in turns[seat]:
                fit *= fit_of_call(turned, turn, hands)
        deals, weights = np.concatenate([deals, batch]), np.concatenate([weights, fit])
    for seat, share in (PARTNER, 3), (RIGHT, 2), (LEFT, 1.5):
        deals, weights = _thinned(deals, weights, int(share * wanted), random)
        if ours := [turn for turn in turns[seat] if said[turn] in turned[turn].rows]:
            hands, calls = measured(deals[:, seat]), [said[turn].call for turn in ours]
            chances = _choosing([turned[turn] for turn in ours], calls, hands, _LOOSENESS[seat])
            weights *= np.prod(
                chances / [fit_of_call(turned, turn, hands) for turn in ours] + _DOUBT[seat], axis=0
            )
    return _thinned(deals, weights, wanted, random)
