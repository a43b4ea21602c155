"""The true counts at which a Hi-Lo counter leaves the chart, worked out for a table's rules.

The hands are the ones that counters learn: Don Schlesinger's Illustrious 18, and his Fab 4 surrenders.
An index is the true count at which two actions are worth the same. Each count is stood for by an average
shoe: a full one, less the cards on the felt, with low cards traded for high ones until it has that count.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from math import perm, prod

import numpy as np

from sidedeck_blackjack.coach.chart import Column, IndexPlay, Row, chart_action, two_card_hands
from sidedeck_blackjack.coach.decision import Decision, full_shoe, weighted_mean
from sidedeck_blackjack.coach.exact.advice import advise
from sidedeck_blackjack.coach.exact.strategy import chart_column
from sidedeck_blackjack.rules import House
from sidedeck_blackjack.rules.hand import add_up, running_count

_TAGS = np.array([-1, 1, 1, 1, 1, 1, 0, 0, 0, -1])  # [rank]: what each card adds to the count
_FURTHEST = 10  # a true count further from 0 than this is too rare to be worth an index
_CLOSE_ENOUGH, _MOST_STEPS = 0.03, 12
_ACE = 1


def _plays(kind: str, action: str, otherwise: str, upcards: dict[int, tuple[int, ...]]) -> list[IndexPlay]:
    return [
        IndexPlay(Row(kind, number), up, action, otherwise) for number, ups in upcards.items() for up in ups
    ]


CANDIDATES = [
    IndexPlay(None, _ACE, "insure", "decline"),
    *_plays("hard", "stand", "hit", {16: (9, 10), 15: (10,), 13: (2, 3), 12: (2, 3, 4, 5, 6)}),
    *_plays("hard", "double", "hit", {11: (_ACE,), 10: (10, _ACE), 9: (2, 7)}),
    *_plays("pair", "split", "stand", {10: (5, 6)}),
    *_plays("hard", "surrender", "", {15: (9, 10, _ACE), 14: (10,)}),
]


def index_plays(house: House, candidates: list[IndexPlay] = CANDIDATES) -> list[IndexPlay]:
    """Those that this table allows, and that come up at some likely count."""
    found = ((play, break_even(house, play)) for play in candidates)
    return [play._replace(threshold=round(count)) for play, count in found if count is not None]


@lru_cache(maxsize=16 * len(CANDIDATES))
def break_even(house: House, play: IndexPlay) -> float | None:
    """The true count above which the play gains, if there is one."""
    decisions = _decisions(house, play)
    if not decisions:
        return None

    def gain(true: float) -> float:
        values = weighted_mean([(chance, advise(_at_count(each, true))) for chance, each in decisions])
        return values.pop(play.action) - max(values.values())

    return _root(gain)


def _decisions(house: House, play: IndexPlay) -> list[tuple[float, Decision]]:
    """Each hand in which the play comes up, with a weight in proportion to its chance."""
    shoe = tuple(count - (pips == play.upcard) for pips, count in enumerate(full_shoe(house.decks), 1))
    if play.row is None:
        return [(1, Decision(house, (), play.upcard, shoe, ("insure", "decline")))] if house.insurance else []
    orders: list[tuple[int, ...]] = [
        order for low, high in two_card_hands(play.row) for order in {(low, high), (high, low)}
    ]
    if play.action == "stand":
        orders += _after_one_hit(house, play.row, play.upcard, chart_column(house, play.upcard))
    weights: Counter[tuple[int, ...]] = Counter()
    for order in orders:
        weights[tuple(sorted(order))] += prod(
            shoe[pips - 1] - order[:at].count(pips) for at, pips in enumerate(order)
        )
    actions = (play.action, play.otherwise) if play.otherwise else (play.action, "hit", "stand")
    hands = ((Decision.from_full_shoe(house, hand, play.upcard), weight) for hand, weight in weights.items())
    return [
        (weight / perm(sum(shoe), len(decision.hand)), decision._replace(actions=actions))
        for decision, weight in hands
        if play.action in decision.actions
    ]


def _after_one_hit(house: House, row: Row, upcard: int, column: Column) -> list[tuple[int, ...]]:
    """The three-card hands, in the order dealt, that play by the chart brings to this row's total."""
    return [
        cards
        for cards in product(range(1, 11), repeat=3)
        if add_up(cards) == (row.number, False)
        and chart_action(Decision.from_full_shoe(house, cards[:2], upcard), column) == "hit"
    ]


def _at_count(decision: Decision, true: float) -> Decision:
    """The same hand, with the average shoe for this true count."""
    shoe = np.array(decision.unseen, float)  # [rank]
    traded = (true * shoe.sum() / 52 - running_count(decision.unseen)) / 2  # each trade moves the count by 2
    for tag in (-1, 1):
        group = tag == _TAGS
        shoe[group] *= 1 - tag * traded / shoe[group].sum()
    return decision._replace(unseen=tuple(shoe.tolist()))


def _root(gain: Callable[[float], float]) -> float | None:
    """Where `gain` rises through zero. It is nearly a straight line, so a few interpolations are enough."""
    counts = [-float(_FURTHEST), float(_FURTHEST)]
    gains = [gain(count) for count in counts]
    if not gains[0] < 0 < gains[-1]:
        return None
    for _ in range(_MOST_STEPS):
        root = float(np.interp(0, gains, counts))
        if min(abs(root - count) for count in counts) < _CLOSE_ENOUGH:
            break
        place = bisect(counts, root)
        counts.insert(place, root)
        gains.insert(place, gain(root))
    return root
