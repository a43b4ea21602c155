"""Trying out a call: the book finishes the auction on each imagined deal, and the contracts are scored."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from sidedeck_bridge.bidding import tricks
from sidedeck_bridge.bidding.book import Page
from sidedeck_bridge.bidding.calls import NOTRUMP, PASS
from sidedeck_bridge.bidding.hands import Hands, Ints
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.bidding.sampling import Weights, sample
from sidedeck_bridge.rules import GAME, STRAINS, Contract, duplicate_score, imps, trick_points

DEALS = 200
# The estimate of tricks is uncertain, so each deal is scored at five evenly likely errors.
_ERRORS = np.array([-1.4, -0.53, 0, 0.53, 1.4])[:, None]
_SPREAD = (0.5, 0.8)  # in a suit, and in no-trumps
_IMPS = np.array([imps(10 * tens) for tens in range(401)])


class Outcome(NamedTuple):
    scores: Ints  # ours, by error and deal
    commonest: Contract | None
    makes: float  # the chance of that contract


class Gain(NamedTuple):
    imps: float  # on average
    error: float  # the standard error of that


@cache
def _scores(contract: Contract, vulnerable: bool, partscore: int) -> Ints:
    """Declarer's score for each number of tricks. Completing a game is worth what bidding one is."""
    scores = np.array([duplicate_score(contract, won, vulnerable) for won in range(14)])
    if trick_points(contract) < GAME <= partscore + trick_points(contract):
        scores[contract.target :] += 450 if vulnerable else 250
    return scores


def _dropped_out(at: Position) -> bool:
    """Whether the player to call is so unlikely to speak again that it is not worth the time to ask."""
    if at.ours or at.forced or at.bid < 0 or len(at.said) < 4 or at.heard.call != PASS:
        return False
    if at.level < 3 and at.passes == 2:
        return False
    return at.said[-4].call == PASS and (at.level > 2 or any(said.call != PASS for said in at.said[:-4]))


def _readiness(at: Position, contract: Contract) -> float:
    """The chance that the opponents double us, for each trick that we are going down."""
    if at.ours and at.doubled:
        return 0.8
    if not at.contested:
        return 0.08
    return 0.5 if contract.level > 3 and not at.ours else 0.25


class Simulation:
    def __init__(self, mine: Ints, turned: Sequence[Page], random: Generator) -> None:
        self._page = turned[-1]
        self._me = self._page.position.seat
        deals, self._weights = sample(mine, turned, DEALS, random)
        self._deals = np.roll(deals, self._me, axis=1)
        self._hands = [Hands(self._deals[:, seat]) for seat in range(4)]
        self._estimates: dict[tuple[str, int], Ints] = {}
        self._luck = random.random((len(_ERRORS), DEALS))

    def _contracts(self, call: int, count: int) -> dict[Contract | None, int]:
        """Where each deal ends up. Deals that are bid alike are bid together."""
        ends: dict[Contract | None, int] = defaultdict(int)
        going = [(self._page.after(call), (1 << count) - 1)]
        while going:
            page, deals = going.pop()
            if page.position.over:
                ends[page.position.contract] |= deals
                continue
            if _dropped_out(page.position):
                going.append((page.after_silence(), deals))
                continue
            by_call: dict[int, int] = defaultdict(int)
            for row, fitting in self._hands[page.position.seat].sort(page, deals):
                by_call[row.call] |= fitting
            going += [(page.after(next_call), fitting) for next_call, fitting in by_call.items()]
        return ends

    def _tricks(self, contract: Contract) -> Ints:
        key, strain = (contract.strain, contract.declarer), STRAINS.index(contract.strain)
        if key not in self._estimates:
            errors = _ERRORS * _SPREAD[strain == NOTRUMP] * self._sign(contract)
            won = tricks.estimate(self._deals, strain, contract.declarer) + errors
            self._estimates[key] = np.rint(won).clip(0, 13).astype(np.int64)
        return self._estimates[key]

    def _sign(self, contract: Contract) -> int:
        return 1 if contract.declarer % 2 == self._me % 2 else -1

    def _score(self, contract: Contract) -> Ints:
        position, side, won = self._page.position, contract.declarer % 2, self._tricks(contract)
        conditions = position.conditions
        terms = conditions.vulnerable[side], (conditions.partscore or (0, 0))[side]
        scores = _scores(contract, *terms)[won]
        if self._sign(contract) > 0 and not contract.doubled and contract.level > 1:
            # The book seldom doubles, but good opponents do: the more readily, the worse the contract.
            doubled = self._luck < _readiness(position, contract) * np.minimum(contract.target - won - 0.5, 3)
            scores = np.where(doubled, _scores(contract._replace(doubled=1), *terms)[won], scores)
        return self._sign(contract) * scores

    def outcome(self, call: int, count: int) -> Outcome:
        """What comes of a call on the first `count` deals."""
        scores = np.zeros((len(_ERRORS), DEALS), np.int64)
        likeliest, commonest, makes = 0.0, None, 0.0
        for contract, deals in self._contracts(call, count).items():
            if contract:
                here, won = self._hands[0].mask(deals), self._tricks(contract)
                np.copyto(scores, self._score(contract), where=here)
                if (share := self._weights[here].sum()) > likeliest:
                    made = (won[:, here] >= contract.target).mean(axis=0)
                    likeliest, commonest, makes = share, contract, float(made @ self._weights[here] / share)
        return Outcome(scores[:, :count], commonest, makes)

    def gain(self, outcome: Outcome, over: Outcome) -> Gain:
        swings = outcome.scores - over.scores
        gains: Weights = (np.sign(swings) * _IMPS[np.minimum(abs(swings) // 10, 400)]).mean(axis=0)
        weights = self._weights[: len(gains)] / self._weights[: len(gains)].sum()
        mean = gains @ weights
        return Gain(float(mean), float(np.linalg.norm((gains - mean) * weights)))
