"""Imagining the three unseen hands, so that they fit the calls made."""

from collections.abc import Sequence
from itertools import product
from math import factorial, prod

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from sidedeck_bridge.bidding.book import Page
from sidedeck_bridge.bidding.hands import CARDS, Hands, Ints
from sidedeck_bridge.bidding.known import Known
from sidedeck_bridge.bidding.meaning import JUDGED
from sidedeck_bridge.bidding.needs import stretched

Weights = NDArray[np.float64]

BATCH, BATCHES = 1500, 6
# How readily a call is believed to come from a hand with which the book would have done otherwise.
STRETCHED, UNLIKELY, WRONG = 0.2, 0.02, 0.002

_SHAPES = np.array(
    [(*three, 13 - sum(three)) for three in product(range(10), repeat=3) if 4 <= sum(three) <= 13]
)
_WAYS = np.array([1 / prod(map(factorial, shape)) for shape in _SHAPES.tolist()])
_PLACES = 32 ** np.arange(3)  # three lengths name a shape, and such names can be subtracted


def _shape_odds(known: Known) -> Weights:
    outside = np.maximum(known.least - _SHAPES, 0) + np.maximum(_SHAPES - known.most, 0)
    odds: Weights = _WAYS * 0.1 ** outside.sum(axis=1)
    return odds


class _Dealer:
    """Deals shapes first, by their exact odds, so that rare distributions cost no more than common ones."""

    def __init__(self, mine: Ints, others: Sequence[Known]) -> None:
        self._mine = mine
        self._unseen = [1 << np.flatnonzero(CARDS[holding] == 0) for holding in mine]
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


def _belief(hands: Hands, page: Page, call: int) -> Weights:
    """How likely each hand is to have made a call."""
    by_book = near = far = 0
    for row, fitting in hands.sort(page, hands.all):
        if row.call == call:
            by_book |= fitting
    for row in page.meanings(call):
        if row.use >= JUDGED or not row.needs:
            far |= hands.meeting(row.needs, hands.all)
        else:
            near |= hands.meeting((stretched(need, 1) for need in row.needs), hands.all)
            far |= hands.meeting((stretched(need, 3) for need in row.needs), hands.all)
    return np.select(
        [hands.mask(by_book), hands.mask(near), hands.mask(far)], [1, STRETCHED, UNLIKELY], WRONG
    )


def sample(mine: Ints, turned: Sequence[Page], wanted: int, random: Generator) -> tuple[Ints, Weights]:
    """Deals and their weights. Calls that no hand would make only lower the weights, so it never fails."""
    position = turned[-1].position
    dealer = _Dealer(mine, position.known[1:])
    batches: list[Ints] = []
    beliefs: list[Weights] = []
    while len(batches) < BATCHES and sum(map(np.sum, beliefs)) < 0.7 * wanted:
        deals, belief = dealer.deal(random), np.ones(BATCH)
        for seat in (1, 2, 3):
            hands = Hands(deals[:, seat])
            for turn in range((len(position.said) + seat) % 4, len(position.said), 4):
                belief *= _belief(hands, turned[turn], position.said[turn].call)
        batches.append(deals)
        beliefs.append(belief)
    # Priority sampling: no deal is taken twice, and the weights stay unbiased.
    weights = np.concatenate(beliefs)
    priorities = weights / (1 - random.random(len(weights)))
    order = np.argsort(-priorities)
    weights = np.maximum(weights[order[:wanted]], priorities[order[wanted]])
    shuffled = random.permutation(wanted)
    return np.concatenate(batches)[order[shuffled]], weights[shuffled]
