"""A position, and the part of it that one seat may see."""

from typing import NamedTuple

from sidedeck import Card, Result
from sidedeck_spite_malice.rules.places import CENTRE, DISCARDS, HAND, PILE, SOURCES
from sidedeck_spite_malice.rules.ranks import ACE, fits

Cards = tuple[Card, ...]  # the top card is the last


def top(cards: Cards) -> Card | None:
    return cards[-1] if cards else None


class Player(NamedTuple):
    pile: Cards
    hand: tuple[Card | None, ...]  # five places: a card keeps its own until it is played
    discards: tuple[Cards, ...] = ((),) * 4

    def card_at(self, place: str) -> Card | None:
        """The card that could be moved from one of `SOURCES`."""
        if place in HAND:
            return self.hand[HAND.index(place)]
        return top(self.pile if place == PILE else self.discards[DISCARDS.index(place)])


class Played(NamedTuple):
    """A move, as both players saw it."""

    seat: int
    card: Card
    source: str
    target: str
    run: int  # pile cards played in that turn so far
    block: bool  # whether it ended a turn that blocked the other's pile card


class State(NamedTuple):
    players: tuple[Player, ...]
    stock: Cards
    turn: int
    centre: tuple[Cards, ...] = ((),) * 4
    leftovers: Cards = ()
    start_heights: tuple[int, ...] = (0,) * 4  # of the centre stacks, when this turn began
    last: Played | None = None
    turns: int = 0  # finished so far
    stalls: int = 0  # times that the discards became the stock since a card last went to the centre
    compulsory_aces: bool = False


class Side(NamedTuple):
    """What anyone can see of a player."""

    top: Card | None  # of the pile
    left: int  # cards in the pile
    held: tuple[bool, ...]  # which of the hand's five places have a card
    discards: tuple[Cards, ...]


class View(NamedTuple):
    """What one seat may see. Its fields mean what `State`'s do, but `stock` is only a count."""

    seat: int
    turn: int
    hand: tuple[Card | None, ...]
    sides: tuple[Side, ...]
    centre: tuple[Cards, ...]
    stock: int
    leftovers: Cards
    start_heights: tuple[int, ...]
    last: Played | None
    turns: int
    stalls: int
    compulsory_aces: bool
    result: Result

    @property
    def mine(self) -> Side:
        return self.sides[self.seat]

    @property
    def theirs(self) -> Side:
        return self.sides[1 - self.seat]

    @property
    def available(self) -> dict[str, Card]:
        """This seat's cards that could be moved, by place."""
        cards = (self.mine.top, *self.hand, *map(top, self.mine.discards))
        return {place: card for place, card in zip(SOURCES, cards, strict=True) if card}

    @property
    def aces_due(self) -> list[str]:
        """The places of this seat's aces that must be played before it may discard."""
        if not self.compulsory_aces or all(self.centre):
            return []
        return [place for place, card in self.available.items() if card.rank == ACE]

    @property
    def moves(self) -> list[str]:
        """This seat's legal moves, if it is to play: those to the centre, and then the discards."""
        if self.result.finished or self.turn != self.seat:
            return []
        available, stacks = self.available, list(zip(CENTRE, self.centre, strict=True))
        plays = [
            f"{source}-{target}"
            for source, card in available.items()
            for target, stack in stacks
            if fits(card, stack)
        ]
        if self.aces_due:
            return plays
        return plays + [f"{source}-{target}" for source in available if source in HAND for target in DISCARDS]
