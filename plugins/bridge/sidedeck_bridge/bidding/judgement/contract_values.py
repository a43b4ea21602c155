"""What a contract is worth to a player who can only guess the tricks. The network weighs these figures."""

import numpy as np

from sidedeck_bridge.bidding.calls import game_in, level_of, strain_of
from sidedeck_bridge.bidding.judgement.features import STRAIN_COUNT, Features, Stakes
from sidedeck_bridge.bidding.judgement.scoring import by_tricks
from sidedeck_bridge.bidding.judgement.weights import Floats
from sidedeck_bridge.holdings import Ints
from sidedeck_bridge.rules import BIDS, GAME, STRAINS, Contract

_STEPS = 8  # guesses to a trick
_ERROR = 1.05  # of a guess, in tricks
_GUESSES = np.arange(14 * _STEPS + 1) / _STEPS
_BELL = np.exp(-(((_GUESSES[:, None] - np.arange(18)) / _ERROR) ** 2) / 2)
# (guess, tricks): the chance of taking that many. More than thirteen count as thirteen.
_ODDS = np.add.reduceat(_BELL, np.arange(14), axis=1) / _BELL.sum(axis=1, keepdims=True)
_CONTRACTS = (2, 2, 3, len(BIDS))  # whether it makes game, vulnerable, doubled, the bid
_SCORES = np.array(
    [
        by_tricks(
            Contract(level_of(call), STRAINS[strain_of(call)], 0, doubled), bool(vul), game * (GAME - 1)
        )
        for game, vul, doubled, call in np.ndindex(_CONTRACTS)
    ]
).reshape(*_CONTRACTS, 14)
# A contract has three values: its score, the root of that (which goes roughly as IMPs), and its success.
_VALUES = np.stack([_SCORES / 400, np.sign(_SCORES) * np.sqrt(abs(_SCORES)) / 15, 2.0 * (_SCORES > 0) - 1])
_EXPECTED = (_VALUES @ _ODDS.T).astype(np.float32)  # (value, *contract, guess)
_GAME_TRICKS = np.array([[6 + level_of(game_in(strain))] for strain in range(STRAIN_COUNT)], np.float32)


def contract_values(tricks: Floats, given: Features) -> Floats:
    """Inputs for each option. `tricks` has the shape (query and strain, side), with our side first."""
    stakes = Stakes(*given.stakes.T)

    def values(call: Ints, strain: Ints, ours: Ints, doubled: Ints | int, game: Ints | int) -> Floats:
        """The three values of a contract and its margin of tricks, as our side sees them."""
        won, sign = tricks[strain, 1 - ours], (2 * ours - 1) * (call >= 0)
        vulnerable = np.where(ours, stakes.we_are_vulnerable, stakes.they_are_vulnerable)
        guess = (won.clip(0, 14) * _STEPS + 0.5).astype(np.int64)
        expected = _EXPECTED[:, game, vulnerable, doubled, np.maximum(call, 0), guess]
        margin = (won - call // STRAIN_COUNT - 6.5).clip(-4, 4) / 2
        return np.vstack([sign * expected, sign * margin], dtype=np.float32)

    queries = given.own // STRAIN_COUNT
    by_side = tricks.reshape(-1, STRAIN_COUNT, 2).T.copy()  # (side, strain, query)
    past_game, most = (by_side - _GAME_TRICKS).max(axis=1)[:, queries], by_side.max(axis=1)[:, queries]
    inputs = [
        values(stakes.bid, given.own, stakes.declaring, stakes.doubled, stakes.is_game),
        values(stakes.bid, given.own, stakes.declaring, 1, stakes.is_game)[:2],  # if it is doubled
        values(stakes.bid_now, given.present, stakes.declaring_now, stakes.doubled_now, 0),
        (tricks[given.own, 0] - 9) / 2,
        past_game.clip(-3, 3) / 1.5,
        (most - 9) / 2,
        (most[0] - 10.5).clip(0, 3),  # how near we are to a slam
    ]
    return np.vstack(inputs, dtype=np.float32).T
