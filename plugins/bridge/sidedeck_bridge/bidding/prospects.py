"""What a contract is worth to a player who can only guess the tricks. Judgement weighs these figures."""

import numpy as np

from sidedeck_bridge.bidding.calls import level_of, strain_of
from sidedeck_bridge.bidding.features import Features
from sidedeck_bridge.bidding.networks import Floats
from sidedeck_bridge.bidding.scoring import by_tricks
from sidedeck_bridge.holdings import Ints
from sidedeck_bridge.rules import BIDS, GAME, STRAINS, Contract

_STEPS = 8  # guesses to a trick
_GUESSES = np.arange(14 * _STEPS + 1) / _STEPS
# For each guess, the chance of each number of tricks. It is out by about one.
_ODDS = np.exp(-(((_GUESSES[:, None] - np.arange(18)) / 1.05) ** 2) / 2)
_ODDS = np.add.reduceat(_ODDS, np.arange(14), axis=1) / _ODDS.sum(axis=1, keepdims=True)
_SCORES = np.array(
    [
        by_tricks(Contract(level_of(call), STRAINS[strain_of(call)], 0, doubled), vulnerable, partscore)
        for partscore in (0, GAME - 1)
        for vulnerable in (False, True)
        for doubled in range(3)
        for call in range(len(BIDS))
    ]
)
# A contract has three values: its score, the root of that (which goes roughly as IMPs), and its success.
_VALUES = np.stack([_SCORES / 400, np.sign(_SCORES) * np.sqrt(abs(_SCORES)) / 15, 2.0 * (_SCORES > 0) - 1])
_WORTH = (_VALUES @ _ODDS.T).reshape(3, -1).astype(np.float32)
_GAME_TRICKS = np.array([[11], [11], [10], [10], [9]], np.float32)


def prospects(tricks: Floats, given: Features) -> Floats:
    """Facts by option. `tricks` is what we, and they, seem to take in each strain of each turn."""
    contract, declaring, doubling, game, top, ours, doubled, we_are, they_are = given.stakes.T

    def worth(call: Ints, strain: Ints, us: Ints, doubled: Ints | int, game: Ints | int) -> Floats:
        """The three values of a contract and its margin of tricks, from our side."""
        won, sign = tricks[strain, 1 - us], (2 * us - 1) * (call >= 0)
        kind = (2 * game + np.where(us, we_are, they_are)) * 3 + doubled
        guess = (won.clip(0, 14) * _STEPS + 0.5).astype(np.int64)
        values = _WORTH.take((kind * len(BIDS) + np.maximum(call, 0)) * len(_GUESSES) + guess, axis=1)
        margin = (won - call // 5 - 6.5).clip(-4, 4) / 2
        return np.vstack([sign * values, sign * margin], dtype=np.float32)

    turns, by_side = given.own // 5, tricks.reshape(-1, 5, 2).T.copy()
    over_game, most = (by_side - _GAME_TRICKS).max(axis=1)[:, turns], by_side.max(axis=1)[:, turns]
    facts = [
        worth(contract, given.own, declaring, doubling, game),
        worth(contract, given.own, declaring, 1, game)[:2],
        worth(top, given.present, ours, doubled, 0),
        (tricks[given.own, 0] - 9) / 2,
        over_game.clip(-3, 3) / 1.5,
        (most - 9) / 2,
        (most[0] - 10.5).clip(0, 3),
    ]
    return np.vstack(facts, dtype=np.float32).T
