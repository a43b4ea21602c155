"""When garbage is collected."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from sidedeck.system import this_system


def release_memory() -> None:
    """Collect garbage, even among the objects that were frozen at launch, such as the first game's.

    Only the resident program does it: a guest leaves collecting to its application.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    this_system().return_free_memory()


@contextmanager
def collection_paused() -> Iterator[None]:
    """No garbage collection interrupts the block."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
