"""One game's figures: the money, the decisions, and how much of the result was luck."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from sidedeck import Notes, Problem
from sidedeck_blackjack.coach.grading import Mistake, Standard
from sidedeck_blackjack.coach.stored import added, extended, series, stored_numbers
from sidedeck_blackjack.rules import House, View
from sidedeck_blackjack.rules.game import read_house
from sidedeck_blackjack.rules.hand import is_blackjack

_MISTAKES_KEPT = 24
_DID = {"hit": "Hit", "stand": "Stood on", "double": "Doubled", "split": "Split", "surrender": "Surrendered"}
_BETTER = {
    Standard.CHART: "; the chart says {}",
    Standard.INDEX: "; {} was best (index play)",
    Standard.EXACT: "; {} was best (exact play)",
}


class Shares(NamedTuple):
    """The result, in three parts that add up to it."""

    edge: float
    mistakes: float
    luck: float


class Ledger:
    """Running totals in the match's notes, which do not grow with the rounds played. Money is in cents."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def add_round(self, view: View) -> None:
        round = view.round
        self._add(
            rounds=1,
            wins=round.won > 0,
            losses=round.won < 0,
            blackjacks=len(round.hands) == 1 and is_blackjack(round.hand.cards),
            wagered=round.bet,
            won=round.won,
        )
        self._notes["wagers"] = added(self._notes, "wagers", {view.house.code: round.bet})
        if graph := extended(self._notes, "graph", round.number, view.bankroll):
            self._notes["graph"] = graph

    def add_decision(self, mistake: Mistake | None, bet: int) -> None:
        cost = mistake.loss * bet if mistake else 0
        self._add(decisions=1, right=not mistake, cost=cost)
        if mistake:
            costs = Counter(stored_numbers(self._notes, "mistakes"))
            costs.update({_name(mistake): round(cost)})
            self._notes["mistakes"] = dict(costs.most_common(_MISTAKES_KEPT))

    def add_bet(self, right: bool) -> None:
        self._add(bets=1, right_bets=right)

    def __getitem__(self, name: str) -> float:
        """One of the totals that the methods above add to."""
        return stored_numbers(self._notes, "totals").get(name, 0)

    @property
    def graph(self) -> dict[int, float]:
        """The bankroll after evenly spaced rounds."""
        return series(self._notes, "graph")

    @property
    def costliest(self) -> list[tuple[str, float]]:
        """Each kind of mistake, and what it has cost in all."""
        return sorted(stored_numbers(self._notes, "mistakes").items(), key=lambda mistake: -mistake[1])

    @property
    def wagers(self) -> dict[House, float]:
        """The opening bets made at each table."""
        wagers = {}
        for code, amount in stored_numbers(self._notes, "wagers").items():
            with suppress(Problem):
                wagers[read_house(code)] = amount
        return wagers

    def shares(self, edges: Mapping[House, float]) -> Shares:
        """`edges` has the house edge of each table in `wagers`."""
        expected = -sum(edges[house] * amount for house, amount in self.wagers.items())
        return Shares(expected, -self["cost"], self["won"] - expected + self["cost"])

    def _add(self, **amounts: float) -> None:
        self._notes["totals"] = added(self._notes, "totals", amounts)


def _name(mistake: Mistake) -> str:
    if mistake.decision.insuring:
        return "Took insurance" if mistake.played == "insure" else "Declined insurance"
    return f"{_DID[mistake.played]} {mistake.decision}{_BETTER[mistake.kind].format(mistake.better)}"
