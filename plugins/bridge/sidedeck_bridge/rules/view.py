"""One deal as one seat sees it. A robot is given nothing else."""

from typing import NamedTuple

from sidedeck import Card
from sidedeck_bridge.rules.auction import Contract
from sidedeck_bridge.rules.hands import Hand
from sidedeck_bridge.rules.seats import Vulnerability
from sidedeck_bridge.rules.tricks import Trick, legal_cards, tricks_of


class View(NamedTuple):
    """Declarer chooses dummy's cards: then `seat` is declarer and `turn` is dummy."""

    seat: int
    hands: tuple[Hand | None, ...]  # by seat, all 13 cards as dealt; None where hidden
    dealer: int
    vul: Vulnerability
    calls: tuple[str, ...] = ()  # stays empty where the contract was chosen, not bid
    contract: Contract | None = None  # None during the auction
    cards: tuple[Card, ...] = ()  # in the order played
    partscore: tuple[int, int] | None = None  # below the line in this game, by side; None at duplicate
    humans: tuple[int, ...] = ()  # the seats where people sit
    scoring: str = "imps"  # rubber, chicago, imps or matchpoints

    @property
    def tricks(self) -> list[Trick]:
        """Every finished trick and, last, the one in progress."""
        return tricks_of(self.contract, self.cards) if self.contract else []

    @property
    def turn(self) -> int:
        """The hand that calls or plays next."""
        return self.tricks[-1].turn if self.contract else (self.dealer + len(self.calls)) % 4

    @property
    def legal_cards(self) -> Hand:
        trick = self.tricks[-1]
        return legal_cards(self.remaining(trick.turn), trick.cards)

    def remaining(self, seat: int) -> Hand:
        """The cards that `seat` still holds; none if that hand is hidden."""
        return tuple(card for card in self.hands[seat] or () if card not in self.cards)
