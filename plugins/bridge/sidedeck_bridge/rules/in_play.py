"""A board on the table: who plays which hands, whose turn it is, and what the person may see."""

from enum import Enum, StrEnum
from typing import NamedTuple

from sidedeck_bridge.rules.auction import PASS
from sidedeck_bridge.rules.board import Board
from sidedeck_bridge.rules.seats import SOUTH, left_of, partner, side

# The host gives robots the seats 0 to 3, by compass. The person has a seat apart, whichever hands they play.
PERSON = 4
ALL_SEATS = (0, 1, 2, 3)


class Stage(Enum):
    CHOICE = "choice"  # all four hands are shown, and the person names the contract
    AUCTION = "auction"
    PLAY = "play"
    CLAIM = "claim"  # the cards are faced to an opponent, who agrees or disputes
    OVER = "over"


class Task(StrEnum):
    """What the person does on a board."""

    WHOLE = "whole"  # bids and plays it
    BID = "bid"  # only bids it
    DECLARE = "declare"  # takes over as declarer, once four robots have bid
    DEFEND = "defend"
    PLAY = "play"  # plays a file's contract
    LESSON = "lesson"  # bids and plays, but a file's calls and lead are the ones made


class BoardInPlay(NamedTuple):
    board: Board
    taken: tuple[int, ...] = ()  # the seats that the person has taken; none while still choosing
    partscore: tuple[int, int] | None = None  # when it was dealt; None at duplicate
    scoring: str = "imps"  # as in `View`
    player: int = SOUTH  # the person's own seat, which is drawn at the bottom
    from_file: bool = False  # its auction was bid in a system that we do not know
    given: int = 0  # how many calls and cards had been made when the person sat down
    claim: int | None = None  # of the tricks left, for the side on play
    task: Task = Task.WHOLE
    script: tuple[str, ...] = ()  # the calls, and then the lead, that a file lays down
    differences: tuple[tuple[int, str], ...] = ()  # the person's own choice at a place in the script

    @property
    def robots_bid(self) -> bool:
        """In all four seats."""
        return self.task in (Task.DECLARE, Task.DEFEND)

    @property
    def bidders(self) -> tuple[int, ...]:
        """The seats whose calls a person makes."""
        return () if self.robots_bid else (self.player,)

    @property
    def stage(self) -> Stage:
        if not self.taken:
            return Stage.AUCTION if self.robots_bid else Stage.CHOICE
        if self.board.finished or (self.task is Task.BID and self.board.contract):
            return Stage.OVER
        if self.claim is not None:
            return Stage.CLAIM
        return Stage.PLAY if self.board.contract else Stage.AUCTION

    @property
    def progress(self) -> int:
        """How many calls and cards have been made."""
        return len(self.board.calls) + len(self.board.cards)

    @property
    def controls(self) -> tuple[int, ...]:
        """The hands that the person plays, which include partner's once that side declares."""
        contract = self.board.contract
        declaring = contract is not None and side(contract.declarer) == side(self.player)
        return our_seats(self.player) if len(self.taken) == 1 and declaring else self.taken

    @property
    def chooser(self) -> int:
        """Who decides the next move: `PERSON`, or a robot's seat."""
        if self.stage is Stage.CLAIM:
            return left_of(self.player)
        if self.stage in (Stage.CHOICE, Stage.OVER) or self.board.turn in self.controls:
            return PERSON
        return self.board.chooser

    @property
    def next_chooser(self) -> int | None:
        """Who decides the move after this one, if this one is a pass, or a card that wins no trick."""
        board = self.board
        if self.stage is Stage.AUCTION:
            return self._replace(board=board.call(PASS)).chooser
        if self.stage is not Stage.PLAY or not board.contract:
            return None
        seat = board.trick.winner if len(board.trick.cards) == 3 else left_of(board.turn)
        if seat in self.controls:
            return PERSON
        return board.contract.declarer if seat == board.contract.dummy else seat

    def faced_to(self, seat: int) -> tuple[int, ...]:
        """The hands that `seat` sees besides dummy's."""
        if seat != PERSON:
            return ALL_SEATS if self.stage is Stage.CLAIM and seat == self.chooser else (seat,)
        if self.stage in (Stage.CHOICE, Stage.OVER):
            return ALL_SEATS
        return self.controls if self.board.cards else self.taken

    def seated(self, taken: tuple[int, ...]) -> "BoardInPlay":
        """As the person sits down to it. Undo goes no further back."""
        return self._replace(taken=taken, given=self.progress)


def our_seats(player: int) -> tuple[int, ...]:
    return tuple(sorted((player, partner(player))))
