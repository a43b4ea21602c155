"""The house edge under each rule variant, against a plain recursion that shares no code with the coach.

    OPENBLAS_NUM_THREADS=1 python benchmarks/blackjack_variants.py [--decks N]

The recursion splits once only. It takes some minutes.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from sidedeck_blackjack.coach.exact import analyse
from sidedeck_blackjack.rules import House

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.blackjack.recursion import PlainOdds, next_cards, points, with_card

LIMIT = 1e-9
DOUBLES = {"any": range(21), "9-11": (9, 10, 11), "10-11": (10, 11)}
VARIANTS = [
    {"double": double} | surrender
    for double in DOUBLES
    for surrender in ({}, {"surrender": True}, {"early_surrender": True})
]


def best_play(odds, house, hand, unseen):
    values = odds.values(hand, unseen)
    return max(
        values["stand"], values["hit"], values["double"] if points(hand) in DOUBLES[house.double] else -2
    )


def split(odds, house, pair, unseen):
    def one_hand(hand, rest):
        return (
            odds.stand(hand, rest) if pair == 1 or points(hand) == 21 else best_play(odds, house, hand, rest)
        )

    return 2 * odds.draw((pair,), unseen, one_hand)


def starting_hand(odds, house, hand, unseen):
    blackjack = odds.blackjack_chance(unseen)
    if hand == (1, 10):
        return 1.5 * (1 - blackjack)
    value = best_play(odds, house, hand, unseen)
    if hand[0] == hand[1]:
        value = max(value, split(odds, house, hand[0], unseen))
    if house.hole_card:
        value = (1 - blackjack) * value - blackjack
    if house.surrender:
        value = max(value, -0.5 * (1 - blackjack) - blackjack)
    return max(value, -0.5) if house.early_surrender else value


def plain_edges(table):
    """The variants leave standing and hitting as they are, so they share one recursion."""
    edges = Counter()
    for upcard, p_up, shoe in next_cards((4 * table.decks,) * 9 + (16 * table.decks,)):
        odds = PlainOdds(table, upcard)
        for first, p_first, rest in next_cards(shoe):
            for second, p_second, unseen in next_cards(rest):
                for variant in VARIANTS:
                    house = table._replace(**variant)
                    value = starting_hand(odds, house, with_card((first,), second), unseen)
                    edges[house] -= p_up * p_first * p_second * value
            odds.against.cache_clear()  # or it grows to gigabytes
    return edges


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=1)
    decks, errors = parser.parse_args().decks, []
    for hole_card in (False, True):
        for house, plain in plain_edges(
            House(decks=decks, hole_card=hole_card, hit_split_aces=False)
        ).items():
            errors.append(abs(analyse(house).edge - plain))
            print(f"{plain:+.6%}  error {errors[-1]:.0e}  {house.code}", flush=True)
    print(f"{len(errors)} tables, worst error {max(errors):.0e} (limit {LIMIT:g})")
    return max(errors) > LIMIT


if __name__ == "__main__":
    sys.exit(main())
