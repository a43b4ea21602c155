"""Charts, house edges and index plays, asked of the worker process and kept when they come back."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from sidedeck import Store, Thought
from sidedeck_blackjack.coach.chart import Analysis, Column, IndexPlay
from sidedeck_blackjack.coach.stored import stored_numbers
from sidedeck_blackjack.rules import House

_EDGES_STORED = 16


class Analyses:
    """`edges`, `charts` and `index_plays` lack a table until its request has been answered."""

    def __init__(self, preferences: Store, think: Callable[..., Thought]) -> None:
        self._preferences, self._think = preferences, think
        self.edges: dict[House, float] = {}
        self.charts: dict[House, dict[int, Column]] = {}
        self.index_plays: dict[House, list[IndexPlay]] = {}
        self._requests: list[Thought] = []

    def request_edges(self, houses: Iterable[House]) -> None:
        """The latest edges are stored too, so that the list of tables is complete at once."""
        self.cancel()
        stored = stored_numbers(self._preferences, "edges")
        for house in dict.fromkeys(houses):
            if house.code in stored:
                self.edges[house] = stored[house.code]
            elif house not in self.edges:
                self._request("analyse", house, partial(self._analysed, house))

    def request_strategy(self, house: House) -> None:
        self.cancel()
        if house not in self.charts:
            self._request("analyse", house, partial(self._analysed, house))
        if house not in self.index_plays:
            self._request("index_plays", house, partial(self.index_plays.__setitem__, house))

    def cancel(self) -> None:
        """Drop the requests still to be answered, so that advice does not queue behind them."""
        while self._requests:
            self._requests.pop().cancel()

    def _request(self, function: str, house: House, then: Callable[[Any], object]) -> None:
        self._requests.append(self._think(f"sidedeck_blackjack.coach.exact:{function}", house, then=then))

    def _analysed(self, house: House, analysis: Analysis) -> None:
        self.edges[house], self.charts[house] = analysis
        stored = stored_numbers(self._preferences, "edges") | {house.code: analysis.edge}
        self._preferences["edges"] = dict(list(stored.items())[-_EDGES_STORED:])
