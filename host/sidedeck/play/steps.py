"""Long work written as a generator, so that a window can do a little of it between inputs."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Steps = Generator[None, None, T]  # yields wherever it can be paused, and returns its result


def finish(steps: Steps[T]) -> T:
    """Do all of the work now."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
