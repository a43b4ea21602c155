"""What both readers share: sorting good records from bad, and checking a record against the laws."""

from collections.abc import Sequence
from typing import NamedTuple

from sidedeck import Card, Problem
from sidedeck_bridge.rules import (
    CARDS,
    PACK,
    SEAT_NAMES,
    Board,
    Contract,
    Deal,
    Hand,
    Trick,
    check_card,
    winning_place,
)

# Files put the suit first, and some write a ten as 10.
WRITTEN_CARDS = {card[::-1]: card for card in PACK} | {suit + "10": CARDS["T" + suit] for suit in "SHDC"}


class Fault(NamedTuple):
    """A record that could not be read."""

    line: int
    board: str
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}{f', board {self.board}' if self.board else ''}: {self.cause}"


class Reading(NamedTuple):
    boards: list[Board]
    faults: list[Fault]


class Lines:
    """Line numbers of places in a text. Faults come in order, so each count goes on from the last."""

    def __init__(self, text: str) -> None:
        self._text, self._place, self._line = text, 0, 1

    def at(self, place: int) -> int:
        self._line += self._text.count("\n", self._place, place) - self._text.count("\n", place, self._place)
        self._place = place
        return self._line


def written_card(text: str) -> Card:
    try:
        return WRITTEN_CARDS[text.upper()]
    except KeyError:
        raise Problem(f"{text[:20]!r} is not a card") from None


def whole_deal(hands: Sequence[Hand]) -> Deal:
    """Check four hands, by seat. One may be left empty, to hold the rest of the pack."""
    dealt = set().union(*hands)
    if len(dealt) != sum(map(len, hands)):
        cards = sum(hands, ())
        raise Problem(f"the {next(card for card in PACK if cards.count(card) > 1).label} is dealt twice")
    unknown = [SEAT_NAMES[seat] for seat in range(4) if not hands[seat]]
    if len(unknown) > 1:
        raise Problem(f"the deal does not give the hands of {' or '.join(unknown)}")
    for name, hand in zip(SEAT_NAMES, hands, strict=True):
        if len(hand) not in (0, 13):
            raise Problem(f"{name} has {len(hand)} cards, not 13")
    return tuple(hand or tuple(card for card in PACK if card not in dealt) for hand in hands)


class Play:
    """Follows a recorded play card by card, many times faster than `Board.play` would."""

    def __init__(self, hands: Deal, contract: Contract) -> None:
        self.cards: list[Card] = []
        self.turn = contract.leader
        self._won = 0
        self._contract = contract
        self._trick: list[Card] = []
        self.held = [list(hand) for hand in hands]

    @property
    def outcomes(self) -> range:
        """The numbers of tricks that declarer can still end with."""
        return range(self._won, self._won + 14 - len(self.cards) // 4)

    def add(self, card: Card) -> None:
        hand, trick = self.held[self.turn], self._trick
        if card not in hand or (trick and card[1] != trick[0][1]):
            leader = (self.turn - len(trick)) % 4
            try:
                check_card(tuple(hand), Trick(leader, tuple(trick), leader), card)
            except Problem as error:
                raise Problem(f"at trick {len(self.cards) // 4 + 1}, {error}") from None
        hand.remove(card)
        trick.append(card)
        self.cards.append(card)
        self.turn = (self.turn + 1) % 4
        if len(trick) == 4:
            self.turn = (self.turn + winning_place(trick, self._contract.trump)) % 4
            self._won += self.turn % 2 == self._contract.declarer % 2
            trick.clear()

    def result(self, stated: int | None) -> int | None:
        """Declarer's tricks: those that the record states, else a count of the cards."""
        if stated is not None and not 0 <= stated <= 13:
            raise Problem(f"declarer cannot take {stated} tricks")
        return self._won if stated is None and len(self.cards) == 52 else stated
