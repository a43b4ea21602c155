"""What an auction says about the hands: by its own agreements if it was bid here, or else in any system."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from sidedeck_bridge.bidding import Conditions, shown
from sidedeck_bridge.bidding.inference import log_likelihood
from sidedeck_bridge.cardplay import tendencies
from sidedeck_bridge.cardplay.arrays import Floats
from sidedeck_bridge.cardplay.clues import Clue, in_range
from sidedeck_bridge.cardplay.natural_calls import read_auction
from sidedeck_bridge.cardplay.natural_ranges import MEANINGS
from sidedeck_bridge.holdings import HCP, LENGTH, Ints
from sidedeck_bridge.rules import BID_RANK, STRAINS
from sidedeck_bridge.rules.encoding import SUITS_DOWN

# Each pair is for a robot, and then for a person.
DOUBT = 0.02, 0.05  # how often a hand lies outside a range that its calls promise
TRUST = 1.0, 0.5  # the weight of the finer points of each call's meaning
RAISE_LENGTH = 3  # a bid shows the suit that it names if it promises this many, and another suit if more


def natural_clues(dealer: int, calls: Sequence[str]) -> Iterator[Clue]:
    for sign in read_auction(dealer, calls).signs:
        yield in_range(sign.seats, sign.suits, *MEANINGS[sign.meaning])


def _agreed_clues(calls: Sequence[str], conditions: Conditions, humans: Sequence[int]) -> Iterator[Clue]:
    def fit_of_calls(seat: int, holdings: Ints) -> Floats:
        return TRUST[seat in humans] * log_likelihood(holdings[seat], seat, calls, conditions)

    for seat, hand in enumerate(shown(calls, conditions)):
        doubt = DOUBT[seat in humans]
        yield Clue((seat,), SUITS_DOWN, partial(fit_of_calls, seat))
        yield in_range((seat,), SUITS_DOWN, HCP, *hand.points, doubt)
        for suit in SUITS_DOWN:
            yield in_range((seat,), (suit,), LENGTH, *hand.lengths[STRAINS[suit]], doubt)


@lru_cache(maxsize=4)
def auction_clues(
    dealer: int, calls: Sequence[str], conditions: Conditions | None, humans: Sequence[int]
) -> list[Clue]:
    """With `conditions`, the calls are read by those agreements alone."""
    if conditions is None or not calls:
        return [*natural_clues(dealer, calls), *tendencies.clues(dealer, calls)]
    return list(_agreed_clues(calls, conditions, humans))


@lru_cache(maxsize=4)
def suits_bid(
    dealer: int, calls: Sequence[str], conditions: Conditions | None
) -> tuple[tuple[int, ...], ...]:
    """By seat: the suits that its bids showed, once for each bid."""
    if conditions is None:
        return tuple(map(tuple, read_auction(dealer, calls).named))
    found: list[list[int]] = [[], [], [], []]
    for place, call in enumerate(calls):
        if call in BID_RANK:
            seat = (dealer + place) % 4
            before, after = (shown(calls[:end], conditions)[seat].lengths for end in (place, place + 1))
            for suit in SUITS_DOWN:
                was, now = before[STRAINS[suit]][0], after[STRAINS[suit]][0]
                if now >= RAISE_LENGTH if call[1:] == STRAINS[suit] else now > max(was, RAISE_LENGTH):
                    found[seat].append(suit)
    return tuple(map(tuple, found))
