"""Choosing a call: the book's, unless simulation finds a better one that the agreements also allow."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from sidedeck import Card
from sidedeck_bridge.bidding.book import Page, pages
from sidedeck_bridge.bidding.calls import CLUBS, NAMES, PASS, bid
from sidedeck_bridge.bidding.conditions import Conditions
from sidedeck_bridge.bidding.hands import Hands, Ints, holdings_of
from sidedeck_bridge.bidding.meaning import INVITE, RESORT, ROUND, Meaning, describe
from sidedeck_bridge.bidding.needs import stretched
from sidedeck_bridge.bidding.simulation import DEALS, Outcome, Simulation
from sidedeck_bridge.rules import call_label

# A call other than the book's must gain this many IMPs beyond this share of its standard error.
MARGIN, CAUTION = 0.1, 0.7
_MISCOUNTS = {"beginner": (-3, -2, -2, -1, 0, 1, 2, 2), "club": (-1, 0, 0, 0, 1), "expert": (0,)}


class Choice(NamedTuple):
    call: str
    meaning: str
    reason: str  # for a hint: the meaning, and the odds if it was a matter of judgement


def choose(
    hand: Iterable[Card],
    auction: Sequence[str],
    conditions: Conditions,
    random: Random,
    level: str = "expert",
) -> Choice:
    """Below expert a player bids by the book alone, and over- or undervalues some hands throughout."""
    mine, turned = holdings_of(hand), pages(auction, conditions)
    page = turned[-1]
    held = Hands(mine[None], Random(str(mine.tolist())).choice(_MISCOUNTS[level]))
    row, _ = next(held.sort(page, held.all))
    odds = ""
    if level == "expert" and (others := _alternatives(held, page, row)):
        handicaps = {call: _handicap(page, row, other) for call, other in others.items()}
        call, odds = _judge(mine, turned, row.call, handicaps, random)
        row = others.get(call, row)
    # A last resort may borrow a call that partner will take for something else. Both are told.
    meaning = describe([*page.meanings(row.call), row], page.position.me.strength)
    return Choice(NAMES[row.call], meaning, meaning + odds)


def _alternatives(held: Hands, page: Page, book: Meaning) -> dict[int, Meaning]:
    """The other calls that this hand could honestly make, each with a row that allows it."""
    if not book.stretch:
        return {}

    def honest(row: Meaning) -> bool:
        free_pass = row.call == PASS and row in page.meanings(PASS)
        if row.use == RESORT and row.name != book.name and not free_pass:
            return False
        by = 0 if row.call == PASS else row.stretch
        return bool(row.stretch and held.meeting((stretched(need, by) for need in row.needs), held.all))

    return {row.call: row for row in page if row.call != book.call and honest(row)}


def _handicap(page: Page, book: Meaning, other: Meaning) -> float:
    """The IMPs that a call must gain to displace the book's.

    A simulation makes my own later calls by the book, so it undervalues a call that keeps decisions open.
    And a person opposite expects the standard way of describing a hand, unless another is much better.
    """
    hasty = book.force >= INVITE > other.force
    leaps_to_slam = other.call >= bid(6, CLUBS) > book.call
    unorthodox = other.force >= ROUND and book in page.special
    return MARGIN + 0.3 * hasty + 0.6 * leaps_to_slam + 0.6 * unorthodox


def _judge(
    mine: Ints, turned: Sequence[Page], book: int, handicaps: dict[int, float], random: Random
) -> tuple[int, str]:
    """Try the calls on more and more deals, dropping those that have clearly lost."""
    simulation = Simulation(mine, turned, np.random.default_rng(random.getrandbits(64)))
    others = list(handicaps)
    for count in (DEALS // 8, DEALS // 3, DEALS):
        outcomes = {call: simulation.outcome(call, count) for call in (book, *others)}
        gains = {call: simulation.gain(outcomes[call], outcomes[book]) for call in others}
        at_worst = {call: gain.imps - handicaps[call] - CAUTION * gain.error for call, gain in gains.items()}
        rival = max(others, key=at_worst.__getitem__)
        others = [
            call for call in others if at_worst[call] + 2 * gains[call].error > max(at_worst[rival], MARGIN)
        ]
        clear = others == [rival] and count > DEALS // 8 and at_worst[rival] > 2 * gains[rival].error
        if clear or not others:
            break
    if at_worst[rival] > 0:
        return rival, _odds(outcomes[rival], book, gains[rival].imps)
    return book, _odds(outcomes[book], rival, -gains[rival].imps)


def _odds(outcome: Outcome, rival: int, gain: float) -> str:
    other = call_label(NAMES[rival])
    text = f" It gains about {gain:.1f} IMPs over {other}." if gain > 0.25 else f" {other} is about as good."
    if outcome.commonest:
        text += f" The likeliest contract, {outcome.commonest.label}, makes {outcome.makes:.0%} of the time."
    return text
