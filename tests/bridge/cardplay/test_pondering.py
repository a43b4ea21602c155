"""Thinking on the player's time."""

from random import Random

import pytest

from sidedeck import Match
from sidedeck_bridge import cardplay
from sidedeck_bridge.cardplay import evaluation
from sidedeck_bridge.robot import Robot
from sidedeck_bridge.rules import EAST, NORTH, SOUTH, WEST
from sidedeck_bridge.rules.match import Bridge, open_move
from tests.bridge.cardplay.boards import TWO_WAY, board_of, random_board

CLUB = {"level": "club"}


def match_after(*moves):
    match = Match("bridge", Bridge(), 1)
    for move in (open_move(board_of(TWO_WAY, "")), *moves):
        match.play(move)
    return match


@pytest.mark.parametrize(
    ("moves", "seat", "move"),
    [
        pytest.param(["CONTRACT 7NT S ONE", "H7"], EAST, "H2", id="dummy follows"),
        pytest.param(["CONTRACT 4H W ONE", "CA", "C6"], WEST, "C4", id="a hidden hand follows"),
        pytest.param(["CONTRACT 3NT S ONE", "H7", "H2", "H8"], EAST, "H3", id="the trick's winner leads"),
        pytest.param(["BID", "1NT", "2C", "P", "P"], NORTH, "P", id="the opening lead"),
    ],
)
def test_a_pondered_card_is_the_same_card_and_needs_no_more_searches(moves, seat, move, monkeypatch):
    match, robot = match_after(*moves), Robot(CLUB)
    assert match.rules.pondering_seat(match.state) == seat
    waiting = match.rules.view(match.state, seat)
    match.play(move)
    on_turn = match.rules.view(match.state, seat)
    card = robot.choose(on_turn, Random(5))
    evaluation._solved.cache_clear()
    list(robot.ponder(waiting, Random(5)))

    def no_search(*_, **__):
        raise AssertionError("This layout was not pondered.")

    monkeypatch.setattr(evaluation, "solve", no_search)
    assert robot.choose(on_turn, Random(5)) == card


@pytest.mark.parametrize("cards", [0, 13, 14, 15, 16, 19, 51])
def test_a_waiting_seat_ponders_possible_layouts_however_strange_the_play(cards):
    board = random_board(cards, cards)
    for seat in {NORTH, EAST, SOUTH, WEST} - {board.contract.dummy, board.chooser}:
        view = board.view(seat, humans=(board.chooser,))
        for step in filter(None, cardplay.ponder(view, Random(0), "beginner")):
            assert all(sum(layout).bit_count() == 51 - cards for layout in step.layouts)
