"""How often each outcome happened, by category, with assisted results apart."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from sidedeck.play.saves import Count
from sidedeck.play.storage import Storage

_REMEMBERED = 1000  # stakes of the latest results


class Row(NamedTuple):
    category: str
    assisted: bool
    outcomes: dict[str, int]


class Statistics:
    """Stored as `{"alone": {category: {outcome: count}}, "assisted": {...}, "decided": {stake: {id: 1}}}`."""

    def __init__(self, storage: Storage, game: str) -> None:
        self._store = storage.statistics(game, _check)

    def add(self, counts: Sequence[Count]) -> None:
        """Make the changes that have not been made already."""
        self._store.edit(partial(_add, tuple(counts)))

    @property
    def saved(self) -> bool:
        return self._store.saved

    def rows(self, uncounted: Sequence[Count] = ()) -> list[Row]:
        """As they will stand once `uncounted` has been added."""
        self._store.refresh()
        totals = {
            kind: {category: dict(outcomes) for category, outcomes in categories.items()}
            for kind, categories in self._store.items()
        }
        _add(uncounted, totals)
        return [
            Row(category, kind == "assisted", outcomes)
            for kind in ("alone", "assisted")
            for category, outcomes in totals.get(kind, {}).items()
            if outcomes
        ]


def _add(counts: Sequence[Count], totals: dict[str, Any]) -> None:
    """A stake has one result at most, so a change that is made again, or from a copy, does nothing."""
    decided = totals.setdefault("decided", {})
    for count in counts:
        if count.change > 0 and count.stake not in decided:
            decided[count.stake] = {count.id: 1}
        elif count.change < 0 and count.id in decided.get(count.stake, ()):
            del decided[count.stake]
        else:
            continue
        categories = totals.setdefault("assisted" if count.assisted else "alone", {})
        outcomes = categories.setdefault(count.category, {})
        outcomes[count.outcome] = outcomes.get(count.outcome, 0) + count.change
        if outcomes[count.outcome] < 1:
            del outcomes[count.outcome]
        if not outcomes:
            del categories[count.category]
    for old in list(decided)[: -max(_REMEMBERED, len(counts))]:
        del decided[old]


def _check(value: object, depth: int = 3) -> None:
    if isinstance(value, dict) and depth:
        for inner in value.values():
            _check(inner, depth - 1)
    elif depth or type(value) is not int or value < 1:
        raise ValueError(f"{value!r:.40} is not a count of results")
