"""A whole table: its house edge and its strategy chart, for the first round from a full shoe."""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from sidedeck_blackjack.coach.chart import ALL_ROWS, UPCARDS, Analysis, Column, two_card_hands
from sidedeck_blackjack.coach.decision import Decision, Values, full_shoe, weighted_mean
from sidedeck_blackjack.coach.exact.card_sets import EMPTY, MOST_PIPS, RANK_PIPS, card_sets
from sidedeck_blackjack.coach.exact.player import hand_values, once_checked, overall_gains
from sidedeck_blackjack.coach.exact.split import split_value
from sidedeck_blackjack.rules import House

_TABLES_CACHED = 16


def analyse(house: House) -> Analysis:
    """The edge is against best play for the very cards held. The chart goes by totals."""
    shoe = full_shoe(house.decks)
    gain = sum(_against(house, upcard)[0] * shoe[upcard - 1] / sum(shoe) for upcard in UPCARDS)
    return Analysis(-gain, {upcard: chart_column(house, upcard) for upcard in UPCARDS})


def chart_column(house: House, upcard: int) -> Column:
    return _against(house, upcard)[1]


@lru_cache(maxsize=_TABLES_CACHED * len(UPCARDS))
def _against(house: House, upcard: int) -> tuple[float, Column]:
    """The player's gain over every starting hand against this upcard, and the chart's column for it."""
    shoe = np.array(full_shoe(house.decks)) - (upcard == RANK_PIPS)
    values, after = hand_values(house, shoe, (), upcard), card_sets(MOST_PIPS).after
    next_card = values.next_card[:, 0]  # [set, rank]
    weighed: dict[tuple[int, int], tuple[float, Values]] = {}  # each starting hand's chance and gains
    gain = 0.0
    for low, high in combinations_with_replacement(range(1, 11), 2):
        one = after[EMPTY, low - 1]
        both = after[one, high - 1]
        chance = float(next_card[EMPTY, low - 1] * next_card[one, high - 1]) * (1 if low == high else 2)
        no_blackjack = float(values.no_blackjack[both, 0])
        if (low, high) == (1, 10):
            gain += chance * no_blackjack * house.odds[0] / house.odds[1]
            continue
        decision, played = Decision.from_full_shoe(house, (low, high), upcard), values.of(both)
        if "split" in decision.actions:
            played["split"] = split_value(house, np.array(decision.unseen), low, upcard)
        gains = overall_gains(house, played, no_blackjack)
        gain += chance * max(gains[action] for action in decision.actions)
        if decision.dealer_checked:
            gains = once_checked(gains, no_blackjack)
        weighed[low, high] = chance, {action: gains[action] for action in decision.actions}
    return gain, {row: weighted_mean([weighed[hand] for hand in two_card_hands(row)]) for row in ALL_ROWS}
