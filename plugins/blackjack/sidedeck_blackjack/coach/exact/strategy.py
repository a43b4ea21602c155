"""A whole table: its house edge and its strategy chart, for the first round from a full shoe."""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from sidedeck_blackjack.coach.chart import ROWS, UPCARDS, Analysis, two_card_hands
from sidedeck_blackjack.coach.exact.draws import PIPS, draws
from sidedeck_blackjack.coach.exact.player import prospects
from sidedeck_blackjack.coach.exact.split import split_value
from sidedeck_blackjack.coach.spot import Values, full_shoe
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
    shoe = np.array(full_shoe(house.decks)) - (upcard == PIPS)
    odds, after = prospects(shoe, (), upcard, house.h17), draws(21).after
    chances, values, gain = {}, {}, 0.0
    for low, high in combinations_with_replacement(range(1, 11), 2):
        one = after[0, low - 1]
        both = after[one, high - 1]
        chance = float(odds.next_card[0, 0, low - 1] * odds.next_card[one, 0, high - 1] * (1 + (low != high)))
        live = float(odds.live[both, 0])
        if (low, high) == (1, 10):
            gain += chance * live * house.odds[0] / house.odds[1]
            continue
        worth = {"stand": odds.stand[both, 0], "hit": odds.hit[both, 0], "double": odds.double[both, 0]}
        if low == high and house.hands > 1:
            worth["split"] = split_value(house, shoe - 2 * (low == PIPS), low, upcard)
        if house.surrender:
            worth["surrender"] = -live / 2
        gain += chance * (float(max(worth.values())) - (1 - live))
        chances[low, high] = chance
        values[low, high] = {action: float(value / live) for action, value in worth.items()}
    return chances, values, gain
