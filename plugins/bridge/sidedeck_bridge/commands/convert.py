"""`sidedeck bridge convert IN OUT`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from sidedeck_bridge.commands.batch import check_target, load, store
from sidedeck_bridge.rules import counted


def setup(parser: ArgumentParser) -> Callable[[Namespace], None]:
    parser.add_argument("source", metavar="IN", type=Path, help="a PBN or LIN file")
    parser.add_argument("target", metavar="OUT", type=Path, help="a name that ends in .pbn or .lin")
    return run


def run(arguments: Namespace) -> None:
    check_target(arguments.target)
    boards = load(arguments.source)
    store(arguments.target, boards)
    print(f"Wrote {counted(len(boards), 'board')} to {arguments.target}.")
