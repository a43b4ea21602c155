"""How often the Spite and Malice computer remarks on the play: python benchmarks/spite_talk.py

The real voice follows games of Very difficult against `planner`, which stands in for a quick person who
makes no illegal move. Greetings and remarks on the result are left out.
"""

import argparse
from random import Random
from statistics import mean, median

from spite_yardsticks import RULES, Planner

from sidedeck import Chance, Timer
from sidedeck_spite_malice.levels import MALICE
from sidedeck_spite_malice.opponent.bot import Opponent
from sidedeck_spite_malice.screen.seats import Seats, values_of
from sidedeck_spite_malice.screen.voice import Voice


def views_of_a_game(seed):
    """What the person sees after each move but the last."""
    chance, random, bots = Chance(seed), Random(seed), (Planner(), Opponent())
    state = RULES.start(chance)
    while True:
        state = RULES.play(state, bots[state.turn].choose(RULES.view(state, state.turn), random), chance)
        if RULES.result(state).finished:
            return
        yield RULES.view(state, 0)


def turns_with_a_remark(views, malice):
    turns, now = set(), []
    voice = Voice(
        Seats(values_of({"malice2": malice})),
        {"heard": "", "speech": True},
        {},
        lambda: now[-1],
        after=lambda seconds, do: Timer(seconds, do, lambda _: None),
        say=lambda _: turns.add(now[-2].turns if len(now) > 1 else 0),
        hush=print,
        speaking=lambda: False,
        remark=print,
    )
    for view in views:
        now.append(view)
        voice.comment()
    return turns


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    games = [list(views_of_a_game(f"{args.seed}/{game}")) for game in range(args.games)]
    for malice in MALICE.choices:
        spoken = [turns_with_a_remark(views, malice) for views in games]
        shares = [len(turns) / (views[-1].turns + 1) for turns, views in zip(spoken, games, strict=True)]
        first = median(min(turns, default=999) + 1 for turns in spoken)
        print(
            f"{malice:9}in {mean(shares):.0%} of turns ({min(shares):.0%} at least), first in turn {first:g}"
        )


if __name__ == "__main__":
    main()
