"""Acol bidding. This much is light enough for the window; `choice` brings in numpy to choose a call.

agreements/, book      what each call means in a position
options                which calls a hand may honestly make, and which is the book's
judgement              what each is worth, by a network that reads `features` and `prospects`
sampling, simulation   close calls tried out on imagined deals, with `tricks` estimated
"""

from collections.abc import Sequence
from typing import NamedTuple

from sidedeck_bridge.bidding.book import pages
from sidedeck_bridge.bidding.calls import NUMBERS
from sidedeck_bridge.bidding.card import PRESETS, SYSTEMS, ConventionCard, parse_convention_card
from sidedeck_bridge.bidding.conditions import LEVELS, Conditions, both_play
from sidedeck_bridge.rules import STRAINS
from sidedeck_bridge.rules.encoding import SUITS_UP

__all__ = [
    "LEVELS",
    "PRESETS",
    "SYSTEMS",
    "Conditions",
    "ConventionCard",
    "Shown",
    "both_play",
    "explain",
    "parse_convention_card",
    "shown",
]


class Shown(NamedTuple):
    """The least and the most that a player's calls promise. A real hand may lie outside."""

    points: tuple[int, int]  # in high cards
    lengths: dict[str, tuple[int, int]]


def explain(auction: Sequence[str], call: str, conditions: Conditions) -> str:
    """What `call` means if it comes next."""
    return pages(auction, conditions)[-1].explain(NUMBERS[call])


def shown(auction: Sequence[str], conditions: Conditions) -> tuple[Shown, ...]:
    """What the auction says about each hand, North first."""
    position = pages(auction, conditions)[-1].position
    hands = (position.known[(seat - position.seat) % 4] for seat in range(4))
    return tuple(
        Shown(hand.hcp, {STRAINS[suit]: (hand.least[suit], hand.most[suit]) for suit in SUITS_UP})
        for hand in hands
    )
