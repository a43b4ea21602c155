"""The Hi-Lo count, and betting by it."""

from math import floor
from typing import NamedTuple, Self

from sidedeck_blackjack.rules import View

# At the table a counter judges the discards by eye, so a true count this close to a boundary may be
# taken for either side of it.
TRUE_COUNT_SLACK = 0.5

# The units to bet at a true count of +1 or less, +2, +3, +4, and +5 or more.
RAMPS = {"1-4": (1, 2, 3, 4, 4), "1-8": (1, 2, 4, 6, 8), "1-12": (1, 2, 4, 8, 12)}


class Count(NamedTuple):
    running: int
    cards_left: int
    decks: int  # in the full shoe

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(view.running_count, sum(view.unseen), view.house.decks)

    @property
    def decks_left(self) -> float:
        return self.cards_left / 52

    @property
    def dealt(self) -> float:
        """The share of the shoe that has been seen."""
        return 1 - self.decks_left / self.decks

    @property
    def true(self) -> float:
        return self.running / self.decks_left

    def allows(self, true: int) -> bool:
        """Whether a fair estimate of the decks left gives this true count, rounded up or down."""
        error = min(0.5, self.decks / 8, self.decks_left / 2)
        low, high = sorted(self.running / (self.decks_left + off) for off in (-error, error))
        return low - 1 < true < high + 1


def ramp_units(ramp: str, true: float) -> int:
    steps = RAMPS[ramp]
    return steps[min(max(floor(true), 1), len(steps)) - 1]


class BetGrade(NamedTuple):
    """Amounts are in cents."""

    bet: int
    wanted: int
    true: float
    right: bool


def ramp_bet(view: View, ramp: str, unit: int, true: float) -> int:
    """The ramp's bet in cents, within the table's limits and the bankroll. `unit` is in dollars."""
    house = view.house
    wanted = 100 * max(unit, house.min_bet) * ramp_units(ramp, true)
    return min(wanted, 100 * house.max_bet, view.bankroll)


def grade_bet(before: View, bet: int, ramp: str, unit: int) -> BetGrade:
    true = Count.of(before).true
    low, wanted, high = (ramp_bet(before, ramp, unit, true + TRUE_COUNT_SLACK * side) for side in (-1, 0, 1))
    return BetGrade(bet, wanted, true, low <= bet <= high)
