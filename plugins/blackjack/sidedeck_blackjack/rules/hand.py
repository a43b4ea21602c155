"""What cards are worth."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from sidedeck import Card, deck

PIPS = {card: min(card.rank, 10) for card in deck()}  # an ace is 1


class Total(NamedTuple):
    points: int
    soft: bool  # an ace is counting as 11

    def __str__(self) -> str:
        return f"soft {self.points}" if self.soft and self.points < 21 else str(self.points)


def add_up(pips: Sequence[int]) -> Total:
    hard = sum(pips)
    return Total(hard + 10, True) if hard <= 11 and 1 in pips else Total(hard, False)


def total(cards: Iterable[Card]) -> Total:
    return add_up([PIPS[card] for card in cards])


def is_blackjack(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and total(cards).points == 21


def could_make_blackjack(upcard: int) -> bool:
    return upcard in (1, 10)


def dealer_draws(hand: Total, h17: bool) -> bool:
    return hand.points < 17 or (h17 and hand == (17, True))


def hi_lo(card: Card) -> int:
    """What a card adds to the running count."""
    return 1 if 2 <= PIPS[card] <= 6 else 0 if 7 <= PIPS[card] <= 9 else -1


def running_count(unseen: Sequence[float]) -> float:
    """The Hi-Lo count of the cards seen, given how many aces, twos, ... tens are unseen.

    A whole shoe counts 0, so it is the opposite of the unseen cards' count.
    """
    return unseen[0] + unseen[9] - sum(unseen[1:6])


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    EVEN_MONEY = "even money"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


class Hand(NamedTuple):
    """One of the player's hands. `won` is negative for a loss."""

    cards: tuple[Card, ...]
    bet: int
    outcome: Outcome | None = None
    won: int = 0

    @property
    def total(self) -> Total:
        return total(self.cards)

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and PIPS[self.cards[0]] == PIPS[self.cards[1]]
