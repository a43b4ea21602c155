"""What must hold on any deal, whatever the others call."""

import re
from random import Random

import pytest

from sidedeck_bridge.bidding import SYSTEMS, Conditions, both_play, explain, shown
from sidedeck_bridge.bidding.book import pages
from sidedeck_bridge.bidding.calls import NUMBERS
from sidedeck_bridge.bidding.hands import holdings_of, measured
from sidedeck_bridge.bidding.options import miss
from sidedeck_bridge.rules import BIDS, PASS, SUITS, holding, legal_calls, points
from tests.bridge.bidding.table import bid_out, call, deal


def any_conditions(random):
    return Conditions(
        random.randrange(4),
        (random.random() < 0.5, random.random() < 0.5),
        both_play(random.choice(list(SYSTEMS))),
        frozenset(random.sample(range(4), random.randrange(2))),
        random.choice([None, None, (0, 40), (60, 30), (90, 70)]),
    )


@pytest.mark.parametrize(("level", "deals"), [("beginner", 150), ("club", 150), ("expert", 4)])
def test_calls_are_legal_and_no_forcing_bid_is_passed_amid_nonsense(level, deals):
    random = Random(level)

    def meddle(auction):
        if random.random() < 0.25:
            return random.choice(legal_calls(auction)[: random.choice([4, 8, 14, 40])])
        return None

    forcing = 0
    for number in range(deals):
        conditions = any_conditions(random)
        for auction, _, chosen in bid_out(deal(number), conditions, level, meddle):
            assert chosen.call in legal_calls(auction)
            asked = auction[-2:-1] and auction[-2] in BIDS[:-1] and auction[-1] == PASS
            if asked and "Forcing" in explain(auction[:-2], auction[-2], conditions):
                forcing += 1
                assert chosen.call != PASS, auction
    assert forcing >= deals // 10


@pytest.mark.parametrize("auction", ["2C -", "1H - 1S -", "1S - 2H - 3C -", "1S - 3S - 4NT -"])
def test_an_expert_with_nothing_does_not_pass_a_forcing_bid(auction):
    assert call("432.432.5432.432", auction) != "-"


def test_any_auction_can_be_explained_and_read():
    random = Random(1)
    for _ in range(60):
        conditions, auction = any_conditions(random), []
        while legal := legal_calls(auction):
            for made in legal:
                assert re.fullmatch(r"[A-Z].*\.", text := explain(auction, made, conditions))
                assert not re.search(r"-\d", text), "a negative number"
            auction.append(random.choice([PASS, *legal[: random.choice([3, 6, 20])]]))
            for hand in shown(auction, conditions):
                assert 0 <= hand.points[0] <= hand.points[1]
                assert all(0 <= least <= most <= 13 for least, most in hand.lengths.values())
                assert sum(least for least, _ in hand.lengths.values()) <= 13


@pytest.mark.parametrize("system", SYSTEMS)
def test_what_is_shown_is_nearly_always_held(system):
    conditions, fits, telling = Conditions(cards=both_play(system)), [], 0
    for number in range(200):
        hands = deal(number)
        *_, (auction, _, _) = bid_out(hands, conditions, "club")
        for hand, told in zip(hands, shown(auction, conditions), strict=True):
            fits.append(told.points[0] - 1 <= points(hand) <= told.points[1] + 1)
            fits.append(all(told.lengths[s][0] <= len(holding(hand, s)) <= told.lengths[s][1] for s in SUITS))
            telling += told.points[1] - told.points[0] < 10
    assert sum(fits) / len(fits) > 0.93
    assert telling > 250


def test_an_experts_call_stays_within_its_meaning():
    conditions = Conditions(cards=both_play("modern"))
    for number in range(3):
        for auction, hand, chosen in bid_out(deal(number), conditions, "expert"):
            held = measured(holdings_of(hand)[None])
            rows = [row for row in pages(auction, conditions)[-1].rows if row.call == NUMBERS[chosen.call]]
            assert any(miss(row, held)[0] <= row.stretch for row in rows)
