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
from sidedeck_bridge.cardplay.heuristics import Candidate
from sidedeck_bridge.cardplay.layouts import LayoutStream
from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.cardplay.seat_view import SeatView
from sidedeck_bridge.cardplay.single_dummy import Layout, play_out
from sidedeck_bridge.holdings import Ints
from sidedeck_bridge.solver.deadline import solve_until
from sidedeck_bridge.solver.search import ALL_CARDS, BEST_CARDS, solve

PRIOR_LAYOUTS = 10  # a candidate's merit before the search counts for as much as this many layouts
HALF_BONUS_LAYOUTS = 70  # with this many layouts, making the contract earns half of its full bonus
OVERHEAD_NODES = 300  # the work around a search, in nodes
UNSEEN_VARIANCE, VARIANCE_PER_RISK = 0.02, 6  # assumed between two cards, besides what is measured


class Effort(NamedTuple):
    """Work is counted in the solver's nodes, so that a seed gives the same cards on every run."""

    least: int  # layouts
    most: int
    nodes: int  # a million take about 0.4 s
    price: float  # the tricks that a million nodes must be expected to gain
    rough: bool = False  # take any card but the best to cost one trick, which saves a quarter of the work


class Evaluation(NamedTuple):
    """How each candidate did in the layouts tried so far."""

    candidates: Sequence[Candidate]
    layouts: Sequence[Layout]
    tricks: Ints  # (layout, candidate): the total for the side on play
    needed: int  # to make the contract, or to beat it
    stake: int

    @property
    def bonus(self) -> float:
        """What making or beating the contract is worth, in tricks. A small sample is trusted less."""
        return (self.stake - 1) * len(self.tricks) / (len(self.tricks) + HALF_BONUS_LAYOUTS)

    @property
    def worth(self) -> Floats:
        """(layout, candidate): the tricks, with the bonus."""
        return self.tricks + self.bonus * (self.tricks >= self.needed)

    @property
    def scores(self) -> Floats:
        """(candidate,): the mean worth, blended with the merit before the search."""
        merits = np.array([candidate.merit for candidate in self.candidates])
        scores: Floats = self.worth.sum(axis=0) + PRIOR_LAYOUTS * merits
        return scores / (len(self.tricks) + PRIOR_LAYOUTS)

    @property
    def best(self) -> int:
        return int(self.scores.argmax())

    @property
    def ranking(self) -> list[int]:
        """The candidates' places, best first."""
        return [int(place) for place in np.argsort(-self.scores, kind="stable")]

    @property
    def odds(self) -> Floats:
        """(candidate,): the share of layouts in which the contract is made, or beaten."""
        odds: Floats = (self.tricks >= self.needed).mean(axis=0)
        return odds

    def single_dummy(self, position: Position, places: Sequence[int], most: int) -> "Evaluation":
        """Some of the candidates again, in the first layouts, with no sight of the cards at later guesses."""
        candidates, layouts = [self.candidates[place] for place in places], self.layouts[:most]
        weights = Counter(layouts)
        totals = [play_out(position, option.card, weights, self.needed, self.bonus) for option in candidates]
        tricks = np.array([[total[layout] for total in totals] for layout in layouts])
        return self._replace(candidates=candidates, layouts=layouts, tricks=tricks)

    def regret(self) -> float:
        """The tricks that stopping now is expected to lose, taking the sampling error to be normal."""
        scores, worth, best = self.scores, self.worth, self.best
        spreads = (worth - worth[:, [best]]).var(axis=0) * len(worth)
        regret = 0.0
        for rival, candidate in enumerate(self.candidates):
            if rival != best:
                # A rare layout that has not been drawn yet may still tell the two apart.
                unseen = min(
                    1.0, UNSEEN_VARIANCE + VARIANCE_PER_RISK * (candidate.risk + self.candidates[best].risk)
                )
                error = sqrt(spreads[rival] + unseen) / (len(worth) + 2)
                lead = (scores[best] - scores[rival]) / error
                regret += error * (exp(-(lead**2) / 2) / sqrt(2 * pi) - lead * erfc(lead / sqrt(2)) / 2)
        return regret


def evaluate(
    seat_view: SeatView,
    candidates: Sequence[Candidate],
    draws: LayoutStream,
    effort: Effort,
    deadline: float | None = None,
) -> Evaluation:
    """If the `deadline` comes before any layout is solved, only the candidates' merits count."""
    position = seat_view.position
    won = position.tricks_won(position.declaring)
    needed = position.target if position.declaring else 14 - position.target
    wanted = BEST_CARDS if effort.rough else ALL_CARDS
    search = partial(
        solve, trump=position.trump, leader=position.leader, trick=position.trick, wanted=wanted, afresh=True
    )
    drawn: list[Layout] = []
    tricks = np.empty((effort.most, len(candidates)), np.int64)
    evaluation = Evaluation(candidates, drawn, tricks[:0], needed, seat_view.stake)
    nodes, next_check = 0, effort.least
    with closing(solve_until(search, islice(draws, effort.most), deadline)) as solved:
        for number, (hands, solution) in enumerate(solved, 1):
            if hands not in drawn:
                nodes += solution.nodes + OVERHEAD_NODES
            drawn.append(hands)
            worse = max(solution.tricks.values()) - 1
            tricks[number - 1] = [won + solution.tricks.get(each.card, worse) for each in candidates]
            evaluation = evaluation._replace(tricks=tricks[:number])
            next_one = nodes / number
            if nodes + next_one > effort.nodes:
                break
            if number >= next_check:
                if evaluation.regret() / number < effort.price * next_one / 1e6:
                    break
                next_check += 1 + number // 6
    return evaluation
