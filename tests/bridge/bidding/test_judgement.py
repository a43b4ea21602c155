import re

import numpy as np
import pytest

from sidedeck_bridge import solver
from sidedeck_bridge.bidding import Conditions, both_play
from sidedeck_bridge.bidding.book import path
from sidedeck_bridge.bidding.judgement import tricks
from sidedeck_bridge.bidding.judgement.measures import holdings_of
from sidedeck_bridge.bidding.judgement.sampling import sample
from sidedeck_bridge.holdings import HCP, LENGTH
from sidedeck_bridge.rules import STRAINS, format_hand, parse_hand
from tests.bridge.bidding.table import call, calls, choice, deal


def imagine(hand, auction, system="classic"):
    turned = path(calls(auction), Conditions(cards=both_play(system)))
    deals, weights = sample(holdings_of(parse_hand(hand)), turned, 200, np.random.default_rng(0))
    assert (deals.sum(axis=1) == 0x1FFF).all()
    assert (LENGTH[deals].sum(axis=2) == 13).all()
    return deals, weights / weights.sum()


def test_imagined_hands_fit_the_auction():
    deals, weights = imagine("KQ32.AJ42.K98.72", "1NT - 2C - 2S -")
    strength, lengths = HCP[deals[:, 2]].sum(axis=1), LENGTH[deals[:, 2]]
    assert ((strength >= 13) & (strength <= 15)) @ weights > 0.8
    assert ((lengths[:, 3] >= 4) & (lengths[:, 2] <= 3)) @ weights > 0.95


def test_opponents_who_pass_a_transfer_are_imagined_with_the_suit_they_bid():
    deals, weights = imagine("KQ32.42.K983.A72", "1NT - 2H - -", "modern")
    assert (LENGTH[deals[:, 1, 2]] >= 5) @ weights > 0.9


def test_unseen_hands_are_dealt_fairly_when_nothing_is_known():
    deals, weights = imagine("AKQ32.J42.K98.72", "")
    assert np.allclose(weights @ LENGTH[deals[:, 1:, 3]], 8 / 3, atol=0.3)
    assert np.allclose(weights @ HCP[deals[:, 1:]].sum(axis=2), 9, atol=0.8)


@pytest.mark.parametrize("hand", ["AKQJT98765432...", "AKQJ.AKQ.AKQ.AKQ"])
def test_an_impossible_auction_still_gives_deals(hand):
    deals, _ = imagine(hand, "2S 3S 4S")
    assert len(deals) == 200


def test_estimated_tricks_are_close_to_the_solvers():
    errors = []
    for number in range(15):
        hands, strain, declarer = deal(number), number % 5, number % 4
        estimate, _ = tricks.estimate(np.array([[holdings_of(hand) for hand in hands]]), strain, declarer)
        errors.append(estimate[0] - solver.makeable(hands, STRAINS[strain], declarer))
    assert np.mean(np.abs(errors)) < 0.8


def test_a_cold_grand_slam_is_estimated_as_sure():
    hands = "AKQJT9.AK.AK.AKQ", "54.QJT9.QJT.JT98", "876.8765.987.765", "32.432.65432.432"
    won, spread = tricks.estimate(np.array([[holdings_of(parse_hand(hand)) for hand in hands]]), 3, 0)
    assert won - 2 * spread > 12.5


def test_a_doomed_game_is_doubled_on_trumps_alone():
    assert call("QJT98.A4.A82.762", "1S - 3S - 4S", dealer=1) == "X"


def test_a_sacrifice_depends_on_the_vulnerability():
    hand, auction = "Q983.4.QT752.862", "1H 1S 4H"
    assert call(hand, auction, vulnerable=(True, False)) == "4S"
    assert call("Q983.94.QT75.862", auction, vulnerable=(False, True)) == "-"


def test_a_hint_gives_the_odds_of_a_close_decision():
    hint = choice("AQJ73.K4.QJ8.872", "1S - 3S -")
    assert hint.reason.startswith(hint.meaning)
    assert 30 < int(re.search(r"♠ by North, makes (\d+)%", hint.reason)[1]) < 95


def test_a_hint_says_how_much_a_clear_decision_gains():
    assert re.search(r"gains about \d+\.\d IMPs over", choice("AKQ73.KQJ4.KQ2.2", "1S - 3S -").reason)


def test_weaker_players_misjudge_more_hands():
    hands = [format_hand(deal(number)[0]) for number in range(300)]
    slips = {level: sum(call(h, level=level) != call(h) for h in hands) for level in ("beginner", "club")}
    assert 0 < slips["club"] < slips["beginner"] < 100
