"""A position, and the part of it that the player may see."""

from enum import StrEnum
from typing import NamedTuple

from sidedeck import Card
from sidedeck_blackjack.rules.hand import Hand
from sidedeck_blackjack.rules.house import House

STAKE = 500_000


class Phase(StrEnum):
    BET = "bet"
    INSURANCE = "insurance"
    PLAY = "play"


class Round(NamedTuple):
    """The cards and bets on the felt. A finished round stays there until the next bet."""

    number: int = 0
    phase: Phase = Phase.BET
    bet: int = 0
    dealer: tuple[Card, ...] = ()
    hands: tuple[Hand, ...] = ()
    active: int = 0
    insurance: int = 0
    insurance_won: int = 0

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def staked(self) -> int:
        return self.insurance + sum(hand.bet for hand in self.hands)

    @property
    def won(self) -> int:
        return self.insurance_won + sum(hand.won for hand in self.hands)


class State(NamedTuple):
    """`bankroll` leaves out what is staked on the felt. An empty shoe is shuffled at the next bet."""

    bankroll: int = STAKE
    round: Round = Round()
    shoe: tuple[Card, ...] = ()


class View(NamedTuple):
    """The position without the order of the shoe, and without the hole card until it is turned."""

    house: House
    bankroll: int
    round: Round
    actions: tuple[str, ...]  # the legal moves, other than bets
    unseen: tuple[int, ...]  # how many aces, twos, ... tens are in the shoe or the hole

    @property
    def broke(self) -> bool:
        return self.round.phase is Phase.BET and self.bankroll < self.house.min_bet * 100

    @property
    def shuffle_due(self) -> bool:
        return sum(self.unseen) == 52 * self.house.decks

    @property
    def running_count(self) -> int:
        """Hi-Lo. A whole shoe counts zero, so what was seen is the opposite of what was not."""
        return self.unseen[0] + self.unseen[9] - sum(self.unseen[1:6])
