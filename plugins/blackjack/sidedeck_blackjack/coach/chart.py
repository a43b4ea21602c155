"""The shape of a strategy chart."""

from typing import NamedTuple

from sidedeck_blackjack.coach.decision import Decision, Values, pip_name
from sidedeck_blackjack.rules.hand import add_up

UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)


class Row(NamedTuple):
    """`hard` or `soft` with a total, or `pair` with the pips of one card."""

    kind: str
    number: int

    def __str__(self) -> str:
        if self.kind == "hard":
            return {7: "≤7", 18: "18+"}.get(self.number, str(self.number))
        first, second = (1, self.number - 11) if self.kind == "soft" else (self.number, self.number)
        return f"{pip_name(first)},{pip_name(second)}"


ROWS = {
    "hard": [Row("hard", points) for points in range(7, 19)],
    "soft": [Row("soft", points) for points in range(13, 21)],
    "pair": [Row("pair", pips) for pips in UPCARDS],
}


class Analysis(NamedTuple):
    """A table's house edge, as a fraction of the bet, and the value of each action in each chart cell."""

    edge: float
    chart: dict[tuple[Row, int], Values]


def row_of(decision: Decision) -> Row:
    """Where to look this hand up."""
    points, soft = add_up(decision.hand)
    if "split" in decision.actions:
        return Row("pair", decision.hand[0])
    return Row("soft", min(max(points, 13), 20)) if soft else Row("hard", min(max(points, 7), 18))


def two_card_hands(row: Row) -> list[tuple[int, int]]:
    """The starting hands that a row's advice is worked out from."""
    if row.kind == "pair":
        return [(row.number, row.number)]
    if row.kind == "soft":
        return [(1, row.number - 11)]
    return [(low, row.number - low) for low in range(2, 10) if low < row.number - low <= 10]


def plan(values: Values) -> tuple[str, ...]:
    """The best action; after a double or a surrender, also what to do where that is not allowed."""
    first, *others = sorted(values, key=values.__getitem__, reverse=True)
    if first in ("double", "surrender"):
        return first, next(action for action in others if action not in ("double", "surrender"))
    return (first,)
