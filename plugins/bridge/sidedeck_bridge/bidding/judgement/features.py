"""What the network is told about a hand, its position and its options.

Each input is shifted and divided so that it is about one in size; the exact figures matter only in that the
weights were trained with them. Until the last step, arrays have the shape (input, query or option).
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.bidding.calls import JUMP, PASS, REDOUBLE
from sidedeck_bridge.bidding.judgement.measures import FIRST_ROW, Hands, Small
from sidedeck_bridge.bidding.judgement.options import GUIDE, Options
from sidedeck_bridge.bidding.judgement.position_facts import COLUMNS, KINDS
from sidedeck_bridge.bidding.judgement.weights import Floats
from sidedeck_bridge.bidding.meaning import GAME_FORCE, UNTRUE
from sidedeck_bridge.bidding.position import LEFT, PARTNER, RIGHT
from sidedeck_bridge.holdings import HCP, HOLDS, LENGTH, Ints
from sidedeck_bridge.rules.encoding import NOTRUMP, TEN

Facts = dict[str, Small]

STRAIN_COUNT = NOTRUMP + 1
_STRAINS = np.arange(STRAIN_COUNT)[:, None]
_FORCES, _USES = GAME_FORCE + 1, UNTRUE
_LONG, _STRONG = 7, 24  # more cards in a suit, or more points, count as this many
# (holding, input): its cards from the nine up, its length in two ways, and its points.
_HOLDING = np.column_stack(
    [HOLDS[:, TEN - 1 :], LENGTH[:, None] > np.arange(_LONG), LENGTH / 2 - 1.5, HCP / 3 - 1]
)


class Stakes(NamedTuple):
    """For each option: the contract if everyone passes it, the contract now, and who is vulnerable."""

    bid: Ints
    declaring: Ints
    doubled: Ints
    is_game: Ints
    bid_now: Ints
    declaring_now: Ints
    doubled_now: Ints
    we_are_vulnerable: Ints
    they_are_vulnerable: Ints


class Features(NamedTuple):
    strains: Floats  # (query, strain, input)
    general: Floats  # (query, input)
    calls: Floats  # (option, input)
    own: Ints  # by option: `STRAIN_COUNT * query + strain`, for the strain of its call
    present: Ints  # by option: the same for the strain of the highest bid so far
    stakes: Ints  # (option, field of `Stakes`)


def _by_name(facts: Small) -> Facts:
    rows = np.ascontiguousarray(facts.T)
    return {name: rows[columns] for name, columns in COLUMNS.items()}


def _one_hot(values: NDArray[np.integer], count: int) -> NDArray[np.bool_]:
    """For each row of values, a row for each number that they may be."""
    return np.equal(np.atleast_2d(values)[:, None], np.arange(count)[:, None]).reshape(-1, values.shape[-1])


def _strains(at: Facts, held: Hands) -> Floats:
    def mine(name: str) -> Small:
        return held.measures[FIRST_ROW[name] : FIRST_ROW[name] + 4]

    # (seat, suit, query)
    least, most = (np.minimum(at[name], _LONG).reshape(4, 4, -1) for name in ("least", "most"))
    fit, their_fit = mine("length") + least[PARTNER], least[LEFT] + least[RIGHT]
    calls, third = np.vstack([at["bid"], at["last calls"]]), np.float32(1 / 3)
    of_suits = [  # (input, suit, query)
        _HOLDING[held.holdings].T,
        least * third,
        (_LONG - most) * third,
        [fit > 6, fit > 7, fit > 8],
        [np.maximum(fit - 7, 0) / 2, np.maximum(their_fit - 6, 0) / 2],
        [
            (mine("support") - held.measures[FIRST_ROW["about"]]) * third,
            mine("stopper"),
            mine("key_cards") - 1,
        ],
    ]
    of_strains = [  # (input, strain, query)
        at["sets of suits"][:, None] >> _STRAINS & 1,
        np.where(calls < 0, -1, calls % JUMP)[:, None] == _STRAINS,
        np.broadcast_to(np.eye(STRAIN_COUNT)[..., None], (STRAIN_COUNT, STRAIN_COUNT, len(held.holdings))),
        [(at["bid"] + JUMP - _STRAINS) // JUMP / 2 - 1],  # the level at which it can be bid
    ]
    suits, strains = (np.concatenate(inputs, dtype=np.float32).T for inputs in (of_suits, of_strains))
    joined = np.zeros((len(suits), STRAIN_COUNT, suits.shape[2] + strains.shape[2]), np.float32)
    joined[:, :NOTRUMP, : suits.shape[2]], joined[..., suits.shape[2] :] = suits, strains
    return joined


def _general(at: Facts, held: Hands) -> Floats:
    def mine(name: str, suit: int = 0) -> Small:
        row: Small = held.measures[FIRST_ROW[name] + suit]
        return row

    inputs = [
        (np.minimum(at["points"], _STRONG) - [[7], [17]] * 4) / ([[5], [6]] * 4),
        (np.minimum(at["partner's points"], _STRONG) - [[7], [9]]) / [[5], [4]],
        at["actions"] - 1,
        *(at[name] for name in ("balanced", "ours", "we opened", "vulnerable", "setting", "aces heard")),
        _one_hot(at["kinds"], len(KINDS)),
        _one_hot(at["forces"], _FORCES),
        _one_hot(at["partner's use"], _USES),
        _one_hot(at["passes"], 4),
        _one_hot(np.vstack([at["doubled"], at["heard"]]), 3),
        [(mine("hcp") - 11) / 3, (mine("points") - 12) / 3, (mine("playing_tricks") - 4) / 3],
        [mine("balanced"), mine("key_cards", NOTRUMP)],
        _one_hot(at["bid"] // JUMP, 6),
        np.maximum(at["last calls"], 0) / 10,
        at["last calls"] < PASS,
        (np.minimum(at["partner's promise"], _STRONG) - [[7], [17], [0], [8]]) / [[5], [6], [1], [8]],
    ]
    return np.vstack(inputs, dtype=np.float32).T


def _steps_past_game(at: Facts, calls: Small) -> Small:
    return calls - at["games"][calls % JUMP, np.arange(len(calls))]


def _calls(at: Facts, found: Options, hands: Hands, holders: Ints) -> Floats:
    rules, chiefs, calls = found.rules, found.chiefs, found.calls
    row, least, most = rules["needs"][:, GUIDE].T
    told_row, told_least, told_most = chiefs["needs"][:, GUIDE].T
    bids, value, past_game = calls >= 0, hands.measures[row, holders], _steps_past_game(at, calls)
    inputs = [
        _one_hot(np.where(bids, calls // JUMP, calls) - REDOUBLE, 10),  # three calls and seven levels
        _one_hot(chiefs["force"], _FORCES),
        _one_hot(rules["use"], _USES),
        _one_hot(chiefs["use"], _USES)[1:],
        chiefs["artificial"],
        chiefs["has_kind"],
        bids * (calls // JUMP - 2),
        bids * np.minimum((calls - at["bid"] - 1) // JUMP, 2),  # the levels jumped
        bids & (past_game >= 0),
        bids & (past_game > 0),
        found.by_book,
        found.misses / 2,
        np.clip(value - least, -4, 4) / 3,
        np.clip(most - value, -4, 4) / 3,
        np.clip(hands.measures[told_row, holders] - told_least, -6, 6) / 3,
        np.maximum(told_least - at["points"][0], 0) / 5,  # how much more than before the call shows
        np.minimum(told_most, at["points"][1]) / 8 - 2,
        found.special,
    ]
    return np.vstack(inputs, dtype=np.float32).T


def _stakes(at: Facts, calls: Small) -> Ints:
    bids, contract = calls >= 0, np.maximum(calls, at["bid"][0])
    declaring, doubled = bids | at["ours"], ~bids * (at["doubled"] + (calls < PASS))
    after = contract, declaring, doubled, declaring & (_steps_past_game(at, contract) >= 0)
    return np.vstack([*after, at["bid"], at["ours"], at["doubled"], at["vulnerable"]], dtype=np.int64).T


def features(found: Options, hands: Hands, holders: Ints) -> Features:
    """`holders` gives each query's hand."""
    held = Hands(hands.holdings[holders], hands.measures[:, holders])
    by_query, by_option = _by_name(found.facts), _by_name(found.facts[found.queries])
    present = np.where(by_option["bid"][0] < 0, NOTRUMP, by_option["bid"][0] % JUMP)
    return Features(
        _strains(by_query, held),
        _general(by_query, held),
        _calls(by_option, found, hands, holders[found.queries]),
        STRAIN_COUNT * found.queries + np.where(found.calls < 0, present, found.calls % JUMP),
        STRAIN_COUNT * found.queries + present,
        _stakes(by_option, found.calls),
    )
