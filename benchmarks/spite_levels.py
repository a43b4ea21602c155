"""Spite and Malice: each difficulty against the one below, and how much each level of spite blocks.

python benchmarks/spite_levels.py --games 200 --seed 1
"""

import argparse
from itertools import pairwise
from statistics import mean, stdev

from spite_yardsticks import Planner, games

from sidedeck_spite_malice.levels import DIFFICULTY, SPITE
from sidedeck_spite_malice.opponent.bot import Opponent


def summary(values):
    return f"{mean(values):.3f} ± {stdev(values) / len(values) ** 0.5:.3f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200, help="for each line")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.games < 2:
        parser.error("--games must be at least 2")

    for lower, higher in pairwise(DIFFICULTY.choices):
        pair = Opponent({"difficulty": higher}), Opponent({"difficulty": lower})
        wins = [won for _, won, _ in games(*pair, args.games, args.seed)]
        print(f"{higher} beats {lower}: {summary(wins)}", flush=True)

    for spite in SPITE.choices:
        wins, blocks, scoring = [], [], []
        for seat, won, turns in games(Opponent({"spite": spite}), Planner(), args.games, args.seed):
            wins.append(won)
            for before, after, _ in turns:
                if before.turn == seat:
                    blocks.append(after.last.block)
                else:
                    scoring.append(after.players[1 - seat].pile != before.players[1 - seat].pile)
        print(
            f"Spite {spite}: turns that block {summary(blocks)}, "
            f"planner's turns with a pile card {summary(scoring)}, wins {summary(wins)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
