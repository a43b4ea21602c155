"""Cards as numbers and hands as bit sets, which is how the solver and the robots count.

Card `13 * suit + rank` has suit 0-3 for spades down to clubs, and rank 0-12 for the two up to the ace.
"""

from collections.abc import Iterable

from sidedeck import Card

STRAINS = ("S", "H", "D", "C", "NT")  # in the solver's order
NO_TRUMP = 4
TEN, JACK, QUEEN, KING, ACE = range(8, 13)

CARDS = tuple(Card(rank + suit) for suit in "SHDC" for rank in "23456789TJQKA")
NUMBER: dict[str, int] = {card: number for number, card in enumerate(CARDS)}
SUIT = tuple(0x1FFF << 13 * suit for suit in range(4))
PACK = (1 << 52) - 1


def mask(cards: Iterable[str]) -> int:
    return sum({1 << NUMBER[card] for card in cards})


def numbers(hand: int) -> list[int]:
    """The cards of a bit set, lowest first."""
    cards = []
    while hand:
        lowest = hand & -hand
        cards.append(lowest.bit_length() - 1)
        hand ^= lowest
    return cards
