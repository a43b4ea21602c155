"""A file's boards as rows for the window. The file is read in a helper process, and stays there."""

import json
import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from sidedeck import Problem
from sidedeck_bridge import files, printing
from sidedeck_bridge.alerts import with_alerts
from sidedeck_bridge.progress import log
from sidedeck_bridge.rules import SEAT_NAMES, Board, counted, vulnerability_name

_PAGE = 200  # rows
_MOST_FAULTS = 200
_LONGEST_CELL = 40

Source = Path | str  # a file, or text that was pasted, such as a link


class Listed(NamedTuple):
    """What was listed, and how to know it again."""

    source: Source
    size: int = 0
    time: int = 0

    @property
    def is_log(self) -> bool:
        return isinstance(self.source, Path) and self.source.name == log.NAME

    @property
    def name(self) -> str:
        if isinstance(self.source, str):
            return "Pasted boards"
        return "Hands played" if self.is_log else self.source.name


class Row(NamedTuple):
    number: str
    room: str  # or, for a hand that the person played, its date
    dealer: str
    vul: str
    result: str  # the contract and how it went
    contents: str  # what the record holds, in words that give nothing away
    people: str
    key: int
    player: int | None  # the person's seat, on a hand that they played


class Listing(NamedTuple):
    """The rows are compressed, so that the window holds about a megabyte for 50,000 boards."""

    listed: Listed
    length: int
    pages: tuple[bytes, ...]
    numbers: str  # of the boards, each between line feeds
    faults: list[files.Fault]  # the first of them
    fault_count: int
    lessons: bool  # it looks like a teacher's file
    has_rooms: bool  # some row names its table or date
    has_bidding: bool  # some row has an auction or a contract

    def row(self, index: int) -> Row:
        return _unpacked(self.pages[index // _PAGE])[index % _PAGE]

    def find(self, number: str) -> int | None:
        """The first board with this number, or else with one that starts with it."""
        for sought in (f"\n{number}\n", f"\n{number}"):
            if (place := self.numbers.find(sought)) >= 0:
                return self.numbers.count("\n", 0, place)
        return None


@lru_cache(maxsize=2)
def _unpacked(page: bytes) -> list[Row]:
    return [Row(*row) for row in json.loads(zlib.decompress(page))]


def _as_it_is_now(source: Source) -> Listed:
    if isinstance(source, str):
        return Listed(source)
    try:
        status = source.stat()
    except OSError as error:
        raise Problem(f"Cannot read {source}: {error.strerror}.") from None
    return Listed(source, status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=1)
def _read(listed: Listed) -> files.Reading:
    if isinstance(listed.source, str):
        return files.parse(listed.source)
    if listed.is_log:  # which only grows, so its first bytes are still as they were
        return files.Reading(list(log.boards(listed.source, listed.size)), [])
    if _as_it_is_now(listed.source) != listed:
        raise Problem(f"{listed.name} has changed since it was listed. Open it again.")
    return files.read(listed.source)


def boards_of(listed: Listed) -> Sequence[Board]:
    """They are read again if the helper process has been ended since they were listed."""
    return _read(listed).boards


def list_boards(source: Source) -> Listing:
    boards, faults = _read(listed := _as_it_is_now(source))
    if not boards:
        raise Problem(f"There is no sound board in {listed.name}{f': {faults[0]}' if faults else ''}.")
    rows = [_row(board, listed.is_log) for board in boards]
    starts = range(0, len(rows), _PAGE)
    pages = tuple(zlib.compress(json.dumps(rows[start : start + _PAGE]).encode()) for start in starts)
    numbers = "".join(f"\n{row.number}" for row in rows) + "\n"
    return Listing(
        listed,
        len(rows),
        pages,
        numbers,
        faults[:_MOST_FAULTS],
        len(faults),
        lessons=2 * sum(map(_looks_like_lesson, boards)) >= len(boards),
        has_rooms=any(row.room for row in rows),
        has_bidding=any(board.calls or board.contract for board in boards),
    )


def export(listed: Listed, path: Path) -> str:
    """Write all the boards to another file, and say how that went."""
    files.check_target(path, listed.source if isinstance(listed.source, Path) else "")
    boards = boards_of(listed)
    if listed.is_log:
        boards = [with_alerts(board, log.agreed_on(board)) for board in reversed(boards)]
    changes = files.write(path, boards)
    return " ".join((f"Saved {counted(len(boards), 'board')} as {path.name}.", *changes))


def records_pdf(listed: Listed, first: int, count: int) -> bytes:
    """Hand records of those rows, with each deal once."""
    deals = {(board.hands, board.number): board for board in boards_of(listed)[first : first + count]}
    return printing.hand_records(listed.name, list(deals.values()))


def deal_key(board: Board) -> int:
    """The same for each table's result on one deal. A teacher's variations on a deal differ."""
    from hashlib import blake2b  # only in the helper: it would load OpenSSL into the window

    hands = " ".join(map("".join, board.hands))
    text = f"{hands} {board.dealer} {board.vul} {board.number} {() if board.finished else board.calls}"
    return int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=7).digest())


def _has_scores(board: Board) -> bool:
    return any(table.name == "ScoreTable" for table in board.tables)


def _looks_like_lesson(board: Board) -> bool:
    taught = bool(board.commentary or not all(board.hands) or 0 < len(board.cards) < 4)
    return taught and bool(board.calls or board.contract) and len(board.cards) < 8 and not _has_scores(board)


def _row(board: Board, from_log: bool) -> Row:
    tags = {name: value[:_LONGEST_CELL] for name, value in board.tags}
    pairs = (" and ".join(filter(None, map(tags.get, SEAT_NAMES[pair::2]))) for pair in (0, 1))
    named = (f"{name}: {pair}" for name, pair in zip(("NS", "EW"), pairs, strict=True) if pair)
    contents = {
        counted(sum(map(bool, board.hands)), "hand"): not all(board.hands),
        "auction": board.calls,
        "play" if board.cards[1:] else "lead": board.cards,
        "result": board.finished,
        "commentary": board.commentary,
        "traveller": _has_scores(board),
    }
    return Row(
        board.number[:_LONGEST_CELL],
        tags.get("Date", "") if from_log else tags.get("Room") or tags.get("Table", ""),
        SEAT_NAMES[board.dealer],
        vulnerability_name(board.vul),
        board.headline,
        ", ".join(name for name, present in contents.items() if present).capitalize() or "The deal only",
        "  ·  ".join(filter(None, (tags.get("Event"), *named))),
        deal_key(board),
        log.seat_of(board) if from_log else None,
    )
