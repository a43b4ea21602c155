"""What everyone at the table knows before the first call."""

from typing import NamedTuple

from sidedeck_bridge.bidding.card import ConventionCard, parse_convention_card
from sidedeck_bridge.rules import Vulnerability

LEVELS = {"beginner": "Beginner", "club": "Club", "expert": "Expert"}

Cards = tuple[ConventionCard, ConventionCard]  # by side


def both_play(system: str) -> Cards:
    """The same card for each side, from a preset's name or a card's text."""
    return parse_convention_card(system), parse_convention_card(system)


class Conditions(NamedTuple):
    dealer: int = 0
    vulnerable: Vulnerability = (False, False)
    cards: Cards = (ConventionCard(), ConventionCard())
    natural: frozenset[int] = frozenset()  # seats that answer Stayman, Gerber and Blackwood, but start none
    partscore: tuple[int, int] | None = None  # each side's points below the line; None at duplicate
    matchpoints: bool = False  # any better score wins as much as any other; otherwise its size counts
