"""Making a file's boards ready to play. This runs in a helper process."""

import json
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from sidedeck_bridge.duplicate.traveller import scoring_of
from sidedeck_bridge.listing import Listed, boards_of, deal_key
from sidedeck_bridge.progress import log
from sidedeck_bridge.rules import EAST, NORTH, SOUTH, WEST, Board, Comment
from sidedeck_bridge.rules.in_play import Task
from sidedeck_bridge.rules.match import boards_move
from sidedeck_bridge.rules.records import board_data
from sidedeck_bridge.rules.session import Records, Session, board_for_task

# A session is saved whole at each board, so a long file is played in parts.
MOST_BOARDS, _MOST_BYTES, _MOST_TABLES = 40, 120_000, 60
_LONGEST_COMMENTARY = 20_000  # characters, on one record
_DEALT = Comment("The file does not give every hand. The others were dealt to fit.", "Deal")
_USED_TAGS = ("Event", "Room", "North", "South")
_BEFORE = (("North", "You, before"),)  # names the person's earlier result on the traveller


class FileSession(NamedTuple):
    move: str  # that begins it
    keys: list[int]  # each board's `deal_key`
    rows: list[int]  # and its row in the file
    following: int | None  # the row with which the next part of the file starts


def board_to_review(listed: Listed, row: int) -> Board:
    board = boards_of(listed)[row]
    return log.explained(board) if listed.is_log else _with_all_hands(board)


def session_from_file(listed: Listed, row: int, task: Task, player: int) -> FileSession:
    """All of a club's boards, starting at that row; or a long file's from that row on."""
    boards = boards_of(listed)
    deals = _rows_by_deal(boards)
    start = next(index for index, rows in enumerate(deals) if row in rows)
    deals[start].sort(key=lambda each: each != row)  # a lesson follows the table that was chosen
    first, chosen = _part_of_file(boards, deals, start)
    taken, later = deals[first : first + len(chosen)], deals[first + len(chosen) :]
    scoring = scoring_of([boards[each] for rows in taken for each in rows])
    if task is not Task.WHOLE and not any(records[0].tables for records in chosen):
        scoring = "imps"  # against the recorded result, or one table of robots in the same contract
    originals = [boards[rows[0]] for rows in taken]
    seats = [log.seat_of(board) if listed.is_log else _seat(board, player) for board in originals]
    if listed.is_log:
        chosen = [tuple(log.explained(each)._replace(tags=_BEFORE) for each in records) for records in chosen]
    pairs = zip(chosen, seats, strict=True)
    hands = tuple(board_for_task(records[0], task, scoring, seat) for records, seat in pairs)
    move = boards_move(Session(listed.name, hands, tuple(chosen), start - first))
    keys, following = list(map(deal_key, originals)), later[0][0] if later else None
    return FileSession(move, keys, [rows[0] for rows in taken], following)


def _rows_by_deal(boards: Sequence[Board]) -> list[list[int]]:
    """A match's file has a row for each table that played a deal."""
    rows: dict[int, list[int]] = {}
    for row, board in enumerate(boards):
        rows.setdefault(deal_key(board), []).append(row)
    return list(rows.values())


def _part_of_file(boards: Sequence[Board], deals: list[list[int]], start: int) -> tuple[int, list[Records]]:
    """The index of a session's first deal, and the records of each. The deal at `start` is among them."""
    if len(deals) <= MOST_BOARDS:
        chosen = _as_many_as_fit(boards, deals)
        if start < len(chosen):
            return 0, chosen
    return start, _as_many_as_fit(boards, deals[start : start + MOST_BOARDS])


def _as_many_as_fit(boards: Sequence[Board], deals: list[list[int]]) -> list[Records]:
    chosen: list[Records] = []
    size = 0
    for first, *others in deals:
        rows = (first, *others[:_MOST_TABLES])
        lead = _with_all_hands(_trimmed(boards[first], first))
        records = (lead, *(_trimmed(_on_hands_of(lead, boards[row]), first) for row in rows[1:]))
        size += len(json.dumps(list(map(board_data, records))))
        if chosen and size > _MOST_BYTES:
            break
        chosen.append(records)
    return chosen


def _on_hands_of(lead: Board, other: Board) -> Board:
    """Another table's play may not fit the hands that were dealt for the first."""
    return other if all(other.hands) else other._replace(hands=lead.hands, cards=(), card_notes=())


def _trimmed(board: Board, row: int) -> Board:
    """Only what a session uses."""
    comments, room = [], _LONGEST_COMMENTARY
    for comment in board.commentary:
        if room > 0:
            comments.append(comment._replace(text=comment.text[:room] + "…" * (len(comment.text) > room)))
        room -= len(comment.text)
    return board._replace(
        number=board.number[:12] or str(row + 1),
        tags=tuple(tag for tag in board.tags if tag[0] in _USED_TAGS),
        comments=tuple(comments),
        tables=tuple(table for table in board.tables if table.name == "ScoreTable"),
    )


def _seat(board: Board, wanted: int) -> int:
    """The person holds a hand that the file gives."""
    dummy = board.contract and board.contract.dummy
    given = [seat for seat in (wanted, SOUTH, WEST, EAST, NORTH) if board.hands[seat]]
    return given[0] if given[0] == wanted else next((seat for seat in given if seat != dummy), given[0])


def _with_all_hands(board: Board) -> Board:
    if all(board.hands):
        return board
    from sidedeck_bridge.dealing.unknown import complete  # only now, since it needs numpy

    board = complete(board, Random(str(board.hands)))
    return board._replace(comments=(_DEALT, *board.comments))
