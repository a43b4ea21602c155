"""One search of one position, in bit sets. The callers vouch for the position."""

from collections.abc import Sequence
from ctypes import byref
from typing import NamedTuple

from sidedeck_bridge.rules.encoding import NOTRUMP, SUITS_DOWN, holding_in, numbers
from sidedeck_bridge.solver.library import Deal, FutureTricks, borrowed

ONE_CARD, BEST_CARDS, ALL_CARDS = 1, 2, 3
_MOST_TRICKS, _NO_TRICKS = -1, 0  # what a search aims for
_ALWAYS_SEARCH = 1

# DDS counts strains from spades down to clubs, and then no-trumps. Indexing this converts either way.
DDS_ORDER = (*SUITS_DOWN, NOTRUMP)


class Solution(NamedTuple):
    tricks: dict[int, int]  # by card: what the side to play takes from here on, this trick included
    nodes: int  # the work that it took, which unlike the time is the same on every run


def holdings(hands: Sequence[int]) -> tuple[int, ...]:
    """Sixteen holdings as DDS takes them: spades first, with the two as bit 2."""
    return tuple(holding_in(hand, suit) << 2 for hand in hands for suit in SUITS_DOWN)


def _deal(hands: Sequence[int], trump: int, leader: int, trick: Sequence[int] = ()) -> Deal:
    suits = tuple(DDS_ORDER[card // 13] for card in trick)
    ranks = tuple(card % 13 + 2 for card in trick)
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
    """`hands` no longer hold the cards of `trick`, which `leader` led.

    Solved `afresh`, its nodes do not depend on what that solver did before.
    """
    found = FutureTricks()
    with borrowed() as solver:
        if afresh:  # a change of trumps empties the solver's memory, and no tricks take no search
            other = _deal(hands, (trump + 1) % 5, leader, trick)
            solver.call("SolveBoard", other, _NO_TRICKS, ONE_CARD, _ALWAYS_SEARCH, byref(found), 0)
        deal = _deal(hands, trump, leader, trick)
        solver.call("SolveBoard", deal, _MOST_TRICKS, wanted, _ALWAYS_SEARCH, byref(found), 0)
    tricks = {}
    for index in range(found.count):
        ranks = (1 << found.ranks[index] | found.equals[index]) >> 2
        for card in numbers(ranks << 13 * DDS_ORDER[found.suits[index]]):
            tricks[card] = found.tricks[index]
    return Solution(tricks, found.nodes)
