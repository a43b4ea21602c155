"""Reading and extending the figures that the coach stores. Anyone may have edited the files."""

from collections.abc import Mapping
from typing import Any

_SERIES_POINTS = 128

Numbers = dict[str, float]


def stored_numbers(store: Mapping[str, Any], name: str) -> Numbers:
    """The named numbers under `name`. Anything else there is ignored."""
    stored = store.get(name)
    items = stored.items() if isinstance(stored, dict) else ()
    return {key: value for key, value in items if isinstance(value, int | float) and abs(value) < 1e18}


def added(store: Mapping[str, Any], name: str, amounts: Mapping[str, float]) -> Numbers:
    """The numbers under `name`, with these amounts added."""
    totals = stored_numbers(store, name)
    return totals | {key: totals.get(key, 0) + more for key, more in amounts.items() if more}


def series(store: Mapping[str, Any], name: str) -> dict[int, float]:
    """A value after each of some evenly spaced rounds."""
    return {int(key): value for key, value in stored_numbers(store, name).items() if key.isdecimal()}


def extended(store: Mapping[str, Any], name: str, round: int, value: float) -> Numbers | None:
    """The series with this round added, or None if it is not a round that is kept.

    Each time the series fills up, every other point is dropped, so that it never grows past a fixed size.
    """
    stride = 1 << (round // _SERIES_POINTS).bit_length()
    if round % stride:
        return None
    kept = {str(number): old for number, old in series(store, name).items() if number % stride == 0}
    return kept | {str(round): value}
