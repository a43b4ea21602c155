from itertools import islice
from random import Random

import numpy as np
import pytest

from sidedeck_bridge.bidding import PRESETS, Conditions, both_play
from sidedeck_bridge.cardplay.auction_evidence import suits_bid
from sidedeck_bridge.cardplay.natural_calls import read_auction
from sidedeck_bridge.cardplay.natural_ranges import MEANINGS
from sidedeck_bridge.cardplay.player import EXPERT, sample_layouts
from sidedeck_bridge.cardplay.seat_view import seat_view_of
from sidedeck_bridge.rules import EAST, NORTH, PASS, SOUTH, WEST, holding, legal_calls, points
from sidedeck_bridge.rules.encoding import HEARTS, NUMBERED_CARDS, PACK_MASK, SPADES, mask, numbers
from tests.bridge.cardplay.boards import board_of, random_board, view_of

DEAL = "753.862.K742.Q63 J96.T93.QT9.T854 A82.AKQ74.A63.K2 KQT4.J5.J85.AJ97"
UNAWARE = EXPERT._replace(reads_auction=False, reads_play=False)


def average(measure, seat, board, level=EXPERT, conditions=None, humans=()):
    draws = sample_layouts(seat_view_of(view_of(board, humans=humans), conditions), Random(0), level)
    return np.mean(
        [measure([NUMBERED_CARDS[card] for card in numbers(hands[seat])]) for hands in islice(draws, 1500)]
    )


@pytest.mark.parametrize("cards", range(0, 51, 2))
def test_layouts_are_possible_however_strange_the_auction_and_the_play(cards):
    board = random_board(cards, cards)
    seat_view = seat_view_of(view_of(board))
    for hands in islice(sample_layouts(seat_view, Random(0)), 30):
        assert sum(hands) == PACK_MASK & ~mask(board.cards)
        for seat, hand in enumerate(hands):
            assert hand.bit_count() == len(board.remaining(seat))
            assert not hand & seat_view.position.voids[seat]
            assert seat in seat_view.hidden or hand == mask(board.remaining(seat))


def test_with_no_evidence_five_cards_break_three_two_as_the_textbooks_say():
    board = board_of(DEAL, "4H Pass Pass Pass", "KS 3S 6S")
    assert average(lambda hand: len(holding(hand, "H")) in (2, 3), WEST, board, UNAWARE) == pytest.approx(
        0.682, abs=0.025
    )


def test_the_opening_leader_hears_all_three_hands():
    board = board_of(DEAL, "1H Pass 2H Pass 4H Pass Pass Pass")
    assert average(lambda hand: len(holding(hand, "H")), SOUTH, board) > 5
    assert average(lambda hand: len(holding(hand, "H")), NORTH, board) > 3
    assert average(points, SOUTH, board) > 12 > 8 > average(points, EAST, board)


def test_our_own_auctions_are_read_by_our_own_agreements():
    board = board_of(DEAL, "1NT Pass Pass Pass")
    classic, modern = (
        average(points, SOUTH, board, conditions=Conditions(SOUTH, cards=both_play(system)))
        for system in ("classic", "modern")
    )
    assert 12 < modern < classic - 0.3 < 15


@pytest.mark.parametrize("humans", [(), (SOUTH,)])
def test_a_two_bid_is_strong_or_weak_by_its_own_sides_card(humans):
    board = board_of(DEAL, "2S Pass Pass Pass")
    classic, modern = PRESETS["classic"], PRESETS["modern"]
    strong, weak = (
        average(points, SOUTH, board, conditions=Conditions(SOUTH, cards=cards), humans=humans)
        for cards in ((classic, modern), (modern, classic))
    )
    assert strong > 14 > 10 > weak


def test_a_reply_to_one_no_trump_is_a_transfer_only_where_that_is_agreed():
    calls = ("1NT", "Pass", "2H", "Pass", "2S", "Pass", "Pass", "Pass")
    natural, transfer = (
        suits_bid(SOUTH, calls, Conditions(SOUTH, cards=both_play(system)))[NORTH]
        for system in ("classic", "modern")
    )
    assert (natural, transfer) == ((HEARTS,), (SPADES,))


def test_a_robots_king_promises_the_queen_and_a_persons_suggests_it():
    board = board_of(DEAL, "4H Pass Pass Pass", "KS")
    robot, person = (average(lambda hand: "QS" in hand, WEST, board, humans=seats) for seats in ((), (WEST,)))
    assert robot > 0.9
    assert robot > person > 0.65


def test_partner_reads_a_signal():
    encouraged = "753.862.K742.Q63 Q92.T93.QT9.T854 J86.AKQ74.A63.K2 AKT4.J5.J85.AJ97"
    high, low = (
        average(
            lambda hand: "QS" in hand, EAST, board_of(encouraged, "3H Pass Pass Pass", f"AS 3S {card} 6S")
        )
        for card in ("9S", "2S")
    )
    assert high > low + 0.3


def test_every_sign_of_any_auction_has_a_meaning():
    random, met = Random(0), set()
    for _ in range(6000):
        calls = []
        while legal := legal_calls(calls):
            calls.append(
                PASS if random.random() < 0.55 else random.choice(legal[: random.choice((7, 7, 14))])
            )
        met |= {sign.meaning for sign in read_auction(0, calls).signs}
    assert met == set(MEANINGS)
