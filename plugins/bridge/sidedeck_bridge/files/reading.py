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
    holding,
    side,
    suit_first,
    winning_place,
)

# Files put the suit first, and some write a ten as 10.
WRITTEN_CARDS = {suit_first(card): card for card in PACK} | {
    suit + "10": CARDS["T" + suit] for suit in "SHDC"
}
_SUITS = {suit: frozenset(holding(PACK, suit)) for suit in "SHDC"}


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

    def __init__(self, text: str, ends: str = "\n") -> None:
        self._text, self._ends, self._place, self._line = text, ends, 0, 1

    def at(self, place: int) -> int:
        for end in self._ends:
            self._line += self._text.count(end, self._place, place)
            self._line -= self._text.count(end, place, self._place)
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
    if len(dealt) == 52 and len(hands[0]) == len(hands[1]) == len(hands[2]) == 13:
        return tuple(hands)
    unknown = [SEAT_NAMES[seat] for seat in range(4) if not hands[seat]]
    if len(unknown) > 1:
        raise Problem(f"the deal does not give the hands of {' or '.join(unknown)}")
    for name, hand in zip(SEAT_NAMES, hands, strict=True):
        if len(hand) not in (0, 13):
            raise Problem(f"{name} has {len(hand)} cards, not 13")
    return tuple(hand or tuple(card for card in PACK if card not in dealt) for hand in hands)


class Play:
    """Follows a recorded play, many times faster than `Board.play` would."""

    def __init__(self, hands: Deal, contract: Contract) -> None:
        self.cards: list[Card] = []
        self.leader = contract.leader
        self.held = list(map(set, hands))
        self._trump, self._declarers, self._won = contract.trump, side(contract.declarer), 0

    @property
    def outcomes(self) -> range:
        """The numbers of tricks that declarer can still end with."""
        return range(self._won, self._won + 14 - len(self.cards) // 4)

    def add(self, trick: Sequence[Card]) -> None:
        """A trick, from its lead. Only the last may be short."""
        seat, led = self.leader, trick[0][1]
        for card in trick:
            hand = self.held[seat % 4]
            if card not in hand or (card[1] != led and not hand.isdisjoint(_SUITS[led])):
                self._refuse(tuple(trick[: seat - self.leader]), card)
            hand.remove(card)
            seat += 1
        self.cards += trick
        if len(trick) == 4:
            self.leader = (self.leader + winning_place(trick, self._trump)) % 4
            self._won += self.leader % 2 == self._declarers

    def _refuse(self, before: Hand, card: Card) -> None:
        trick = Trick(self.leader, before, self.leader)
        try:
            check_card(tuple(self.held[trick.turn]), trick, card)
        except Problem as error:
            raise Problem(f"at trick {len(self.cards) // 4 + 1}, {error}") from None

    def result(self, stated: int | None) -> int | None:
        """Declarer's tricks: those that the record states, else a count of the cards."""
        if stated is not None and not 0 <= stated <= 13:
            raise Problem(f"declarer cannot take {stated} tricks")
        return self._won if stated is None and len(self.cards) == 52 else stated
