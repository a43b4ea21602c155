"""What people's hands tend to be like, beyond the ranges that their calls suggest.

Facts about the auction apply to each hand and to each of its suits, such as "major opened". For each fact,
`tendencies.npz` gives what each quality of the cards adds to their log-likelihood.
training/tendencies.py measures those figures.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np

from sidedeck_bridge.cardplay.arrays import Floats
from sidedeck_bridge.cardplay.clues import Clue
from sidedeck_bridge.cardplay.natural_calls import read_auction
from sidedeck_bridge.holdings import HCP, HOLDS, LENGTH, Ints
from sidedeck_bridge.rules import BID_RANK, DOUBLE, STRAINS, Contract, contract_of, partner
from sidedeck_bridge.rules.encoding import ACE, KING, MAJORS, NOTRUMP, SUITS_DOWN

WEIGHTS = Path(__file__).with_name("tendencies.npz")
WHOLE_HAND = 4  # in place of a suit

Facts = Iterator[tuple[int, int, str]]  # a seat, a suit or WHOLE_HAND, and a fact about it

_CONTROLS = 2 * HOLDS[:, ACE] + HOLDS[:, KING]


def suit_qualities(holdings: Ints) -> Floats:
    """From (layout,) to (layout, quality). Each is scaled to vary by about a half."""
    length, points = LENGTH[holdings], HCP[holdings]
    spare = length - 13 / 4
    lengths = spare / 2, spare**2 / 8, length <= 1, length >= 4, length >= 5, length >= 6
    return np.column_stack([*lengths, points / 3, 0.7 * (points >= 3), 0.7 * HOLDS[holdings, ACE]])


def hand_qualities(holdings: Ints) -> Floats:
    """From (suit, layout) to (layout, quality), as many as a suit has."""
    lengths, points = LENGTH[holdings], HCP[holdings].sum(axis=0)
    steps = [0.6 * np.tanh((points - edge) / 2) for edge in (6, 9, 12, 15, 18)]
    shape = (lengths**2).sum(axis=0) / 10, 0.7 * (lengths.min(axis=0) <= 1)
    return np.column_stack([points / 4, *steps, *shape, _CONTROLS[holdings].sum(axis=0) / 3 - points / 10])


def qualities(holdings: Ints, seat: int, part: int) -> Floats:
    return hand_qualities(holdings[seat]) if part == WHOLE_HAND else suit_qualities(holdings[seat, part])


def _from_signs(dealer: int, calls: Sequence[str]) -> Facts:
    for sign in read_auction(dealer, calls).signs:
        part, alone = sign.suits[0] if len(sign.suits) == 1 else WHOLE_HAND, len(sign.seats) == 1
        for seat in sign.seats:
            yield seat, part, sign.meaning
            if alone:
                yield partner(seat), part, f"partner: {sign.meaning}"
            if alone and part != WHOLE_HAND:
                yield seat, WHOLE_HAND, sign.meaning


def _from_calls(dealer: int, calls: Sequence[str], contract: Contract) -> Facts:
    """Each call as it stands, with a little of its setting."""
    bids: Counter[int] = Counter()  # so far, by seat
    rank, level, strain = -1, 0, NOTRUMP  # of the last bid
    for place, call in enumerate(calls):
        seat = (dealer + place) % 4
        earlier, answers = min(bids[seat], 2), bids[partner(seat)] > 0
        declares = f"declares={(seat - contract.declarer) % 2 == 0}"
        if call in BID_RANK:
            jump, contested = BID_RANK[call] - rank > 5, bids[(seat + 1) % 4] + bids[(seat + 3) % 4] > 0
            rank, level, strain = BID_RANK[call], min(int(call[0]), 5), STRAINS.index(call[1:])
            kind = "no-trump" if strain == NOTRUMP else "major" if strain in MAJORS else "minor"
            yield seat, WHOLE_HAND, f"{kind} {level=} {earlier=} {declares}"
            yield seat, WHOLE_HAND, f"{jump=} {contested=} {earlier=}"
            for suit in SUITS_DOWN:
                if suit == strain:
                    yield seat, suit, f"{call} {earlier=} {answers=}"
                    yield seat, suit, f"{level=} {earlier=} {jump=} {contested=}"
                    yield seat, suit, f"{level=} trumps={call[1:] == contract.strain} {declares}"
                elif not earlier:
                    yield seat, suit, f"{STRAINS[suit]} beside {call} {answers=} {contested=}"
            bids[seat] += 1
        elif level:
            yield seat, WHOLE_HAND, f"{call} {level=} has bid={earlier > 0} {answers=} {declares}"
            if call == DOUBLE and strain != NOTRUMP:
                yield seat, strain, f"doubled {level=} side has bid={earlier > 0 or answers}"


def facts(dealer: int, calls: Sequence[str]) -> dict[tuple[int, int], list[str]]:
    """By seat and by suit or WHOLE_HAND."""
    found = defaultdict(list)
    if contract := contract_of(dealer, calls):
        for seat, part, fact in (*_from_signs(dealer, calls), *_from_calls(dealer, calls, contract)):
            found[seat, part].append(f"{'hand' if part == WHOLE_HAND else 'suit'}: {fact}")
    return found


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS, allow_pickle=False) as stored:
        return dict(zip(stored["facts"].tolist(), stored["weights"].astype(np.float64), strict=True))


def _fit(seat: int, part: int, weights: Floats, holdings: Ints) -> Floats:
    return qualities(holdings, seat, part) @ weights


def clues(dealer: int, calls: Sequence[str]) -> Iterator[Clue]:
    for (seat, part), found in facts(dealer, calls).items():
        if known := [_weights()[fact] for fact in found if fact in _weights()]:
            suits = SUITS_DOWN if part == WHOLE_HAND else (part,)
            yield Clue((seat,), suits, partial(_fit, seat, part, np.sum(known, axis=0)))
