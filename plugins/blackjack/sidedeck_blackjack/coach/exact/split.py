"""What splitting a pair is worth.

Every split hand is played the same way: the best way given its own cards and the cards seen before
the split. Then one hand's draws make no difference to another's value, and all that matters is which
second cards match the pair, since those make more hands.
"""

from functools import cache

import numpy as np

from sidedeck_blackjack.coach.exact.card_sets import EMPTY, MOST_PIPS, Floats, Ints, card_sets
from sidedeck_blackjack.coach.exact.player import hand_values
from sidedeck_blackjack.rules import House


def split_value(
    house: House, shoe: Ints | Floats, pair: int, upcard: int, hands: int = 1, waiting: int = 0
) -> float:
    """The gain from both new hands, less what the `waiting` hands lose by having fewer splits left.

    `hands` are on the felt before the split. A dealer's blackjack counts as it does in `hand_values`.
    """
    most_hands = house.most_hands(pair)
    # Each resplit brings two more second cards into question: one that matches, and one that does not.
    most_removed = 2 * (most_hands - 2) if most_hands > hands + 1 or waiting else 0
    by_second_card = _one_hand(house, shoe, pair, upcard, most_removed)

    # These are all [removed]. The last two are a hand's value, times the chance that so many cards match.
    removed = np.arange(most_removed)
    all_match = np.cumprod([1, *(shoe[pair - 1] - removed).clip(0) / (shoe.sum() - removed)])
    any_second = all_match * by_second_card.sum(axis=1)
    unmatched_second = any_second - all_match * by_second_card[:, pair - 1]

    def weighted(value: Floats, matches: int, misses: int) -> float:
        """A hand's value, counted only where so many other cards match the pair and so many do not.

        A card that misses is any card less one that matches, so each miss is one finite difference.
        """
        return float((-1) ** misses * np.diff(value, misses)[matches])

    @cache
    def deal(undealt: int, splits_left: int, matches: int = 0, misses: int = 0) -> float:
        """The value of giving `undealt` hands their second cards, splitting again whenever allowed."""
        if undealt and splits_left:
            if_match = deal(undealt + 1, splits_left - 1, matches + 1, misses)
            return if_match + deal(undealt - 1, splits_left, matches, misses + 1)
        unmatched = misses * weighted(unmatched_second, matches, misses - 1) if misses else 0
        return unmatched + (undealt * weighted(any_second, matches, misses) if undealt else 0)

    def best_deal(undealt: int, splits_left: int) -> float:
        """The player need not use every split that the table allows."""
        return max(deal(undealt, used) for used in range(splits_left + 1))

    return best_deal(waiting + 2, most_hands - hands - 1) - best_deal(waiting, most_hands - hands)


def _one_hand(house: House, shoe: Ints | Floats, pair: int, upcard: int, most_removed: int) -> Floats:
    """[removed, rank]: the chance of each second card, times the value of the hand that it makes."""
    values = hand_values(house, shoe, (pair,), upcard, most_removed)
    sets = card_sets(MOST_PIPS - pair)
    seconds = sets.after[EMPTY]  # [rank]: the sets of one card
    best = values.stand[seconds]  # [rank, removed]
    if pair != 1 or house.hit_split_aces:
        points, _ = sets.totals((pair,))
        may_hit = points[seconds] < 21  # [rank]
        may_double = may_hit & [house.das and house.allows_double(each) for each in points[seconds].tolist()]
        for allowed, other in ((may_hit, values.hit[seconds]), (may_double, values.double[seconds])):
            best = np.where((allowed & (other[:, 0] > best[:, 0]))[:, None], other, best)
    return np.asarray(values.next_card[EMPTY] * best.T)
