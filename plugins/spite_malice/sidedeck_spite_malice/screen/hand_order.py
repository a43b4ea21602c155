"""Sorting the hand. Only the table changes: each card keeps its place in the rules."""

from collections.abc import Sequence

from sidedeck import Card
from sidedeck_spite_malice.rules import HAND, strength


def sorted_places(order: Sequence[str], hand: Sequence[Card | None]) -> Sequence[str]:
    """The hand's places from left to right, low cards first.

    `order` is kept if it will do, so that playing a card does not move the others from under the pointer.
    """
    ranks = {place: strength(card) for place, card in zip(HAND, hand, strict=True) if card}
    shown = [ranks[place] for place in order if place in ranks]
    if shown == sorted(shown):
        return order
    return [*sorted(ranks, key=ranks.__getitem__), *(place for place in HAND if place not in ranks)]
