"""A position, and the part of it that the player may see."""

from enum import StrEnum
from typing import NamedTuple

from sidedeck import Card
from sidedeck_blackjack.rules.hand import Hand, running_count
from sidedeck_blackjack.rules.house import CLASSIC, House

STAKE = 500_000  # the bankroll that a game starts with
LEAST_BET = 100 * CLASSIC.min_bet  # at any table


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
    def untouched(self) -> bool:
        """True while the player holds just the two cards that were dealt."""
        return len(self.hands) == 1 and len(self.hand.cards) == 2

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
    house: House = CLASSIC  # the table that the player is at now


class View(NamedTuple):
    """The position without the order of the shoe, and without the hole card until it is turned."""

    house: House
    bankroll: int
    round: Round
    actions: tuple[str, ...]  # the legal moves, other than bets
    unseen: tuple[int, ...]  # how many aces, twos, ... tens are in the shoe or the hole

    @property
    def broke(self) -> bool:
        return self.round.phase is Phase.BET and self.bankroll < LEAST_BET

    @property
    def below_minimum(self) -> bool:
        """True if the player cannot bet at this table, though they may at a cheaper one."""
        return self.round.phase is Phase.BET and self.bankroll < self.house.min_bet * 100

    @property
    def shuffle_due(self) -> bool:
        return sum(self.unseen) == 52 * self.house.decks

    @property
    def running_count(self) -> int:
        return round(running_count(self.unseen))
