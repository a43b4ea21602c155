"""A seat's view, restated in bit sets. Everything that a robot works out starts from here."""

from itertools import accumulate
from typing import NamedTuple

from sidedeck import Problem
from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.cardplay.auction_evidence import suits_bid
from sidedeck_bridge.cardplay.payoff import Payoff, payoff_of
from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.rules import STRAINS, View
from sidedeck_bridge.rules.encoding import CARD_NUMBER, PACK_MASK, mask


class SeatView(NamedTuple):
    position: Position
    history: tuple[tuple[Position, int], ...]  # each card played, with the position before it
    dealt: tuple[int, ...]  # by seat; nothing for a hidden hand
    dealer: int
    calls: tuple[str, ...]
    conditions: Conditions | None  # None where we do not know the bidders' agreements
    humans: tuple[int, ...]
    payoff: Payoff

    @property
    def hands(self) -> tuple[int, ...]:
        """The cards still held, as far as they are seen."""
        gone = self.position.gone
        return tuple(hand & ~gone for hand in self.dealt)

    @property
    def hand(self) -> int:
        return self.hands[self.position.turn]

    @property
    def hidden(self) -> list[int]:
        return [seat for seat in range(4) if not self.dealt[seat]]

    @property
    def unseen(self) -> int:
        return PACK_MASK & ~sum(self.dealt) & ~self.position.gone


def seat_view_of(view: View, conditions: Conditions | None = None, *, waiting: bool = False) -> SeatView:
    """What the chooser of the next card can see or, with `waiting`, what the view's own seat can."""
    contract = view.contract
    if contract is None or len(view.cards) == 52:
        raise Problem("There is no card to play now.")
    named = suits_bid(view.dealer, view.calls, conditions)
    start = Position(
        STRAINS.index(contract.strain), contract.declarer, contract.target, named, contract.leader
    )
    cards = [CARD_NUMBER[card] for card in view.cards]
    *before, position = accumulate(cards, Position.after, initial=start)
    own = view.seat if waiting else position.chooser
    seen = (own, contract.dummy) if cards else (own,)
    if not all(view.hands[seat] for seat in seen):
        raise Problem("It is not this seat's turn to play.")
    dealt = tuple(mask(hand) if hand and seat in seen else 0 for seat, hand in enumerate(view.hands))
    history = tuple(zip(before, cards, strict=True))
    payoff = payoff_of(view, contract, position.declaring)
    return SeatView(position, history, dealt, view.dealer, view.calls, conditions, view.humans, payoff)
