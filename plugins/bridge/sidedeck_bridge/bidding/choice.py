"""Choosing a call."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from sidedeck import Card
from sidedeck_bridge.bidding.book import pages
from sidedeck_bridge.bidding.calls import NAMES
from sidedeck_bridge.bidding.conditions import Conditions
from sidedeck_bridge.bidding.hands import Hands, holdings_of
from sidedeck_bridge.bidding.meaning import describe


class Choice(NamedTuple):
    call: str
    meaning: str
    reason: str


def choose(
    hand: Iterable[Card],
    auction: Sequence[str],
    conditions: Conditions,
    random: Random,
    level: str = "expert",
) -> Choice:
    page = pages(auction, conditions)[-1]
    row, _ = next(Hands(holdings_of(hand)[None]).sort(page, 1))
    meaning = describe(page.meanings(row.call))
    return Choice(NAMES[row.call], meaning, meaning)
