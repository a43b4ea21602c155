"""Deals that fit an order for each seat, all equally likely. Importing this brings in numpy.

The rarest hand is drawn exactly, from counts of the holdings that fit. The other 39 cards are shuffled,
and the deal is kept if it fits. Every hand leaves the same number of shuffles, so this favours no deal.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from sidedeck import Problem
from sidedeck_bridge.dealing.orders import SHAPES, Order, parse_order
from sidedeck_bridge.holdings import HCP, LENGTH, Ints
from sidedeck_bridge.rules import SEAT_NAMES, SUIT_NAMES, SUITS, Board, Deal, sort_hand, standard_conditions
from sidedeck_bridge.rules.encoding import NUMBERED_CARDS, SUITS_DOWN, WHOLE_SUIT, numbers

RAREST = 100_000  # shuffles for each deal found, beyond which an order is too rare
_FIRST_TRIES = 5 * RAREST  # before an order can be called so
_BATCH = 10_000
_PACK_POINTS, _SUIT_POINTS = 40, 10

_SHIFTS = 13 * np.array(SUITS_DOWN)  # of each suit in a bit set, spades first as in a shape
_LENGTHS: Ints = np.array(SHAPES)  # (shape, suit)
# Holdings are sorted into kinds by their length and points.
_KINDS = LENGTH * (_SUIT_POINTS + 1) + HCP
_BY_KIND = np.argsort(_KINDS, kind="stable")
_WAYS = np.bincount(_KINDS, minlength=14 * (_SUIT_POINTS + 1)).reshape(14, -1)  # (length, points)
_STARTS = (_WAYS.cumsum() - _WAYS.ravel()).reshape(14, -1)  # (length, points): its first place in _BY_KIND


def _count_ways() -> Ints:
    """(suit, shape, points): the ways in which this suit and the later ones hold those points."""
    ways = np.zeros((5, len(SHAPES), _PACK_POINTS + 1), np.int64)
    ways[4, :, 0] = 1
    for suit in reversed(range(4)):
        for points in range(_SUIT_POINTS + 1):
            later = ways[suit + 1, :, : _PACK_POINTS + 1 - points]
            ways[suit, :, points:] += _WAYS[_LENGTHS[:, suit], points, None] * later
    return ways


_WAYS_FROM = _count_ways()


def boards_to_order(orders: Sequence[Sequence[str]], count: int, seed: int | None = None) -> list[Board]:
    """Numbered boards, with the standard dealers and vulnerabilities. `orders` are by dealer, then seat."""
    generator = np.random.default_rng(seed and abs(seed))
    deals = {each: _deals(_allowed(each), generator) for each in dict.fromkeys(map(tuple, orders))}
    boards = []
    for number in range(1, count + 1):
        dealer, vul = standard_conditions(number)
        boards.append(Board(next(deals[tuple(orders[dealer])]), dealer, vul, number=str(number)))
    return boards


def _allowed(orders: Sequence[str]) -> Ints:
    """(seat, shape, points): how many hands of that kind fit the seat's order. Refuses the impossible."""
    counts = np.zeros((4, *_WAYS_FROM[0].shape), np.int64)
    for seat, text in enumerate(orders):
        try:
            order = parse_order(text)
        except Problem as problem:
            raise Problem(f"{SEAT_NAMES[seat]}: {problem}.") from None
        counts[seat] = _hands_that_fit(order)
        if not counts[seat].any():
            reach = np.flatnonzero(_hands_that_fit(Order(shapes=order.shapes)).any(axis=0))
            limits = f"at least {reach[0]} points, and at most {reach[-1]}"
            raise Problem(f"{SEAT_NAMES[seat]}: that shape has {limits}.")
    _check_total([np.flatnonzero(each.any(axis=0)) for each in counts], _PACK_POINTS, "points")
    lengths = [_LENGTHS[each.any(axis=1)] for each in counts]
    for place, suit in enumerate(SUITS):
        _check_total([each[:, place] for each in lengths], 13, f"{SUIT_NAMES[suit]}s")
    _check_shapes(lengths)
    return counts


def _hands_that_fit(order: Order) -> Ints:
    shapes = np.array(list(map(set(order.shapes).__contains__, SHAPES)))
    fits: Ints = _WAYS_FROM[0] * np.outer(shapes, np.isin(np.arange(_PACK_POINTS + 1), order.points))
    return fits


def _check_total(by_seat: Sequence[Ints], whole: int, what: str) -> None:
    least, most = sum(each.min() for each in by_seat), sum(each.max() for each in by_seat)
    if least > whole:
        raise Problem(f"No deal fits: the orders need at least {least} {what}, and the pack has {whole}.")
    if most < whole:
        raise Problem(f"No deal fits: the orders allow at most {most} {what}, and the pack has {whole}.")


def _check_shapes(lengths: Sequence[Ints]) -> None:
    """Can one shape for each seat use up every suit? The clubs follow from the other three."""
    used = np.zeros((14, 14, 14), bool)
    used[0, 0, 0] = True
    for shapes in lengths:
        before, used = used, np.zeros_like(used)
        for spades, hearts, diamonds, _ in shapes.tolist():
            used[spades:, hearts:, diamonds:] |= before[: 14 - spades, : 14 - hearts, : 14 - diamonds]
    if not used[13, 13, 13]:
        raise Problem("No deal fits: no four shapes that the orders allow make up a pack.")


def _deals(counts: Ints, generator: Generator) -> Iterator[Deal]:
    rarest, *others = np.argsort(counts.sum(axis=(1, 2)), kind="stable").tolist()
    fits = np.zeros((4, 14, 14, 14, _PACK_POINTS + 1), bool)  # (seat, spades, hearts, diamonds, points)
    fits[:, _LENGTHS[:, 0], _LENGTHS[:, 1], _LENGTHS[:, 2]] = counts > 0
    tries = found = 0
    while tries < _FIRST_TRIES + found * RAREST:
        hands = np.empty((4, _BATCH), np.int64)  # (seat, deal), as bit sets
        hands[rarest] = _draw(counts[rarest], generator)
        hands[others] = _shuffle_rest(hands[rarest], generator)
        for seat in others:
            holdings = hands[seat] >> _SHIFTS[:, None] & WHOLE_SUIT  # (suit, deal)
            hands = hands[:, fits[(seat, *LENGTH[holdings[:3]], HCP[holdings].sum(axis=0))]]
        tries, found = tries + _BATCH, found + hands.shape[1]
        for deal in hands.T.tolist():
            yield tuple(sort_hand(NUMBERED_CARDS[number] for number in numbers(hand)) for hand in deal)
    raise Problem(
        f"Those orders are too rare: {found:,} of {tries:,} deals fitted, even with {SEAT_NAMES[rarest]}'s "
        "hand made to fit. Widen one of the others."
    )


def _pick(weights: NDArray[np.int64], generator: Generator) -> Ints:
    """A column of each row, in proportion to its weight."""
    ends = weights.cumsum(axis=1)
    picked: Ints = (ends <= generator.integers(ends[:, -1])[:, None]).sum(axis=1)
    return picked


def _draw(counts: Ints, generator: Generator) -> Ints:
    """A batch of hands: a shape and points, then each suit's share of the points, then its cards."""
    ends = counts.cumsum()
    kinds = ends.searchsorted(generator.integers(ends[-1], size=_BATCH), side="right")
    shapes, left = np.divmod(kinds, _PACK_POINTS + 1)
    hands = np.zeros(_BATCH, np.int64)
    for suit in range(4):
        lengths = _LENGTHS[shapes, suit]
        after = left[:, None] - np.arange(_SUIT_POINTS + 1)  # (hand, this suit's points)
        later_ways = _WAYS_FROM[suit + 1, shapes[:, None], after] * (after >= 0)
        points = _pick(_WAYS[lengths] * later_ways, generator)
        places = _STARTS[lengths, points] + generator.integers(_WAYS[lengths, points])
        hands |= _BY_KIND[places] << _SHIFTS[suit]
        left = left - points
    return hands


def _shuffle_rest(hands: Ints, generator: Generator) -> Ints:
    """(other seat, deal): the cards that each of `hands` leaves, shared out at random."""
    bits = 1 << np.arange(52)
    rest = np.broadcast_to(bits, (len(hands), 52))[hands[:, None] & bits == 0].reshape(-1, 39)
    shared: Ints = generator.permuted(rest, axis=1).reshape(-1, 3, 13).sum(axis=2).T
    return shared
