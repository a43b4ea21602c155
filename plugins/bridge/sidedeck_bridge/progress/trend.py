"""The figures for the Progress sheet."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from sidedeck_bridge.progress import log

RECENT = 50  # hands
PARTS = {"bidding": "Bidding", "leads": "Opening leads", "declarer": "Declarer play", "defence": "Defence"}
_MOST_POINTS, _LEAST_BLOCK = 20, 4  # of the chart, and the hands behind each


class Change(NamedTuple):
    """An average of the recent hands, and of those before them. None where there are none."""

    recent: float | None
    earlier: float | None


class Trend(NamedTuple):
    hands: int
    block: int  # hands behind each point of the chart
    against_par: list[float]  # IMPs a hand, oldest first
    lost: dict[str, Change]  # IMPs a hand, by part of the game
    percentage: Change
    imps: Change
    unjudged: int  # hands whose losses are still to be worked out


def trend(path: Path) -> Trend:
    entries = log.entries(path)
    par = _numbers(entries, "par")
    block = max(_LEAST_BLOCK, ceil(len(par) / _MOST_POINTS))
    chart = [sum(par[end - block : end]) / block for end in range(len(par), block - 1, -block)][::-1]
    # Every hand that was played out counts for both declarer play and defence, so that the parts add up.
    filled = [{"declarer": 0, "defence": 0} | entry if "leads" in entry else entry for entry in entries]
    lost = {part: _change(_numbers(filled, part)) for part in PARTS}
    percentage, imps = (_change(_numbers(entries, scoring)) for scoring in ("matchpoints", "imps"))
    return Trend(len(entries), block, chart, lost, percentage, imps, len(unjudged(entries)))


def unjudged(entries: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    return [entry for entry in entries if "chose" in entry and PARTS.keys().isdisjoint(entry)]


def _numbers(entries: Sequence[dict[str, Any]], name: str) -> list[float]:
    return [
        entry[name] for entry in entries if type(entry.get(name)) in (int, float) and abs(entry[name]) < 1000
    ]


def _change(values: Sequence[float]) -> Change:
    return Change(*(sum(part) / len(part) if part else None for part in (values[-RECENT:], values[:-RECENT])))
