"""One search of one position, in bit sets. The caller must make sure that the position is legal."""

from collections.abc import Sequence
from ctypes import byref
from typing import NamedTuple

from sidedeck_bridge.rules.encoding import NOTRUMP, SUITS_DOWN, holding_in, numbers
from sidedeck_bridge.solver.library import Deal, FutureTricks, borrowed

ONE_CARD, BEST_CARDS, ALL_CARDS = 1, 2, 3  # DDS's `solutions`: which cards to find the value of
_MOST_TRICKS, _NO_TRICKS = -1, 0  # DDS's `target`
_ALWAYS_SEARCH = 1  # DDS's `mode`: find the value even of a forced card
_DDS_TWO = 2  # DDS numbers the ranks from 2 to 14

# DDS counts strains from spades down to clubs, and then no-trumps. Indexing this converts either way.
DDS_ORDER = (*SUITS_DOWN, NOTRUMP)


class Solution(NamedTuple):
    tricks: dict[int, int]  # by card: what the side to play takes from here on, this trick included
    nodes: int  # the work that it took, which unlike the time is the same on every run


def holdings(hands: Sequence[int]) -> tuple[int, ...]:
    """Sixteen holdings as DDS takes them: spades first, with the two as bit 2."""
    return tuple(holding_in(hand, suit) << _DDS_TWO for hand in hands for suit in SUITS_DOWN)


def _deal(hands: Sequence[int], trump: int, leader: int, trick: Sequence[int] = ()) -> Deal:
    suits = tuple(DDS_ORDER[card // 13] for card in trick)
    ranks = tuple(card % 13 + _DDS_TWO for card in trick)
    return Deal(DDS_ORDER[trump], leader, suits, ranks, holdings(hands))


def solve(
    hands: Sequence[int],
    trump: int,
    leader: int,
    trick: Sequence[int] = (),
    wanted: int = ALL_CARDS,
    *,
    afresh: bool = False,
) -> Solution:
    """Solve a position. `hands` no longer hold the cards of `trick`, which `leader` led.

    With `afresh`, the solver first forgets earlier searches, so that the count of nodes repeats.
    """
    found = FutureTricks()
    with borrowed() as solver:
        if afresh:  # a change of trumps empties its memory, and a target of no tricks needs no search
            other = _deal(hands, (trump + 1) % 5, leader, trick)
            solver.call("SolveBoard", other, _NO_TRICKS, ONE_CARD, _ALWAYS_SEARCH, byref(found), 0)
        deal = _deal(hands, trump, leader, trick)
        solver.call("SolveBoard", deal, _MOST_TRICKS, wanted, _ALWAYS_SEARCH, byref(found), 0)
    tricks = {}
    for index in range(found.count):
        ranks = (1 << found.ranks[index] | found.equals[index]) >> _DDS_TWO
        for card in numbers(ranks << 13 * DDS_ORDER[found.suits[index]]):
            tricks[card] = found.tricks[index]
    return Solution(tricks, found.nodes)
