"""Calls, which of them are legal, and the contract that they reach."""

from collections.abc import Sequence
from typing import NamedTuple

from sidedeck import IllegalMove
from sidedeck_bridge.rules.hands import SIGNS
from sidedeck_bridge.rules.seats import SEAT_NAMES, left_of, partner

PASS, DOUBLE, REDOUBLE = "Pass", "X", "XX"
STRAINS = ("C", "D", "H", "S", "NT")
BIDS = tuple(f"{level}{strain}" for level in range(1, 8) for strain in STRAINS)
CALLS = (PASS, DOUBLE, REDOUBLE, *BIDS)
BID_RANK = {bid: rank for rank, bid in enumerate(BIDS)}


class Contract(NamedTuple):
    level: int
    strain: str
    declarer: int
    doubled: int = 0  # 1 if doubled, 2 if redoubled

    @property
    def trump(self) -> str | None:
        return None if self.strain == "NT" else self.strain

    @property
    def dummy(self) -> int:
        return partner(self.declarer)

    @property
    def leader(self) -> int:
        return left_of(self.declarer)

    @property
    def target(self) -> int:
        """The tricks that declarer needs."""
        return self.level + 6

    @property
    def name(self) -> str:
        """As files write it: `4SX`."""
        return f"{self.level}{self.strain}{'X' * self.doubled}"

    @property
    def label(self) -> str:
        """As a player reads it: `4♠ doubled by South`."""
        doubled = ("", " doubled", " redoubled")[self.doubled]
        return f"{call_label(f'{self.level}{self.strain}')}{doubled} by {SEAT_NAMES[self.declarer]}"


def call_label(call: str) -> str:
    """As a player reads it: `4♠`, `3NT`, `Double`."""
    if call in BID_RANK:
        return call[0] + SIGNS.get(call[1], "NT")
    return {DOUBLE: "Double", REDOUBLE: "Redouble"}.get(call, call)


def auction_over(calls: Sequence[str]) -> bool:
    return len(calls) >= 4 and calls[-1] == calls[-2] == calls[-3] == PASS


def last_bid(calls: Sequence[str]) -> str | None:
    for call in reversed(calls):
        if call in BID_RANK:
            return call
    return None


def _last_action(calls: Sequence[str]) -> tuple[str, bool]:
    """The latest call that is no pass, and whether an opponent of the next caller made it."""
    for back, call in enumerate(reversed(calls)):
        if call != PASS:
            return call, back % 2 == 0
    return PASS, False


def legal_calls(calls: Sequence[str]) -> tuple[str, ...]:
    """Pass, then a double or redouble if there is one, then the bids from the lowest up."""
    if auction_over(calls):
        return ()
    highest = last_bid(calls)
    bids = BIDS[BID_RANK[highest] + 1 :] if highest else BIDS
    action, theirs = _last_action(calls)
    if theirs and action != REDOUBLE:
        return (PASS, REDOUBLE if action == DOUBLE else DOUBLE, *bids)
    return (PASS, *bids)


def check_call(calls: Sequence[str], call: str) -> None:
    """Raise `IllegalMove`, with the reason, unless `call` may come next."""
    if auction_over(calls):
        raise IllegalMove("The auction is over.")
    if call == PASS:
        return
    if call in BID_RANK:
        highest = last_bid(calls)
        if highest and BID_RANK[call] <= BID_RANK[highest]:
            raise IllegalMove(f"{call_label(call)} is not higher than {call_label(highest)}.")
        return
    action, theirs = _last_action(calls)
    if action == REDOUBLE:
        raise IllegalMove("The bid is already redoubled.")
    if call == REDOUBLE:
        if action != DOUBLE or not theirs:
            raise IllegalMove("Only an opponent's double can be redoubled.")
    elif action == DOUBLE:
        raise IllegalMove("The bid is already doubled.")
    elif not theirs:
        raise IllegalMove("Only an opponent's bid can be doubled.")


def contract_of(dealer: int, calls: Sequence[str]) -> Contract | None:
    """The contract if everyone passes from here. None while nobody has bid."""
    bid = last_bid(calls)
    if bid is None:
        return None
    place = calls.index(bid)
    first = next(n for n in range(place % 2, place + 1, 2) if calls[n] in BID_RANK and calls[n][1] == bid[1])
    doubled = {DOUBLE: 1, REDOUBLE: 2}.get(_last_action(calls)[0], 0)
    return Contract(int(bid[0]), bid[1:], (dealer + first) % 4, doubled)


def auction_rows(dealer: int, calls: Sequence[str]) -> list[list[int | None]]:
    """The places of the calls as an auction is written: in rows of four, with West's on the left."""
    places: list[int | None] = [*[None] * left_of(dealer), *range(len(calls))]
    return [places[start : start + 4] for start in range(0, len(places), 4)]
