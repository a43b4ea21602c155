"""Sharing a command's work between processes."""

from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing
from functools import partial
from itertools import count
from queue import Empty, SimpleQueue
from typing import TypeVar

from sidedeck.problem import Problem
from sidedeck.workers.helper import wait_for_killed
from sidedeck.workers.worker import Worker, WorkerDied

T = TypeVar("T")
U = TypeVar("U")


def parallel_map(work: Callable[[T], U], items: Iterable[T], jobs: int) -> Generator[U, None, None]:
    """Like `map`, but in `jobs` processes, which end with the iteration. Everything must pickle."""
    if jobs < 1:
        raise ValueError(f"jobs must be at least 1, not {jobs}.")
    waiting = enumerate(items)
    replies: SimpleQueue[Callable[[], object]] = SimpleQueue()
    results: dict[int, U] = {}

    def give_next(worker: Worker) -> None:
        if numbered := next(waiting, None):
            worker.think(work, (numbered[1],), partial(finished, worker, numbered[0]))

    def finished(worker: Worker, index: int, result: U) -> None:
        results[index] = result
        give_next(worker)

    with ExitStack() as owner:
        owner.callback(wait_for_killed)
        # Nothing is cancelled, so the workers need no timers.
        workers = [Worker(replies.put, lambda *_: None, "normal") for _ in range(jobs)]
        for worker in workers:
            owner.enter_context(closing(worker)).resume()
            give_next(worker)
        for index in count():
            while index not in results:
                if not any(worker.busy for worker in workers):
                    return
                try:
                    replies.get(timeout=0.2)()  # on Windows, Ctrl+C does not interrupt an endless wait
                except Empty:
                    pass
                except WorkerDied:
                    raise Problem("A process keeps being killed. Fewer jobs need less memory.") from None
            yield results.pop(index)
