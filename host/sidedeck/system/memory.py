"""Giving back memory. Only the resident program does it: a guest leaves the collector to its application."""

import gc

from sidedeck.system import this_system


def release_memory() -> None:
    """Collect garbage, even among the objects that were frozen at launch, such as the first game's."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    this_system().return_free_memory()
