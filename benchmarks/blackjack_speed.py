"""CPU time of the coach, beside a plain recursion on the same decisions.

OPENBLAS_NUM_THREADS=1 python benchmarks/blackjack_speed.py
"""

import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median

from sidedeck import Chance
from sidedeck_blackjack.coach.decision import Decision, best
from sidedeck_blackjack.coach.exact import advise, analyse, index_plays
from sidedeck_blackjack.rules import PRESETS, Blackjack, Phase, State

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.blackjack.recursion import plain_values

COLD_START = """
import time
from sidedeck_blackjack.coach.exact import advise
from sidedeck_blackjack.coach.decision import Decision
from sidedeck_blackjack.rules import CLASSIC
advise(Decision.from_full_shoe(CLASSIC, (8, 8), 10))
print(1000 * time.process_time())
"""


def milliseconds(function, *arguments):
    start = time.process_time()
    function(*arguments)
    return 1000 * (time.process_time() - start)


def decisions_in_play(house, count):
    rules, state, chance = Blackjack(house._asdict()), State(10**9, house=house), Chance(1)
    while count:
        move = f"bet {house.min_bet}"
        if state.round.phase is not Phase.BET:
            decision = Decision.facing(rules.view(state, 0))
            yield decision
            move, count = best(advise(decision)), count - 1
        state = rules.play(state, move, chance)


def main():
    house = PRESETS["Atlantic City"]._replace(hit_split_aces=True, resplit_aces=True)
    cold = median(float(subprocess.check_output([sys.executable, "-c", COLD_START])) for _ in range(5))
    print(f"first advice, from a cold start {cold:5.0f} ms")
    first = milliseconds(advise, Decision.from_full_shoe(house, (1, 1), 2))
    print(f"first advice, tables unbuilt  {first:7.1f} ms")
    pairs = [Decision.from_full_shoe(house, (pair, pair), up) for pair in range(1, 11) for up in range(1, 11)]
    print(f"worst pair at eight decks     {max(milliseconds(advise, pair) for pair in pairs):7.1f} ms")
    decisions = list(decisions_in_play(house, 1000))
    times = [milliseconds(advise, decision) for decision in decisions]
    print(f"advice in play, median        {median(times):7.1f} ms, worst {max(times):.1f} ms")
    sample = Random(1).sample(
        [decision for decision in decisions if "hit" in decision.actions and "split" not in decision.actions],
        40,
    )
    ours, plain = (sum(milliseconds(way, decision) for decision in sample) for way in (advise, plain_values))
    print(f"a memoised recursion takes    {plain / ours:7.1f} times as long, splits aside")
    for name, table in PRESETS.items():
        print(f"edge and chart, {name:<16}{milliseconds(analyse, table):5.0f} ms")
    variant = house._replace(hole_card=False, early_surrender=True)
    worst = max(milliseconds(advise, pair._replace(house=variant)) for pair in pairs)
    print(f"no hole card, early surrender: worst pair {worst:.1f} ms", end="; ")
    print(f"edge and chart {milliseconds(analyse, variant):.0f} ms")
    print(f"index plays, after the chart  {milliseconds(index_plays, PRESETS['Atlantic City']):7.0f} ms")


if __name__ == "__main__":
    main()
