"""The player's figures over every game.

The sums are the host's totals, which take each round once. The graphs' points are kept in the preferences.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from sidedeck import Store
from sidedeck_blackjack.coach.history import PlayedRound
from sidedeck_blackjack.coach.ledger import Ledger
from sidedeck_blackjack.coach.stored import added, extended, series

_TRENDS = ("won", "decisions", "right")  # the totals that are also kept as series
_OLDER = "lifetime"  # the preference with the rounds and money of a game that is older than the totals
_ACCURACY_POINTS, _LEAST_DECISIONS = 16, 20  # on the accuracy's graph, and behind each point of it


class WeakHand(NamedTuple):
    name: str
    missed: float
    faced: float


def amounts_of(played: PlayedRound) -> dict[str, float]:
    """What a round adds to the totals, once it is paid and graded."""
    assert played.end
    amounts = Counter(rounds=1, won=played.end.won)
    for verdict in played.verdicts:
        amounts.update(("decisions", f"faced {verdict.hand}"))
        amounts["right" if verdict.right else f"missed {verdict.hand}"] += 1
    if bet := played.bet_verdict:
        amounts.update(bets=1, right_bets=int(bet.right))
    return dict(amounts)


class Lifetime:
    """The figures as they stood when it was made."""

    def __init__(self, totals: Mapping[str, float], preferences: Store) -> None:
        self._totals, self._preferences = added(preferences, _OLDER, totals), preferences

    def begin_with(self, ledger: Ledger) -> None:
        """If there are no figures yet, begin with the money of a game that is older than they are."""
        if not self._totals:
            self._preferences[_OLDER] = {name: ledger[name] for name in ("rounds", "won")}

    def extend_trends(self) -> None:
        rounds, preferences = int(self["rounds"]), self._preferences
        trends = {
            f"{name} trend": extended(preferences, f"{name} trend", rounds, self[name]) for name in _TRENDS
        }
        if all(trends.values()):
            preferences.update(trends)

    def __getitem__(self, name: str) -> float:
        """`rounds`, `won`, `decisions`, `right`, `bets` or `right_bets`."""
        return self._totals.get(name, 0)

    @property
    def money_trend(self) -> dict[int, float]:
        """The result so far, after evenly spaced rounds."""
        return self._trend("won")

    @property
    def accuracy_trend(self) -> dict[int, float]:
        """The share of right decisions in each stretch of play, by the round that ends it."""
        decisions, right = self._trend("decisions"), self._trend("right")
        stretch = max(_LEAST_DECISIONS, self["decisions"] / _ACCURACY_POINTS)
        *rounds, last = sorted(decisions.keys() & right.keys())
        ends = [0]
        for round in rounds:
            if min(decisions[round] - decisions[ends[-1]], decisions[last] - decisions[round]) >= stretch:
                ends.append(round)
        return {
            end: (right[end] - right[start]) / (decisions[end] - decisions[start])
            for start, end in pairwise([*ends, last])
            if decisions[end] > decisions[start]
        }

    @property
    def weakest(self) -> list[WeakHand]:
        """The hands that were missed, worst first. One miss in one try ranks below five in six."""
        hands = [
            WeakHand(hand, count, max(count, self[f"faced {hand}"]))
            for name, count in self._totals.items()
            if (hand := name.removeprefix("missed ")) != name and count > 0
        ]
        return sorted(hands, key=lambda hand: -hand.missed / (hand.faced + 2))

    def _trend(self, name: str) -> dict[int, float]:
        return {0: 0, **series(self._preferences, f"{name} trend"), int(self["rounds"]): self[name]}
