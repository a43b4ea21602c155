"""Reading the play: how likely each card was, for each hand that its player might have held."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.cardplay import people
from sidedeck_bridge.cardplay.arrays import Floats
from sidedeck_bridge.cardplay.features import CardFeatures, describe
from sidedeck_bridge.cardplay.policy_network import predict
from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.cardplay.seat_view import SeatView
from sidedeck_bridge.holdings import Ints, subsets
from sidedeck_bridge.rules.encoding import PACK_MASK, SUITS_DOWN, WHOLE_SUIT, holding_in

NOISE = 0.01  # the share of plays that no model foresees
LOYALTY = 4  # beside a robot partner, a person is taken to be this much likelier to play the agreed card

_NEVER = np.float64(1e-30)  # in place of zero, which could not be divided by


class PlayedCard(NamedTuple):
    """A card that a hidden player chose. Its tables are indexed by that player's holding at the time."""

    seat: int
    suit: int
    gone: int  # what that player had played before
    card: Floats  # (holding,): the chance of this card, given that its suit was chosen
    suits: dict[int, Floats]  # for each suit that could be played, (holding,): its total preference

    def _held(self, holdings: Ints, suit: int) -> Ints:
        held: Ints = holdings[self.seat, suit] & ~holding_in(self.gone, suit)
        return held

    def card_fit(self, holdings: Ints) -> Floats:
        """Each layout's log-likelihood of the card within its suit. `holdings` is (seat, suit, layout)."""
        return np.log(self.card[self._held(holdings, self.suit)] + NOISE)

    def suit_fit(self, holdings: Ints) -> Floats:
        """Each layout's log-likelihood of the choice of suit."""
        preference = {suit: table[self._held(holdings, suit)] for suit, table in self.suits.items()}
        fit: Floats = np.log(preference[self.suit] / sum(preference.values()) + NOISE)
        return fit


def preferences(position: Position, cards: CardFeatures, humans: tuple[int, ...]) -> Floats:
    """(row,): in proportion to the chance that the player on turn chooses each card."""
    if position.chooser not in humans:
        return predict(cards.features).preference
    preference = people.preference(position, cards)
    if not position.declaring and position.partner not in humans:
        preference *= np.where(cards.agreed >> cards.rank & 1, LOYALTY, 1)
    return preference


@lru_cache(maxsize=96)  # a deal's worth, for all its readers
def _tables(
    position: Position, card: int, unknown: int, dummy: int, humans: tuple[int, ...]
) -> tuple[Floats, dict[int, Floats]]:
    """`PlayedCard.card` and `.suits`, for every holding that can be made of the `unknown` cards."""
    suit, rank = divmod(card, 13)
    if position.turn == position.dummy:
        open_cards = position.legal(dummy)
    else:
        open_cards = unknown & ~(position.after(card).voids[position.turn])
    suits = (
        [suit] if position.follows(card) else [other for other in SUITS_DOWN if holding_in(open_cards, other)]
    )
    rows = describe(position, {other: subsets(holding_in(unknown, other)) for other in suits}, dummy)
    preference = preferences(position, rows, humans)

    def total(chosen: NDArray[np.bool_]) -> Floats:
        return np.bincount(rows.own[chosen], preference[chosen], WHOLE_SUIT + 1) + _NEVER

    totals = {other: total(rows.suit == other) for other in suits}
    return total((rows.suit == suit) & (rows.rank == rank)) / totals[suit], totals


def played_cards(seat_view: SeatView) -> Iterator[PlayedCard]:
    """Every card that a hidden player has chosen, dummy's included when declarer is hidden."""
    seen = sum(seat_view.dealt)
    for position, card in seat_view.history:
        seat, gone = position.chooser, position.gone
        if not seat_view.dealt[seat]:
            dummy = 0 if position.opening_lead else seat_view.dealt[position.dummy] & ~gone
            tables = _tables(position, card, PACK_MASK & ~seen & ~gone, dummy, seat_view.humans)
            yield PlayedCard(seat, card // 13, position.played[seat], *tables)
