"""What must hold on any deal, whatever the others call."""

import re
from random import Random

import numpy as np
import pytest

from sidedeck_bridge.bidding import Conditions, explain, shown
from sidedeck_bridge.rules import BIDS, PASS, SUITS, auction_over, holding, legal_calls, points
from tests.bridge.bidding.table import bid_out, call, deal
from training.bidding_judgement import random_card


def any_conditions(random):
    generator = np.random.default_rng(random.getrandbits(32))
    return Conditions(
        random.randrange(4),
        (random.random() < 0.5, random.random() < 0.5),
        (random_card(generator), random_card(generator)),
        frozenset(random.sample(range(4), random.randrange(2))),
        random.choice([None, None, (0, 40), (60, 30), (90, 70)]),
    )


@pytest.mark.parametrize(("level", "deals"), [("beginner", 80), ("club", 80), ("expert", 3)])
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
    for _ in range(30):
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


@pytest.mark.parametrize(("level", "deals"), [("beginner", 80), ("club", 80), ("expert", 5)])
def test_what_is_shown_is_held(level, deals):
    random, narrow = Random(level), 0
    for number in range(deals):
        conditions = any_conditions(random)
        for auction, hand, chosen in bid_out(deal(number), conditions, level):
            if auction_over([*auction, chosen.call]):
                continue
            told = shown([*auction, chosen.call], conditions)[(conditions.dealer + len(auction)) % 4]
            assert told.points[0] <= points(hand) <= told.points[1], auction
            assert all(told.lengths[s][0] <= len(holding(hand, s)) <= told.lengths[s][1] for s in SUITS)
            narrow += told.points[1] - told.points[0] < 6
    assert narrow > deals
