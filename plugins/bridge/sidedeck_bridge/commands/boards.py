"""Reading and writing the boards that a command is given, with warnings on standard error."""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from sidedeck import Problem
from sidedeck_bridge import files
from sidedeck_bridge.rules import Board, counted

_MOST_REPEATS = 5  # of one warning


def warn(message: str) -> None:
    print(message, file=sys.stderr)


def add_source(parser: ArgumentParser, name: str = "IN") -> None:
    parser.add_argument("source", metavar=name, help="a PBN or LIN file, or a hand viewer link")


def add_target(parser: ArgumentParser) -> None:
    parser.add_argument("target", metavar="OUT", type=Path, help="a name that ends in .pbn or .lin")


def load(source: str) -> list[Board]:
    boards, faults = files.read(source)
    name, seen = files.name_of(source), Counter[str]()
    for fault in faults:
        seen[fault.cause] += 1
        if seen[fault.cause] <= _MOST_REPEATS:
            warn(f"{name}: {fault}.")
    for cause, count in seen.items():
        if count > _MOST_REPEATS:
            warn(f"{name}: on {counted(count - _MOST_REPEATS, 'more board')}: {cause}.")
    if not boards:
        raise Problem(f"There is no sound board in {name}.")
    return boards


def store(path: Path, boards: Sequence[Board]) -> None:
    for change in files.write(path, boards):
        warn(change)
    print(f"Wrote {counted(len(boards), 'board')} to {path}.")
