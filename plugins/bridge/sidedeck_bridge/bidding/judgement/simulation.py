"""Trying out calls: four robots finish the auction on each imagined deal, and the contracts are scored."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from sidedeck_bridge.bidding.book import Node
from sidedeck_bridge.bidding.calls import PASS
from sidedeck_bridge.bidding.judgement import tricks
from sidedeck_bridge.bidding.judgement.measures import Hands, measured
from sidedeck_bridge.bidding.judgement.network import regrets
from sidedeck_bridge.bidding.judgement.options import Options, options
from sidedeck_bridge.bidding.judgement.sampling import sample
from sidedeck_bridge.bidding.judgement.scoring import ERRORS, imps_between, scores
from sidedeck_bridge.bidding.judgement.weights import Floats, saved
from sidedeck_bridge.holdings import Ints
from sidedeck_bridge.rules import STRAINS, Contract

DEALS = 200
POSITIONS = 1300  # read for one decision, which bounds its time


class Gain(NamedTuple):
    imps: float  # on average
    error: float  # the standard error of that


class Auctions:
    """Many auctions, bid in step. `dealt` numbers the deal of each, and `hands` has four to a deal."""

    def __init__(self, nodes: list[Node], dealt: Ints, hands: Hands) -> None:
        self.nodes, self.dealt, self._hands = nodes, dealt, hands  # a finished auction keeps its last node
        self.going = list(range(len(nodes)))
        self.positions = 0  # how many different ones have been read, which is most of the work

    @property
    def seat(self) -> int:
        return self.nodes[self.going[0]].position.seat

    def options(self) -> tuple[Options, Ints]:
        """A query for each auction that is still going, and the number of its hand."""
        distinct: dict[Node, int] = {}
        at = np.array([distinct.setdefault(self.nodes[auction], len(distinct)) for auction in self.going])
        holders = 4 * self.dealt[self.going] + self.seat
        self.positions += len(distinct)
        return options(list(distinct), at, self._hands, holders), holders

    def call(self, calls: Sequence[int]) -> None:
        made, self.going = zip(self.going, calls, strict=True), []
        for auction, call in made:
            if call != PASS or not self.nodes[auction].position.last_chance:
                self.nodes[auction] = self.nodes[auction].after(call)
                self.going.append(auction)

    def finish(self, me: int) -> None:
        """Nobody knows how sharp the other three are, so on every other deal they keep to the book."""
        while self.going:
            found, holders = self.options()
            by_book = (self.dealt[self.going] % 2 == 1) & (self.seat != me)
            judged = regrets(saved("network"), found, self._hands, holders)
            self.call(
                found.calls[found.least(np.where(by_book[found.queries], ~found.by_book, judged))].tolist()
            )


class Simulation:
    def __init__(self, mine: Ints, nodes: Sequence[Node], random: Generator) -> None:
        self._node = nodes[-1]
        deals, self._weights = sample(mine, nodes, DEALS, random)
        self._deals = np.roll(deals, self._node.position.seat, axis=1)
        self._hands = measured(self._deals.reshape(-1, 4))
        self._estimates: dict[tuple[str, int], tuple[Floats, Floats]] = {}
        self._scores: dict[int, Ints] = defaultdict(lambda: np.zeros((len(ERRORS), DEALS), np.int64))
        self._ends: dict[tuple[int, Contract], list[int]] = defaultdict(list)  # by call, the deals
        self._tried = 0
        self._auctions = self._positions = 0  # bid and read so far

    def run(self, calls: Sequence[int], until: int) -> None:
        """Try the calls on further deals, or on fewer if the auctions so far have been long and various."""
        if self._positions:
            affordable = (POSITIONS - self._positions) * self._auctions // self._positions
            until = min(until, self._tried + affordable // len(calls))
        if until <= self._tried:
            return
        dealt = np.tile(np.arange(self._tried, until), len(calls))
        made = np.repeat(calls, until - self._tried).tolist()
        auctions = Auctions([self._node] * len(dealt), dealt, self._hands)
        auctions.call(made)
        auctions.finish(me=self._node.position.seat)
        self._auctions += len(dealt)
        self._positions += auctions.positions
        contracts = {node: node.position.contract for node in dict.fromkeys(auctions.nodes)}
        for call, deal, node in zip(made, dealt.tolist(), auctions.nodes, strict=True):
            if contract := contracts[node]:
                self._ends[call, contract].append(deal)
        for (call, contract), deals in self._ends.items():
            self._scores[call][:, deals] = self._score(contract, deals)
        self._tried = until

    def _score(self, contract: Contract, deals: list[int]) -> Ints:
        key = contract.strain, contract.declarer
        if key not in self._estimates:
            self._estimates[key] = tricks.estimate(self._deals, STRAINS.index(contract.strain), key[1])
        won, spread = self._estimates[key]
        return scores(contract, self._node.position.conditions, won[deals], spread[deals])

    def gain(self, call: int, over: int) -> Gain:
        gains = imps_between(
            self._scores[call], self._scores[over], self._node.position.conditions.matchpoints
        )[: self._tried]
        weights = self._weights[: self._tried] / self._weights[: self._tried].sum()
        mean, sign = gains @ weights, -1 if self._node.position.seat % 2 else 1
        return Gain(sign * float(mean), float(np.linalg.norm((gains - mean) * weights)))

    def likeliest(self, call: int) -> tuple[Contract, float] | None:
        """The contract in which a call most often ends, and its chance of making."""
        ends = {contract: deals for (made, contract), deals in self._ends.items() if made == call}
        if not ends:
            return None
        contract = max(ends, key=lambda contract: self._weights[ends[contract]].sum())
        makes = self._scores[call][:, ends[contract]] * (-1 if contract.declarer % 2 else 1) > 0
        return contract, float(np.average(makes.mean(axis=0), weights=self._weights[ends[contract]]))
