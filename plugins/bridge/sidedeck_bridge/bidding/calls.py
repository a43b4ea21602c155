"""Calls as numbers, which is how the agreements reckon with them."""

from sidedeck_bridge import rules
from sidedeck_bridge.rules.encoding import HEARTS, NOTRUMP, SPADES

SUIT_SIGNS = tuple(rules.SIGNS[strain] for strain in rules.STRAINS[:NOTRUMP])

# The bids are 0 for 1♣ up to 34 for 7NT.
PASS, DOUBLE, REDOUBLE = -1, -2, -3
NUMBERS = {rules.PASS: PASS, rules.DOUBLE: DOUBLE, rules.REDOUBLE: REDOUBLE} | rules.BID_RANK
NAMES = {number: name for name, number in NUMBERS.items()}


def bid(level: int, strain: int) -> int:
    return 5 * (level - 1) + strain


def level_of(call: int) -> int:
    return call // 5 + 1


def strain_of(call: int) -> int:
    return call % 5


def other_major(suit: int) -> int:
    return HEARTS + SPADES - suit


def game_in(strain: int) -> int:
    """The lowest bid that makes game from nothing."""
    return bid((5, 5, 4, 4, 3)[strain], strain)


THREE_NOTRUMP, FOUR_NOTRUMP, SEVEN_NOTRUMP = bid(3, NOTRUMP), bid(4, NOTRUMP), bid(7, NOTRUMP)
