"""The player's figures over every game. They are kept in the preferences, and have a bounded size.

A round is counted exactly once, wherever the program is killed and however many windows have its game. It is
first saved with the game as uncounted, under an id of its own. Then it is added to the preferences, which
remember the latest ids and ignore a repeat. Only then is it taken off the game's list.
"""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from os import urandom
from typing import Any, NamedTuple

from sidedeck import Notes, Store
from sidedeck_blackjack.coach.history import ROUNDS_KEPT, History, PlayedRound
from sidedeck_blackjack.coach.ledger import Ledger
from sidedeck_blackjack.coach.stored import added, extended, series, stored_numbers

_TRENDS = ("won", "decisions", "right")  # the totals that are also kept as series
_IDS_KEPT = 2 * ROUNDS_KEPT  # more than a game can have uncounted
_ACCURACY_POINTS, _LEAST_DECISIONS = 16, 20  # on the accuracy's graph, and behind each point of it


class WeakHand(NamedTuple):
    name: str
    missed: float
    faced: float


class Lifetime:
    def __init__(self, notes: Notes, preferences: Store) -> None:
        self._notes, self._preferences = notes, preferences
        ledger = Ledger(notes)
        if ledger["rounds"] and "uncounted" not in notes and "lifetime" not in preferences:
            # The game is older than the lifetime figures, so they begin with its money.
            totals = {name: ledger[name] for name in ("rounds", "won")}
            preferences.edit(lambda stored: stored.setdefault("lifetime", totals))

    def round_ended(self, number: int) -> None:
        # Each id is chosen a round ahead, so that every copy of the game has the same one for that round.
        id = str(self._notes.get("next id") or urandom(6).hex())
        self._notes["next id"] = urandom(6).hex()
        self._notes["uncounted"] = stored_numbers(self._notes, "uncounted") | {id: number}

    @property
    def uncounted_rounds(self) -> list[int]:
        return [int(number) for number in stored_numbers(self._notes, "uncounted").values()]

    def count_rounds(self) -> None:
        """Add the uncounted rounds that have all their grades. Call it only once the game has been saved."""
        history, uncounted = History(self._notes), stored_numbers(self._notes, "uncounted")
        rounds = {id: played for id, number in uncounted.items() if (played := history.get(int(number)))}
        graded = {id: played for id, played in rounds.items() if played.complete}
        if graded:
            self._preferences.edit(partial(_add_rounds, graded))
        left = {id: uncounted[id] for id in rounds if id not in graded or not self._preferences.saved}
        if left != uncounted:
            self._notes["uncounted"] = left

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


def _add_rounds(rounds: Mapping[str, PlayedRound], stored: dict[str, Any]) -> None:
    """`rounds` are by their ids."""
    counted = str(stored.get("counted", "")).split()
    for id, played in rounds.items():
        if id not in counted:
            counted.append(id)
            _add_round(played, stored)
    stored["counted"] = " ".join(counted[-_IDS_KEPT:])


def _add_round(played: PlayedRound, stored: dict[str, Any]) -> None:
    assert played.end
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
