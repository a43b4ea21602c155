"""Is the game that is dealt the game that is computed?

    OPENBLAS_NUM_THREADS=1 python benchmarks/blackjack_simulation.py

Plays seeded rounds through the real rules, shuffling for each, with the coach's choice for every hand.
Fails if the computed house edge lies outside the 99% interval of the result.
"""

import argparse
import math
import sys
from functools import cache

from sidedeck import Chance
from sidedeck_blackjack.coach.decision import Decision, best
from sidedeck_blackjack.coach.exact import advise, analyse
from sidedeck_blackjack.rules import PRESETS, Blackjack, House, Phase
from sidedeck_blackjack.rules.hand import PIPS

BET = 20
TABLES = PRESETS | {
    "Early surrender": House(early_surrender=True, double="10-11", insurance=True),
    "No hole card": House(hole_card=False, surrender=True, h17=True),
}


@cache
def choice(house, hand, upcard, actions, split_from):
    """The edge assumes that a split hand is played from its own cards and the other of the pair."""
    if split_from and "split" in actions:
        return "split"
    decision = Decision.from_full_shoe(house, hand, upcard)
    unseen = tuple(count - (pips == split_from) for pips, count in enumerate(decision.unseen, 1))
    return best(advise(decision._replace(unseen=unseen, actions=actions, hands=2 if split_from else 1)))


def play_round(rules, chance):
    state = rules.play(rules.start(chance), f"bet {BET}", chance)
    while (round := state.round).phase is not Phase.BET:
        move = "decline"
        if round.phase is Phase.PLAY:
            hand = [PIPS[card] for card in round.hand.cards]
            split_from = hand[0] if len(round.hands) > 1 else None
            actions = tuple(rules.moves(state))
            move = choice(rules.house, tuple(sorted(hand)), PIPS[round.dealer[0]], actions, split_from)
        state = rules.play(state, move, chance)
    return state.round.won / (100 * BET)


def agrees(name, rounds, seed):
    rules, chance = Blackjack(TABLES[name]._replace(cut=0)._asdict()), Chance(seed)
    won = squares = 0.0
    for _ in range(rounds):
        result = play_round(rules, chance)
        won += result
        squares += result * result
    dealt, computed = -won / rounds, analyse(rules.house).edge
    margin = 2.576 * math.sqrt((squares / rounds - dealt**2) / rounds)
    print(
        f"{name}: dealt {dealt:+.3%} ± {margin:.3%} in {rounds:,} rounds; computed {computed:+.3%}",
        flush=True,
    )
    return abs(dealt - computed) <= margin


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", action="append", choices=TABLES, help="default: all")
    parser.add_argument("--rounds", type=int, default=2_000_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    verdicts = [agrees(name, arguments.rounds, arguments.seed) for name in arguments.table or TABLES]
    return not all(verdicts)


if __name__ == "__main__":
    sys.exit(main())
