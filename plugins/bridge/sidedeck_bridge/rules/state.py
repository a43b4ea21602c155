"""Where a match stands, and what each seat may know of it."""

from typing import NamedTuple

from sidedeck_bridge.rules.board import Board, Notes
from sidedeck_bridge.rules.in_play import ALL_SEATS, PERSON, BoardInPlay, Stage, Task
from sidedeck_bridge.rules.rubber import Rubber
from sidedeck_bridge.rules.session import Session
from sidedeck_bridge.rules.view import View

# The view of this seat is the whole state. The screen takes it for the other tables, and no bot is given it.
DIRECTOR = 5


class TableView(NamedTuple):
    """What the person, or one robot, may know."""

    deal: View
    board: Board | None  # the whole record, while no hand is hidden from this seat
    stage: Stage
    player: int  # the person's own seat
    controls: tuple[int, ...]  # the hands that the person plays
    claim: int | None
    notes: Notes | None  # on an auction from a file; None for one of ours
    name: str  # `Hand 3`, or `Board 17` at duplicate
    number: int  # counts the scored hands that have been put on the table
    rubber: Rubber
    style: str
    unscored: bool  # a replay, or a board that was opened only to look at
    hand_waits: bool  # unscored, while the scored hand waits unfinished
    has_last: bool
    bidders: tuple[int, ...]  # the seats whose calls a person made
    task: Task
    differences: tuple[tuple[int, str], ...]  # from a lesson's calls and lead
    in_session: bool


class MatchState(NamedTuple):
    number: int
    style: str  # the option of that name
    rubber: Rubber
    scored: BoardInPlay
    unscored: BoardInPlay | None = None  # on the table in place of the scored hand, which waits
    last: BoardInPlay | None = None  # the latest scored hand to be finished or passed out, ready for a replay
    session: Session | None = None  # then `scored` is its board in hand, and the rubber stays empty

    @property
    def hand(self) -> BoardInPlay:
        """The one on the table."""
        return self.unscored or self.scored

    def view(self, seat: int) -> TableView:
        hand = self.hand
        board, faced = hand.board, hand.faced_to(seat)
        deal = board.view(hand.player if seat == PERSON else seat, hand.partscore, hand.taken)
        shown = (*faced, board.contract.dummy) if board.contract and board.cards else faced
        seen = tuple(cards if holder in shown else None for holder, cards in enumerate(board.hands))
        return TableView(
            deal=deal._replace(hands=seen, scoring=hand.scoring),
            board=board if faced == ALL_SEATS else None,
            stage=hand.stage,
            player=hand.player,
            controls=hand.controls,
            claim=hand.claim,
            notes=board.notes_so_far if hand.from_file else None,
            name=f"{'Board' if hand.partscore is None else 'Hand'} {board.number}",
            number=self.number,
            rubber=self.rubber,
            style=self.style,
            unscored=self.unscored is not None,
            hand_waits=self.unscored is not None and self.scored.stage is not Stage.OVER,
            has_last=self.last is not None,
            bidders=hand.bidders,
            task=hand.task,
            differences=hand.differences,
            in_session=self.session is not None,
        )
