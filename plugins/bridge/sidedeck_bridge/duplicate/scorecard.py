"""A session's results, from the person's boards, the file's records, and the robots' tables so far.

What the robots have done is kept in the match's notes, since it arrives between moves and is no part of
the rules. A note that cannot be read counts as missing, so that table is played again.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from sidedeck import Problem
from sidedeck_bridge.bidding import parse_convention_card
from sidedeck_bridge.duplicate.field import RobotTable, club_field, other_room
from sidedeck_bridge.duplicate.traveller import Line, compared, recorded_lines
from sidedeck_bridge.progress.log import YOU
from sidedeck_bridge.rules import SEAT_NAMES, Board, side
from sidedeck_bridge.rules.in_play import BoardInPlay, Stage, Task
from sidedeck_bridge.rules.records import UNREADABLE, with_play
from sidedeck_bridge.rules.session import Session
from sidedeck_bridge.settings import settings_for


class Traveller(NamedTuple):
    hand: BoardInPlay
    own: Board | None  # with its result; None until there is one
    others: list[Line]
    missing: list[tuple[int, RobotTable]]  # the tables that are still to play, by their numbers
    verdicts: list[str]  # in bidding practice

    @property
    def complete(self) -> bool:
        return self.own is not None and not self.missing

    @property
    def result(self) -> float | None:
        """The person's percentage or IMPs, against the tables that have played so far."""
        if self.own is None or not self.others:
            return None
        return compared(self.hand.scoring, self.own.score, side(self.hand.player), self.others)

    def record(self, event: str) -> Board:
        """The person's board for a file, with their seat and any result in PBN's tags."""
        hand, at_matchpoints = self.hand, self.hand.scoring == "matchpoints"
        tags = {"Event": event, SEAT_NAMES[hand.player]: YOU, "Scoring": "MP" if at_matchpoints else "IMP"}
        if self.result is not None:
            pair = "EW" if side(hand.player) else "NS"
            tags["ScorePercentage" if at_matchpoints else "ScoreIMP"] = f"{pair} {self.result:.2f}"
        return hand.board._replace(tags=tuple(tags.items()))


def table_note(index: int, number: int) -> str:
    return f"board {index + 1}, table {number + 1}"


def verdict_note(index: int) -> str:
    return f"board {index + 1}, verdict"


def traveller(
    session: Session, index: int, notes: Mapping[str, Any], settings: Mapping[str, Any]
) -> Traveller:
    hand = session.hands[index]
    others, missing = recorded_lines(session.records[index]), []
    if not others:
        tables = club_field() if hand.scoring == "matchpoints" else [other_room(settings)]
        for number, table in enumerate(tables):
            try:
                note = notes[table_note(index, number)]
                board = with_play(hand.board, note)
                systems = [parse_convention_card(system).text for system in note["systems"]]
                settings_used = None if hand.from_file else settings_for(systems)
                others.append(Line(str(note["who"]), board, board.score, 1, settings_used))
            except (Problem, *UNREADABLE):
                missing.append((number, table))
    own, verdicts = hand.board if hand.board.finished else None, []
    if hand.task is Task.BID and hand.stage is Stage.OVER:
        own = None
        with suppress(*UNREADABLE):
            note = notes[verdict_note(index)]
            verdicts = list(map(str, note["text"]))
            own = hand.board._replace(result=range(14).index(note["tricks"]) if hand.board.contract else None)
    return Traveller(hand, own, others, missing, verdicts)


def total(scoring: str, results: list[float]) -> float:
    """Percentages are averaged, and IMPs are added up."""
    return sum(results) / (len(results) if scoring == "matchpoints" else 1)
