"""Reading the play: how likely each card was, for each hand that its player might have held."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.cardplay.arrays import Floats
from sidedeck_bridge.cardplay.features import describe
from sidedeck_bridge.cardplay.instinct import impression
from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.cardplay.sight import Sight
from sidedeck_bridge.holdings import Ints, subsets
from sidedeck_bridge.rules.encoding import PACK_MASK, SUITS_DOWN, WHOLE_SUIT, holding_in

# The share of plays that no model foresees. People are read far more loosely than robots.
ROBOT_WHIMS, HUMAN_WHIMS = 0.01, 0.2


class Reading(NamedTuple):
    """One card of a hidden player's choosing. The tables go by what that player held at the time."""

    seat: int
    suit: int
    gone: int  # what that player had played before
    whims: float
    card: Floats  # the chance of this card, given its suit
    suits: dict[int, Floats]  # the appeal of each suit that was open

    def _held(self, holdings: Ints, suit: int) -> Ints:
        held: Ints = holdings[self.seat, suit] & ~holding_in(self.gone, suit)
        return held

    def card_fit(self, holdings: Ints) -> Floats:
        return np.log(self.card[self._held(holdings, self.suit)] + self.whims)

    def suit_fit(self, holdings: Ints) -> Floats:
        appeal = {suit: table[self._held(holdings, suit)] for suit, table in self.suits.items()}
        fit: Floats = np.log(appeal[self.suit] / sum(appeal.values()) + self.whims)
        return fit


@lru_cache(maxsize=96)  # a deal's worth, for all its readers
def _tables(position: Position, card: int, unknown: int, dummy: int) -> tuple[Floats, dict[int, Floats]]:
    suit, rank = divmod(card, 13)
    follows = position.trick and position.trick[0] // 13 == suit
    if position.turn == position.dummy:
        open_cards = position.legal(dummy)
    else:
        open_cards = unknown & ~(position.after(card).lacks[position.turn])
    suits = [suit] if follows else [other for other in SUITS_DOWN if holding_in(open_cards, other)]
    rows = describe(position, {other: subsets(holding_in(unknown, other)) for other in suits}, dummy)
    appeal = impression(rows.features).appeal

    def total(chosen: NDArray[np.bool_]) -> Floats:
        return np.bincount(rows.own[chosen], appeal[chosen], WHOLE_SUIT + 1) + np.float64(1e-30)

    totals = {other: total(rows.suit == other) for other in suits}
    return total((rows.suit == suit) & (rows.rank == rank)) / totals[suit], totals


def readings(sight: Sight) -> Iterator[Reading]:
    seen = sum(sight.dealt)
    for position, card in sight.history:
        seat, gone = position.chooser, position.gone
        if not sight.dealt[seat]:
            dummy = 0 if position.opening_lead else sight.dealt[position.dummy] & ~gone
            tables = _tables(position, card, PACK_MASK & ~seen & ~gone, dummy)
            whims = HUMAN_WHIMS if seat in sight.humans else ROBOT_WHIMS
            yield Reading(seat, card // 13, position.played[seat], whims, *tables)
