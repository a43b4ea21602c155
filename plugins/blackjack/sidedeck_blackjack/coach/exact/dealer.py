"""The chance of each total that the dealer stands on, after each set of cards that the player might draw.

The chance that the dealer draws d[r] cards of each rank r, from n[r] of them among N, is

    orders * product of falling(n[r], d[r]) / falling(N, sum of d)

where falling(n, d) is n * (n - 1) * ... to d factors, and `orders` counts the sequences in which the
dealer would take just those cards. In logarithms the product is a sum, so one matrix product does it for
every dealer's hand after every player's set.

One rank, the pivot, is left out of that step and put back after like terms are gathered. That makes the
matrix several times smaller, and makes it cheap to take more cards of the pivot out, as splitting needs.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from sidedeck_blackjack.coach.exact.card_sets import (
    EMPTY,
    MOST_PIPS,
    RANK_PIPS,
    Floats,
    Ints,
    card_sets,
    sets_without,
)

STANDING_TOTALS = np.arange(17, 22)  # [total]

_DRAW_LIMIT = 13  # more cards than the dealer ever draws
_LOG_ZERO = -150.0  # stands in for minus infinity, which a matrix product would turn into NaN


class _DealerHands(NamedTuple):
    """The dealer's standing hands, sorted into groups with the same total, size and count of the pivot."""

    counts: Ints  # [hand, rank], without the upcard
    orders: Floats  # [hand]
    starts: Ints  # [group]: its first hand
    total: Ints  # [group]: an index into STANDING_TOTALS
    size: Ints  # [group]: the cards drawn
    pivots: Ints  # [group]: how many of those are of the pivot


def dealer_totals(
    shoe: Ints | Floats, upcard: int, h17: bool, max_pips: int, pivot: int, most_removed: int
) -> Floats:
    """[set, removed, total]: the chances of 17, 18, 19, 20 and 21 (but not blackjack).

    Each is for `shoe`, which is [rank], less one of `card_sets(max_pips)`, and less from 0 to
    `most_removed` more cards of the pivot.
    """
    hands = _grouped_hands(upcard, h17, pivot)
    remainders, remainder_of = sets_without(max_pips, pivot)
    ranks, numbers, has_holding = _holdings(max_pips, pivot)

    # The ways to draw each dealer's hand, counting every rank but the pivot.
    ways = _falling(shoe[ranks] - numbers)  # [holding, cards drawn]
    logs = np.log(ways, out=np.full_like(ways, _LOG_ZERO), where=ways > 0)
    hand_ways = has_holding @ np.take_along_axis(logs, hands.counts.T[ranks], axis=1)  # [remainder, hand]
    np.exp(hand_ways, out=hand_ways)
    hand_ways *= hands.orders
    group_ways = np.add.reduceat(hand_ways, hands.starts, axis=1)  # [remainder, group]

    # Put the pivot back, for each number of its cards that may be gone, and divide by all the ways.
    gone = np.arange(max_pips // pivot + most_removed + 1)
    pivot_ways = _falling(shoe[pivot - 1] - gone)[:, hands.pivots]  # [gone, group]
    all_ways = _falling(shoe.sum() - np.arange(max_pips + len(gone)))[:, hands.size]  # [cards out, group]
    per_way = np.divide(1, all_ways, out=np.zeros_like(all_ways), where=all_ways > 0)
    has_total = hands.total[:, None] == np.arange(len(STANDING_TOTALS))  # [group, total]
    chances = np.empty((len(remainders), len(gone), len(STANDING_TOTALS)))
    sizes = remainders.sum(axis=1)  # [remainder]
    for size in range(sizes.max() + 1):
        per_group = (pivot_ways * per_way[size + gone]).T  # [group, gone]
        weights = per_group[:, :, None] * has_total[:, None]  # [group, gone, total]
        chances[sizes == size] = np.tensordot(group_ways[sizes == size], weights, 1)

    in_set = card_sets(max_pips).counts[:, pivot - 1]  # [set]
    return np.asarray(chances[remainder_of[:, None], in_set[:, None] + np.arange(most_removed + 1)])


def _falling(numbers: Ints | Floats) -> Floats:
    """[number, cards drawn]: the ways to draw that many cards, in order, from each number of cards."""
    factors = np.maximum(numbers[:, None] - np.arange(-1.0, _DRAW_LIMIT), 0)
    factors[:, 0] = 1  # there is one way to draw nothing
    return np.cumprod(factors, axis=1, dtype=np.float64)


@cache
def _holdings(max_pips: int, pivot: int) -> tuple[Ints, Ints, Floats]:
    """A holding is a number of cards of one rank, such as no fives or two threes.

    Returns each one's rank and number as [holding], and which remainders have it as [remainder, holding].
    """
    holdings = [
        (pips - 1, number) for pips in RANK_PIPS if pips != pivot for number in range(max_pips // pips + 1)
    ]
    ranks, numbers = np.array(holdings).T
    remainders, _ = sets_without(max_pips, pivot)
    return ranks, numbers, (remainders[:, ranks] == numbers).astype(float)


@cache
def _grouped_hands(upcard: int, h17: bool, pivot: int) -> _DealerHands:
    counts, orders, totals = _standing_hands(upcard, h17)
    key_shape = (len(STANDING_TOTALS), _DRAW_LIMIT, _DRAW_LIMIT)
    keys = np.ravel_multi_index((totals, counts.sum(axis=1), counts[:, pivot - 1]), key_shape)  # [hand]
    order = np.argsort(keys)
    group_keys, starts = np.unique(keys[order], return_index=True)
    return _DealerHands(counts[order], orders[order], starts, *np.unravel_index(group_keys, key_shape))


@cache
def _standing_hands(upcard: int, h17: bool) -> tuple[Ints, Floats, Ints]:
    """The `counts`, `orders` and `total` of each hand that the dealer stands on, other than blackjack."""
    sets = card_sets(MOST_PIPS - upcard)
    points, soft = sets.totals((upcard,))
    draws_on = (points < 17) | (h17 & soft & (points == 17))  # [set]
    orders = np.zeros(len(points) + 1)  # [set], and a last one that collects the busts
    orders[EMPTY] = 1
    for level in sets.by_pips:
        np.add.at(orders, sets.after[level], (orders[level] * draws_on[level])[:, None])
    orders = orders[:-1]
    blackjack = (points == 21) & (sets.counts.sum(axis=1) == 1)
    stands = ~draws_on & ~blackjack & (orders > 0)
    return sets.counts[stands], orders[stands], points[stands] - STANDING_TOTALS[0]
