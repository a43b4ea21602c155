"""How often each outcome happened, by category, with assisted results apart; and a game's own totals."""

from collections.abc import Sequence
from copy import copy
from functools import partial
from typing import Any, NamedTuple

from sidedeck.play.saves import TOTALS, Count, are_amounts
from sidedeck.play.storage import Storage

_REMEMBERED = 1000  # stakes of the latest results


class Row(NamedTuple):
    category: str
    assisted: bool
    outcomes: dict[str, int]


class Statistics:
    """Stored as `{"alone": {category: {outcome: count}}, "assisted": {...}, "decided": {stake: {id: 1}}}`.

    A game that keeps totals has `"totals": {name: amount}` too.
    """

    def __init__(self, storage: Storage, game: str) -> None:
        self._store = storage.statistics(game, _check)

    def add(self, counts: Sequence[Count]) -> None:
        """Make the changes that have not been made already."""
        self._store.edit(partial(_add, tuple(counts)))

    @property
    def saved(self) -> bool:
        return self._store.saved

    def rows(self, uncounted: Sequence[Count] = ()) -> list[Row]:
        stored = self._with(uncounted)
        return [
            Row(category, kind == "assisted", outcomes)
            for kind in ("alone", "assisted")
            for category, outcomes in stored.get(kind, {}).items()
            if outcomes
        ]

    def totals(self, uncounted: Sequence[Count] = ()) -> dict[str, float]:
        return dict(self._with(uncounted).get("totals", {}))

    def _with(self, uncounted: Sequence[Count]) -> dict[str, Any]:
        """A copy of the statistics as they will stand once `uncounted` has been added."""
        self._store.refresh()
        stored = {
            kind: {name: copy(each) for name, each in part.items()} for kind, part in self._store.items()
        }
        _add(uncounted, stored)
        return stored


def _add(counts: Sequence[Count], stored: dict[str, Any]) -> None:
    """A stake has one result at most, so a change that is made again, or from a copy, does nothing."""
    decided = stored.setdefault("decided", {})
    for count in counts:
        if count.change > 0 and count.stake not in decided:
            decided[count.stake] = {count.id: 1}
        elif count.change < 0 and count.id in decided.get(count.stake, ()):
            del decided[count.stake]
        else:
            continue
        if count.category == TOTALS:
            _add_amounts(count, stored.setdefault("totals", {}))
        else:
            _add_outcome(count, stored.setdefault("assisted" if count.assisted else "alone", {}))
    for old in list(decided)[: -max(_REMEMBERED, len(counts))]:
        del decided[old]


def _add_amounts(count: Count, totals: dict[str, float]) -> None:
    for name, amount in count.amounts.items():
        totals[name] = totals.get(name, 0) + count.change * amount


def _add_outcome(count: Count, categories: dict[str, dict[str, int]]) -> None:
    outcomes = categories.setdefault(count.category, {})
    outcomes[count.outcome] = outcomes.get(count.outcome, 0) + count.change
    if outcomes[count.outcome] < 1:
        del outcomes[count.outcome]
    if not outcomes:
        del categories[count.category]


def _check(stored: Any) -> None:
    for kind, part in stored.items():
        if kind != "totals":
            _check_counts(part)
        elif not are_amounts(part):
            raise ValueError(f"{part!r:.40} are not totals")


def _check_counts(value: object, depth: int = 2) -> None:
    if isinstance(value, dict) and depth:
        for inner in value.values():
            _check_counts(inner, depth - 1)
    elif depth or type(value) is not int or value < 1:
        raise ValueError(f"{value!r:.40} is not a count of results")
