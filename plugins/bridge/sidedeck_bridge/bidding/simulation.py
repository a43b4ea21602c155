"""Trying out a call: the book finishes the auction on each imagined deal, and the contracts are scored."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from sidedeck_bridge.bidding import tricks
from sidedeck_bridge.bidding.book import Page
from sidedeck_bridge.bidding.calls import NOTRUMP
from sidedeck_bridge.bidding.hands import Hands, Ints
from sidedeck_bridge.bidding.sampling import Weights, sample
from sidedeck_bridge.rules import GAME, STRAINS, Contract, duplicate_score, imps, trick_points

DEALS = 160
# The estimate of tricks is uncertain, so each deal is scored at five evenly likely errors.
_ERRORS = np.array([-1.4, -0.53, 0, 0.53, 1.4])[:, None]
_SPREAD = (0.55, 0.75)  # in a suit, and in no-trumps
_IMPS = np.array([imps(10 * tens) for tens in range(401)])


class Outcome(NamedTuple):
    scores: Ints  # ours, by error and deal
    commonest: Contract | None
    makes: float  # the chance of that contract


@cache
def _scores(contract: Contract, vulnerable: bool, partscore: int) -> Ints:
    """Declarer's score for each number of tricks. Completing a game is worth what bidding one is."""
    scores = np.array([duplicate_score(contract, won, vulnerable) for won in range(14)])
    if trick_points(contract) < GAME <= partscore + trick_points(contract):
        scores[contract.target :] += 450 if vulnerable else 250
    return scores


class Simulation:
    def __init__(self, mine: Ints, turned: Sequence[Page], random: Generator) -> None:
        self._page = turned[-1]
        self._me = self._page.position.seat
        deals, self.weights = sample(mine, turned, DEALS, random)
        self._deals = np.roll(deals, self._me, axis=1)
        self._hands = [Hands(self._deals[:, seat]) for seat in range(4)]
        self._estimates: dict[tuple[str, int], tricks.Floats] = {}
        self._luck = random.random((len(_ERRORS), DEALS))

    def _contracts(self, call: int) -> dict[Contract | None, int]:
        """Where each deal ends up. Deals that are bid alike are bid together."""
        ends: dict[Contract | None, int] = defaultdict(int)
        going = [(self._page.after(call), self._hands[0].all)]
        while going:
            page, deals = going.pop()
            if page.position.over:
                ends[page.position.contract] |= deals
                continue
            by_call: dict[int, int] = defaultdict(int)
            for row, fitting in self._hands[page.position.seat].sort(page, deals):
                by_call[row.call] |= fitting
            going += [(page.after(next_call), fitting) for next_call, fitting in by_call.items()]
        return ends

    def _tricks(self, contract: Contract) -> Ints:
        key, strain = (contract.strain, contract.declarer), STRAINS.index(contract.strain)
        if key not in self._estimates:
            self._estimates[key] = tricks.estimate(self._deals, strain, contract.declarer)
        errors = _ERRORS * _SPREAD[strain == NOTRUMP] * self._sign(contract)
        won: Ints = np.rint(self._estimates[key] + errors).clip(0, 13).astype(np.int64)
        return won

    def _sign(self, contract: Contract) -> int:
        return 1 if contract.declarer % 2 == self._me % 2 else -1

    def _score(self, contract: Contract, won: Ints) -> Ints:
        position, side = self._page.position, contract.declarer % 2
        conditions = position.conditions
        terms = conditions.vulnerable[side], (conditions.partscore or (0, 0))[side]
        scores = _scores(contract, *terms)[won]
        if self._sign(contract) > 0 and not contract.doubled and contract.level > 1:
            # The book seldom doubles, but good opponents do: the more readily, the worse the contract.
            readiness = 0.25 if position.contested or not position.we_opened else 0.08
            doubled = self._luck < readiness * np.minimum(contract.target - won - 0.5, 3)
            scores = np.where(doubled, _scores(contract._replace(doubled=1), *terms)[won], scores)
        return self._sign(contract) * scores

    def outcome(self, call: int) -> Outcome:
        scores = np.zeros((len(_ERRORS), DEALS), np.int64)
        likeliest, commonest, makes = 0.0, None, 0.0
        for contract, deals in self._contracts(call).items():
            if contract:
                here, won = self._hands[0].mask(deals), self._tricks(contract)
                np.copyto(scores, self._score(contract, won), where=here)
                if (share := self.weights[here].sum()) > likeliest:
                    made = (won[:, here] >= contract.target).mean(axis=0)
                    likeliest, commonest, makes = share, contract, float(made @ self.weights[here] / share)
        return Outcome(scores, commonest, makes)

    def gain(self, outcome: Outcome, over: Outcome) -> tuple[float, float]:
        """The IMPs that one outcome gains over another on average, and the standard error."""
        swings = outcome.scores - over.scores
        gains: Weights = (np.sign(swings) * _IMPS[np.minimum(abs(swings) // 10, 400)]).mean(axis=0)
        mean = gains @ self.weights
        return float(mean), float(np.linalg.norm((gains - mean) * self.weights))
