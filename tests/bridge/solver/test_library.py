from concurrent.futures import ThreadPoolExecutor
from functools import cache
from time import sleep

from sidedeck_bridge.solver import library


def test_two_threads_that_need_the_solver_at_once_load_it_once(monkeypatch):
    """A robot may be pondering while the table checks the solver."""
    loads = []
    monkeypatch.setattr(library, "_load", cache(lambda: loads.append(sleep(0.05))))
    with ThreadPoolExecutor(2) as pool:
        for _ in range(2):
            pool.submit(library.available)
    assert len(loads) == 1
