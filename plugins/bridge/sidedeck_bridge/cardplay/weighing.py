"""Trying each card in one layout after another, for as long as the next layout is worth its work."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from math import erfc, exp, pi, sqrt
from typing import NamedTuple

import numpy as np

from sidedeck_bridge.cardplay.arrays import Floats
from sidedeck_bridge.cardplay.layouts import Draws
from sidedeck_bridge.cardplay.manners import Candidate
from sidedeck_bridge.cardplay.playout import Layout, play_out
from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.cardplay.sight import Sight
from sidedeck_bridge.holdings import Ints
from sidedeck_bridge.solver.deadline import in_time
from sidedeck_bridge.solver.search import ALL_CARDS, BEST_CARDS, solve

FIRST_IMPRESSION = 10  # it counts for as much as this many layouts
CAUTION = 70  # the layouts that it takes to believe half of a difference in making the contract
OVERHEAD = 300  # the work around a search, in nodes


class Effort(NamedTuple):
    """Work is counted in the solver's nodes, so that a seed gives the same cards on every run."""

    least: int  # layouts
    most: int
    nodes: int  # a million take about 0.4 s
    price: float  # the tricks that a million nodes must be expected to gain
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


def weigh(
    sight: Sight, candidates: Sequence[Candidate], draws: Draws, effort: Effort, deadline: float | None = None
) -> Weighing:
    """If the `deadline` comes before any layout is solved, only the first impression counts."""
    position = sight.position
    won = position.tricks_won(position.declaring)
    needed = position.target if position.declaring else 14 - position.target
    wanted = BEST_CARDS if effort.rough else ALL_CARDS
    search = partial(
        solve, trump=position.trump, leader=position.leader, trick=position.trick, wanted=wanted, afresh=True
    )
    drawn: list[Layout] = []
    tricks = np.empty((effort.most, len(candidates)), np.int64)
    weighing = Weighing(candidates, drawn, tricks[:0], needed, sight.stake)
    nodes, review = 0, effort.least
    with closing(in_time(search, islice(draws, effort.most), deadline)) as solved:
        for number, (hands, solution) in enumerate(solved, 1):
            if hands not in drawn:
                nodes += solution.nodes + OVERHEAD
            drawn.append(hands)
            worse = max(solution.tricks.values()) - 1
            tricks[number - 1] = [won + solution.tricks.get(each.card, worse) for each in candidates]
            weighing = weighing._replace(tricks=tricks[:number])
            next_one = nodes / number
            if nodes + next_one > effort.nodes:
                break
            if number >= review:
                if weighing.regret() / number < effort.price * next_one / 1e6:
                    break
                review += 1 + number // 6
    return weighing
