"""The robots' leads and signals: which card of a suit to play, other things being equal.

Choosing a card and reading one both go through `agreed`, so the two cannot drift apart.
"""

from enum import Enum
from functools import lru_cache
from random import Random
from typing import NamedTuple

from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.rules.encoding import ACE, KING, NOTRUMP, QUEEN, TEN, holding_in, numbers


class Duty(Enum):
    """What a card in a given suit is for."""

    LEAD_NO_TRUMP = "first lead of a suit at no-trump"
    LEAD_SIDE_SUIT = "first lead of a side suit"
    LEAD_TRUMP = "first lead of trumps"
    CONTINUE = "later lead of a suit"
    ATTITUDE = "signal on partner's lead"
    COUNT = "signal on declarer's lead"
    DISCARD = "signal in a suit not yet played"
    LOW = "no signal"


class Occasion(NamedTuple):
    duty: Duty
    live: int = 0  # the ranks that matter in telling which cards touch
    winners: int = 0  # the ranks with which to try for the trick; none if it is not ours to try
    last: bool = False  # nothing unseen is left to beat
    ruff_in_view: bool = False  # partner has led a top card against a suit contract


def occasion(position: Position, suit: int, dummy: int) -> Occasion:
    """`dummy` is the cards that it still holds."""
    seat, place, live = position.turn, len(position.trick), holding_in(position.live, suit)
    fresh = not holding_in(position.played[seat], suit)
    if not place:
        if position.leaders[suit] or position.declaring:
            return Occasion(Duty.CONTINUE, live)
        leads = {NOTRUMP: Duty.LEAD_NO_TRUMP, suit: Duty.LEAD_TRUMP}
        return Occasion(leads.get(position.trump, Duty.LEAD_SIDE_SUIT))
    led, rank = divmod(position.trick[0], 13)
    winners = position.winners(suit)
    if suit != led:
        signals = fresh and suit != position.trump and not position.leaders[suit] and not position.declaring
        return Occasion(Duty.DISCARD if signals else Duty.LOW, winners=winners, last=True)
    duty = Duty.ATTITUDE if place == 2 else Duty.COUNT
    if position.declaring or suit == position.trump or not fresh:
        duty = Duty.LOW
    led_high = rank >= TEN or not live >> rank + 1
    if place == 1 or (position.partner_winning and (place == 3 or led_high)):
        return Occasion(duty, ruff_in_view=place == 2 and rank >= KING and position.trump != NOTRUMP)
    if place == 3 or position.declaring:
        return Occasion(duty, winners=winners, last=True)
    if (seat + 1) % 4 != position.dummy:
        return Occasion(duty, live & ~holding_in(dummy, suit), winners)
    top = holding_in(dummy, suit).bit_length()
    if position.partner_winning and top <= rank:
        return Occasion(duty)
    return Occasion(duty, winners=winners & -(1 << top), last=True)


def _first_lead(ranks: list[int], duty: Duty) -> list[int]:
    top, length = ranks[0], len(ranks)
    low = ranks[min(3, length - 1)]
    if top >= TEN and ranks[1:2] == [top - 1]:
        broken = length >= 4 and ranks[2] < top - 3
        return [top, low] if broken and duty is Duty.LEAD_NO_TRUMP else [top]
    if duty is Duty.LEAD_TRUMP:
        return [top, low] if top == ACE else [top] if length == 2 and top > TEN else [low]
    if length <= 2 or (top == ACE and duty is Duty.LEAD_SIDE_SUIT):
        return [top]
    if ranks[1] >= TEN and ranks[2] == ranks[1] - 1:
        return [ranks[1]]
    return [low] if top >= TEN else [ranks[1]]


def _signal(ranks: list[int], when: Occasion) -> int:
    length = len(ranks)
    high = {
        Duty.ATTITUDE: ranks[0] >= QUEEN or (length == 2 and when.ruff_in_view),
        Duty.COUNT: length % 2 == 0,
        Duty.DISCARD: ranks[0] >= KING,
    }.get(when.duty, False)
    # The top card of three or more may be worth a trick, and so may any honour.
    spare = [rank for rank in ranks[length > 2 :] if rank < TEN]
    return spare[0] if high and spare else ranks[-1]


@lru_cache(maxsize=1 << 15)
def agreed(cards: int, when: Occasion) -> int:
    """Of a holding, the card that the agreements name. A few opening leads have two."""
    ranks = numbers(cards)[::-1]
    if not ranks:
        return 0
    if when.duty in (Duty.LEAD_NO_TRUMP, Duty.LEAD_SIDE_SUIT, Duty.LEAD_TRUMP):
        return sum({1 << rank for rank in _first_lead(ranks, when.duty)})
    others = when.live & ~cards
    sequence = [rank for rank in ranks if not others & (1 << ranks[0]) - (1 << rank)]
    if when.duty is Duty.CONTINUE:
        honours = len(sequence) > 1 and ranks[0] >= TEN
        return 1 << ranks[0 if len(ranks) == 2 or honours or not others >> ranks[0] else -1]
    if able := [rank for rank in ranks if when.winners >> rank & 1]:
        return 1 << (able[-1] if when.last else max(sequence[-1], able[-1]))
    return 1 << _signal(ranks, when)


def agreed_cards(position: Position, hand: int, dummy: int) -> int:
    """The agreed card of each suit that may be played."""
    legal = position.legal(hand)
    suits = (suit for suit in range(4) if holding_in(legal, suit))
    return sum(
        agreed(holding_in(legal, suit), occasion(position, suit, dummy)) << 13 * suit for suit in suits
    )


def among_equals(position: Position, run: list[int], named: int, random: Random) -> int:
    """One of a run of equal cards: honest for partner, and telling an opponent nothing."""
    suit, rank = divmod(run[0], 13)
    if position.turn == position.declarer and rank >= TEN:
        return random.choice(run)
    falls = len(position.trick) % 2 and not position.winners(suit) >> rank & 1
    if falls and rank >= TEN and not position.declaring:
        return random.choice(run)  # restricted choice
    for card in reversed(run):
        if named >> card & 1:
            return card
    return run[-1] if not position.trick and run[-1] % 13 >= TEN else run[0]
