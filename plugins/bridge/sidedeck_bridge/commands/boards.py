"""Reading and writing the boards that a command is given, with warnings on standard error."""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from sidedeck import Problem
from sidedeck_bridge import files, printing
from sidedeck_bridge.commands.batch import USUAL_JOBS, each
from sidedeck_bridge.rules import Board, counted

_MOST_REPEATS = 5  # of one warning


def warn(message: str) -> None:
    print(message, file=sys.stderr)


def add_source(parser: ArgumentParser, name: str = "IN") -> None:
    parser.add_argument("source", metavar=name, help="a PBN or LIN file, or a hand viewer link")


def add_target(parser: ArgumentParser) -> None:
    parser.add_argument(
        "target",
        metavar="OUT",
        type=Path,
        help="a name that ends in .pbn or .lin, or in .pdf for hand records",
    )


def check_target(path: Path, source: str = "") -> None:
    if path.suffix.lower() not in (".pbn", ".lin", ".pdf"):
        raise Problem(f"Cannot write {path}: its name must end in .pbn or .lin, or in .pdf for hand records.")
    files.check_target(path, source)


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
    if path.suffix.lower() == ".pdf":
        _print(path, boards)
    else:
        for change in files.write(path, boards):
            warn(change)
    print(f"Wrote {counted(len(boards), 'board')} to {path}.")


def _print(path: Path, boards: Sequence[Board]) -> None:
    tables = list(each(printing.makeable, boards, USUAL_JOBS))
    if None in tables:
        warn("Makeable contracts need the solver and all four hands, so some boards have none.")
    title = dict(boards[0].tags).get("Event") or path.stem
    files.save(path, printing.hand_records(title, boards, tables))
