"""Solving many layouts against the clock.

A search cannot be stopped, and one in thousands takes seconds. So two threads search while the caller
only waits. When time is up it takes what is ready, and a long search is left to finish unread.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from time import monotonic
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")

THREADS = 2
AHEAD = 4  # searches that one thread may get on with while the other is held up


def solve_until(
    search: Callable[[T], U], layouts: Iterable[T], deadline: float | None
) -> Generator[tuple[T, U], None, None]:
    """Each layout with its answer, in order until the `deadline`. A layout that recurs is searched once.

    Close it when enough have been seen.
    """
    pool = ThreadPoolExecutor(THREADS)
    searches: dict[T, Future[U]] = {}
    coming, begun = iter(layouts), deque[T]()
    try:
        while True:
            for layout in islice(coming, AHEAD - len(begun)):
                if layout not in searches:
                    searches[layout] = pool.submit(search, layout)
                begun.append(layout)
            left = None if deadline is None else deadline - monotonic()
            if not begun or (left is not None and left <= 0):
                break
            try:
                answer = searches[begun[0]].result(left)
            except TimeoutError:
                break
            yield begun.popleft(), answer
        yield from ((layout, searches[layout].result()) for layout in begun if searches[layout].done())
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
