"""What to practise next."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from sidedeck import Card, Store, deck
from sidedeck_blackjack.coach.chart import UPCARDS, Row, two_card_hands
from sidedeck_blackjack.coach.ledger import stored_numbers
from sidedeck_blackjack.rules.hand import PIPS, hi_lo

_MOST_MISSES = 4
_WEIGHT_OF_A_MISS = 20  # against 1 for a hand never missed


class Question(NamedTuple):
    row: Row
    cards: tuple[Card, Card]
    upcard: Card

    @property
    def cell(self) -> tuple[Row, int]:
        return self.row, PIPS[self.upcard]


class WeakHands:
    """The chart cells that the player gets wrong. Each right answer works off one miss."""

    def __init__(self, preferences: Store) -> None:
        self._preferences = preferences

    def mark(self, row: Row, upcard: int, right: bool) -> None:
        misses, name = stored_numbers(self._preferences, "misses"), _name(row, upcard)
        if right and name not in misses:
            return
        misses[name] = min(misses.get(name, 0) + (-1 if right else 1), _MOST_MISSES)
        self._preferences["misses"] = {name: count for name, count in misses.items() if count > 0}

    def ask(self, rows: Sequence[Row], random: Random, last: Question | None = None) -> Question:
        misses = stored_numbers(self._preferences, "misses")
        cells = [(row, up) for row in rows for up in UPCARDS if not last or (row, up) != last.cell]
        weights = [1 + _WEIGHT_OF_A_MISS * max(0, misses.get(_name(*cell), 0)) for cell in cells]
        row, up = random.choices(cells, weights)[0]
        pack = random.sample(deck(), 52)
        first, second, upcard = (_take(pack, pips) for pips in (*random.choice(two_card_hands(row)), up))
        return Question(row, (first, second), upcard)


def _name(row: Row, upcard: int) -> str:
    return f"{row.kind} {row.number} against {upcard}"


def _take(pack: list[Card], pips: int) -> Card:
    pack.remove(card := next(card for card in pack if PIPS[card] == pips))
    return card


class Count(NamedTuple):
    """Hi-Lo."""

    running: int
    cards_left: int

    @property
    def decks_left(self) -> float:
        return self.cards_left / 52

    @property
    def true(self) -> float:
        return self.running / self.decks_left

    def allows(self, true: int) -> bool:
        """Counters round up, down or towards zero, as they were taught."""
        return abs(true - self.true) < 1


class CountingShoe:
    """Deals a few cards at a time, and is shuffled when a quarter is left."""

    AT_A_TIME = 6

    def __init__(self, decks: int, random: Random) -> None:
        self._decks, self._random = decks, random
        self._cards: list[Card] = []
        self.deal()

    def deal(self) -> None:
        self.fresh = len(self._cards) - self.AT_A_TIME < 13 * self._decks
        if self.fresh:
            self._cards = self._random.sample(deck(self._decks), 52 * self._decks)
        self.dealt = [self._cards.pop() for _ in range(self.AT_A_TIME)]
        self.count = Count(-sum(map(hi_lo, self._cards)), len(self._cards))
