"""How the dealer finishes, after each set of cards that the player might have drawn.

The chance that the dealer draws d[r] cards of each rank r, from n[r] of them among N, is

    orders * product of falling(n[r], d[r]) / falling(N, sum of d)

where `orders` counts the sequences in which the dealer would take just those cards. In logarithms the
product is a sum, so one matrix product does it for every dealer's hand after every player's hand. One
rank, the pivot, is left out of that step and put back after like terms are gathered. That makes the
matrix several times smaller, and makes it cheap to take more cards of the pivot out, as splitting needs.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from sidedeck_blackjack.coach.exact.draws import PIPS, Floats, Ints, draws, without

_LONGEST = 13  # more cards than the dealer ever draws
_LOG_ZERO = -150.0


class _Hands(NamedTuple):
    """The dealer's standing hands, sorted into groups with the same total, size and count of the pivot."""

    counts: Ints  # [hand, rank], without the upcard
    orders: Floats
    starts: Ints  # where each group begins
    total: Ints  # of each group: 0 for 17, up to 4 for 21
    size: Ints
    pivots: Ints


def finishes(shoe: Ints, upcard: int, h17: bool, room: int, pivot: int, extra: int) -> Floats:
    """The chances of 17, 18, 19, 20 and 21 (not blackjack), as [set, k, total].

    Each is for the shoe less one of `draws(room)`, and less k more cards of the pivot, from 0 to `extra`.
    """
    hands = _grouped(upcard, h17, pivot)
    rests, which = without(room, pivot)
    ranks, numbers, holds = _holdings(room, pivot)

    ways = _falling(shoe[ranks] - numbers)
    logs = np.log(ways, out=np.full_like(ways, _LOG_ZERO), where=ways > 0)
    terms = holds @ np.take_along_axis(logs, hands.counts.T[ranks], axis=1)
    np.exp(terms, out=terms)
    terms *= hands.orders
    gathered = np.add.reduceat(terms, hands.starts, axis=1)

    gone = np.arange(room // pivot + extra + 1)
    pivot_ways = _falling(shoe[pivot - 1] - gone)[:, hands.pivots]
    all_ways = _falling(shoe.sum() - np.arange(room + len(gone)))[:, hands.size]
    per_way = np.divide(1, all_ways, out=np.zeros_like(all_ways), where=all_ways > 0)
    by_total = hands.total[:, None] == np.arange(5)
    chances = np.empty((len(rests), len(gone), 5))
    sizes = rests.sum(axis=1)
    for size in range(sizes.max() + 1):
        weights = (pivot_ways * per_way[size + gone]).T[:, :, None] * by_total[:, None]
        chances[sizes == size] = np.tensordot(gathered[sizes == size], weights, 1)
    pivots_gone = draws(room).counts[:, pivot - 1, None] + np.arange(extra + 1)
    return np.asarray(chances[which[:, None], pivots_gone])


def _falling(numbers: Ints) -> Floats:
    """[n, k]: the ways to draw k cards in order from n."""
    factors = np.maximum(numbers[:, None] - np.arange(-1.0, _LONGEST), 0)
    factors[:, 0] = 1
    return np.cumprod(factors, axis=1, dtype=np.float64)


@cache
def _holdings(room: int, pivot: int) -> tuple[Ints, Ints, Floats]:
    """Every holding, such as no fives or two threes, as rank and number; and which sets have it."""
    holdings = [(pips - 1, number) for pips in PIPS if pips != pivot for number in range(room // pips + 1)]
    ranks, numbers = np.array(holdings).T
    return ranks, numbers, (without(room, pivot)[0][:, ranks] == numbers).astype(float)


@cache
def _grouped(upcard: int, h17: bool, pivot: int) -> _Hands:
    counts, orders, totals = _standing_hands(upcard, h17)
    marks = (totals, counts.sum(axis=1), counts[:, pivot - 1])
    groups = np.ravel_multi_index(marks, (5, _LONGEST, _LONGEST))
    order = np.argsort(groups)
    found, starts = np.unique(groups[order], return_index=True)
    return _Hands(counts[order], orders[order], starts, *np.unravel_index(found, (5, _LONGEST, _LONGEST)))


@cache
def _standing_hands(upcard: int, h17: bool) -> tuple[Ints, Floats, Ints]:
    """Each draw that the dealer stands on, bar blackjack; its orders; and its total less 17."""
    sets = draws(21 - upcard)
    points, soft = sets.totals((upcard,))
    drawing = (points < 17) | (h17 & soft & (points == 17))
    orders = np.zeros(len(points) + 1)
    orders[0] = 1
    for level in sets.levels:
        np.add.at(orders, sets.after[level], (orders[level] * drawing[level])[:, None])
    blackjack = (points == 21) & (sets.counts.sum(axis=1) == 1)
    stands = ~drawing & ~blackjack & (orders[:-1] > 0)
    return sets.counts[stands], orders[:-1][stands], points[stands] - 17
