"""Thinking on the player's time.

A robot guesses the player's move from its own view, and works out its reply to each likely one. The solved
layouts are remembered, so the same card comes sooner. Pondering never changes the card.
"""

from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from itertools import islice
from random import Random

from sidedeck_bridge import solver
from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.cardplay.features import describe_hand
from sidedeck_bridge.cardplay.play_evidence import preferences
from sidedeck_bridge.cardplay.player import LEVELS, deliberate, sample_layouts
from sidedeck_bridge.cardplay.seat_view import SeatView, seat_view_of
from sidedeck_bridge.rules import PASS, View, auction_over, contract_of
from sidedeck_bridge.rules.encoding import NUMBERED_CARDS

SLOW_TRICKS = 5  # after these, a card takes less than a robot's pause
GUESSING_LAYOUTS = 40
MOST_GUESSES = 8


def _likely_cards(seat_view: SeatView, random: Random) -> list[int]:
    """What another seat will play, the likeliest first."""
    chances: dict[int, float] = defaultdict(float)
    for hands in islice(sample_layouts(seat_view, random), GUESSING_LAYOUTS):
        rows = describe_hand(seat_view.position, hands)
        odds = preferences(seat_view.position, rows, seat_view.humans)
        for card, chance in zip(rows.cards, odds / odds.sum(), strict=True):
            chances[card] += chance
    return sorted(chances, key=lambda card: -chances[card])[:MOST_GUESSES]


def _next_views(view: View, random: Random, conditions: Conditions | None) -> Iterator[View]:
    """Likely views after one more move, in which this seat has a card to choose."""
    if not view.contract:
        calls = (*view.calls, PASS)
        contract = contract_of(view.dealer, calls) if auction_over(calls) else None
        if contract and contract.leader == view.seat:
            yield view._replace(calls=calls, contract=contract)
    elif 0 < len(view.cards) < 4 * SLOW_TRICKS:  # before the lead, dummy would have to be guessed too
        seat_view = seat_view_of(view, conditions, waiting=True)
        for card in _likely_cards(seat_view, random):
            if seat_view.position.after(card).chooser == view.seat:
                yield view._replace(cards=(*view.cards, NUMBERED_CARDS[card]))


def ponder(view: View, random: Random, level: str, conditions: Conditions | None = None) -> Iterator[object]:
    """Prepare for `choose` with the same `random`, in short steps. `view` is that of a waiting seat."""
    if solver.available():
        for after in _next_views(view, copy(random), conditions):
            yield None
            yield from deliberate(seat_view_of(after, conditions), copy(random), LEVELS[level])
