"""A seat's view, restated in bit sets. Everything that a robot works out starts from here."""

from itertools import accumulate
from typing import NamedTuple

from sidedeck import Problem
from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.cardplay.natural_calls import signs
from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.rules import STRAINS, View, contract_value, imps, side
from sidedeck_bridge.rules.encoding import CARD_NUMBER, PACK_MASK, mask


class SeatView(NamedTuple):
    position: Position
    history: tuple[tuple[Position, int], ...]  # each card played, with the position before it
    dealt: tuple[int, ...]  # by seat; nothing for a hidden hand
    dealer: int
    calls: tuple[str, ...]
    conditions: Conditions | None  # None where we do not know the bidders' agreements
    humans: tuple[int, ...]
    stake: int  # what the contract is worth, in IMPs; an overtrick is worth one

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


def seat_view_of(view: View, conditions: Conditions | None = None) -> SeatView:
    contract = view.contract
    if contract is None or len(view.cards) == 52:
        raise Problem("There is no card to play now.")
    named = tuple(map(tuple, signs(view.dealer, view.calls)[1]))
    start = Position(
        STRAINS.index(contract.strain), contract.declarer, contract.target, named, contract.leader
    )
    cards = [CARD_NUMBER[card] for card in view.cards]
    *before, position = accumulate(cards, Position.after, initial=start)
    seen = (position.chooser, contract.dummy) if cards else (position.chooser,)
    if not all(view.hands[seat] for seat in seen):
        raise Problem("It is not this seat's turn to play.")
    dealt = tuple(mask(hand) if hand and seat in seen else 0 for seat, hand in enumerate(view.hands))
    declarers = side(contract.declarer)
    vulnerable, partscore = view.vul[declarers], (view.partscore or (0, 0))[declarers]
    made, failed = (
        contract_value(contract, contract.target - down, vulnerable, partscore) for down in (0, 1)
    )
    history = tuple(zip(before, cards, strict=True))
    return SeatView(
        position, history, dealt, view.dealer, view.calls, conditions, view.humans, imps(made - failed)
    )
