"""The share of Spite and Malice games that Very difficult wins against two fixed yardsticks.

python benchmarks/spite_strength.py --games 1000 --seed 1 --json
"""

import argparse
import json
from statistics import median, quantiles

from spite_yardsticks import Greedy, Planner, games

from sidedeck_spite_malice.opponent.bot import Opponent
from sidedeck_spite_malice.rules import ACES, PILE_SIZE

YARDSTICKS = {"greedy": Greedy, "planner": Planner}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--games", type=int, default=1000, help="against each; a deal is played from both seats"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--pile", type=int, default=PILE_SIZE.default, choices=list(PILE_SIZE.choices))
    parser.add_argument("--compulsory-aces", action="store_true")
    parser.add_argument("--against", action="append", choices=YARDSTICKS, help="default: both")
    parser.add_argument("--json", action="store_true", help="print only the shares won")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")

    shares, options = {}, {PILE_SIZE.name: args.pile, ACES.name: args.compulsory_aces}
    for name in args.against or YARDSTICKS:
        wins, thoughts, lengths, ours, theirs = 0, [], [], 0, 0
        for seat, won, turns in games(Opponent(), YARDSTICKS[name](), args.games, args.seed, options):
            wins += won
            lengths.append(len(turns))
            players = turns[-1][1].players
            ours += args.pile - len(players[seat].pile)
            theirs += args.pile - len(players[1 - seat].pile)
            thoughts += [1000 * thought for before, _, thought in turns if before.turn == seat]
        share = shares[name] = wins / args.games
        if not args.json:
            error, cuts = (share * (1 - share) / args.games) ** 0.5, quantiles(thoughts, n=20)
            print(
                f"{name:8} won {share:.1%} (standard error {error:.1%}), with {ours / max(1, theirs):.2f} "
                f"pile cards to its one, in {median(lengths):.0f} turns; a turn took {cuts[9]:.1f} ms at the "
                f"median, {cuts[18]:.1f} ms at the 95th percentile and {max(thoughts):.0f} ms at most"
            )
    if args.json:
        print(json.dumps(shares))


if __name__ == "__main__":
    main()
