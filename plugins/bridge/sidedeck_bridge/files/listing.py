"""A file's boards as rows for the window. The file is read in a helper process, and stays there."""

import json
import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from sidedeck import Problem
from sidedeck_bridge import files
from sidedeck_bridge.rules import SEAT_NAMES, Board, vulnerability_name

_PAGE = 200  # rows
_MOST_FAULTS = 200
_LONGEST_CELL = 40

Source = Path | str  # a file, or text that was pasted, such as a link


class Row(NamedTuple):
    number: str
    room: str
    dealer: str
    vul: str
    result: str  # the contract and how it went
    people: str


class Listing(NamedTuple):
    """The rows are compressed, so that the window holds about a megabyte for 50,000 boards."""

    source: Source
    stamp: tuple[int, int]  # the file's size and time when it was read
    size: int
    pages: tuple[bytes, ...]
    numbers: str  # of the boards, each between line feeds
    faults: list[files.Fault]  # the first of them
    fault_count: int

    @property
    def name(self) -> str:
        return _name(self.source)

    def row(self, index: int) -> Row:
        return Row(*_unpacked(self.pages[index // _PAGE])[index % _PAGE])

    def find(self, number: str) -> int | None:
        """The first board with this number, or else with one that starts with it."""
        for sought in (f"\n{number}\n", f"\n{number}"):
            if (place := self.numbers.find(sought)) >= 0:
                return self.numbers.count("\n", 0, place)
        return None


@lru_cache(maxsize=2)
def _unpacked(page: bytes) -> list[list[str]]:
    rows: list[list[str]] = json.loads(zlib.decompress(page))
    return rows


def _name(source: Source) -> str:
    return source.name if isinstance(source, Path) else "Pasted boards"


def _stamp(source: Source) -> tuple[int, int]:
    if isinstance(source, str):
        return 0, 0
    files.check_source(source)
    status = source.stat()
    return status.st_size, status.st_mtime_ns


@lru_cache(maxsize=1)
def _read(source: Source, stamp: tuple[int, int]) -> files.Reading:
    return files.read(source) if isinstance(source, Path) else files.parse(source)


def list_boards(source: Source) -> Listing:
    boards, faults = _read(source, stamp := _stamp(source))
    if not boards:
        raise Problem(f"There is no sound board in {_name(source)}{f': {faults[0]}' if faults else ''}.")
    rows = list(map(_row, boards))
    pages = tuple(
        zlib.compress(json.dumps(rows[at : at + _PAGE]).encode()) for at in range(0, len(rows), _PAGE)
    )
    numbers = "".join(f"\n{row.number}" for row in rows) + "\n"
    return Listing(source, stamp, len(rows), pages, numbers, faults[:_MOST_FAULTS], len(faults))


def boards_of(source: Source, stamp: tuple[int, int]) -> Sequence[Board]:
    """The boards that were listed. They are read again if the helper has been ended since."""
    if _stamp(source) != stamp:
        raise Problem(f"{_name(source)} has changed since it was listed. Open it again.")
    return _read(source, stamp).boards


def _row(board: Board) -> Row:
    tags = {name: value[:_LONGEST_CELL] for name, value in board.tags}
    pairs = (" and ".join(filter(None, map(tags.get, SEAT_NAMES[pair::2]))) for pair in (0, 1))
    named = (f"{name}: {pair}" for name, pair in zip(("NS", "EW"), pairs, strict=True) if pair)
    return Row(
        board.number[:_LONGEST_CELL],
        tags.get("Room") or tags.get("Table", ""),
        SEAT_NAMES[board.dealer],
        vulnerability_name(board.vul),
        board.headline,
        "  ·  ".join(filter(None, (tags.get("Event"), *named))),
    )
