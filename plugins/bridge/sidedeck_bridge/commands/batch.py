"""Working through the boards of a file."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator, Sequence
from time import monotonic
from typing import TypeVar

from sidedeck import parallel_map

T = TypeVar("T")
U = TypeVar("U")

_MOST_JOBS = 8  # each solver can grow to 250 MB
USUAL_JOBS = min(os.cpu_count() or 1, _MOST_JOBS)


def add_jobs(parser: ArgumentParser) -> None:
    choices = range(1, _MOST_JOBS + 1)
    parser.add_argument(
        "--jobs", type=int, choices=choices, default=USUAL_JOBS, metavar="N", help="boards to work on at once"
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
