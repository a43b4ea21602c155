from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random
from threading import Event
from time import monotonic

from sidedeck_bridge.solver.deadline import AHEAD, solve_until
from sidedeck_bridge.solver.search import solve


def test_answers_come_in_order_and_a_layout_is_searched_once():
    searched = []

    def search(layout):
        searched.append(layout)
        return -layout

    layouts = [3, 1, 3, 2, 5, 8, 1, 9]
    assert list(solve_until(search, layouts, None)) == [(layout, -layout) for layout in layouts]
    assert sorted(searched) == sorted(set(layouts))


def test_when_time_is_up_a_long_search_is_left_and_the_others_count():
    released = Event()
    try:
        found = list(solve_until(lambda layout: layout != 2 or released.wait(), count(), monotonic() + 0.5))
    finally:
        released.set()
    assert [layout for layout, _ in found] == [0, 1, *range(3, 2 + AHEAD)]


def test_the_work_of_a_fresh_search_is_the_same_whichever_thread_does_it_and_when():
    def search(seed):
        pack = Random(seed % 3).sample(range(52), 36)
        return solve([sum(1 << card for card in pack[seat::4]) for seat in range(4)], 0, 0, afresh=True)

    expected = [search(seed) for seed in range(3)]
    seeds = [0, 0, 1, 1, 1, 2, 0, 2, 2] * 3
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(search, seeds)) == [expected[seed] for seed in seeds]
