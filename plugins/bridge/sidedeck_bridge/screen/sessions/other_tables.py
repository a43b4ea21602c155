"""Having the other tables play, one at a time and in the background, and keeping their results."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from sidedeck import Notes, Thought
from sidedeck_bridge.duplicate.field import RobotTable
from sidedeck_bridge.duplicate.scorecard import Traveller, table_note, total, traveller, verdict_note
from sidedeck_bridge.rules import Board
from sidedeck_bridge.rules.in_play import BoardInPlay, Task
from sidedeck_bridge.rules.records import play_data
from sidedeck_bridge.rules.session import Session
from sidedeck_bridge.screen.sessions.wording import figure


class OtherTables:
    """`compared` is given a board that is over and its result, again as each table finishes."""

    def __init__(
        self,
        session: Session,
        notes: Notes,
        settings: Callable[[BoardInPlay], Mapping[str, Any]],
        think: Callable[..., Thought],
        compared: Callable[[BoardInPlay, float], object],
    ) -> None:
        self.session = session
        self._notes, self._settings, self._think, self._compared = notes, settings, think, compared
        self._travellers: dict[int, Traveller] = {}
        self._playing = False
        self._judged: set[int] = set()

    def follow(self, session: Session) -> None:
        """Call it at the start, and after every move."""
        self.session = session
        for index in session.played:
            if self.traveller(index).own is None and index not in self._judged:
                self._judge(index)
        self._play_next()

    def traveller(self, index: int) -> Traveller:
        known, hand = self._travellers.get(index), self.session.hands[index]
        if known is None or known.hand.stage is not hand.stage:
            known = traveller(self.session, index, self._notes, self._settings(hand))
            self._travellers[index] = known
        return known

    @property
    def scoring(self) -> str:
        return self.session.hands[0].scoring

    @property
    def standing(self) -> str:
        """The score on the boards that the person has finished."""
        results = [
            result for index in self.session.played if (result := self.traveller(index).result) is not None
        ]
        return figure(self.scoring, total(self.scoring, results), unit=True) if results else "–"

    def _play_next(self) -> None:
        """The board on the table comes first, then those that are over, and then the next."""
        if self._playing:
            return
        session = self.session
        for index in (session.current, *session.played, session.following):
            if index is not None and _can_start(session.hands[index]) and self.traveller(index).missing:
                self._play(index, *self.traveller(index).missing[0])
                return

    def _play(self, index: int, number: int, table: RobotTable) -> None:
        hand = self.session.hands[index]
        arguments: tuple[Any, ...] = (self._start_of(index, hand), table, hand.scoring, number)
        work = "sidedeck_bridge.duplicate.robot_table:bid_only"
        if hand.task is not Task.BID:
            work = "sidedeck_bridge.duplicate.robot_table:bid_and_play"
            arguments += (not hand.from_file,)
        self._playing = True
        self._think(work, *arguments, then=partial(self._played, index, number, table), background=True)

    def _start_of(self, index: int, hand: BoardInPlay) -> Board:
        """The other table is given what the person is given: a contract, and any lead that is not theirs."""
        if hand.robots_bid:
            lead = hand.board.cards[:1] if hand.task is Task.DECLARE else ()
            return hand.board.before_play()._replace(cards=lead)
        board = hand.board.before_auction()
        if hand.task in (Task.PLAY, Task.LESSON):
            record = self.session.records[index][0]
            board = board._replace(calls=record.calls, contract=record.contract)
            board = board._replace(cards=record.cards[: len(hand.script) - len(record.calls)])
        return board

    def _played(self, index: int, number: int, table: RobotTable, board: Board) -> None:
        self._playing = False
        note = play_data(board) | {"who": table.name, "systems": table.systems}
        self._keep(index, table_note(index, number), note)
        self._play_next()

    def _judge(self, index: int) -> None:
        """In the robots' own process, which has nothing to do once the auction is over."""
        hand = self.session.hands[index]
        self._judged.add(index)
        then = partial(self._keep, index, verdict_note(index))
        work = "sidedeck_bridge.duplicate.verdicts:judge_auction"
        self._think(work, hand.board, hand.player, hand.scoring, self._settings(hand), then=then)

    def _keep(self, index: int, name: str, value: Any) -> None:
        self._notes[name] = value
        self._travellers.pop(index, None)
        self.report(index)

    def report(self, index: int) -> None:
        traveller = self.traveller(index)
        if traveller.result is not None:
            self._compared(traveller.hand, traveller.result)


def _can_start(hand: BoardInPlay) -> bool:
    """In practice, the other table waits for the robots' contract and, for a declarer, their lead."""
    return bool(hand.board.cards if hand.task is Task.DECLARE else hand.taken)
