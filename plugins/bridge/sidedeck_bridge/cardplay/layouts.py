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
from sidedeck_bridge.cardplay.play_evidence import PlayedCard
from sidedeck_bridge.cardplay.seat_view import SeatView
from sidedeck_bridge.holdings import HOLDS, LENGTH, Ints, subsets
from sidedeck_bridge.rules.encoding import ACE, JACK, KING, NOTRUMP, QUEEN, SUITS_DOWN, WHOLE_SUIT, holding_in

POOL_SIZE = {2: 2500, 3: 12000}  # layouts dealt, by the number of hidden hands
FREAK_PENALTY = 5  # in log-likelihood
LENGTH_BASE = 40  # above any total of lengths that matters, so that two totals pack into one number
_SHIFTS = 13 * np.arange(4)[:, None]  # (suit, 1): where each suit starts in a bit set
_GOLDEN = (5**0.5 - 1) / 2

LayoutStream = Iterator[tuple[int, ...]]


class LayoutPool(NamedTuple):
    hands: Ints  # (layout, seat): the cards still held
    weights: Floats  # (layout,): they add up to 1

    def draws(self, generator: Generator) -> LayoutStream:
        """Draw layouts by weight, without end. Golden-ratio steps spread even a few draws evenly."""
        ends, start = self.weights.cumsum(), generator.random()
        for step in count():
            yield tuple(self.hands[ends.searchsorted((start + step * _GOLDEN) % 1 * ends[-1])].tolist())


def _splits(seat_view: SeatView, suit: int, generator: Generator) -> Ints:
    """(hidden hand, split): the ways to share a suit's unseen cards. For three hands it is a sample."""
    cards = holding_in(seat_view.unseen, suit)
    if len(seat_view.hidden) == 3:
        bits = 1 << np.flatnonzero(HOLDS[cards])
        owners = generator.integers(3, size=(POOL_SIZE[3] // 2, len(bits)))
        return np.array([(owners == place) @ bits for place in range(3)])
    first = subsets(cards)
    splits = np.array([first, cards ^ first])
    voids = np.array([[holding_in(seat_view.position.voids[seat], suit)] for seat in seat_view.hidden])
    return splits[:, ~(splits & voids).any(axis=0)]


def _dealt(seat_view: SeatView, splits: Ints, suits: Sequence[int]) -> Ints:
    """(seat, suit, layout): the holdings as dealt, in `suits` only. `splits` has their unseen cards."""
    known = np.array(seat_view.dealt) | np.array(seat_view.position.played)
    holdings = np.empty((4, 4, splits.shape[-1]), np.int64)
    holdings[:, suits] = known[:, None, None] >> _SHIFTS[list(suits)] & WHOLE_SUIT
    holdings[np.ix_(seat_view.hidden, suits)] |= splits
    return holdings


def _join(
    sizes: list[Ints], weights: list[Floats], total: int, number: int, generator: Generator
) -> list[Ints]:
    """Pick `number` splits of each suit by weight, so that each layout's sizes add up to `total`.

    `sizes` and `weights` hold a (split,) array for each suit. The result has a (layout,) array of indices.
    """
    by_size = [
        np.bincount(size, weight, total + 1)[: total + 1] for size, weight in zip(sizes, weights, strict=True)
    ]
    ways = [np.eye(1, total + 1)[0]]  # for each suit: the weight of the later suits, by their total size
    for table in by_size[:0:-1]:
        ways.insert(0, np.convolve(table, ways[0])[: total + 1])
    picks, room = [], np.full(number, total)
    for size, weight, later in zip(sizes, weights, ways, strict=True):
        pick = np.empty(number, np.int64)
        for left in np.flatnonzero(np.bincount(room)):  # np.unique would take 30 ms to import its parts
            ends = (weight * np.where(size <= left, later[np.maximum(left - size, 0)], 0)).cumsum()
            these = np.flatnonzero(room == left)
            pick[these] = ends.searchsorted(generator.random(len(these)) * ends[-1], side="right")
        picks.append(pick)
        room -= size[pick]
    return picks


def _stratified_order(seat_view: SeatView, splits: Ints) -> Ints:
    """Sort layouts by trump break and missing honours, so that evenly spread draws are a fair sample."""
    first = splits[0]
    keys = [first[suit] >> rank & 1 for rank in (JACK, QUEEN, ACE, KING) for suit in SUITS_DOWN]
    trump = [] if seat_view.position.trump == NOTRUMP else [LENGTH[first[seat_view.position.trump]]]
    return np.lexsort([*LENGTH[first[::-1]], *keys, *trump])


def layout_pool(
    seat_view: SeatView, clues: Sequence[Clue], plays: Sequence[PlayedCard], generator: Generator
) -> LayoutPool:
    hidden = seat_view.hidden
    clues = [clue for clue in clues if any(seat in hidden for seat in clue.seats)]
    # One number stands for the lengths of all the hidden hands but the last, which follows from them.
    places = LENGTH_BASE ** np.arange(len(hidden) - 1)
    total = int(places @ [13 - seat_view.position.played[seat].bit_count() for seat in hidden[:-1]])
    options, weights = [], []
    for suit in SUITS_DOWN:
        splits = _splits(seat_view, suit, generator)
        holdings = _dealt(seat_view, splits[:, None], [suit])
        fit = np.zeros(splits.shape[1])
        fit += sum(clue.fit(holdings) for clue in clues if clue.suits == (suit,))
        fit += sum(play.card_fit(holdings) for play in plays if play.suit == suit)
        options.append(splits)
        weights.append(np.exp(fit - fit.max()))
    number = POOL_SIZE[len(hidden)]
    picks = _join([places @ LENGTH[splits[:-1]] for splits in options], weights, total, number, generator)
    picked = [splits[:, pick] for splits, pick in zip(options, picks, strict=True)]
    splits = np.stack(picked[::-1], axis=1)  # (hidden hand, suit, layout)
    holdings = _dealt(seat_view, splits[:, :, _stratified_order(seat_view, splits)], range(4))
    fit = np.zeros(number)
    fit += sum(clue.fit(holdings) for clue in clues if len(clue.suits) > 1)
    fit += sum(play.suit_fit(holdings) for play in plays if len(play.suits) > 1)
    if seat_view.position.tricks_left == 13:
        # A whole deal with several voids can take seconds to solve, and the solver cannot be stopped.
        fit -= FREAK_PENALTY * ((holdings == 0).sum(axis=(0, 1)) > 1)
    weight = np.exp(fit - fit.max())
    return LayoutPool((holdings << _SHIFTS).sum(axis=1).T & ~seat_view.position.gone, weight / weight.sum())
