"""The ids of the processes that are making this program's sound, so that another process can end them."""

from collections.abc import Callable
from threading import Lock

listeners: list[Callable[[list[int]], object]] = []  # each is given all the ids at every change, on a thread

_process_ids: set[int] = set()
_lock = Lock()


def note(process_id: int, running: bool) -> None:
    with _lock:
        (_process_ids.add if running else _process_ids.discard)(process_id)
        for listener in listeners:
            listener(list(_process_ids))
