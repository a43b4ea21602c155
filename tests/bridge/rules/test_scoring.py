"""The figures are those of the scoring tables in the Laws of Rubber Bridge and of Duplicate Bridge."""

import pytest

from sidedeck_bridge.rules import EAST, NORTH, duplicate_score, imps, parse_contract, parse_hand
from sidedeck_bridge.rules.rubber import Rubber

NO_HONOURS = tuple(
    map(parse_hand, ("AK2.QJ3.T984.765", "QJ3.T984.765.AK2", "T984.765.AK2.QJ3", "765.AK2.QJ3.T984"))
)


def sheet(*results, deal=NO_HONOURS, rubber=None):
    """Each result is a contract, its declarer and the tricks taken."""
    rubber = rubber or Rubber()
    for number, (name, declarer, tricks) in enumerate(results, 1):
        rubber = rubber.continued().scored(number, deal, parse_contract(name, declarer), tricks)
    return rubber


@pytest.mark.parametrize(
    ("name", "tricks", "below", "above", "above_vulnerable"),
    [
        ("1C", 7, 20, 0, 0),
        ("2D", 10, 40, 40, 40),
        ("2H", 9, 60, 30, 30),
        ("1NT", 9, 40, 60, 60),
        ("3NT", 9, 100, 0, 0),
        ("2SX", 8, 120, 50, 50),
        ("1CX", 9, 40, 250, 450),
        ("1NTXX", 8, 160, 300, 500),
        ("6C", 13, 120, 520, 770),
        ("6SX", 12, 360, 550, 800),
        ("7NTXX", 13, 880, 1100, 1600),
    ],
)
def test_contracts_made(name, tricks, below, above, above_vulnerable):
    for games, premiums in (((0, 0), above), ((1, 0), above_vulnerable)):
        entries = sheet((name, NORTH, tricks), rubber=Rubber(games=games)).entries
        assert {entry.side for entry in entries} == {0}
        assert [entry.points for entry in entries if entry.game is not None] == [below]
        assert (
            sum(entry.points for entry in entries if entry.game is None and entry.reason != "Rubber")
            == premiums
        )


@pytest.mark.parametrize(
    ("name", "games", "penalties"),
    [
        ("7S", (0, 0), [50, 100, 150, 200, 250]),
        ("7S", (1, 0), [100, 200, 300, 400, 500]),
        ("7SX", (0, 1), [100, 300, 500, 800, 1100]),
        ("7SX", (1, 0), [200, 500, 800, 1100, 1400]),
        ("7SXX", (0, 0), [200, 600, 1000, 1600, 2200]),
        ("7SXX", (1, 1), [400, 1000, 1600, 2200, 2800]),
    ],
)
def test_undertricks(name, games, penalties):
    for down, penalty in enumerate(penalties, 1):
        assert sheet((name, NORTH, 13 - down), rubber=Rubber(games=games)).points == (0, penalty)


@pytest.mark.parametrize(
    ("hand", "name", "points"),
    [
        ("AKQJT.432.432.32", "1S", 150),
        ("AKJT2.432.432.32", "1S", 100),
        ("AKQ32.432.432.32", "1S", 0),
        ("AKQJT.432.432.32", "1H", 0),
        ("AKQJT.432.432.32", "1NT", 0),
        ("A432.A32.A32.A32", "1NT", 150),
        ("A432.A32.A32.K32", "1NT", 0),
    ],
)
def test_honours_go_to_whoever_holds_them_whatever_the_result(hand, name, points):
    for declarer in (NORTH, EAST):
        for tricks in (0, 7):
            entries = sheet((name, declarer, tricks), deal=((), parse_hand(hand), (), ())).entries
            honours = [(entry.side, entry.points) for entry in entries if entry.reason == "Honours"]
            assert honours == ([(1, points)] if points else [])


def test_part_scores_add_up_to_game_and_a_game_wipes_out_both():
    rubber = sheet(("2H", NORTH, 8), ("2C", EAST, 11))
    assert (rubber.partscore, rubber.vul) == ((60, 40), (False, False))
    rubber = sheet(("1NT", NORTH, 7), rubber=rubber)
    assert (rubber.partscore, rubber.vul, rubber.points) == ((0, 0), (True, False), (100, 100))


def test_the_rubber_bonus_and_the_totals_carried():
    rubber = sheet(("4S", NORTH, 10), ("3NT", NORTH, 9))
    assert (rubber.finished, rubber.points) == (True, (920, 0))
    rubber = sheet(("4S", NORTH, 10), ("5C", EAST, 11), ("4H", EAST, 10), rubber=rubber)
    assert (rubber.number, rubber.points, rubber.totals) == (2, (120, 720), (1040, 720))
    assert rubber.continued().vul == (False, False)


@pytest.mark.parametrize(
    ("name", "tricks", "vulnerable", "score"),
    [
        ("1NT", 7, False, 90),
        ("4S", 11, True, 650),
        ("2HX", 8, False, 470),
        ("6NT", 12, False, 990),
        ("7NTXX", 13, True, 2980),
        ("7NTXX", 0, True, -7600),
    ],
)
def test_duplicate_scores(name, tricks, vulnerable, score):
    assert duplicate_score(parse_contract(name, NORTH), tricks, vulnerable) == score


def test_imps():
    assert list(map(imps, [0, 10, 20, 420, 430, -590, -600, 3990, 4000])) == [
        0,
        0,
        1,
        9,
        10,
        -11,
        -12,
        23,
        24,
    ]
