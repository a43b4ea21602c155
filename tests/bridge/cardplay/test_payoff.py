"""Playing for the scoring in force."""

from random import Random

import numpy as np
import pytest

from sidedeck_bridge import cardplay
from sidedeck_bridge.cardplay.payoff import payoff_of
from tests.bridge.cardplay.boards import TWO_WAY, board_of, view_of


def steps(auction, scoring, declaring=True, partscore=None):
    """What each trick adds, from the first to the thirteenth."""
    board = board_of(TWO_WAY, f"{auction} Pass Pass Pass")
    view = view_of(board, partscore=partscore)._replace(scoring=scoring)
    return np.diff(payoff_of(view, board.contract, declaring).values)


def test_at_imps_a_game_is_worth_ten_overtricks_to_either_side():
    assert steps("4S", "imps")[8:11].tolist() == [2, 10, 1]
    assert steps("4S", "imps", declaring=False)[2:5].tolist() == [1, 10, 2]


def test_at_matchpoints_the_contract_counts_for_little_more_than_an_overtrick():
    assert steps("4S", "matchpoints")[8:11].tolist() == [1, 2, 1]


def test_at_rubber_a_part_score_that_completes_game_raises_the_stake():
    none, theirs, ours = (steps("2S", "rubber", partscore=score)[7] for score in ((0, 0), (0, 40), (40, 0)))
    assert none == theirs < ours / 2


@pytest.mark.parametrize(
    ("scoring", "cards"), [("imps", "2D 4D 5D"), ("rubber", "2D 4D 5D"), ("matchpoints", "AD KD QD")]
)
def test_a_safety_play_is_made_unless_overtricks_decide(scoring, cards):
    """Dummy has no side entry. Ducking gives up a trick when diamonds break 3-2, and survives 4-1."""
    hands = "753.62.AKQ542.43 9864.JT5.8.KQJ85 AK2.AK43.63.A762 QJT.Q987.JT97.T9"
    board = board_of(hands, "3NT Pass Pass Pass", "QS 3S 4S AS 3D 9D")._replace(vul=(True, True))
    view = view_of(board, partscore=(0, 0) if scoring == "rubber" else None)._replace(scoring=scoring)
    assert cardplay.choose(view, Random(0), timed=False) in cards.split()
