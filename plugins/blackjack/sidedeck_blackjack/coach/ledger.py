"""One game's figures: the money, the decisions, and how much of it was luck."""

from collections import Counter
from typing import NamedTuple

from sidedeck import Notes, Store
from sidedeck_blackjack.coach.decision import Decision, Values, best
from sidedeck_blackjack.rules import Outcome, View

_GRAPH_POINTS = 128
_MISTAKES_KEPT = 24
_DID = {"hit": "Hit", "stand": "Stood on", "double": "Doubled", "split": "Split", "surrender": "Surrendered"}


def stored_numbers(store: Notes | Store, name: str) -> dict[str, float]:
    """Named numbers from a file that anyone may have edited."""
    stored = store.get(name)
    items = stored.items() if isinstance(stored, dict) else ()
    return {key: value for key, value in items if isinstance(value, int | float) and abs(value) < 1e18}


class Mistake(NamedTuple):
    decision: Decision
    played: str
    better: str
    cost: float  # in cents, on average

    def __str__(self) -> str:
        if self.decision.insuring:
            return "Took insurance" if self.played == "insure" else "Declined insurance"
        return f"{_DID[self.played]} {self.decision}; {self.better} was best"


class Shares(NamedTuple):
    """The result, in three parts that add up to it."""

    edge: float
    mistakes: float
    luck: float


class Ledger:
    """It is kept in the match's notes, and has a fixed size, however long the game."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def add_round(self, view: View) -> None:
        round = view.round
        self._add(
            rounds=1,
            wins=round.won > 0,
            losses=round.won < 0,
            blackjacks=round.hand.outcome in (Outcome.BLACKJACK, Outcome.EVEN_MONEY),
            wagered=round.bet,
            won=round.won,
        )
        stride = 1 << (round.number // _GRAPH_POINTS).bit_length()
        if round.number % stride == 0:
            kept = {str(number): money for number, money in self.graph if number % stride == 0}
            self._notes["graph"] = kept | {str(round.number): view.bankroll}

    def add_decision(self, decision: Decision, values: Values, played: str, bet: int) -> Mistake | None:
        better = best(values)
        loss = values[better] - values[played]
        if loss < 1e-9:  # actions of equal worth differ in the last digits
            self._add(decisions=1, right=1)
            return None
        mistake = Mistake(decision, played, better, loss * bet)
        self._add(decisions=1, cost=mistake.cost)
        costs = Counter(stored_numbers(self._notes, "mistakes"))
        costs.update({str(mistake): round(mistake.cost)})
        self._notes["mistakes"] = dict(costs.most_common(_MISTAKES_KEPT))
        return mistake

    def __getitem__(self, name: str) -> float:
        """`rounds`, `wins`, `losses`, `blackjacks`, `wagered`, `won`, `decisions`, `right` or `cost`."""
        return stored_numbers(self._notes, "totals").get(name, 0)

    @property
    def graph(self) -> list[tuple[int, float]]:
        """The bankroll after evenly spaced rounds."""
        return [
            (int(number), money)
            for number, money in stored_numbers(self._notes, "graph").items()
            if number.isdecimal()
        ]

    @property
    def costliest(self) -> list[tuple[str, float]]:
        """Each kind of mistake, and what it has cost in all."""
        return sorted(stored_numbers(self._notes, "mistakes").items(), key=lambda mistake: -mistake[1])

    def shares(self, edge: float) -> Shares:
        expected = -edge * self["wagered"]
        return Shares(expected, -self["cost"], self["won"] - expected + self["cost"])

    def _add(self, **amounts: float) -> None:
        totals = stored_numbers(self._notes, "totals")
        self._notes["totals"] = totals | {name: totals.get(name, 0) + more for name, more in amounts.items()}
