from collections import Counter
from math import comb
from random import Random

import pytest

from sidedeck import Problem
from sidedeck_bridge.dealing.orders import TOPICS, parse_order
from sidedeck_bridge.dealing.to_order import boards_to_order
from sidedeck_bridge.rules import PACK, SOUTH, SUITS, holding, points


def shape(hand):
    return tuple(len(holding(hand, suit)) for suit in SUITS)


@pytest.mark.parametrize(
    "text", ["8-10 6+H 0-1S", "8 to 10 HCP, 6+ hearts, 1- spades", "0-1♠ 6+♥ 8+ 10- points", "10-8 6-13h 1-s"]
)
def test_an_order_however_it_is_typed(text):
    order = parse_order(text)
    assert order.points == range(8, 11)
    assert {(spades, hearts >= 6) for spades, hearts, _, _ in order.shapes} == {(0, True), (1, True)}
    assert order == parse_order("8-10 6+H 0-1S")


@pytest.mark.parametrize(
    ("text", "count"),
    [("balanced", 28), ("semi-balanced", 52), ("4441", 4), ("5=4=3=1", 1), ("12+ major", 8)],
)
def test_words_for_shapes(text, count):
    assert len(parse_order(text).shapes) == count


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("12-14 5-card major", "12-14 5major"),
        ("6-card suit", "6suit"),
        ("9- 6H", "0-9 6H"),
        ("8 - 10", "8-10"),
    ],
)
def test_a_hyphen_means_what_a_player_means_by_it(text, same):
    assert parse_order(text) == parse_order(same)


@pytest.mark.parametrize(("text", "cause"), [("5-4 majors", "as in 5S 4H"), ("12- 14", "no hand fits")])
def test_a_hyphen_that_could_mislead_is_refused(text, cause):
    with pytest.raises(Problem, match=cause):
        parse_order(text)


def test_every_deal_fits_and_a_seed_repeats_them():
    orders = ["8-10 6+H 0-1S", "", "20-22 balanced", ""]
    boards = boards_to_order([orders] * 4, 100, 1)
    assert boards == boards_to_order([orders] * 4, 100, 1) != boards_to_order([orders] * 4, 100, 2)
    for board in boards:
        north, _, south, _ = board.hands
        assert 8 <= points(north) <= 10 and shape(north)[0] <= 1 and shape(north)[1] >= 6
        assert 20 <= points(south) <= 22 and sorted(shape(south)) in (
            [3, 3, 3, 4],
            [2, 3, 4, 4],
            [2, 3, 3, 5],
        )
        assert sorted(sum(board.hands, ())) == sorted(PACK)
    assert [(board.dealer, board.vul) for board in (boards[0], boards[6], boards[15])] == [
        (0, (False, False)),
        (2, (True, True)),
        (3, (False, True)),
    ]


def test_spade_lengths_come_as_often_as_counting_says():
    """With North drawn first, dealing each hand to fit in turn would give North too many."""
    ways = {
        (north, south): comb(13, north)
        * comb(39, 13 - north)
        * comb(13 - north, south)
        * comb(26 + north, 13 - south)
        for north in range(5, 10)
        for south in range(4, 14 - north)
    }
    boards = boards_to_order([["5+S", "", "4+S", ""]] * 4, 4000, 1)
    seen = Counter((shape(board.hands[0])[0], shape(board.hands[2])[0]) for board in boards)
    for lengths, count in ways.items():
        expected = 4000 * count / sum(ways.values())
        assert abs(seen[lengths] - expected) < 4 * expected**0.5 + 1


def test_points_and_honours_come_as_often_as_in_plain_shuffles():
    random = Random(1)
    hands = (random.sample(PACK, 13) for _ in range(30_000))
    plain = [hand for hand in hands if points(hand) >= 12 and shape(hand)[1] >= 4]
    ordered = [board.hands[0] for board in boards_to_order([["12+ 4+H", "", "", ""]] * 4, 4000, 1)]
    for measure, tolerance in (
        (points, 0.2),
        (lambda hand: "AH" in hand, 0.04),
        (lambda hand: "2C" in hand, 0.04),
    ):
        first, second = (sum(map(measure, hands)) / len(hands) for hands in (plain, ordered))
        assert abs(first - second) < tolerance


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        (["strong", "", "", ""], "North: 'STRONG' is no part of an order"),
        (["", "balanced 6+H", "", ""], "East: .* leaves no shape"),
        (["12S 20+", "", "", ""], "at least 6 points, and at most 14"),
        (["25+", "", "20+", ""], "at least 45 points"),
        (["0-9"] * 4, "at most 36 points"),
        (["7+S", "7+S", "", ""], "at least 14 spades"),
        (["7+major"] * 3 + [""], "no four shapes"),
        (["12S", "", "12H", ""], "too rare"),
    ],
)
def test_an_order_that_cannot_be_met_says_why(orders, cause):
    with pytest.raises(Problem, match=cause):
        boards_to_order([orders] * 4, 1, 1)


@pytest.mark.parametrize("topic", TOPICS)
def test_each_topic_can_be_dealt_for_any_seat(topic):
    boards = boards_to_order(TOPICS[topic].by_dealer(1, "15-17"), 4, 1)
    wanted = parse_order(TOPICS[topic].orders[0].format(notrump="15-17"))
    assert all(points(board.hands[1]) in wanted.points for board in boards)


def test_only_those_who_call_before_a_topics_opener_are_kept_weak():
    boards = boards_to_order(TOPICS["responses"].by_dealer(SOUTH, "12-14"), 200, 1)
    after_north, before_north = (
        {points(board.hands[SOUTH]) for board in boards[first::4]} for first in (0, 2)
    )
    assert max(before_north) == 10 and max(after_north) > 14
