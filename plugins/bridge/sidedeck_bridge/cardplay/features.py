"""A card described in numbers, for the network in `instinct`.

A card's description uses its own suit of the hidden hand and no other. That lets a reader of the play
score every holding suit by suit, a few hundred in all, instead of every hand.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.cardplay.carding import agreed, occasion
from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.holdings import HOLDS, LENGTH, Ints
from sidedeck_bridge.rules.encoding import (
    NOTRUMP,
    SUIT_MASKS,
    SUITS_DOWN,
    TEN,
    WHOLE_SUIT,
    holding_in,
    numbers,
)

TOP_CARDS = 6
_HIGHEST = np.array([1 << cards.bit_length() >> 1 for cards in range(WHOLE_SUIT + 1)])


class Rows(NamedTuple):
    """One row for each card that could be played from each holding."""

    suit: Ints
    rank: Ints
    own: Ints  # the chooser's own holding: declarer's, when dummy plays
    features: NDArray[np.float32]


def _table(position: Position, dummy: int) -> list[float]:
    seat, trick, left = position.turn, position.trick, position.tricks_left
    live = holding_in(position.live, trick[0] // 13) if trick else 0
    above_lead = (live >> trick[0] % 13 + 1).bit_count() if trick else 0
    return [
        *(len(trick) == place for place in range(4)),
        *((seat - position.declarer) % 4 == place for place in range(4)),
        *(bool(position.lacks[(seat + step) % 4] & position.trumps) for step in (1, 2, 3)),
        position.opening_lead,
        position.trump == NOTRUMP,
        position.partner_winning,
        bool(trick) and not above_lead,
        min(above_lead, 6) / 3,
        left / 6,
        (position.target - 9) / 2,
        max(-3, position.won + left - position.target) / 3,
        (dummy & position.trumps).bit_count() / 3,
        (position.trumps & ~position.gone & ~dummy).bit_count() / 5,
    ]


def _suit(position: Position, suit: int) -> list[float]:
    seats = [(position.turn + step) % 4 for step in range(4)]
    leaders = position.leaders[suit]
    return [
        suit == position.trump,
        bool(position.trick) and position.trick[0] // 13 != suit,
        min(len(leaders), 3) / 2,
        *(leaders[:1] == (seat,) for seat in seats),
        *(bool(position.lacks[seat] & SUIT_MASKS[suit]) for seat in seats[1:]),
        *(min(position.named[seat].count(suit), 2) for seat in seats),
        *(holding_in(position.played[seat], suit).bit_count() / 2 for seat in seats),
    ]


def describe(position: Position, holdings: Mapping[int, Ints], dummy: int) -> Rows:
    """`holdings` gives, for each suit that may be played, what the chooser might hold in it."""
    dummy = 0 if position.opening_lead else dummy
    table, live_cards, gone = _table(position, dummy), position.live, position.gone
    context = np.zeros((4, len(table) + 18), np.float32)
    marks = np.zeros((4, TOP_CARDS + 4), np.int64)
    parts = []
    for suit, own in holdings.items():
        seen = np.full_like(own, holding_in(dummy, suit))
        hand, other = (seen, own) if position.turn == position.dummy else (own, seen)
        when = occasion(position, suit, dummy)
        named = np.array([agreed(cards, when) for cards in hand.tolist()])
        which, rank = np.nonzero(HOLDS[hand])
        parts.append([np.full_like(rank, suit), rank, own[which], hand[which], other[which], named[which]])
        live = holding_in(live_cards, suit)
        tops = [1 << rank for rank in numbers(live)[::-1]] + [0] * TOP_CARDS
        context[suit] = table + _suit(position, suit)
        marks[suit] = [live, holding_in(~gone, suit), position.winners(suit), WHOLE_SUIT, *tops[:TOP_CARDS]]
    suits, rank, own, hand, other, named = np.concatenate(parts, axis=1)
    marks = marks[suits]
    card = 1 << rank
    over, under = marks[:, 0] & -2 * card, marks[:, 0] & card - 1
    unseen = marks[:, 1] & ~hand & ~other
    # Who holds how many of: the cards above and below this one, its neighbours, the winners, the top cards.
    groups = np.column_stack([over, under, marks[:, 2] & under, marks[:, 2:], over & -over, _HIGHEST[under]])
    counts = LENGTH[np.column_stack([hand, other, unseen])[:, :, None] & groups[:, None, :]]
    lengths = counts[:, :, 4]
    columns = [
        context[suits],
        counts[:, :, :5].reshape(-1, 15) / 3,
        counts[:, :, :5].reshape(-1, 15) == 0,
        counts[:, :2, 5:].reshape(len(rank), -1),
        lengths == 1,
        lengths == 2,
        lengths[:, 0] % 2,
        card & marks[:, 2] > 0,
        rank >= TEN,
        rank / 6,
        LENGTH[named & -2 * card],
        card & named > 0,
    ]
    return Rows(suits, rank, own, np.column_stack(columns).astype(np.float32))


def describe_hand(position: Position, hands: tuple[int, ...]) -> Rows:
    """The legal cards of the hand on play, spades first. `hands` are the cards still held."""
    legal, own = position.legal(hands[position.turn]), hands[position.chooser]
    holdings = {suit: np.array([holding_in(own, suit)]) for suit in SUITS_DOWN if holding_in(legal, suit)}
    return describe(position, holdings, hands[position.dummy])
