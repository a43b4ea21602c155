"""`sidedeck bridge robots IN OUT`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from sidedeck_bridge import solver
from sidedeck_bridge.commands.batch import add_jobs, each
from sidedeck_bridge.commands.boards import add_source, add_target, check_target, load, store, warn
from sidedeck_bridge.commands.robot_options import add_robot, robot_settings
from sidedeck_bridge.dealing.unknown import complete
from sidedeck_bridge.duplicate.field import other_room
from sidedeck_bridge.duplicate.robot_table import bid_and_play
from sidedeck_bridge.rules import SEAT_NAMES, Board, counted

# These tags tell of the people who played the board before, and how they did.
_OF_THE_PLAYERS = (*SEAT_NAMES, "Score", "BidSystem", "HomeTeam", "VisitTeam", "Pair", "Lead")


def setup(parser: ArgumentParser) -> Callable[[Namespace], None]:
    add_source(parser)
    add_target(parser)
    parser.add_argument("--bid", action="store_true", help="bid each board; with neither flag they do both")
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
    work = partial(_played_by_robots, settings, arguments.seed, bid, play)
    store(arguments.target, list(each(work, boards, arguments.jobs)))


def _played_by_robots(settings: Mapping[str, Any], seed: int, bid: bool, play: bool, board: Board) -> Board:
    board = complete(board, Random(f"{seed} {board.hands}"))
    board = board.before_auction() if bid else board.before_play()
    if bid or board.contract:
        board = bid_and_play(board, other_room(settings), "imps", seed, our_auction=bid, play=play)
    kept = [tag for tag in board.tags if not tag[0].startswith(_OF_THE_PLAYERS)]
    return board._replace(tags=(*kept, *((name, "Sidedeck") for name in SEAT_NAMES)))
