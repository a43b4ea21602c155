"""Strains, cards and hands as numbers: the one encoding that the robots and the solver share.

A strain is its place in `STRAINS`, from clubs up to no-trumps. A rank runs from 0 for the two to 12 for
the ace, and card number `13 * suit + rank` has both. A set of cards is an integer with the bit of each
card's number set, and a holding is one suit's 13 bits of that.
"""

from collections.abc import Iterable

from sidedeck import Card
from sidedeck_bridge.rules.auction import STRAINS
from sidedeck_bridge.rules.hands import RANKS

CLUBS, DIAMONDS, HEARTS, SPADES, NOTRUMP = range(5)
MINORS = (CLUBS, DIAMONDS)
MAJORS = (HEARTS, SPADES)
SUITS_UP = (*MINORS, *MAJORS)
SUITS_DOWN = SUITS_UP[::-1]  # the order in which a hand is written
TEN, JACK, QUEEN, KING, ACE = range(8, 13)

NUMBERED_CARDS = tuple(Card(rank + STRAINS[suit]) for suit in SUITS_UP for rank in reversed(RANKS))
CARD_NUMBER: dict[str, int] = {card: number for number, card in enumerate(NUMBERED_CARDS)}

WHOLE_SUIT = (1 << 13) - 1  # the holding with every rank
SUIT_MASKS = tuple(WHOLE_SUIT << 13 * suit for suit in SUITS_UP)
PACK_MASK = sum(SUIT_MASKS)


def mask(cards: Iterable[str]) -> int:
    """Cards as a bit set."""
    return sum({1 << CARD_NUMBER[card] for card in cards})


def numbers(cards: int) -> list[int]:
    """The card numbers of a bit set, or the ranks of a holding, lowest first."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


def holding_in(cards: int, suit: int) -> int:
    """One suit of a bit set."""
    return cards >> 13 * suit & WHOLE_SUIT
