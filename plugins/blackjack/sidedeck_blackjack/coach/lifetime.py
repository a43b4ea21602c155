"""The player's figures over every game. They are kept in the preferences, and have a bounded size."""

from collections import Counter
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from sidedeck import Store
from sidedeck_blackjack.coach.history import PlayedRound
from sidedeck_blackjack.coach.ledger import Ledger
from sidedeck_blackjack.coach.stored import added, extended, series, stored_numbers

_TRENDS = ("won", "decisions", "right")  # the totals that are also kept as series
_IDS_KEPT = 8
_ACCURACY_POINTS, _LEAST_DECISIONS = 16, 20  # on the accuracy's graph, and behind each point of it


class WeakHand(NamedTuple):
    name: str
    missed: float
    faced: float


class Lifetime:
    def __init__(self, preferences: Store) -> None:
        self._preferences = preferences

    def begin_with(self, ledger: Ledger) -> None:
        """If nothing has been counted yet, take in the money of the game in progress."""
        if ledger["rounds"] and "lifetime" not in self._preferences:
            self._preferences["lifetime"] = {name: ledger[name] for name in ("rounds", "won")}

    def add_round(self, game: str, played: PlayedRound) -> None:
        """`game` tells this game from others, so that a round is not counted twice.

        That could happen if the program were killed after this is written and before the autosave is.
        """
        self._preferences.edit(partial(_add_round, f"{game} {played.number}", played))

    def __getitem__(self, name: str) -> float:
        """`rounds`, `won`, `decisions`, `right`, `bets` or `right_bets`."""
        return stored_numbers(self._preferences, "lifetime").get(name, 0)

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
        faced, missed = (stored_numbers(self._preferences, name) for name in ("faced", "missed"))
        hands = [
            WeakHand(name, count, max(count, faced.get(name, 0)))
            for name, count in missed.items()
            if count > 0
        ]
        return sorted(hands, key=lambda hand: -hand.missed / (hand.faced + 2))

    def _trend(self, name: str) -> dict[int, float]:
        return {0: 0, **series(self._preferences, f"{name} trend"), int(self["rounds"]): self[name]}


def _add_round(round_id: str, played: PlayedRound, stored: dict[str, Any]) -> None:
    counted = list(stored_numbers(stored, "counted"))
    if round_id in counted or played.end is None:
        return
    stored["counted"] = dict.fromkeys([*counted, round_id][-_IDS_KEPT:], 1)
    verdicts, bet = played.verdicts, played.bet_verdict
    amounts = {
        "rounds": 1,
        "won": played.end.won,
        "decisions": len(verdicts),
        "right": sum(verdict.right for verdict in verdicts),
        "bets": bet is not None,
        "right_bets": bet is not None and bet.right,
    }
    totals = stored["lifetime"] = added(stored, "lifetime", amounts)
    stored["faced"] = added(stored, "faced", Counter(verdict.hand for verdict in verdicts))
    stored["missed"] = added(
        stored, "missed", Counter(verdict.hand for verdict in verdicts if not verdict.right)
    )
    for name in _TRENDS:
        if trend := extended(stored, f"{name} trend", int(totals["rounds"]), totals.get(name, 0)):
            stored[f"{name} trend"] = trend
