"""Trying each card in one layout after another, for as long as the next layout is worth its work."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import lru_cache, partial
from itertools import islice
from math import erfc, exp, inf, pi, sqrt
from typing import NamedTuple

import numpy as np

from sidedeck_bridge.cardplay.arrays import Floats
from sidedeck_bridge.cardplay.heuristics import Candidate
from sidedeck_bridge.cardplay.layouts import LayoutStream
from sidedeck_bridge.cardplay.payoff import Payoff
from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.cardplay.seat_view import SeatView
from sidedeck_bridge.cardplay.single_dummy import Layout, play_out
from sidedeck_bridge.holdings import Ints
from sidedeck_bridge.solver.deadline import solve_until
from sidedeck_bridge.solver.search import ALL_CARDS, BEST_CARDS, Solution, solve

PRIOR_LAYOUTS = 10  # a candidate's merit before the search counts for as much as this many layouts
HALF_TRUST_LAYOUTS = 70  # with this many layouts, the contract counts for half of what it is worth
UNBLOCKING_LAYOUTS = 24  # the tries that a wasteful card gets to show a gain, if it is otherwise the best
REMEMBERED_LAYOUTS = 2000  # solved ones, so that what was pondered is not solved again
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
    payoff: Payoff

    @classmethod
    def before_search(cls, candidates: Sequence[Candidate], payoff: Payoff) -> "Evaluation":
        return cls(candidates, [], np.empty((0, len(candidates)), np.int64), payoff)

    @property
    def trusted_payoff(self) -> Payoff:
        """A few layouts show which card takes more tricks, but not which makes more contracts."""
        return self.payoff.softened(len(self.tricks) / (len(self.tricks) + HALF_TRUST_LAYOUTS))

    @property
    def worth(self) -> Floats:
        """(layout, candidate), in tricks."""
        return self.trusted_payoff.worth(self.tricks)

    @property
    def scores(self) -> Floats:
        """(candidate,): the mean worth, blended with the merit before the search."""
        merits = np.array([candidate.merit for candidate in self.candidates])
        scores: Floats = self.worth.sum(axis=0) + PRIOR_LAYOUTS * merits
        return scores / (len(self.tricks) + PRIOR_LAYOUTS)

    @property
    def ranking(self) -> list[int]:
        """The candidates' places, best first. A wasteful card that gains nothing comes after the rest."""
        totals = self.worth.sum(axis=0).round(6)
        wasteful = np.array([candidate.wasteful for candidate in self.candidates])
        pointless = wasteful & (totals <= totals[~wasteful].max(initial=-np.inf))
        return [int(place) for place in np.lexsort([-self.scores, pointless])]

    @property
    def best(self) -> int:
        return self.ranking[0]

    def odds(self, needed: int | None = None) -> Floats:
        """(candidate,): the share of layouts with `needed` tricks, by default those that it plays for."""
        odds: Floats = (self.tricks >= (needed or self.payoff.needed)).mean(axis=0)
        return odds

    def single_dummy(self, position: Position, places: Sequence[int], most: int) -> "Evaluation":
        """Some of the candidates again, in the first layouts, with no sight of the cards at later guesses."""
        candidates, layouts = [self.candidates[place] for place in places], self.layouts[:most]
        play = partial(play_out, position, layouts=Counter(layouts), values=self.trusted_payoff.values)
        totals = [total for _, total in solve_until(play, [option.card for option in candidates], None)]
        tricks = np.array([[total[layout] for total in totals] for layout in layouts])
        return self._replace(candidates=candidates, layouts=layouts, tricks=tricks)

    def regret(self) -> float:
        """The tricks that stopping now is expected to lose, taking the sampling error to be normal."""
        scores, worth = self.scores, self.worth
        best = int(scores.argmax())
        if best != self.best and len(worth) < UNBLOCKING_LAYOUTS:
            return inf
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


@lru_cache(maxsize=REMEMBERED_LAYOUTS)
def _solved(trump: int, leader: int, trick: tuple[int, ...], wanted: int, hands: Layout) -> Solution:
    return solve(hands, trump, leader, trick, wanted, afresh=True)


def evaluations(
    seat_view: SeatView,
    candidates: Sequence[Candidate],
    draws: LayoutStream,
    effort: Effort,
    deadline: float | None = None,
) -> Iterator[Evaluation]:
    """The evaluation as it grows: first from the candidates' merits alone, and then after each layout."""
    position = seat_view.position
    won = position.tricks_won(position.declaring)
    wanted = BEST_CARDS if effort.rough else ALL_CARDS
    search = partial(_solved, position.trump, position.leader, position.trick, wanted)
    drawn: list[Layout] = []
    tricks = np.empty((effort.most, len(candidates)), np.int64)
    evaluation = Evaluation.before_search(candidates, seat_view.payoff)
    yield evaluation
    nodes, next_check = 0, effort.least
    with closing(solve_until(search, islice(draws, effort.most), deadline)) as solved:
        for number, (hands, solution) in enumerate(solved, 1):
            if hands not in drawn:
                nodes += solution.nodes + OVERHEAD_NODES
            drawn.append(hands)
            worse = max(solution.tricks.values()) - 1
            tricks[number - 1] = [won + solution.tricks.get(each.card, worse) for each in candidates]
            evaluation = evaluation._replace(layouts=drawn[:], tricks=tricks[:number])
            yield evaluation
            next_one = nodes / number
            if nodes + next_one > effort.nodes:
                break
            if number >= next_check:
                if evaluation.regret() / number < effort.price * next_one / 1e6:
                    break
                next_check += 1 + number // 6


def evaluate(
    seat_view: SeatView, candidates: Sequence[Candidate], draws: LayoutStream, effort: Effort
) -> Evaluation:
    *_, evaluation = evaluations(seat_view, candidates, draws, effort)
    return evaluation
