"""Four robots at a table. Importing this brings in numpy."""

from random import Random

from sidedeck_bridge import cardplay, solver
from sidedeck_bridge.duplicate.field import RobotTable
from sidedeck_bridge.robot import Robot
from sidedeck_bridge.rules import Board, format_hand, side
from sidedeck_bridge.settings import conditions


def bid_and_play(
    board: Board,
    table: RobotTable,
    scoring: str,
    seed: object,
    our_auction: bool = True,
    *,
    play: bool = True,
) -> Board:
    """The board from where it stands to its end, or only to its contract.

    `our_auction` is False if a file gave the calls, so that they are not read by the table's own cards.
    A robot's luck comes from the seed and its own cards, and no clock cuts its thought short, so the same
    table always gives the same result.
    """
    robot, lucks = Robot(table.settings), [Random(f"{seed} {format_hand(hand)}") for hand in board.hands]
    while not board.finished and (play or not board.contract):
        seat = board.chooser
        view, level = board.view(seat)._replace(scoring=scoring), table.levels[side(seat)]
        if board.contract:
            agreed = conditions(view, table.settings) if our_auction else None
            board = board.play(cardplay.choose(view, lucks[seat], level, agreed, timed=False))
        else:
            board = board.call(robot.call(view, lucks[seat], level).call)
    return board


def bid_only(board: Board, table: RobotTable, scoring: str, seed: object) -> Board:
    """The board bid to its contract, with the result that best play gives."""
    board = bid_and_play(board, table, scoring, seed, play=False)
    if board.contract and solver.available():
        tricks = solver.makeable(board.hands, board.contract.strain, board.contract.declarer)
        return board._replace(result=tricks)
    return board._replace(result=bid_and_play(board, table, scoring, seed).result)
