"""Trying each card in one layout after another, for as long as the next layout is worth its work."""

from collections import Counter
from collections.abc import Sequence
from math import erfc, exp, pi, sqrt
from time import thread_time
from typing import NamedTuple

import numpy as np

from sidedeck_bridge.cardplay.holdings import Floats, Ints
from sidedeck_bridge.cardplay.layouts import Draws
from sidedeck_bridge.cardplay.manners import Candidate
from sidedeck_bridge.cardplay.playout import Layout, play_out
from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.cardplay.sight import Sight
from sidedeck_bridge.solver.search import ALL_CARDS, BEST_CARDS, forget, solve

FIRST_IMPRESSION = 10  # it counts for as much as this many layouts
CAUTION = 70  # the layouts that it takes to believe half of a difference in making the contract
OVERHEAD = 300  # the work around a search, in nodes


class Effort(NamedTuple):
    """Work is counted in the solver's nodes, so that a seed gives the same cards on every run."""

    least: int  # layouts
    most: int
    nodes: int  # a million take about 0.4 s
    price: float  # the tricks that a million nodes must be expected to gain
    seconds: float = 1.4  # a last guard: only a slow machine gets here before the nodes run out
    rough: bool = False  # take any card but the best to cost one trick, which saves a quarter of the work


class Weighing(NamedTuple):
    candidates: Sequence[Candidate]
    layouts: Sequence[Layout]
    tricks: Ints  # by layout and candidate: the total for the side on play
    needed: int  # to make the contract, or to beat it
    stake: int

    @property
    def bonus(self) -> float:
        """For the contract, in tricks. It grows as the layouts become many enough to show a difference."""
        return (self.stake - 1) * len(self.tricks) / (len(self.tricks) + CAUTION)

    @property
    def worth(self) -> Floats:
        return self.tricks + self.bonus * (self.tricks >= self.needed)

    @property
    def scores(self) -> Floats:
        merits = np.array([candidate.merit for candidate in self.candidates])
        scores: Floats = self.worth.sum(axis=0) + FIRST_IMPRESSION * merits
        return scores / (len(self.tricks) + FIRST_IMPRESSION)

    @property
    def best(self) -> int:
        return int(self.scores.argmax())

    @property
    def ranking(self) -> list[int]:
        """The candidates' places, best first."""
        return [int(place) for place in np.argsort(-self.scores, kind="stable")]

    @property
    def odds(self) -> Floats:
        odds: Floats = (self.tricks >= self.needed).mean(axis=0)
        return odds

    def single_dummy(self, position: Position, places: Sequence[int], most: int) -> "Weighing":
        """Some of the candidates again, in the first layouts, with no sight of the cards at later guesses."""
        candidates, layouts = [self.candidates[place] for place in places], self.layouts[:most]
        weights = Counter(layouts)
        totals = [play_out(position, option.card, weights, self.needed, self.bonus) for option in candidates]
        tricks = np.array([[total[layout] for total in totals] for layout in layouts])
        return self._replace(candidates=candidates, layouts=layouts, tricks=tricks)

    def regret(self) -> float:
        """What choosing now is expected to lose, beside choosing after endless layouts."""
        scores, worth, best = self.scores, self.worth, self.best
        spreads = (worth - worth[:, [best]]).var(axis=0) * len(worth)
        regret = 0.0
        for rival, candidate in enumerate(self.candidates):
            if rival != best:
                unmet = min(1.0, 0.02 + 6 * (candidate.risk + self.candidates[best].risk))
                error = sqrt(spreads[rival] + unmet) / (len(worth) + 2)
                lead = (scores[best] - scores[rival]) / error
                regret += error * (exp(-(lead**2) / 2) / sqrt(2 * pi) - lead * erfc(lead / sqrt(2)) / 2)
        return regret


def weigh(sight: Sight, candidates: Sequence[Candidate], draws: Draws, effort: Effort) -> Weighing:
    position, started = sight.position, thread_time()
    won = position.tricks_won(position.declaring)
    needed = position.target if position.declaring else 14 - position.target
    drawn: list[Layout] = []
    solved: dict[Layout, list[int]] = {}
    tricks = np.empty((effort.most, len(candidates)), np.int64)
    nodes, review = 0, effort.least
    wanted = BEST_CARDS if effort.rough else ALL_CARDS
    forget()
    for number, hands in enumerate(draws, 1):
        drawn.append(hands)
        if hands not in solved:
            solution = solve(hands, position.trump, position.leader, position.trick, wanted)
            worse = max(solution.tricks.values()) - 1
            solved[hands] = [won + solution.tricks.get(candidate.card, worse) for candidate in candidates]
            nodes += solution.nodes + OVERHEAD
        tricks[number - 1] = solved[hands]
        weighing = Weighing(candidates, drawn, tricks[:number], needed, sight.stake)
        next_one = nodes / number
        if (
            number == effort.most
            or nodes + next_one > effort.nodes
            or thread_time() - started > effort.seconds
        ):
            break
        if number >= review:
            if weighing.regret() / number < effort.price * next_one / 1e6:
                break
            review += 1 + number // 6
    return weighing
