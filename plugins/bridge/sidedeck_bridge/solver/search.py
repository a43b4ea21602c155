"""One search of one position, in bit sets. The callers vouch for the position."""

from collections.abc import Sequence
from ctypes import byref
from typing import NamedTuple

from sidedeck_bridge.solver.bits import NO_TRUMP, numbers
from sidedeck_bridge.solver.library import Deal, FutureTricks, call

ONE_CARD, BEST_CARDS, ALL_CARDS = 1, 2, 3
_ALWAYS_SEARCH = 1


class Solution(NamedTuple):
    tricks: dict[int, int]  # by card: what the side to play takes from here on, this trick included
    nodes: int  # the work that it took, which unlike the time is the same on every run


def holdings(hands: Sequence[int]) -> tuple[int, ...]:
    return tuple((hand >> shift & 0x1FFF) << 2 for hand in hands for shift in (0, 13, 26, 39))


def position(hands: Sequence[int], trump: int, leader: int, trick: Sequence[int] = ()) -> Deal:
    suits = tuple(card // 13 for card in trick)
    ranks = tuple(card % 13 + 2 for card in trick)
    return Deal(trump, leader, suits, ranks, holdings(hands))


def solve(
    hands: Sequence[int], trump: int, leader: int, trick: Sequence[int] = (), wanted: int = ALL_CARDS
) -> Solution:
    """`hands` no longer hold the cards of `trick`, which `leader` led."""
    found = FutureTricks()
    call("SolveBoard", position(hands, trump, leader, trick), -1, wanted, _ALWAYS_SEARCH, byref(found), 0)
    tricks = {}
    for index in range(found.count):
        ranks = (1 << found.ranks[index] | found.equals[index]) >> 2
        for card in numbers(ranks << 13 * found.suits[index]):
            tricks[card] = found.tricks[index]
    return Solution(tricks, found.nodes)


def forget() -> None:
    """Make the next search's node count independent of earlier searches.

    The solver keeps its transposition table between like deals, and empties it when the trumps change.
    """
    for trump in (0, NO_TRUMP):
        solve([3 << 13 * suit for suit in range(4)], trump, 0, wanted=ONE_CARD)
