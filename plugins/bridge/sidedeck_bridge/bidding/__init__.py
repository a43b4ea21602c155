"""Natural bidding by a convention card. This much is light enough for the window.

It needs no numpy, and the agreements are imported only when first read.

card, conditions     what each pair has agreed, and what the whole table knows
agreements/, book    the rules for each position, and so what each call means
wording, notes       those meanings in words, for one call and for the whole card
choice               a robot's call, chosen by judgement/ among those that are true of its hand
inference            the hands and deals that fit an auction
"""

import sys
from collections.abc import Sequence
from typing import NamedTuple

from sidedeck_bridge.bidding.calls import NUMBERS
from sidedeck_bridge.bidding.card import CHOICES, PRESETS, SYSTEMS, ConventionCard, parse_convention_card
from sidedeck_bridge.bidding.conditions import LEVELS, Conditions, both_play
from sidedeck_bridge.rules import STRAINS
from sidedeck_bridge.rules.encoding import SUITS_UP

__all__ = [
    "CHOICES",
    "LEVELS",
    "PRESETS",
    "SYSTEMS",
    "Conditions",
    "ConventionCard",
    "Shown",
    "artificial_calls",
    "both_play",
    "explain",
    "forget",
    "parse_convention_card",
    "shown",
    "system_notes",
]


class Shown(NamedTuple):
    """The least and the most that a player's calls promise. A person's hand may lie outside."""

    points: tuple[int, int]  # in high cards
    lengths: dict[str, tuple[int, int]]


def explain(auction: Sequence[str], call: str, conditions: Conditions) -> str:
    """What `call` means if it comes next."""
    from sidedeck_bridge.bidding.book import path

    return path(auction, conditions)[-1].explain(NUMBERS[call])


def artificial_calls(auction: Sequence[str], conditions: Conditions) -> frozenset[int]:
    """The places in the auction of the calls that are conventions."""
    from sidedeck_bridge.bidding.book import path

    nodes = path(auction, conditions)
    return frozenset(
        place for place, call in enumerate(auction) if nodes[place].meaning(NUMBERS[call]).artificial
    )


def shown(auction: Sequence[str], conditions: Conditions) -> tuple[Shown, ...]:
    """What the auction says about each hand, North first."""
    from sidedeck_bridge.bidding.book import path

    position = path(auction, conditions)[-1].position
    hands = (position.promised[(seat - position.seat) % 4] for seat in range(4))
    return tuple(
        Shown(hand.hcp, {STRAINS[suit]: (hand.least[suit], hand.most[suit]) for suit in SUITS_UP})
        for hand in hands
    )


def system_notes(card: ConventionCard) -> str:
    """In the markup of the host's help: `# heading`, and `term | meaning` for a row."""
    from sidedeck_bridge.bidding.notes import sections

    return "\n\n".join("\n".join([f"# {heading}", "", *rows]) for heading, rows in sections(card).items())


def forget() -> None:
    """Free the memory held by the auctions that have been read."""
    if book := sys.modules.get(f"{__name__}.book"):
        book.forget()
