"""Calls as numbers, so that the agreements can compare them and count steps between them."""

from sidedeck_bridge import rules
from sidedeck_bridge.rules.encoding import HEARTS, NOTRUMP, SPADES

SUIT_SIGNS = tuple(rules.SIGNS[strain] for strain in rules.STRAINS[:NOTRUMP])

# The bids are 0 for 1♣ up to 34 for 7NT.
PASS, DOUBLE, REDOUBLE = -1, -2, -3
NUMBERS = {rules.PASS: PASS, rules.DOUBLE: DOUBLE, rules.REDOUBLE: REDOUBLE} | rules.BID_RANK
NAMES = {number: name for name, number in NUMBERS.items()}
JUMP = 5  # added to a bid, it gives the same strain a level higher


def bid(level: int, strain: int) -> int:
    return JUMP * (level - 1) + strain


def level_of(call: int) -> int:
    return call // JUMP + 1


def strain_of(call: int) -> int:
    return call % JUMP


def other_major(suit: int) -> int:
    return HEARTS + SPADES - suit


def game_in(strain: int) -> int:
    """The lowest bid that makes game with no part score."""
    return bid((5, 5, 4, 4, 3)[strain], strain)


ONE_NOTRUMP, TWO_NOTRUMP, THREE_NOTRUMP, FOUR_NOTRUMP, FIVE_NOTRUMP, SIX_NOTRUMP, SEVEN_NOTRUMP = (
    bid(level, NOTRUMP) for level in range(1, 8)
)
