"""The play: cards in the order played, cut into tricks."""

from collections.abc import Sequence
from typing import NamedTuple

from sidedeck import Card, IllegalMove
from sidedeck_bridge.rules.auction import Contract
from sidedeck_bridge.rules.hands import HEIGHT, SUIT_NAMES, Hand, holding
from sidedeck_bridge.rules.seats import SEAT_NAMES


class Trick(NamedTuple):
    leader: int
    cards: tuple[Card, ...]
    winner: int  # of the cards so far; the leader while there are none

    @property
    def turn(self) -> int:
        return (self.leader + len(self.cards)) % 4

    @property
    def plays(self) -> list[tuple[int, Card]]:
        """Each card with its seat."""
        return [((self.leader + place) % 4, card) for place, card in enumerate(self.cards)]


def winning_place(cards: Sequence[Card], trump: str | None) -> int:
    """Which card of a trick, whole or not, is winning it."""
    best = 0
    for place in range(1, len(cards)):
        card, top = cards[place], cards[best]
        if HEIGHT[card] > HEIGHT[top] if card[1] == top[1] else card[1] == trump:
            best = place
    return best


def tricks_of(contract: Contract, cards: Sequence[Card]) -> list[Trick]:
    """Every finished trick and, last, the one in progress, which may have no cards yet."""
    tricks = []
    leader, trump = contract.leader, contract.trump
    for start in range(0, len(cards) + 1, 4):
        played = tuple(cards[start : start + 4])
        winner = (leader + winning_place(played, trump)) % 4
        tricks.append(Trick(leader, played, winner))
        leader = winner
    return tricks


def tricks_won(contract: Contract, cards: Sequence[Card]) -> tuple[int, int]:
    """By declarer, and by the defence."""
    finished = tricks_of(contract, cards)[:-1]
    won = sum(trick.winner % 2 == contract.declarer % 2 for trick in finished)
    return won, len(finished) - won


def legal_cards(hand: Hand, trick: Sequence[Card]) -> Hand:
    """Of the cards still in `hand`, those that may be played to `trick`."""
    return (holding(hand, trick[0][1]) or hand) if trick else hand


def check_card(hand: Hand, trick: Trick, card: Card) -> None:
    """Raise `IllegalMove`, with the reason, unless the hand on play may play `card`."""
    name = SEAT_NAMES[trick.turn]
    if card not in hand:
        raise IllegalMove(f"{name} does not hold the {card.label}.")
    if card not in legal_cards(hand, trick.cards):
        raise IllegalMove(f"{name} must follow suit with a {SUIT_NAMES[trick.cards[0][1]]}.")
