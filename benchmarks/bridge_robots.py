"""How long a bridge robot takes to move: as usual, after pondering, and after hiding has ended its process.

    python -m benchmarks.bridge_robots [--boards N]

It times the auction and the first five tricks, which are the slowest. A Club robot stands in for the player.
It wants an idle machine: on a busy one, the robots' time limit cuts their thinking short.
"""

import argparse
import time
from collections import defaultdict
from queue import SimpleQueue
from random import Random
from statistics import fmean, median, quantiles

from sidedeck import Match
from sidedeck.workers.worker import Worker
from sidedeck_bridge.cardplay.pondering import SLOW_TRICKS
from sidedeck_bridge.robot import Robot
from sidedeck_bridge.rules.in_play import PERSON, Stage
from sidedeck_bridge.rules.match import Bridge
from sidedeck_bridge.screen.preferences import PAUSES

THINKING = 3  # seconds that the player takes over a move


class Robots:
    """A process of robots, as a window has."""

    def __init__(self):
        self._posted = SimpleQueue()
        self.worker = Worker(self._posted.put, lambda *_: None)
        self.worker.resume()

    def _call(self, work, *arguments):
        answers = []
        self.worker.think(work, arguments, answers.append)
        while not answers:
            self._posted.get()()
        return answers[0]

    def ask(self, question, match, seat, luck):
        view = match.rules.view(match.state, seat)
        return self._call(
            "sidedeck.play.bot:consult", "sidedeck_bridge.robot:Robot", {}, question, seat, [], view, luck
        )

    def timed_move(self, match, seat, after_hiding=False):
        if after_hiding:
            self.worker.pause()
            self.worker.resume()
        began = time.perf_counter()
        move = self.ask("choose", match, seat, len(match.moves))
        return move, time.perf_counter() - began


def players_move(match):
    view = match.rules.view(match.state, PERSON)
    return Robot({"level": "club"}).choose(view, Random(len(match.moves)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--boards", type=int, default=3)
    given = parser.parse_args()
    usual, hidden, pondering = (Robots() for _ in range(3))
    times = defaultdict(list)
    for seed in range(given.boards):
        match, pondered = Match("bridge", Bridge(), seed), None
        while (hand := match.state.hand).stage is not Stage.OVER and len(hand.board.cards) < 4 * SLOW_TRICKS:
            if (seat := hand.chooser) == PERSON:
                pondered = hand.next_chooser if hand.board.cards else None
                if pondered not in (None, PERSON):
                    pondering.ask("ponder", match, pondered, len(match.moves) + 1)
                    time.sleep(THINKING)
                match.play(players_move(match))
                continue
            kind = "A card" if hand.board.contract else "A call"
            move, seconds = usual.timed_move(match, seat)
            times[f"{kind}, as usual"].append(seconds)
            times[f"{kind}, after hiding"].append(hidden.timed_move(match, seat, after_hiding=True)[1])
            if seat == pondered:
                times["A reply to the player, unpondered"].append(seconds)
                times["A reply to the player, pondered"].append(pondering.timed_move(match, seat)[1])
            match.play(move)
            pondered = None
    for name, seconds in sorted(times.items()):
        in_time = fmean(each <= PAUSES["steady"] for each in seconds)
        tail = quantiles(seconds, n=20, method="inclusive")[-1]
        print(
            f"{name:36} {len(seconds):3} moves: median {median(seconds):.2f} s, mean {fmean(seconds):.2f}, "
            f"95% {tail:.2f}; {in_time:.0%} within the usual pause"
        )
    for robots in usual, hidden, pondering:
        robots.worker.close()


if __name__ == "__main__":
    main()
