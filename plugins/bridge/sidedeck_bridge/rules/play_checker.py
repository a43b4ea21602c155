"""Checking a recorded play against the laws."""

from collections.abc import Sequence

from sidedeck import Card, Problem
from sidedeck_bridge.rules.auction import Contract
from sidedeck_bridge.rules.hands import PACK, SUITS, Deal, Hand, holding
from sidedeck_bridge.rules.seats import side
from sidedeck_bridge.rules.tricks import Trick, check_card, winning_place

_CARDS_OF_SUIT = {suit: frozenset(holding(PACK, suit)) for suit in SUITS}


class PlayChecker:
    """Follows a recorded play, many times faster than `Board.play` would."""

    def __init__(self, hands: Deal, contract: Contract) -> None:
        self.cards: list[Card] = []
        self.leader = contract.leader
        self._known = hands
        # Unknown hands share one set, since any of them may hold any card that is not accounted for.
        unseen = set() if all(hands) else set(PACK).difference(*hands)
        self.held = [set(hand) if hand else unseen for hand in hands]
        self._trump, self._declarers, self._won = contract.trump, side(contract.declarer), 0

    def add(self, trick: Sequence[Card]) -> None:
        """A trick, from its lead. Only the last may be short. An illegal card raises `Problem`."""
        seat, led = self.leader, trick[0][1]
        for card in trick:
            hand = self.held[seat % 4]
            if card not in hand or (
                card[1] != led and not hand.isdisjoint(_CARDS_OF_SUIT[led]) and self._known[seat % 4]
            ):
                self._refuse(tuple(trick[: seat - self.leader]), card)
            hand.remove(card)
            seat += 1
        self.cards += trick
        if len(trick) == 4:
            self.leader = (self.leader + winning_place(trick, self._trump)) % 4
            self._won += self.leader % 2 == self._declarers

    def _refuse(self, before: Hand, card: Card) -> None:
        trick = Trick(self.leader, before, self.leader)
        check_card(tuple(self.held[trick.turn]), trick, card)

    @property
    def counted(self) -> int | None:
        """Declarer's tricks, if every card was played."""
        return self._won if len(self.cards) == 52 else None

    def check_result(self, tricks: int) -> None:
        if not 0 <= tricks - self._won <= 13 - len(self.cards) // 4:
            raise Problem(f"the result is {tricks} tricks, which the cards played do not allow")
