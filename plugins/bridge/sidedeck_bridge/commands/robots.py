"""`sidedeck bridge robots IN OUT`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from sidedeck_bridge import cardplay, solver
from sidedeck_bridge.commands.batch import add_jobs, each
from sidedeck_bridge.commands.boards import add_source, add_target, check_target, load, store, warn
from sidedeck_bridge.commands.robot_options import add_robot, robot_settings
from sidedeck_bridge.dealing.unknown import complete
from sidedeck_bridge.robot import Robot
from sidedeck_bridge.rules import SEAT_NAMES, Board, counted, format_hand
from sidedeck_bridge.settings import conditions

# These tags tell of the people who played the board before, and how they did.
_OF_THE_PLAYERS = (*SEAT_NAMES, "Score", "BidSystem", "HomeTeam", "VisitTeam", "Pair", "Lead")


def setup(parser: ArgumentParser) -> Callable[[Namespace], None]:
    add_source(parser)
    add_target(parser)
    parser.add_argument(
        "--bid", action="store_true", help="bid each board; with neither flag they bid and play"
    )
    parser.add_argument("--play", action="store_true", help="play each board; alone, this keeps its auction")
    add_robot(parser)
    add_jobs(parser)
    return run


def run(arguments: Namespace) -> None:
    bid, play = arguments.bid or not arguments.play, arguments.play or not arguments.bid
    check_target(arguments.target, arguments.source)
    boards = load(arguments.source)
    if play and not solver.available():
        warn(f"The robots play by rules of thumb. {solver.MISSING}")
    for board in boards:
        if not bid and board.contract is None and not board.passed_out:
            warn(f"Board {board.number} has no contract, so it is left unplayed. Add --bid to bid it.")
    if partial_deals := sum(not all(board.hands) for board in boards):
        warn(f"Hands that are not given are dealt to fit any auction, on {counted(partial_deals, 'board')}.")
    settings = robot_settings(arguments)
    work = partial(_sit_down, settings, arguments.seed, bid, play)
    store(arguments.target, list(each(work, boards, arguments.jobs)))


def _sit_down(settings: Mapping[str, Any], seed: int, bid: bool, play: bool, board: Board) -> Board:
    board = complete(board, Random(f"{seed} {board.hands}"))
    # A robot's luck comes from the seed and its own cards, not from the board's place in the file.
    robot, lucks = Robot(settings), [Random(f"{seed} {format_hand(hand)}") for hand in board.hands]
    board = board.before_auction() if bid else board.before_play()
    while not board.finished and (play if board.contract else bid):
        view, random = board.view(board.chooser), lucks[board.chooser]
        if board.contract:
            agreed = conditions(view, settings) if bid else None
            board = board.play(cardplay.choose(view, random, settings["level"], agreed, timed=False))
        else:
            board = board.call(robot.call(view, random).call)
    kept = [tag for tag in board.tags if not tag[0].startswith(_OF_THE_PLAYERS)]
    return board._replace(tags=(*kept, *((name, "Sidedeck") for name in SEAT_NAMES)))
