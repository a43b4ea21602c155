"""What to practise next."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from sidedeck import Card, Store, deck
from sidedeck_blackjack.coach.chart import ROWS, UPCARDS, IndexPlay, Row, two_card_hands
from sidedeck_blackjack.coach.counting import Count
from sidedeck_blackjack.coach.stored import stored_numbers
from sidedeck_blackjack.rules.hand import PIPS, hi_lo

_MOST_MISSES = 4
_WEIGHT_OF_A_MISS = 20  # against 1 for a hand never missed


class Question(NamedTuple):
    row: Row
    cards: tuple[Card, Card]
    upcard: Card
    index_play: IndexPlay | None = None
    true_count: int = 0

    @property
    def cell(self) -> tuple[Row, int]:
        return self.row, PIPS[self.upcard]


class WeakHands:
    """The chart cells that the player gets wrong. Each right answer works off one miss."""

    def __init__(self, preferences: Store) -> None:
        self._preferences = preferences

    def mark(self, row: Row, upcard: int, right: bool) -> None:
        name = _name(row, upcard)
        if not right or name in stored_numbers(self._preferences, "misses"):
            self._preferences.edit(partial(_add_misses, name, -1 if right else 1))

    def ask(self, rows: Sequence[Row], random: Random, last: Question | None = None) -> Question:
        misses = stored_numbers(self._preferences, "misses")
        cells = [(row, up) for row in rows for up in UPCARDS if not last or (row, up) != last.cell]
        weights = [1 + _WEIGHT_OF_A_MISS * max(0, misses.get(_name(*cell), 0)) for cell in cells]
        return _deal(*random.choices(cells, weights)[0], random)


def _add_misses(name: str, change: int, stored: dict[str, Any]) -> None:
    misses = stored_numbers(stored, "misses")
    misses[name] = min(misses.get(name, 0) + change, _MOST_MISSES)
    stored["misses"] = {name: count for name, count in misses.items() if count > 0}


def _deal(row: Row, up: int, random: Random) -> Question:
    pack = random.sample(deck(), 52)
    first, second, upcard = (_take(pack, pips) for pips in (*random.choice(two_card_hands(row)), up))
    return Question(row, (first, second), upcard)


def _name(row: Row, upcard: int) -> str:
    return f"{row.kind} {row.number} against {upcard}"


def _take(pack: list[Card], pips: int) -> Card:
    pack.remove(card := next(card for card in pack if PIPS[card] == pips))
    return card


def index_question(plays: Sequence[IndexPlay], random: Random, last: Question | None) -> Question:
    """A hand with an index, at a true count a little to one side of it."""
    play = random.choice([play for play in plays if not last or play != last.index_play] or plays)
    row = play.row or random.choice(ROWS["hard"])
    true = play.threshold + random.choice((-3, -2, -1, 0, 1, 2))
    return _deal(row, play.upcard, random)._replace(index_play=play, true_count=true)


class CountingShoe:
    """Deals runs of cards, of a length that cannot be foreseen. It is shuffled when a quarter is left."""

    def __init__(self, decks: int, random: Random) -> None:
        self._decks, self._random = decks, random
        self._longest = 12 if decks == 1 else 20
        self._cards: list[Card] = []
        self.begin_run()

    def begin_run(self) -> None:
        self._length = self._random.randint(self._longest * 2 // 3, self._longest)
        self.fresh = len(self._cards) - self._length < 13 * self._decks
        if self.fresh:
            self._cards = self._random.sample(deck(self._decks), 52 * self._decks)
        self.run: list[Card] = []

    @property
    def run_over(self) -> bool:
        return len(self.run) == self._length

    def deal(self) -> None:
        self.run.append(self._cards.pop())

    @property
    def count(self) -> Count:
        return Count(-sum(map(hi_lo, self._cards)), len(self._cards), self._decks)


class Countdown:
    """One deck, turned over against the clock. A few cards are held back, or the count would always be 0."""

    HELD_BACK = 2

    def __init__(self, random: Random, clock: Callable[[], float] = monotonic) -> None:
        cards = random.sample(deck(), 52)
        self.held_back, self.cards = cards[: self.HELD_BACK], cards[self.HELD_BACK :]
        self.turned = 0  # one more than the cards, once the last has been put down
        self.seconds = 0.0
        self._clock = clock
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def over(self) -> bool:
        return self.turned > len(self.cards)

    @property
    def count(self) -> Count:
        return Count(sum(map(hi_lo, self.cards)), self.HELD_BACK, 1)

    def turn(self) -> None:
        """Show the next card. After a pause, show the same one again and restart the clock."""
        if self.running or not self.turned:
            self.turned += 1
        self.pause()
        self._since = None if self.over else self._clock()

    def pause(self) -> None:
        if self._since is not None:
            self.seconds += self._clock() - self._since
        self._since = None
