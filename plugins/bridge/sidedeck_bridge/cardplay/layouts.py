"""Dealing the unseen cards to fit the auction and the play.

Most evidence concerns one suit. So each suit's splits are weighed by themselves and joined into
thousands of layouts of the right lengths, which the evidence about whole hands then weighs again.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from sidedeck_bridge.cardplay.arrays import Floats
from sidedeck_bridge.cardplay.clues import Clue
from sidedeck_bridge.cardplay.reading import Reading
from sidedeck_bridge.cardplay.sight import Sight
from sidedeck_bridge.holdings import HOLDS, LENGTH, Ints, subsets
from sidedeck_bridge.rules.encoding import ACE, JACK, NOTRUMP, SUITS_DOWN, WHOLE_SUIT, holding_in

CANDIDATES = {2: 2500, 3: 12000}  # by the number of hidden hands
FREAK = 5  # in log-likelihood
_SHIFTS = 13 * np.arange(4)[:, None]
_GOLDEN = (5**0.5 - 1) / 2

Draws = Iterator[tuple[int, ...]]


class Layouts(NamedTuple):
    hands: Ints  # by layout and seat: the cards still held
    weights: Floats  # they add up to 1

    def draws(self, generator: Generator) -> Draws:
        """Layouts by weight, without end. Golden-ratio steps spread even a few draws evenly."""
        ends, start = self.weights.cumsum(), generator.random()
        for step in count():
            yield tuple(self.hands[ends.searchsorted((start + step * _GOLDEN) % 1 * ends[-1])].tolist())


def _splits(sight: Sight, suit: int, generator: Generator) -> Ints:
    """Ways to share a suit's unseen cards, by hidden hand: all for two hands, a random lot for three."""
    cards = holding_in(sight.unseen, suit)
    if len(sight.hidden) == 3:
        bits = 1 << np.flatnonzero(HOLDS[cards])
        owners = generator.integers(3, size=(CANDIDATES[3] // 2, len(bits)))
        return np.array([(owners == place) @ bits for place in range(3)])
    first = subsets(cards)
    splits = np.array([first, cards ^ first])
    lacks = np.array([[holding_in(sight.position.lacks[seat], suit)] for seat in sight.hidden])
    return splits[:, ~(splits & lacks).any(axis=0)]


def _dealt(sight: Sight, splits: Ints, suits: Sequence[int]) -> Ints:
    """The original holdings, by seat, suit and layout, from the unseen ones of these suits."""
    known = np.array(sight.dealt) | np.array(sight.position.played)
    holdings = np.empty((4, 4, splits.shape[-1]), np.int64)
    holdings[:, suits] = known[:, None, None] >> _SHIFTS[list(suits)] & WHOLE_SUIT
    holdings[np.ix_(sight.hidden, suits)] |= splits
    return holdings


def _join(
    sizes: list[Ints], weights: list[Floats], total: int, number: int, generator: Generator
) -> list[Ints]:
    """Pick a split of each suit by weight, given that their sizes must add up to `total`."""
    by_size = [
        np.bincount(size, weight, total + 1)[: total + 1] for size, weight in zip(sizes, weights, strict=True)
    ]
    ways = [np.eye(1, total + 1)[0]]  # for each suit: the weight of the later suits, by their total size
    for table in by_size[:0:-1]:
        ways.insert(0, np.convolve(table, ways[0])[: total + 1])
    picks, room = [], np.full(number, total)
    for size, weight, later in zip(sizes, weights, ways, strict=True):
        pick = np.empty(number, np.int64)
        for left in np.unique(room):
            ends = (weight * np.where(size <= left, later[np.maximum(left - size, 0)], 0)).cumsum()
            these = np.flatnonzero(room == left)
            pick[these] = ends.searchsorted(generator.random(len(these)) * ends[-1], side="right")
        picks.append(pick)
        room -= size[pick]
    return picks


def _alike_together(sight: Sight, splits: Ints) -> Ints:
    """An order by trump break and missing honours, so that evenly spread draws are a fair sample."""
    first = splits[0]
    keys = [first[suit] >> rank & 1 for rank in (JACK, JACK + 1, ACE, ACE - 1) for suit in SUITS_DOWN]
    trump = [] if sight.position.trump == NOTRUMP else [LENGTH[first[sight.position.trump]]]
    return np.lexsort([*LENGTH[first[::-1]], *keys, *trump])


def layouts(sight: Sight, clues: Sequence[Clue], plays: Sequence[Reading], generator: Generator) -> Layouts:
    hidden = sight.hidden
    clues = [clue for clue in clues if any(seat in hidden for seat in clue.seats)]
    # One number stands for the lengths of all the hidden hands but the last, which follows from them.
    places = 40 ** np.arange(len(hidden) - 1)
    total = int(places @ [13 - sight.position.played[seat].bit_count() for seat in hidden[:-1]])
    options, weights = [], []
    for suit in SUITS_DOWN:
        splits = _splits(sight, suit, generator)
        holdings = _dealt(sight, splits[:, None], [suit])
        fit = np.zeros(splits.shape[1])
        fit += sum(clue.fit(holdings) for clue in clues if clue.suits == (suit,))
        fit += sum(play.card_fit(holdings) for play in plays if play.suit == suit)
        options.append(splits)
        weights.append(np.exp(fit - fit.max()))
    number = CANDIDATES[len(hidden)]
    picks = _join([places @ LENGTH[splits[:-1]] for splits in options], weights, total, number, generator)
    picked = [splits[:, pick] for splits, pick in zip(options, picks, strict=True)]
    splits = np.stack(picked[::-1], axis=1)  # (hidden hand, suit, layout)
    holdings = _dealt(sight, splits[:, :, _alike_together(sight, splits)], range(4))
    fit = np.zeros(number)
    fit += sum(clue.fit(holdings) for clue in clues if len(clue.suits) > 1)
    fit += sum(play.suit_fit(holdings) for play in plays if len(play.suits) > 1)
    if sight.position.tricks_left == 13:
        # A whole deal with several voids can take seconds to solve, and the solver cannot be stopped.
        fit -= FREAK * ((holdings == 0).sum(axis=(0, 1)) > 1)
    weight = np.exp(fit - fit.max())
    return Layouts((holdings << _SHIFTS).sum(axis=1).T & ~sight.position.gone, weight / weight.sum())
