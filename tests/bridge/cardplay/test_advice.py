import re
from random import Random

import pytest

from sidedeck_bridge import cardplay, postmortem, solver
from sidedeck_bridge.cardplay.purpose import purpose
from sidedeck_bridge.cardplay.seat_view import seat_view_of
from sidedeck_bridge.rules import EAST, SOUTH
from sidedeck_bridge.rules.encoding import CARD_NUMBER
from tests.bridge.cardplay.boards import GRAND_SLAM, TWO_WAY, board_of, view_of

# Seven tricks are in, South is on lead, and the spades are untouched.
TO_THE_GUESS = "7H 2H 8H AH QC 3C 2C 6C 4C 5C AC 7C KC 8C JC 9C KD 6D 4D 9D QD 7D 5D TD 2D 8D AD TC"


def test_a_hint_gives_its_purpose_and_its_odds():
    board = board_of(TWO_WAY, GRAND_SLAM, "7H 2H 8H")
    move, reason = cardplay.advise(view_of(board), Random(0))
    assert move == "AH"
    assert re.fullmatch(
        r"Win the trick\. .* makes the contract in \d+% of \d+ likely layouts, against 0% .*", reason
    )


def test_in_an_ending_the_odds_allow_for_a_guess_that_double_dummy_would_get_right():
    board = board_of(TWO_WAY, GRAND_SLAM, TO_THE_GUESS)
    reason = cardplay.advise(view_of(board, humans=(1, 3)), Random(0)).reason
    assert 40 < int(re.search(r"makes the contract in (\d+)%", reason)[1]) < 85


def test_a_forced_card_needs_no_odds():
    board = board_of(TWO_WAY, GRAND_SLAM, "9D 2D 6D AD 4D")
    assert cardplay.advise(view_of(board), Random(0)) == ("TD", "It is the only legal card.")


@pytest.mark.parametrize(
    ("cards", "card", "expected"),
    [
        ("", "TD", "Lead the higher of touching honours."),
        ("7H", "2H", "Second hand low."),
        ("7H 2H", "8H", "Third hand high."),
        ("7H 2H 8H", "3H", "Hold up: let them have this trick."),
        ("7H 2H 8H AH", "QC", "Cash a club winner."),
        ("7H 2H 8H AH", "3S", "Lead towards the high spades opposite."),
        ("7H 2H 8H AH 3S", "8S", "Play high, then low, to show an even number of spades."),
        ("7H 2H 8H AH 3S 4S", "TS", "Finesse."),
        ("7H 2H 8H AH 3S 4S TS QS", "JH", "Return partner's suit."),
    ],
)
def test_purposes(cards, card, expected):
    assert purpose(seat_view_of(view_of(board_of(TWO_WAY, GRAND_SLAM, cards))), CARD_NUMBER[card]) == expected


def verdict_on_last(cards):
    board = board_of(TWO_WAY, GRAND_SLAM, cards)
    assert solver.costs(board.hands, "NT", SOUTH, board.cards)[-1]
    return postmortem.verdict(board, len(board.cards) - 1, None).words


@pytest.mark.parametrize("guess", ["3S 4S TS", "AS"])
def test_a_wrong_guess_is_bad_luck_even_if_it_could_have_been_put_off(guess):
    assert verdict_on_last(f"{TO_THE_GUESS} {guess}").startswith("Bad luck")


def test_a_verdict_gives_the_odds_of_the_card_played_and_of_the_one_that_would_have_won():
    verdict = verdict_on_last(f"{TO_THE_GUESS} AS")
    odds = re.fullmatch(
        r"Bad luck: the A♠ .* in \d+% of \d+ likely layouts, against \d+% for the (.*)\.", verdict
    )
    slip = postmortem.analyse(board_of(TWO_WAY, GRAND_SLAM, f"{TO_THE_GUESS} AS")).slips[-1]
    assert odds[1] in [card.label for card in slip.better]


def test_a_quick_verdict_gives_the_odds_and_blames_nobody_before_the_play_out():
    board = board_of(TWO_WAY, GRAND_SLAM, "7H 2H 8H 3H")
    words, final = postmortem.verdict(board, 3, None, quick=True)
    assert not final
    assert re.fullmatch(r"Double dummy, the A♥ makes .* against 0% for the 3♥\. Still weighing…", words)


def test_ducking_in_a_grand_slam_is_a_mistake():
    assert re.fullmatch(
        r"A mistake: the A♥ makes the contract in \d+% of \d+ likely layouts, against 0% for the 3♥\.",
        verdict_on_last("7H 2H 8H 3H"),
    )


@pytest.mark.parametrize(
    ("seat", "tricks", "stands"),
    [
        pytest.param(SOUTH, 5, True, id="top tricks"),
        pytest.param(SOUTH, 6, False, id="a guess that double dummy gets right"),
        pytest.param(SOUTH, 7, False, id="more than there are"),
        pytest.param(EAST, 1, False, id="a trick that declarer can prevent"),
        pytest.param(EAST, 0, True, id="a concession"),
    ],
)
def test_claims(seat, tricks, stands):
    board = board_of(TWO_WAY, GRAND_SLAM, TO_THE_GUESS)
    assert cardplay.check_claim(board, seat, tricks, Random(0)).tricks == (tricks if stands else None)


def test_a_claim_that_needs_one_of_several_chances_is_refused_though_they_come_off():
    hands = "432.AK2.K432.AQ2 65.QJT9.QJT.J987 AKQJT9.43.A65.43 87.8765.987.KT65"
    board = board_of(hands, "4S Pass Pass Pass", "8H AH 9H 3H 2S 5S AS 7S KS 8S 3S 6S")
    assert [cardplay.check_claim(board, SOUTH, tricks, Random(0)).tricks for tricks in (8, 9)] == [8, None]
