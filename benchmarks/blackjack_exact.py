"""Compare the coach with reference values.

    OPENBLAS_NUM_THREADS=1 python benchmarks/blackjack_exact.py FOLDER

FOLDER holds ev.csv, dealer.csv and edge.csv, computed with Eric Farmer's analyzer.
"""

import argparse
import csv
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from sidedeck_blackjack.coach.decision import RANKS, Decision, full_shoe
from sidedeck_blackjack.coach.exact import advise, analyse
from sidedeck_blackjack.coach.exact.dealer import dealer_totals
from sidedeck_blackjack.rules import House

LIMITS = {
    "stand, hit, double": 1e-9,
    "dealer's outcomes": 1e-9,
    "one split": 1e-6,
    "edge, one split (points)": 0.002,
    "edge, resplits (points)": 0.01,
}


def rows(path):
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    for row in csv.DictReader(line for line in lines if not line.startswith("#")):
        yield House(decks=int(row["decks"]), h17=row["soft17"] == "H17"), row


def hand_errors(folder):
    for house, row in rows(folder / "ev.csv"):
        *hand, upcard = (RANKS.index(rank) + 1 for rank in row["hand"] + row["upcard"])
        values = advise(Decision.from_full_shoe(house._replace(hit_split_aces=False), tuple(hand), upcard))
        for action in ("stand", "hit", "double"):
            if row[action]:
                yield "stand, hit, double", values[action] - float(row[action])
        if row["split_cdp1"]:
            yield "one split", values["split"] - float(row["split_cdp1"])
        if row["split_hsa_cdp1"]:
            classic = advise(Decision.from_full_shoe(house, tuple(hand), upcard))
            yield "one split", classic["split"] - float(row["split_hsa_cdp1"])


def dealer_outcomes(house, upcard):
    shoe = np.array(full_shoe(house.decks))
    shoe[upcard - 1] -= 1
    standing = dealer_totals(shoe, upcard, house.h17, max_pips=0, pivot=1, most_removed=0)[0, 0]
    blackjack = {1: shoe[9], 10: shoe[0]}.get(upcard, 0) / shoe.sum()
    return np.array([*standing, blackjack, 1 - standing.sum() - blackjack])


def dealer_errors(folder):
    for house, row in rows(folder / "dealer.csv"):
        if row["upcard"] == "all":
            each = [dealer_outcomes(house, upcard) for upcard in range(1, 11)]
            ours = np.average(each, axis=0, weights=full_shoe(house.decks))
        else:
            ours = dealer_outcomes(house, RANKS.index(row["upcard"]) + 1)
        for chance, column in zip(
            ours, ("p17", "p18", "p19", "p20", "p21", "blackjack", "bust"), strict=True
        ):
            yield "dealer's outcomes", chance - float(row[column])


def edge_errors(folder):
    for house, row in rows(folder / "edge.csv"):
        table = house._replace(
            das=row["das"] == "1",
            hands=int(row["max_hands"]),
            hit_split_aces=row["hit_split_aces"] == "1",
            surrender=row["late_surrender"] == "1",
            pays={"1.5": "3:2", "1.2": "6:5"}[row["bj_pays"]],
        )
        kind = "edge, one split (points)" if table.hands == 2 else "edge, resplits (points)"
        yield kind, 100 * analyse(table).edge - float(row["edge_cdp1_pct"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    errors = defaultdict(list)
    for kind, error in (*hand_errors(folder), *dealer_errors(folder), *edge_errors(folder)):
        errors[kind].append(abs(error))
    for kind, limit in LIMITS.items():
        print(
            f"{kind:<26}{len(errors[kind]):>5} values, worst error {max(errors[kind]):.1e} (limit {limit:g})"
        )
    return not all(error <= limit for kind, limit in LIMITS.items() for error in errors[kind])


if __name__ == "__main__":
    sys.exit(main())
