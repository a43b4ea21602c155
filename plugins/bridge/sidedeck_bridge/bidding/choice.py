"""Choosing a call: the book's, unless simulation finds a better one that the agreements also allow."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from sidedeck import Card
from sidedeck_bridge.bidding.book import Page, pages
from sidedeck_bridge.bidding.calls import NAMES, PASS
from sidedeck_bridge.bidding.conditions import Conditions
from sidedeck_bridge.bidding.hands import Hands, Ints, holdings_of
from sidedeck_bridge.bidding.meaning import RESORT, Meaning, describe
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
    """Below expert, a player bids by the book alone, and over- or undervalues some hands throughout."""
    mine, turned = holdings_of(hand), pages(auction, conditions)
    page = turned[-1]
    miscount = (
        Random(str(mine.tolist())).choice(_MISCOUNTS[level])
        if page.position.bid >= 0 or level == "beginner"
        else 0
    )
    held = Hands(mine[None], miscount)
    book, _ = next(held.sort(page, held.all))
    call, odds = book.call, ""
    if level == "expert" and (others := _alternatives(held, page, book)):
        call, odds = _judge(mine, turned, book.call, others, random)
    meaning = describe(page.meanings(call))
    return Choice(NAMES[call], meaning, meaning + odds)


def _alternatives(held: Hands, page: Page, book: Meaning) -> list[int]:
    """The other calls that this hand could honestly make."""
    if not book.stretch:
        return []

    def honest(row: Meaning) -> bool:
        if row.use == RESORT and book.use != RESORT and not (row.call == PASS and row in page.meanings(PASS)):
            return False
        by = 0 if row.call == PASS else row.stretch
        return bool(row.stretch and held.meeting((stretched(need, by) for need in row.needs), held.all))

    return list(dict.fromkeys(row.call for row in page if row.call != book.call and honest(row)))


def _judge(
    mine: Ints, turned: Sequence[Page], book: int, others: list[int], random: Random
) -> tuple[int, str]:
    """Try the calls on more and more deals, dropping those that have clearly lost."""
    simulation = Simulation(mine, turned, np.random.default_rng(random.getrandbits(64)))
    for count in (DEALS // 8, DEALS // 3, DEALS):
        outcomes = {call: simulation.outcome(call, count) for call in (book, *others)}
        gains = {call: simulation.gain(outcomes[call], outcomes[book]) for call in others}
        rival = max(others, key=lambda call: gains[call].imps - CAUTION * gains[call].error)
        assured = gains[rival].imps - CAUTION * gains[rival].error
        others = [
            call for call in others if gains[call].imps + 1.3 * gains[call].error > max(assured, 2 * MARGIN)
        ]
        if not others or (
            others == [rival] and gains[rival].imps > 3 * gains[rival].error + MARGIN and count > DEALS // 8
        ):
            break
    if assured > MARGIN:
        return rival, _odds(outcomes[rival], book, gains[rival].imps)
    return book, _odds(outcomes[book], rival, -gains[rival].imps)


def _odds(outcome: Outcome, rival: int, gain: float) -> str:
    other = call_label(NAMES[rival])
    text = f" It gains about {gain:.1f} IMPs over {other}." if gain > 0.25 else f" {other} is about as good."
    if outcome.commonest:
        text += f" The likeliest contract, {outcome.commonest.label}, makes {outcome.makes:.0%} of the time."
    return text
