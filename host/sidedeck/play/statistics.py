"""How often each outcome happened, by category, with assisted results apart."""

from collections.abc import Iterator
from typing import NamedTuple

from sidedeck.play.storage import Storage


class Row(NamedTuple):
    category: str
    assisted: bool
    outcomes: dict[str, int]


class Statistics:
    """Stored as `{"alone": {category: {outcome: count}}, "assisted": {...}}`."""

    def __init__(self, storage: Storage, game: str) -> None:
        self._store = storage.statistics(game, _check)

    def record(self, outcome: str, category: str, assisted: bool) -> None:
        self._store.reload()
        kind = "assisted" if assisted else "alone"
        categories = self._store.get(kind, {})
        outcomes = categories.setdefault(category, {})
        outcomes[outcome] = outcomes.get(outcome, 0) + 1
        self._store[kind] = categories

    def __iter__(self) -> Iterator[Row]:
        for kind in ("alone", "assisted"):
            for category, outcomes in self._store.get(kind, {}).items():
                yield Row(category, kind == "assisted", outcomes)


def _check(value: object, depth: int = 3) -> None:
    if isinstance(value, dict) and depth:
        for inner in value.values():
            _check(inner, depth - 1)
    elif depth or type(value) is not int or value < 1:
        raise ValueError(f"{value!r:.40} is not a count of results")
