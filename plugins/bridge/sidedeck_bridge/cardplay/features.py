"""A card described in numbers, for the network in `policy_network`.

A card's description uses its own suit of the hidden hand and no other. That lets a reader of the play
score every holding suit by suit, a few hundred in all, instead of every hand.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.cardplay.carding import agreed, situation_in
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

TOP_CARDS = 6  # the network is told who holds each of this many of a suit's highest cards
HIGHEST = np.array([1 << cards.bit_length() >> 1 for cards in range(WHOLE_SUIT + 1)])  # by holding


class CardFeatures(NamedTuple):
    """One row for each card that could be played from each holding."""

    suit: Ints  # (row,)
    rank: Ints  # (row,)
    own: Ints  # (row,): the chooser's own holding: declarer's, when dummy plays
    hand: Ints  # (row,): the holding that the card comes from
    other: Ints  # (row,): the second holding that the chooser sees, which is dummy's unless dummy plays
    agreed: Ints  # (row,): the ranks that the agreements name from `hand`
    features: NDArray[np.float32]  # (row, feature), each scaled to lie near 0 to 1

    @property
    def cards(self) -> list[int]:
        """Each row's card number."""
        found: list[int] = (13 * self.suit + self.rank).tolist()
        return found


def _trick_features(position: Position, dummy: int) -> list[float]:
    """The features that all the cards share: the seat, the trick so far, and the state of the contract."""
    seat, trick, left = position.turn, position.trick, position.tricks_left
    live = holding_in(position.live, trick[0] // 13) if trick else 0
    above_lead = (live >> trick[0] % 13 + 1).bit_count() if trick else 0
    return [
        *(len(trick) == place for place in range(4)),
        *((seat - position.declarer) % 4 == place for place in range(4)),
        *(bool(position.voids[(seat + step) % 4] & position.trumps) for step in (1, 2, 3)),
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


def _suit_features(position: Position, suit: int) -> list[float]:
    """A suit's history: who has led it, bid it, played it and shown out of it."""
    seats = [(position.turn + step) % 4 for step in range(4)]
    leaders = position.leaders[suit]
    return [
        suit == position.trump,
        bool(position.trick) and position.trick[0] // 13 != suit,
        min(len(leaders), 3) / 2,
        *(leaders[:1] == (seat,) for seat in seats),
        *(bool(position.voids[seat] & SUIT_MASKS[suit]) for seat in seats[1:]),
        *(min(position.suits_bid[seat].count(suit), 2) for seat in seats),
        *(holding_in(position.played[seat], suit).bit_count() / 2 for seat in seats),
    ]


def _holding_features(
    position: Position, suit: int, hand: Ints, other: Ints, rank: Ints, agreed_ranks: Ints
) -> list[NDArray[Any]]:
    """Columns that place each card within its suit. Every argument array is (row,).

    `hand` is the holding that plays the card, and `other` is the second one that the chooser sees.
    """
    live, winners = holding_in(position.live, suit), position.winners(suit)
    card = 1 << rank
    above, below = live & -2 * card, live & card - 1
    unseen = holding_in(~position.gone, suit) & ~hand & ~other
    holders = np.column_stack([hand, other, unseen])[:, :, None]  # (row, holder, 1)

    def held(*groups: Ints | int) -> Ints:
        """(row, holder, group): how many of each group of ranks each holder has."""
        found: Ints = LENGTH[holders & np.column_stack(np.broadcast_arrays(card, *groups)[1:])[:, None, :]]
        return found

    counts = held(above, below, winners & below, winners, WHOLE_SUIT)
    lengths = counts[:, :, -1]  # (row, holder)
    tops = ([1 << top for top in reversed(numbers(live))] + [0] * TOP_CARDS)[:TOP_CARDS]
    next_above, next_below = above & -above, HIGHEST[below]
    # A single card that is in neither seen holding must be unseen, so the third holder is left out.
    single_cards = held(*tops, next_above, next_below)[:, :2]
    return [
        counts.reshape(len(rank), -1) / 3,
        counts.reshape(len(rank), -1) == 0,
        single_cards.reshape(len(rank), -1),
        lengths == 1,
        lengths == 2,
        lengths[:, 0] % 2,
        card & winners > 0,
        rank >= TEN,
        rank / 6,
        LENGTH[agreed_ranks & -2 * card],  # how many agreed cards are above this one
        card & agreed_ranks > 0,
    ]


def describe(position: Position, holdings: Mapping[int, Ints], dummy: int) -> CardFeatures:
    """`holdings` gives, for each suit that may be played, what the chooser might hold in it."""
    dummy = 0 if position.opening_lead else dummy
    shared = _trick_features(position, dummy)
    parts = []
    for suit in holdings:
        own = holdings[suit]
        dummys = np.full_like(own, holding_in(dummy, suit))
        hand, other = (dummys, own) if position.turn == position.dummy else (own, dummys)
        situation = situation_in(position, suit, dummy)
        agreed_ranks = np.array([agreed(cards, situation) for cards in hand.tolist()])
        which, rank = np.nonzero(HOLDS[hand])  # (row,): the holding, and the card from it
        context = np.tile(shared + _suit_features(position, suit), (len(rank), 1))
        own, hand, other, agreed_ranks = own[which], hand[which], other[which], agreed_ranks[which]
        columns = _holding_features(position, suit, hand, other, rank, agreed_ranks)
        features = np.column_stack([context, *columns]).astype(np.float32)
        parts.append((np.full_like(rank, suit), rank, own, hand, other, agreed_ranks, features))
    return CardFeatures(*map(np.concatenate, zip(*parts, strict=True)))


def describe_hand(position: Position, hands: tuple[int, ...]) -> CardFeatures:
    """The legal cards of the hand on play, spades first. `hands` are the cards still held."""
    legal, own = position.legal(hands[position.turn]), hands[position.chooser]
    holdings = {suit: np.array([holding_in(own, suit)]) for suit in SUITS_DOWN if holding_in(legal, suit)}
    return describe(position, holdings, hands[position.dummy])
