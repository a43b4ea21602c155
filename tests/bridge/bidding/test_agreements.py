"""Textbook hands. North deals, and `-` is a pass."""

import pytest

from tests.bridge.bidding.table import call, choice

BOTH = [
    ("J83.Q72.K952.J74", "", "-"),
    ("KQ3.AJ4.Q982.Q72", "", "1NT"),
    ("AQJ73.K4.KJ82.72", "", "1S"),
    ("AQ3.AKJ4.KQ2.Q72", "", "2NT"),
    ("AKQ3.AKJ4.KQ2.Q7", "", "2C"),
    ("KQJ9732.4.J82.72", "", "3S"),
    ("KQ3.AJ4.Q982.Q72", "1NT - 2C -", "2D"),
    ("KQ3.AJ4.Q982.Q72", "1NT - 2C X", "2D"),
    ("KQ32.AJ42.Q98.Q7", "1NT - 2C -", "2H"),
    ("KQ32.AJ4.Q982.Q7", "1NT - 2C -", "2S"),
    ("KQ32.AJ42.K98.72", "1NT -", "2C"),
    ("KQ32.AJ42.K98.72", "1NT - 2C - 2H -", "4H"),
    ("KQ32.AJ42.K98.72", "1NT - 2C - 2D -", "3NT"),
    ("KQ32.AJ42.Q8.Q72", "1NT - 2C - 2H - 3NT -", "4S"),
    ("K832.Q72.K952.74", "1S -", "2S"),
    ("KJ83.A72.K952.74", "1S -", "3S"),
    ("83.972.J952.8742", "1S -", "-"),
    ("83.972.J952.8742", "2C -", "2D"),
    ("83.972.J952.8742", "2C - 2D - 2S -", "2NT"),
    ("83.972.9652.8742", "2C - 2D - 2NT -", "-"),
    ("AQJ73.K4.982.Q72", "1D", "1S"),
    ("AQ73.KJ84.2.KJ72", "1D", "X"),
    ("9873.84.9632.972", "1D X -", "1S"),
    ("AQ7.KJ8.AQ92.K72", "1NT", "X"),
]
CLASSIC = [
    ("KQ3.AJ4.Q982.K72", "", "1NT"),
    ("KQ3.AJ4.Q982.872", "", "-"),
    ("KQ3.AJ42.AQ8.872", "", "1H"),
    ("AKQJ73.AK4.Q82.7", "", "2S"),
    ("KQJ973.84.982.72", "", "-"),
    ("83.QJ9752.952.74", "1NT -", "2H"),
    ("KQ3.AJ42.Q98.K72", "1NT - 2H -", "-"),
    ("83.972.J952.8742", "2S -", "2NT"),
    ("AQJ32.AK4.Q82.72", "1S - 3S - 4S - 5NT -", "6D"),
    ("Q32.K84.J82.9872", "1H - 1NT - 2S -", "3H"),
    ("KQ3.AJ4.Q982.K72", "1NT - 4NT -", "5D"),
    ("KQ3.AJ4.Q982.K72", "1NT - 4NT - 5D - 5H -", "-"),
    ("KQJ73.KQ4.KJ8.72", "1S - 3S - 4NT - 5D -", "5S"),
]
MODERN = [
    ("KQ3.AJ4.Q982.872", "", "1NT"),
    ("KQ3.AJ4.Q982.K72", "", "1D"),
    ("KQJ973.84.982.72", "", "2S"),
    ("83.QJ9752.952.74", "1NT -", "2D"),
    ("KQ3.AJ4.Q982.872", "1NT - 2D -", "2H"),
    ("83.KJ72.A952.742", "1C 1S", "X"),
    ("AQ832.K7.952.A74", "1H - 1S - 2C -", "2D"),
    ("KJ83.A752.KQ52.4", "1S -", "4C"),
    ("KJ83.A72.9852.74", "1S - 3S - 4NT -", "5H"),
    ("KQ83.A72.9852.74", "1S - 3S - 4NT -", "5S"),
    ("KJ83.A72.A852.74", "1S - 3S - 4NT -", "5C"),
    ("KJ83.A72.KQ52.A4", "1S -", "2NT"),
    ("AQ872.KQ4.K852.4", "1S - 2NT -", "3C"),
    ("93.Q752.J852.K74", "1NT 2C -", "2H"),
    ("KQ83.A72.9852.74", "1S - 3S - 4NT 5D", "5S"),
]


@pytest.mark.parametrize(
    ("system", "hand", "auction", "expected"),
    [("classic", *case) for case in BOTH + CLASSIC] + [("modern", *case) for case in BOTH + MODERN],
)
def test_textbook_call(system, hand, auction, expected):
    assert call(hand, auction, system=system) == expected


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
@pytest.mark.parametrize(
    ("hand", "aces", "kings"),
    [
        ("QJ83.QJ2.QJ52.QJ", "5C", "6C"),
        ("AJ83.K72.Q952.74", "5D", "6D"),
        ("AK83.AK2.9852.74", "5H", "6H"),
        ("AK83.AK2.AK52.74", "5S", "6S"),
        ("AK83.AK2.AK52.AK", "5C", "6C"),
    ],
)
def test_blackwood_is_answered_at_every_level_even_for_a_person(level, hand, aces, kings):
    options = {"level": level, "natural": frozenset({2})}
    assert call(hand, "1S - 3S - 4NT -", **options) == aces
    assert call(hand, f"1S - 3S - 4NT - {aces} - 5NT -", **options) == kings


@pytest.mark.parametrize(
    ("hand", "answer"),
    [
        ("QJ83.QJ2.QJ52.QJ", "X"),
        ("AJ83.K72.Q952.74", "-"),
        ("AK83.AK2.9852.74", "5H"),
        ("A983.A32.A752.74", "5S"),
    ],
)
def test_blackwood_is_answered_by_dopi_over_a_bid(hand, answer):
    auction = "1S - 3S - 4NT 5D"
    assert call(hand, auction) == answer
    assert "DOPI" in choice(hand, auction).meaning


def test_with_two_aces_missing_they_are_left_to_play_above_five_of_our_suit():
    assert call("KQJ73.KQ4.KJ8.A2", "1S - 3S - 4NT 6C X -", level="club") == "-"


def test_both_majors_are_shown_over_their_no_trump_in_modern_acol():
    assert call("KQ872.AJ84.K52.4", "1NT", system="modern", level="club") == "2C"
    assert call("KQ872.AJ84.K52.4", "1NT", level="club") == "2S"


def test_a_doubler_who_has_shown_a_long_suit_is_given_preference():
    assert call("83.9752.J852.974", "1S 2D - - 2S 3D - - X -", level="club") == "3S"


def test_a_persons_partner_starts_no_convention():
    south = frozenset({2})
    assert call("KQ32.AJ42.K98.72", "1NT -", natural=south) == "3NT"
    assert call("83.72.952.QJ9742", "1NT -", natural=south) == "-"
    slam = "AKQ73.KQJ4.KQ2.2", "1S - 3S -"
    assert call(*slam) == "4NT"
    assert call(*slam, natural=frozenset({0})) in ("4S", "5S")


def test_a_part_score_is_completed_and_no_more():
    hand = "KJ83.A72.KQ52.74"
    assert call(hand, "1S -") == "2D"
    assert call(hand, "1S -", partscore=(60, 0), level="club") == "2S"
    assert call(hand, "1S -", partscore=(60, 0)) in ("2S", "2D")  # an expert may look for a slam on the way
    assert call(hand, "1S -", partscore=(0, 60)) == "2D"
    assert call("KJ3.A72.KQ52.742", "1NT -", partscore=(60, 0)) == "-"
    assert call("AQJ73.KQ4.AJ8.72", "1S - 2S -", partscore=(60, 0)) == "-"


def test_a_part_score_makes_stayman_and_jumps_needless():
    assert call("KQ32.AJ4.Q982.72", "1NT -", partscore=(60, 0)) == "-"
    assert call("K832.J74.Q982.72", "2NT -", partscore=(30, 0)) == "-"
    assert call("KQ32.AJ4.Q982.72", "1NT -", partscore=(40, 0)) == "2C"
    assert call("KQ932.AJ4.Q98.72", "1NT -", partscore=(40, 0)) == "2S"
