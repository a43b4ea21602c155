"""The robots' leads and signals: which card of a suit to play, other things being equal.

Choosing a card and reading one both go through `agreed`, so the two cannot drift apart.
"""

from enum import Enum
from functools import lru_cache
from random import Random
from typing import NamedTuple

from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.rules.encoding import ACE, KING, NOTRUMP, QUEEN, TEN, holding_in, numbers


class Role(Enum):
    """The job that a card does, which decides the agreement that applies to it."""

    LEAD_NO_TRUMP = "first lead of a suit at no-trump"
    LEAD_SIDE_SUIT = "first lead of a side suit"
    LEAD_TRUMP = "first lead of trumps"
    CONTINUE = "later lead of a suit"
    ATTITUDE = "signal on partner's lead"
    COUNT = "signal on declarer's lead"
    DISCARD = "signal in a suit not yet played"
    LOW = "no signal"


class Situation(NamedTuple):
    """All that the agreements need to know about one suit, apart from the holding itself."""

    role: Role
    live: int = 0  # the ranks still in play, which decide which cards touch
    winners: int = 0  # the ranks that would head the trick; 0 if this hand should not try to win it
    last: bool = False  # no hidden opponent plays after this hand, so the cheapest winner will do
    ruff_in_view: bool = False  # partner has led a top card against a suit contract


def situation_in(position: Position, suit: int, dummy: int) -> Situation:
    """The situation if the hand on play plays `suit`. `dummy` is the cards that dummy still holds."""
    seat, place, live = position.turn, len(position.trick), holding_in(position.live, suit)
    first_card = not holding_in(position.played[seat], suit)
    if not place:
        if position.leaders[suit] or position.declaring:
            return Situation(Role.CONTINUE, live)
        leads = {NOTRUMP: Role.LEAD_NO_TRUMP, suit: Role.LEAD_TRUMP}
        return Situation(leads.get(position.trump, Role.LEAD_SIDE_SUIT))
    led, rank = divmod(position.trick[0], 13)
    winners = position.winners(suit)
    if suit != led:
        signals = (
            first_card and suit != position.trump and not position.leaders[suit] and not position.declaring
        )
        return Situation(Role.DISCARD if signals else Role.LOW, winners=winners, last=True)
    role = Role.ATTITUDE if place == 2 else Role.COUNT
    if position.declaring or suit == position.trump or not first_card:
        role = Role.LOW
    led_high = rank >= TEN or not live >> rank + 1
    if place == 1 or (position.partner_winning and (place == 3 or led_high)):
        return Situation(role, ruff_in_view=place == 2 and rank >= KING and position.trump != NOTRUMP)
    if place == 3 or position.declaring:
        return Situation(role, winners=winners, last=True)
    if (seat + 1) % 4 != position.dummy:
        return Situation(role, live & ~holding_in(dummy, suit), winners)
    # Third hand, with dummy still to play: only a card above dummy's best is worth playing.
    top = holding_in(dummy, suit).bit_length()
    if position.partner_winning and top <= rank:
        return Situation(role)
    return Situation(role, winners=winners >> top << top, last=True)


def _first_lead(ranks: list[int], role: Role) -> list[int]:
    """The table of leads in docs/bridge-robots.md. `ranks` run from the highest down."""
    top, length = ranks[0], len(ranks)
    low = ranks[min(3, length - 1)]
    if top >= TEN and ranks[1:2] == [top - 1]:
        broken = length >= 4 and ranks[2] < top - 3
        return [top, low] if broken and role is Role.LEAD_NO_TRUMP else [top]
    if role is Role.LEAD_TRUMP:
        return [top, low] if top == ACE else [top] if length == 2 and top > TEN else [low]
    if length <= 2 or (top == ACE and role is Role.LEAD_SIDE_SUIT):
        return [top]
    if ranks[1] >= TEN and ranks[2] == ranks[1] - 1:
        return [ranks[1]]
    return [low] if top >= TEN else [ranks[1]]


def _signal(ranks: list[int], when: Situation) -> int:
    length = len(ranks)
    high = {
        Role.ATTITUDE: ranks[0] >= QUEEN or (length == 2 and when.ruff_in_view),
        Role.COUNT: length % 2 == 0,
        Role.DISCARD: ranks[0] >= KING,
    }.get(when.role, False)
    # The top card of three or more may be worth a trick, and so may any honour.
    spare = [rank for rank in ranks[length > 2 :] if rank < TEN]
    return spare[0] if high and spare else ranks[-1]


@lru_cache(maxsize=1 << 15)
def agreed(cards: int, when: Situation) -> int:
    """The card that the agreements name from a holding, as a holding. A few opening leads have two."""
    ranks = numbers(cards)[::-1]
    if not ranks:
        return 0
    if when.role in (Role.LEAD_NO_TRUMP, Role.LEAD_SIDE_SUIT, Role.LEAD_TRUMP):
        return sum({1 << rank for rank in _first_lead(ranks, when.role)})
    others = when.live & ~cards
    sequence = [rank for rank in ranks if not others & (1 << ranks[0]) - (1 << rank)]
    if when.role is Role.CONTINUE:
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
        agreed(holding_in(legal, suit), situation_in(position, suit, dummy)) << 13 * suit for suit in suits
    )


def among_equals(position: Position, run: list[int], agreed_set: int, random: Random) -> int:
    """Pick from equal cards. A defender follows the agreements; honours that tell nothing fall at random."""
    suit, rank = divmod(run[0], 13)
    if position.turn == position.declarer and rank >= TEN:
        return random.choice(run)
    falls = len(position.trick) % 2 and not position.winners(suit) >> rank & 1
    if falls and rank >= TEN and not position.declaring:
        return random.choice(run)  # restricted choice
    if position.declaring and rank < TEN:
        return run[0]  # there is no partner to tell, and the other hand may have to play an honour
    for card in reversed(run):
        if agreed_set >> card & 1:
            return card
    return run[-1] if not position.trick and run[-1] % 13 >= TEN else run[0]
