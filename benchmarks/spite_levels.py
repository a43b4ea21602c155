"""Spite and Malice: each difficulty against the one below, and how much each level of spite blocks.

python benchmarks/spite_levels.py --games 200 --seed 1
"""

import argparse
from itertools import pairwise
from random import Random
from statistics import mean, stdev

from spite_yardsticks import Planner, games, turn

from sidedeck import Chance
from sidedeck_spite_malice.levels import DIFFICULTY, SPITE
from sidedeck_spite_malice.opponent.bot import Opponent
from sidedeck_spite_malice.rules import NEAR, distance


def summary(values):
    return f"{mean(values):.3f} ± {stdev(values) / len(values) ** 0.5:.3f}"


def ladder(count, seed):
    for lower, higher in pairwise(DIFFICULTY.choices):
        pair = Opponent({"difficulty": higher}), Opponent({"difficulty": lower})
        print(f"{higher} beats {lower}: {summary([won for _, won, _ in games(*pair, count, seed)])}")


def blocking(count, seed):
    """Every level plays the same turns: those that began with a stack near the other's card."""
    starts = [
        before
        for seat, _, turns in games(Opponent(), Planner(), count, seed)
        for before, _, _ in turns
        if before.turn == seat and distance(before.players[1 - seat].pile[-1], before.start_heights) <= NEAR
    ]
    below = None
    for spite in SPITE.choices:
        bot = Opponent({"spite": spite})
        lasts = [turn(bot, state, Chance(seed), Random(seed))[1].last for state in starts]
        blocks = [last.block for last in lasts]
        more = f" ({summary([a - b for a, b in zip(blocks, below, strict=True)])} more)" if below else ""
        print(
            f"Spite {spite}: blocks in {mean(blocks):.3f} of {len(starts)} turns{more}, "
            f"and plays {mean(last.run for last in lasts):.3f} pile cards a turn"
        )
        below = blocks


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--games", type=int, default=300, help="for each step of difficulty; a third for spite"
    )
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.games < 6:
        parser.error("--games must be at least 6")
    blocking(args.games // 3, args.seed)
    ladder(args.games, args.seed)


if __name__ == "__main__":
    main()
