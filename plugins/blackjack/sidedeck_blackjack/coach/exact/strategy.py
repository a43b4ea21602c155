"""A whole table: its house edge and its strategy chart, for the first round from a full shoe."""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from sidedeck_blackjack.coach.chart import ROWS, UPCARDS, Analysis, two_card_hands
from sidedeck_blackjack.coach.decision import Values, full_shoe
from sidedeck_blackjack.coach.exact.card_sets import EMPTY, MOST_PIPS, RANK_PIPS, card_sets
from sidedeck_blackjack.coach.exact.player import hand_values
from sidedeck_blackjack.coach.exact.split import split_value
from sidedeck_blackjack.rules import House


@lru_cache(maxsize=16)
def analyse(house: House) -> Analysis:
    """The edge is against best play for the very cards held. The chart goes by totals."""
    shoe = full_shoe(house.decks)
    gain, chart = 0.0, {}
    for upcard in UPCARDS:
        chances, values, gain_against = _against(house, upcard)
        gain += gain_against * shoe[upcard - 1] / sum(shoe)
        for row in (row for rows in ROWS.values() for row in rows):
            hands = two_card_hands(row)
            weight = sum(chances[hand] for hand in hands)
            chart[row, upcard] = {
                action: sum(chances[hand] * values[hand][action] for hand in hands) / weight
                for action in values[hands[0]]
            }
    return Analysis(-gain, chart)


def _against(
    house: House, upcard: int
) -> tuple[dict[tuple[int, int], float], dict[tuple[int, int], Values], float]:
    """Each starting hand's chance, and its values once the dealer has peeked; and the gain on them all."""
    shoe = np.array(full_shoe(house.decks)) - (upcard == RANK_PIPS)
    played, after = hand_values(shoe, (), upcard, house.h17), card_sets(MOST_PIPS).after
    chances, values, gain = {}, {}, 0.0
    for low, high in combinations_with_replacement(range(1, 11), 2):
        one = after[EMPTY, low - 1]
        both = after[one, high - 1]
        chance = float(
            played.next_card[EMPTY, 0, low - 1] * played.next_card[one, 0, high - 1] * (1 + (low != high))
        )
        no_blackjack = float(played.no_blackjack[both, 0])
        if (low, high) == (1, 10):
            gain += chance * no_blackjack * house.odds[0] / house.odds[1]
            continue
        worth = {"stand": played.stand[both, 0], "hit": played.hit[both, 0], "double": played.double[both, 0]}
        if low == high and house.hands > 1:
            worth["split"] = split_value(house, shoe - 2 * (low == RANK_PIPS), low, upcard)
        if house.surrender:
            worth["surrender"] = -no_blackjack / 2
        gain += chance * (float(max(worth.values())) - (1 - no_blackjack))
        chances[low, high] = chance
        values[low, high] = {action: float(value / no_blackjack) for action, value in worth.items()}
    return chances, values, gain
