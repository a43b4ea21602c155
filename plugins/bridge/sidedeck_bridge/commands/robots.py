"""`sidedeck bridge robots IN OUT`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from sidedeck_bridge import cardplay, solver
from sidedeck_bridge.commands.batch import add_jobs, check_target, each, load, store, warn
from sidedeck_bridge.commands.robot_options import add_robot, robot_settings
from sidedeck_bridge.robot import Robot
from sidedeck_bridge.rules import SEAT_NAMES, Board, counted, format_hand
from sidedeck_bridge.settings import conditions

# Other tags, such as the score, tell of the people who played the board before.
_KEPT_TAGS = ("Event", "Site", "Date", "Stage", "Round", "Room", "Scoring")


def setup(parser: ArgumentParser) -> Callable[[Namespace], None]:
    parser.add_argument("source", metavar="IN", type=Path, help="a PBN or LIN file")
    parser.add_argument("target", metavar="OUT", type=Path, help="a name that ends in .pbn or .lin")
    parser.add_argument(
        "--bid", action="store_true", help="bid each board; with neither flag they bid and play"
    )
    parser.add_argument("--play", action="store_true", help="play each board; alone, this keeps its auction")
    add_robot(parser)
    add_jobs(parser)
    return run


def run(arguments: Namespace) -> None:
    bid, play = arguments.bid or not arguments.play, arguments.play or not arguments.bid
    check_target(arguments.target)
    boards = load(arguments.source)
    if play and not solver.available():
        warn(f"The robots play by rules of thumb. {solver.MISSING}")
    for board in boards:
        if not bid and board.contract is None and not board.passed_out:
            warn(f"Board {board.number} has no contract, so it is left unplayed. Add --bid to bid it.")
    settings = robot_settings(arguments)
    work = partial(_sit_down, settings, arguments.seed, bid, play)
    store(arguments.target, list(each(work, boards, arguments.jobs)))
    print(f"Wrote {counted(len(boards), 'board')} to {arguments.target}.")


def _sit_down(settings: Mapping[str, Any], seed: int, bid: bool, play: bool, board: Board) -> Board:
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
    kept = [tag for tag in board.tags if tag[0] in _KEPT_TAGS]
    return board._replace(tags=(*kept, *((name, "Sidedeck") for name in SEAT_NAMES)))
