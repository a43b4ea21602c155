"""What judgement is told about a hand, its position and its options, each fact scaled to about one.

Until the last step, every array here has a row for each fact and a column for each turn or option.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.bidding import outlook
from sidedeck_bridge.bidding.calls import PASS
from sidedeck_bridge.bidding.hands import PLACES, Hands, Small
from sidedeck_bridge.bidding.networks import Floats
from sidedeck_bridge.bidding.options import Options
from sidedeck_bridge.holdings import HCP, HOLDS, LENGTH, Ints
from sidedeck_bridge.rules.encoding import NOTRUMP

Outlook = dict[str, Small]

_STRAINS = np.arange(5)[:, None]
_HOLDING = np.column_stack([HOLDS[:, 7:], LENGTH[:, None] > np.arange(7), LENGTH / 2 - 1.5, HCP / 3 - 1])


class Features(NamedTuple):
    strains: Floats  # by turn and strain
    general: Floats  # by turn
    calls: Floats  # by option, as are the rest
    own: Ints  # the number of the call's strain among the strains of all the turns
    present: Ints  # and of the highest bid's
    stakes: Ints  # what `prospects` needs to know


def _unpacked(outlooks: Small) -> Outlook:
    rows = np.ascontiguousarray(outlooks.T)
    return {name: rows[place] for name, place in outlook.PLACES.items()}


def _one_of(values: NDArray[np.integer], count: int) -> NDArray[np.bool_]:
    """For each row of values, a row for each number that they may be."""
    return np.equal(np.atleast_2d(values)[:, None], np.arange(count)[:, None]).reshape(-1, values.shape[-1])


def _strains(at: Outlook, held: Hands) -> Floats:
    def mine(name: str) -> Small:
        return held.measures[PLACES[name] : PLACES[name] + 4]

    least, most = (np.minimum(at[name], 7).reshape(4, 4, -1) for name in ("least", "most"))
    fit, their_fit = mine("length") + least[2], least[1] + least[3]
    calls, third = np.vstack([at["bid"], at["last calls"]]), np.float32(1 / 3)
    of_suits = [
        _HOLDING[held.holdings].T,
        least * third,
        (7 - most) * third,
        [fit > 6, fit > 7, fit > 8],
        [np.maximum(fit - 7, 0) / 2, np.maximum(their_fit - 6, 0) / 2],
        [(mine("support") - held.measures[PLACES["hcp"]]) * third, mine("stopper"), mine("key_cards") - 1],
    ]
    of_strains = [
        at["sets of suits"][:, None] >> _STRAINS & 1,
        np.where(calls < 0, -1, calls % 5)[:, None] == _STRAINS,
        np.broadcast_to(np.eye(5)[..., None], (5, 5, len(held.holdings))),
        [(at["bid"] + 5 - _STRAINS) // 5 / 2 - 1],  # the level at which it can be bid
    ]
    suits, strains = (np.concatenate(facts, dtype=np.float32).T for facts in (of_suits, of_strains))
    joined = np.zeros((len(suits), 5, suits.shape[2] + strains.shape[2]), np.float32)
    joined[:, :NOTRUMP, : suits.shape[2]], joined[..., suits.shape[2] :] = suits, strains
    return joined


def _general(at: Outlook, held: Hands) -> Floats:
    def mine(*names: str) -> Small:
        return held.measures[[PLACES[name] for name in names]]

    facts = [
        (np.minimum(at["strengths"], 24) - [[7], [17]] * 4) / ([[5], [6]] * 4),
        (np.minimum(at["partner"], 24) - [[7], [9]]) / [[5], [4]],
        at["acts"] - 1,
        *(at[name] for name in ("balanced", "ours", "we opened", "vulnerable", "setting", "aces heard")),
        _one_of(at["cues"], len(outlook.CUES)),
        _one_of(at["forces"], 5),
        _one_of(np.vstack([at["partner's use"], at["passes"]]), 4),
        _one_of(np.vstack([at["doubled"], at["heard"]]), 3),
        (mine("hcp", "points", "playing_tricks") - [[11], [12], [4]]) / 3,
        mine("balanced", "aces"),
        _one_of(at["bid"] // 5, 6),
        np.maximum(at["last calls"], 0) / 10,
        at["last calls"] < PASS,
    ]
    return np.vstack(facts, dtype=np.float32).T


def _over_game(at: Outlook, calls: Small) -> Small:
    return calls - at["games"][calls % 5, np.arange(len(calls))]


def _calls(at: Outlook, found: Options, hands: Hands, holders: Ints) -> Floats:
    rows, chiefs, calls = found.rows, found.chiefs, found.calls
    # The first need of a row is its strength.
    (place, least, most), (told_place, told_least, told_most) = rows["needs"][:, 0].T, chiefs["needs"][:, 0].T
    bids, strength, over_game = calls >= 0, hands.measures[place, holders], _over_game(at, calls)
    facts = [
        _one_of(np.where(bids, calls // 5, calls) + 3, 10),
        _one_of(chiefs["force"], 5),
        _one_of(rows["use"], 4),
        _one_of(chiefs["use"], 4)[1:],
        chiefs["artificial"],
        chiefs["cue"],
        bids * (calls // 5 - 2),
        bids * np.minimum((calls - at["bid"] - 1) // 5, 2),
        bids & (over_game >= 0),
        bids & (over_game > 0),
        found.by_book,
        found.misses / 2,
        np.clip(strength - least, -4, 4) / 3,
        np.clip(most - strength, -4, 4) / 3,
        np.clip(hands.measures[told_place, holders] - told_least, -6, 6) / 3,
        np.maximum(told_least - at["strengths"][0], 0) / 5,
        np.minimum(told_most, at["strengths"][1]) / 8 - 2,
        found.special,
    ]
    return np.vstack(facts, dtype=np.float32).T


def _stakes(at: Outlook, calls: Small) -> Ints:
    """The contract if everyone passes the call, the contract now, and who is vulnerable."""
    bids, contract = calls >= 0, np.maximum(calls, at["bid"][0])
    declaring, doubled = bids | at["ours"], ~bids * (at["doubled"] + (calls < PASS))
    after = contract, declaring, doubled, declaring & (_over_game(at, contract) >= 0)
    return np.vstack([*after, at["bid"], at["ours"], at["doubled"], at["vulnerable"]], dtype=np.int64).T


def features(found: Options, hands: Hands, holders: Ints) -> Features:
    held = Hands(hands.holdings[holders], hands.measures[:, holders])
    by_turn, by_option = _unpacked(found.outlooks), _unpacked(found.outlooks[found.turns])
    present = np.where(by_option["bid"][0] < 0, NOTRUMP, by_option["bid"][0] % 5)
    return Features(
        _strains(by_turn, held),
        _general(by_turn, held),
        _calls(by_option, found, hands, holders[found.turns]),
        5 * found.turns + np.where(found.calls < 0, present, found.calls % 5),
        5 * found.turns + present,
        _stakes(by_option, found.calls),
    )
