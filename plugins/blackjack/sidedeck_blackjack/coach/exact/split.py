"""What splitting a pair is worth.

Every split hand is played the same way: the best way given its own cards and the cards seen before
the split. Then one hand's draws make no difference to another's value, and all that matters is which
second cards match the pair, since those make more hands.
"""

from functools import cache

import numpy as np

from sidedeck_blackjack.coach.exact.draws import Floats, Ints, draws
from sidedeck_blackjack.coach.exact.player import prospects
from sidedeck_blackjack.rules import House


def split_value(house: House, shoe: Ints, pair: int, upcard: int, hands: int = 1, waiting: int = 0) -> float:
    """The gain from both new hands, less what the `waiting` hands lose in room to split again.

    `hands` are on the felt before the split. As in `prospects`, a dealer's blackjack counts for nothing.
    """
    most = house.most_hands(pair)
    extra = 2 * most - 4 if most > hands + 1 or waiting else 0
    by_second_card = _one_hand(house, shoe, pair, upcard, extra)
    match = (shoe[pair - 1] - np.arange(extra)).clip(0) / (shoe.sum() - np.arange(extra))
    all_match = np.cumprod([1, *match])
    any_card = all_match * by_second_card.sum(axis=1)
    no_match = any_card - all_match * by_second_card[:, pair - 1]

    def given(value: Floats, matches: int, misses: int) -> float:
        """A hand's value, counted only where so many other cards match the pair and so many do not."""
        return float((-1) ** misses * np.diff(value, misses)[matches])

    @cache
    def deal(undealt: int, room: int, matches: int = 0, misses: int = 0) -> float:
        """Give `undealt` hands their second cards, and split again while there is `room`."""
        if undealt and room:
            again = deal(undealt + 1, room - 1, matches + 1, misses)
            return again + deal(undealt - 1, room, matches, misses + 1)
        missed = misses and misses * given(no_match, matches, misses - 1)
        return missed + (undealt and undealt * given(any_card, matches, misses))

    def worth(undealt: int, room: int) -> float:
        return max(deal(undealt, used) for used in range(room + 1))

    return worth(waiting + 2, most - hands - 1) - worth(waiting, most - hands)


def _one_hand(house: House, shoe: Ints, pair: int, upcard: int, extra: int) -> Floats:
    """[k, rank]: the chance of each second card times the hand's value, with k more of the pair gone."""
    odds = prospects(shoe, (pair,), upcard, house.h17, extra)
    sets = draws(21 - pair)
    seconds = sets.after[0]
    value = odds.stand[seconds]
    if pair != 1 or house.hit_split_aces:
        may_draw = sets.totals((pair,))[0][seconds, None] < 21
        for other in (odds.hit, odds.double) if house.das else (odds.hit,):
            value = np.where(may_draw & (other[seconds, :1] > value[:, :1]), other[seconds], value)
    return np.asarray(odds.next_card[0] * value.T)
