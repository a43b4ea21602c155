"""Working through the boards of a file."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from time import monotonic
from typing import TypeVar

from sidedeck import Problem, parallel_map
from sidedeck_bridge import files
from sidedeck_bridge.rules import Board

T = TypeVar("T")
U = TypeVar("U")

_MOST_JOBS = 8  # each solver can grow to 250 MB


def warn(message: str) -> None:
    print(message, file=sys.stderr)


def load(path: Path) -> list[Board]:
    """The good boards of a file. Each bad one is named."""
    boards, faults = files.read(path)
    for fault in faults:
        warn(f"{path}: {fault}.")
    if not boards:
        raise Problem(f"There is no sound board in {path}.")
    return boards


def check_target(path: Path) -> None:
    """Refuse a file that cannot be written before the work is done, not after."""
    files.writer_for(path)
    if not os.access(path.parent, os.W_OK) or path.is_dir():
        raise Problem(f"Cannot write {path}: its folder is missing or read-only, or it is a folder itself.")


def store(path: Path, boards: Sequence[Board]) -> None:
    if files.writer_for(path) is files.write_lin:
        for board in boards:
            if not files.fits_lin(board):
                warn(f"Board {board.number}: LIN needs an auction for its contract, so one is made up.")
    files.write(path, boards)


def add_jobs(parser: ArgumentParser) -> None:
    cores = min(os.cpu_count() or 1, _MOST_JOBS)
    choices = range(1, _MOST_JOBS + 1)
    parser.add_argument(
        "--jobs", type=int, choices=choices, default=cores, metavar="N", help="boards to work on at once"
    )


def each(work: Callable[[T], U], tasks: Sequence[T], jobs: int) -> Iterator[U]:
    """The results in order. Processes share the work, since the solver takes one caller at a time."""
    alone = jobs == 1 or len(tasks) < 2 * jobs
    return _with_progress(map(work, tasks) if alone else parallel_map(work, tasks, jobs), len(tasks))


def _with_progress(results: Iterable[T], total: int) -> Iterator[T]:
    """A terminal gets one line that changes; a log gets a new one every few seconds."""
    live = sys.stderr.isatty()
    began = shown = monotonic()
    line = ""
    for done, result in enumerate(results, 1):
        if live and line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
        yield result
        now = monotonic()
        if done < total and (live or now - shown > 3):
            minutes, seconds = divmod(round((now - began) / done * (total - done)), 60)
            line, shown = f"{done:,} of {total:,} boards; {minutes}:{seconds:02} to go", now
            print(line, end="\r" if live else "\n", file=sys.stderr, flush=True)
