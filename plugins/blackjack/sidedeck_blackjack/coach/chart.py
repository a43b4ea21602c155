"""A strategy chart, and how to read it."""

from collections.abc import Iterable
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
ALL_ROWS = [row for rows in ROWS.values() for row in rows]


Column = dict[Row, Values]  # the value of each action in each cell under one upcard


class IndexPlay(NamedTuple):
    """Take `action` at a true count of `threshold` or more, and `otherwise` below it."""

    row: Row | None  # None for insurance, which goes by the count alone
    upcard: int
    action: str
    otherwise: str  # empty for a surrender: the hand is then played as if there were no surrender
    threshold: int = 0  # the index

    @property
    def name(self) -> str:
        return cell_name(self.row, self.upcard)


class Analysis(NamedTuple):
    """A table's house edge, as a fraction of the bet, and its chart's column for each upcard."""

    edge: float
    chart: dict[int, Column]


def cell_name(row: Row | None, upcard: int) -> str:
    return f"{row} against {pip_name(upcard)}" if row else "Insurance"


def total_row(hand: tuple[int, ...]) -> Row:
    points, soft = add_up(hand)
    return Row("soft", min(max(points, 13), 20)) if soft else Row("hard", min(max(points, 7), 18))


def row_of(decision: Decision, column: Column) -> Row:
    """Where to look this hand up. A pair goes by its total if it is to be split and may not be."""
    first, *others = decision.hand
    if others == [first]:
        pair = Row("pair", first)
        if "split" in decision.actions or best_of(column[pair], (*decision.actions, "split")) != "split":
            return pair
    return total_row(decision.hand)


def best_of(values: Values, actions: Iterable[str]) -> str:
    return max((action for action in actions if action in values), key=values.__getitem__)


def chart_action(decision: Decision, column: Column) -> str:
    """What the chart says to do. It never insures."""
    return "decline" if decision.insuring else best_of(column[row_of(decision, column)], decision.actions)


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
