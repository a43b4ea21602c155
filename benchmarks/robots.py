"""How long robots take to move: as usual, after pondering, and after hiding has ended their process.

    python -m benchmarks.robots [--boards N]

In bridge it times the auction and the first five tricks, which are the slowest, and a Club robot stands in
for the player. It also times Spite and Malice's strongest opponent, and blackjack's coach. It wants an idle
machine: on a busy one, the bridge robots' time limit cuts their thinking short.
"""

import argparse
import time
from collections import defaultdict
from contextlib import closing
from queue import SimpleQueue
from random import Random
from statistics import median, quantiles

from sidedeck import Match
from sidedeck.workers.worker import Worker
from sidedeck_blackjack.coach.decision import Decision
from sidedeck_blackjack.rules import Blackjack
from sidedeck_bridge.cardplay.pondering import SLOW_TRICKS
from sidedeck_bridge.robot import Robot
from sidedeck_bridge.rules.in_play import PERSON, Stage
from sidedeck_bridge.rules.match import Bridge
from sidedeck_bridge.screen.preferences import PAUSES
from sidedeck_spite_malice.rules import SpiteRules

THINKING = 3  # seconds that the player takes over a move
SPITE_PAUSE = 1.0  # seconds
SAMPLES = 12  # of Spite's moves, and of blackjack's decisions
BOTS = {
    "bridge": ("sidedeck_bridge.robot:Robot", {}),
    "spite_malice": ("sidedeck_spite_malice.opponent.bot:Opponent", {"difficulty": "Very difficult"}),
}


class Process:
    """The process that thinks for a window."""

    def __init__(self):
        self._posted = SimpleQueue()
        self._worker = Worker(self._posted.put, lambda *_: None)
        self._worker.resume()
        self.close = self._worker.close

    def timed(self, work, *arguments, after_hiding=False):
        """The answer, and the seconds that it took."""
        if after_hiding:
            self._worker.pause()
            time.sleep(0.1)  # for the old process to go
            self._worker.resume()
        answers, began = [], time.perf_counter()
        self._worker.think(work, arguments, answers.append)
        while not answers:
            self._posted.get()()
        return answers[0], time.perf_counter() - began


def question(game, match, seat, asked="choose"):
    view, luck = match.rules.view(match.state, seat), len(match.moves) + (asked == "ponder")
    return "sidedeck.play.bot:consult", *BOTS[game], asked, seat, [], view, luck


class Timings:
    def __init__(self):
        self.seconds = defaultdict(list)
        self._usual, self._hidden = Process(), Process()

    def warm_and_cold(self, name, *request):
        answer, seconds = self._usual.timed(*request)
        self.seconds[f"{name}, as usual"].append(seconds)
        self.seconds[f"{name}, after hiding"].append(self._hidden.timed(*request, after_hiding=True)[1])
        return answer, seconds

    def report(self, pause):
        for name, seconds in sorted(self.seconds.items()):
            tail = quantiles(seconds, n=20, method="inclusive")[-1] if len(seconds) > 1 else seconds[0]
            print(
                f"{name:36} median {median(seconds):.2f} s, 95% {tail:.2f}, worst {max(seconds):.2f}; "
                f"{sum(each <= pause for each in seconds)} of {len(seconds)} within {pause} s"
            )

    def close(self):
        self._usual.close()
        self._hidden.close()


def players_move(match):
    view = match.rules.view(match.state, PERSON)
    return Robot({"level": "club"}).choose(view, Random(len(match.moves)))


def bridge_board(timings, pondering, seed):
    match, pondered = Match("bridge", Bridge(), seed), None
    while (hand := match.state.hand).stage is not Stage.OVER and len(hand.board.cards) < 4 * SLOW_TRICKS:
        if (seat := hand.chooser) == PERSON:
            pondered = hand.next_chooser if hand.board.cards else None
            if pondered not in (None, PERSON):
                pondering.timed(*question("bridge", match, pondered, "ponder"))
                time.sleep(THINKING)
            match.play(players_move(match))
            continue
        request = question("bridge", match, seat)
        move, seconds = timings.warm_and_cold("A card" if hand.board.contract else "A call", *request)
        if seat == pondered:
            timings.seconds["A reply to the player, unpondered"].append(seconds)
            timings.seconds["A reply to the player, pondered"].append(pondering.timed(*request)[1])
        match.play(move)
        pondered = None


def spite_moves(timings):
    match = Match("spite_malice", SpiteRules(), 0)
    for _ in range(SAMPLES):
        request = question("spite_malice", match, match.rules.turn(match.state))
        match.play(timings.warm_and_cold("Spite's move", *request)[0])


def blackjack_advice(timings):
    for seed in range(SAMPLES):
        match = Match("blackjack", Blackjack(), seed)
        match.play(next(iter(match.rules.moves(match.state))))
        if (view := match.rules.view(match.state, 0)).actions:
            work = "sidedeck_blackjack.coach.exact:consult"
            timings.warm_and_cold("Blackjack's advice", work, Decision.facing(view))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--boards", type=int, default=3)
    boards = parser.parse_args().boards
    with closing(Timings()) as timings, closing(Process()) as pondering:
        for seed in range(boards):
            bridge_board(timings, pondering, seed)
        timings.report(PAUSES["steady"])
    # The coach has no pause of its own, so it is held to bridge's.
    for measure, pause in (spite_moves, SPITE_PAUSE), (blackjack_advice, PAUSES["steady"]):
        with closing(Timings()) as timings:
            measure(timings)
            timings.report(pause)


if __name__ == "__main__":
    main()
