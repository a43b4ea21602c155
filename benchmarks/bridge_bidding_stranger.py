"""How well we read another bidder: whether its hands fit what we take its calls to show.

    python -m benchmarks.bridge_bidding_stranger stranger_modern.jsonl --system modern --set final

Each line of the file has a PBN `deal`, the `dealer`, `vul` and the `auction`. The first two thirds of the
file are for finding misreadings, and the rest is for the published figures. With --agreement, our robot is
also asked for its own call at every turn.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from benchmarks.bridge_bidding import Robot
from sidedeck_bridge.bidding import LEVELS, PRESETS, Conditions, both_play, explain, shown
from sidedeck_bridge.rules import PASS, SEATS, SUITS, VULNERABILITIES, holding, parse_hand, points


def fits(hand, calls, conditions):
    """Whether the hand that made the last call is as all its calls have promised."""
    told = shown(calls, conditions)[(conditions.dealer + len(calls) - 1) % 4]
    ranges = [
        (points(hand), told.points),
        *((len(holding(hand, suit)), told.lengths[suit]) for suit in SUITS),
    ]
    return all(least <= held <= most for held, (least, most) in ranges)


def turns(path, part, system, deals):
    """Each hand to call, the auction with its call, and the conditions."""
    lines = path.read_text().splitlines()
    cut = 2 * len(lines) // 3
    for record in map(json.loads, (lines[:cut] if part == "tuning" else lines[cut:])[:deals]):
        hands, calls = record["deal"].removeprefix("N:").split(), record["auction"].split()
        conditions = Conditions(
            SEATS.index(record["dealer"]), VULNERABILITIES[record["vul"]], both_play(system)
        )
        for turn in range(len(calls)):
            yield parse_hand(hands[(conditions.dealer + turn) % 4]), calls[: turn + 1], conditions


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--system", choices=PRESETS, default="modern")
    parser.add_argument("--set", choices=["tuning", "final"], default="tuning")
    parser.add_argument("--agreement", choices=LEVELS, help="the level of the robot that is asked")
    parser.add_argument("--deals", type=int, help="at most this many")
    options = parser.parse_args()
    robot = Robot(options.system, options.agreement)
    count, misread = Counter(), Counter()
    for hand, calls, conditions in turns(options.file, options.set, options.system, options.deals):
        *before, call = calls
        count["calls"] += 1
        if options.agreement:
            count["agreed"] += robot(hand, before, conditions.dealer, conditions.vulnerable) == call
        if call != PASS:
            count["bids"] += 1
            if not fits(hand, calls, conditions):
                misread[explain(before, call, conditions).split(":")[0]] += 1
    print(f"{1 - misread.total() / count['bids']:.1%} of {count['bids']:,} bids and doubles fit our reading")
    print("Most often misread:", "; ".join(f"{name} {times}" for name, times in misread.most_common(8)))
    if options.agreement:
        print(f"Our call is the same at {count['agreed'] / count['calls']:.1%} of {count['calls']:,} turns")


if __name__ == "__main__":
    main()
