"""Bid many random deals, and stop at any illegal call, passed forcing bid or endless auction.

python benchmarks/bridge_bidding_soak.py --deals 10000

The deals take turns among both systems, part scores, and a person's partner who starts no conventions.
"""

import argparse
from random import Random

from bridge_bidding import board

from sidedeck_bridge.bidding import LEVELS, SYSTEMS, Conditions, both_play
from sidedeck_bridge.bidding.choice import choose
from sidedeck_bridge.rules import BIDS, NORTH, PASS, auction_over, check_call

ENDLESS = 60


def length_of_auction(number, level):
    random = Random(number)
    hands, dealer, vulnerable = board("soak", number)
    natural = random.choice([frozenset(), frozenset({NORTH})])
    partscore = random.choice([None, None, (0, 40), (60, 30), (90, 70)])
    conditions = Conditions(dealer, vulnerable, both_play(random.choice(list(SYSTEMS))), natural, partscore)
    calls, forcing = [], []
    while not auction_over(calls):
        call, meaning, _ = choose(hands[(dealer + len(calls)) % 4], calls, conditions, random, level)
        check_call(calls, call)
        if call == PASS and calls[-1:] == [PASS] and any(forcing[-2:-1]):
            raise SystemExit(f"Deal {number}: a forcing bid was passed after {calls}")
        if len(calls) == ENDLESS:
            raise SystemExit(f"Deal {number}: no end to {calls}")
        calls.append(call)
        forcing.append(call in BIDS and "Forcing" in meaning)
    return len(calls)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--level", choices=LEVELS, default="club")
    options = parser.parse_args()
    longest = max(length_of_auction(number, options.level) for number in range(options.deals))
    print(f"{options.deals:,} deals bid cleanly; the longest auction had {longest} calls")


if __name__ == "__main__":
    main()
