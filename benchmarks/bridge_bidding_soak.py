"""Bid random deals under random cards, and report any illegal call, passed forcing bid or untrue explanation.

    python -m benchmarks.bridge_bidding_soak --deals 10000

Each side has its own card. The deals take turns among the three levels, part scores, and a person's partner
who starts no conventions. Unless --simulation is given, an Expert trusts its network: simulation only chooses
among the same calls, and takes twenty times as long.
"""

import argparse
from collections import Counter
from random import Random

import numpy as np

from benchmarks.bridge_bidding import board
from benchmarks.bridge_bidding_stranger import fits
from sidedeck_bridge.bidding import LEVELS, Conditions, choice
from sidedeck_bridge.rules import BIDS, NORTH, PASS, auction_over, format_hand, legal_calls
from training.bidding_judgement import random_card

DEALS_TO_A_CARD = 10


def findings(number):
    """For each call of one deal, what was wrong with it, or else "sound"."""
    random = Random(number // DEALS_TO_A_CARD)
    hands, dealer, vulnerable = board("soak", number)
    natural = random.choice([frozenset(), frozenset({NORTH})])
    partscore = random.choice([None, None, None, (0, 40), (60, 30), (90, 70)])
    cards = tuple(random_card(np.random.default_rng(random.getrandbits(32))) for _ in range(2))
    conditions = Conditions(dealer, vulnerable, cards, natural, partscore)
    level = list(LEVELS)[number % len(LEVELS)]
    calls, forcing = [], []
    while not auction_over(calls):
        hand = hands[(dealer + len(calls)) % 4]
        call, meaning, _ = choice.choose(hand, calls, conditions, Random(number), level)
        finding = "sound"
        if call not in legal_calls(calls):
            finding = "illegal"
        elif call == PASS and calls[-1:] == [PASS] and any(forcing[-2:-1]):
            finding = "passes a forcing bid"
        elif not fits(hand, [*calls, call], conditions):
            finding = "untrue"
        calls.append(call)
        forcing.append(call in BIDS and "Forcing" in meaning)
        if finding != "sound":
            print(f"Deal {number}, {level}, {finding}:", format_hand(hand), *calls, meaning)
        yield finding


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--simulation", action="store_true")
    options = parser.parse_args()
    if not options.simulation:
        choice.RIVALS = 0
    numbers = range(options.first, options.first + options.deals)
    found = Counter(finding for number in numbers for finding in findings(number))
    print(f"Calls in {options.deals:,} deals: {dict(found)}")
    raise SystemExit(found.total() != found["sound"])


if __name__ == "__main__":
    main()
