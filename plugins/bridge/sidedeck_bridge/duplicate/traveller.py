"""One board's results at the other tables, and how a score compares with them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sidedeck import Problem
from sidedeck_bridge.rules import (
    SEAT_NAMES,
    Board,
    TagTable,
    imps,
    parse_card,
    parse_contract,
    parse_seat,
    parse_tricks,
    side,
)

_CELL = re.compile(r'"([^"]*)"|(\S+)')
_SCORE = re.compile(r"[+-]?[0-9]{1,4}0|0")  # not an adjusted score such as `60%` or `A+`
_MOST_ALIKE = 100_000  # tables with one result


class Line(NamedTuple):
    """A result, at one table or at several."""

    who: str
    board: Board  # as much of the contract, auction and play as is known
    score: int  # North-South's
    tables: int = 1
    settings: Mapping[str, Any] | None = None  # of the robots that bid it; None for a file's auction


def matchpoints(score: int, pair: int, others: Sequence[Line]) -> float:
    """The percentage that side `pair` gets for North-South's `score`. A tie is worth half."""
    beaten = sum(line.tables * ((score > line.score) + (score == line.score) / 2) for line in others)
    share = 100 * beaten / sum(line.tables for line in others)
    return 100 - share if pair else share


def cross_imps(score: int, pair: int, others: Sequence[Line]) -> float:
    """The average IMPs against each of the other tables."""
    won = sum(line.tables * imps(score - line.score) for line in others)
    return (-won if pair else won) / sum(line.tables for line in others)


def compared(scoring: str, score: int, pair: int, others: Sequence[Line]) -> float:
    return (matchpoints if scoring == "matchpoints" else cross_imps)(score, pair, others)


def recorded_lines(records: Sequence[Board]) -> list[Line]:
    """The results that a file gives for one deal: its ScoreTable, or else the tables that it records."""
    played = [Line(_players(board), board, board.score) for board in records if board.finished]
    listed = next(filter(None, map(score_table, records)), [])
    # A recorded table is in the ScoreTable too, and lends its auction and play to that row.
    by_result = {(line.board.contract, line.board.result): line.board for line in played}
    return [
        line._replace(board=by_result.get((line.board.contract, line.board.result), line.board))
        for line in listed
    ] or played


def _players(board: Board) -> str:
    tags = dict(board.tags)
    names = " and ".join(filter(None, map(tags.get, SEAT_NAMES[::2])))
    return f"{tags['Room']} room" if tags.get("Room") else names or "The file"


def _score_rows(board: Board) -> Iterator[dict[str, str]]:
    for table in board.tables:
        if table.name == "ScoreTable":
            yield from table_rows(table)


def table_rows(table: TagTable) -> Iterator[dict[str, str]]:
    """Each row's cells, by their columns' names in lower case. Empty cells are left out."""
    names = [column.partition("\\")[0].strip(" +-").lower() for column in table.columns.split(";")]
    for row in table.rows.splitlines():
        cells = (quoted or plain for quoted, plain in _CELL.findall(row))
        yield {name: cell for name, cell in zip(names, cells, strict=False) if cell not in ("", "-", "?")}


def score_table(board: Board) -> list[Line]:
    """Rows that have no real score, such as a director's average, are left out."""
    lines = []
    for row in _score_rows(board):
        played = _result(board, row)
        score, tables = _score(played, row), row.get("multiplicity", "")
        if score is not None:
            pairs = " v ".join(filter(None, (row.get("pairid_ns"), row.get("pairid_ew"))))
            count = int(tables) if tables.isdecimal() and len(tables) < 7 else 1
            lines.append(Line(row.get("names_ns") or pairs, played, score, max(1, min(count, _MOST_ALIKE))))
    return lines


def _result(board: Board, row: dict[str, str]) -> Board:
    played = Board(board.hands, board.dealer, board.vul, number=board.number)
    if row.get("contract", "").upper().startswith(("P", "AP")):
        return played._replace(calls=("Pass",) * 4)
    with suppress(KeyError, Problem):
        contract = parse_contract(row["contract"], parse_seat(row["declarer"]))
        played = played._replace(contract=contract)
        played = played._replace(result=parse_tricks(row["result"], contract))
        lead = parse_card(row["lead"])
        if lead in board.hands[contract.leader]:  # players often enter the wrong card
            played = played._replace(cards=(lead,))
    return played


def _score(played: Board, row: dict[str, str]) -> int | None:
    declarers = -1 if played.contract and side(played.contract.declarer) else 1
    signs = {"score_ns": 1, "score_ew": -1} | ({"score": declarers} if played.contract else {})
    stated = [(row[name], sign) for name, sign in signs.items() if name in row]
    scores = [int(text) * sign for text, sign in stated if _SCORE.fullmatch(text)]
    if scores:  # some programs write 0 in the other side's column
        return max(scores, key=abs)
    return played.score if played.finished and not stated else None


def scoring_of(boards: Sequence[Board]) -> str:
    """Matchpoints, unless the file scores in IMPs or has too few results for a percentage to mean much."""
    for board in boards:
        columns = "".join(table.columns for table in board.tables if table.name == "ScoreTable").lower()
        if columns:
            return "imps" if "imp" in columns or "butler" in columns else "matchpoints"
    stated = dict(boards[0].tags).get("Scoring", "").lower()
    tables = sum(board.finished and board.hands == boards[0].hands for board in boards)
    return "imps" if "imp" in stated or 0 < tables < 3 else "matchpoints"
