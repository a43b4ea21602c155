"""A set of duplicate boards, and what the person is asked to do on each."""

from typing import NamedTuple

from sidedeck import Chance
from sidedeck_bridge.rules.auction import auction_over, contract_of
from sidedeck_bridge.rules.board import Board
from sidedeck_bridge.rules.hands import PACK, deal_out
from sidedeck_bridge.rules.in_play import BoardInPlay, Stage, Task
from sidedeck_bridge.rules.moves import follow_script
from sidedeck_bridge.rules.seats import left_of, standard_conditions

Records = tuple[Board, ...]  # of one deal in a file, one for each table. A lesson follows the first


class Session(NamedTuple):
    title: str
    hands: tuple[BoardInPlay, ...]  # each board as far as the person has played it
    records: tuple[Records, ...]  # by board; empty for boards that were dealt here
    current: int = 0  # the index of the board on the table

    @property
    def played(self) -> list[int]:
        return [index for index, hand in enumerate(self.hands) if hand.stage is Stage.OVER]

    @property
    def following(self) -> int | None:
        """The next board that is still to be finished, other than this one."""
        later = (*range(self.current + 1, len(self.hands)), *range(self.current))
        return next((index for index in later if self.hands[index].stage is not Stage.OVER), None)

    def with_hand(self, hand: BoardInPlay) -> "Session":
        return self._replace(hands=(*self.hands[: self.current], hand, *self.hands[self.current + 1 :]))


def dealt_boards(count: int, chance: Chance) -> list[Board]:
    return [
        Board(deal_out(chance.shuffled(PACK)), *standard_conditions(number), number=str(number))
        for number in range(1, count + 1)
    ]


def board_for_task(record: Board, task: Task, scoring: str, player: int) -> BoardInPlay:
    """A board as the person meets it, with none of what its file says but what the task follows."""
    board = Board(record.hands, record.dealer, record.vul, number=record.number)
    if task in (Task.DECLARE, Task.DEFEND):
        return BoardInPlay(board, scoring=scoring, player=player, task=task)
    if task in (Task.LESSON, Task.PLAY) and not (record.contract or (record.calls and task is Task.LESSON)):
        task = Task.WHOLE
    hand = BoardInPlay(board, (player,), scoring=scoring, player=player, task=task)
    if task not in (Task.LESSON, Task.PLAY):
        return hand
    contract, lead = record.contract, record.cards[:1]
    bid_to = contract_of(record.dealer, record.calls) if auction_over(record.calls) else None
    if task is Task.PLAY or contract != bid_to:
        board = board._replace(calls=record.calls, contract=contract)
    if task is Task.PLAY and contract and contract.leader == player:
        lead = ()
    board = board._replace(notes=record.notes)
    hand = hand._replace(board=board, from_file=True, script=(*record.calls, *lead))
    return follow_script(hand).seated(hand.taken)


def after_robots_call(hand: BoardInPlay, chance: Chance) -> BoardInPlay:
    """Once the robots have a contract, the person takes over a seat. If they pass out, they deal again."""
    board = hand.board
    if board.passed_out:
        return hand._replace(board=board._replace(hands=deal_out(chance.shuffled(PACK)), calls=()))
    if board.contract is None:
        return hand
    player = board.contract.declarer
    if hand.task is Task.DEFEND:  # on lead or in third seat, as the deal falls
        player = board.contract.leader if board.dealer % 2 == 0 else left_of(board.contract.dummy)
    return hand._replace(player=player).seated((player,))
