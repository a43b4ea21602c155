import pickle
import subprocess
import sys
from random import Random

import pytest

from sidedeck import Match
from sidedeck_bridge import solver
from sidedeck_bridge.robot import Robot
from sidedeck_bridge.rules import EAST, NORTH, SOUTH, WEST, sort_hand
from sidedeck_bridge.rules.match import Bridge, open_move
from sidedeck_bridge.settings import agreements
from tests.bridge.boards import HANDS, bid


def view_after(*moves, hands=HANDS):
    match = Match("bridge", Bridge(), 1)
    for move in (open_move(bid("", hands=hands)), *moves):
        match.play(move)
    return match.rules.view(match.state, match.rules.turn(match.state))


def swapped(first, second):
    """The deal with the clubs and diamonds of two hands mixed up."""
    hands = list(HANDS)
    minors = [card for seat in (first, second) for card in HANDS[seat] if card.suit in "CD"]
    Random(0).shuffle(minors)
    for seat in (first, second):
        hands[seat] = sort_hand(minors.pop() if card.suit in "CD" else card for card in HANDS[seat])
    assert tuple(hands) != HANDS
    return tuple(hands)


@pytest.mark.parametrize(
    ("moves", "hidden"),
    [
        (["BID", "1S"], (NORTH, EAST)),
        (["CONTRACT 4S S ONE"], (NORTH, SOUTH)),
        (["CONTRACT 4S S ONE", "H8", "HA"], (SOUTH, WEST)),
        (["CONTRACT 4S S ONE", "H8"], (EAST, WEST)),
    ],
)
def test_a_robot_is_given_nothing_that_depends_on_the_hidden_hands(moves, hidden):
    assert view_after(*moves) == pickle.loads(pickle.dumps(view_after(*moves, hands=swapped(*hidden))))


def test_a_hint_does_not_peek_when_the_player_sees_all_four_hands():
    views = (view_after("CONTRACT 6S S FOUR", "H8", hands=hands) for hands in (HANDS, swapped(EAST, WEST)))
    first, second = (Robot().hint(view, Random(0)) for view in views)
    assert first == second


@pytest.mark.parametrize(("tricks", "answer"), [(13, "DISPUTE"), (0, "AGREE")])
def test_a_robot_rules_on_a_claim(tricks, answer):
    view = view_after("CONTRACT 4S S ONE", "H8", f"CLAIM {tricks}")
    assert Robot().choose(view, Random(0)).split()[0] == answer


def test_the_hint_for_option_two_is_the_best_contract():
    assert Robot().hint(view_after(), Random(0)).move == "CONTRACT 6NT S TWO"


def test_an_auction_keeps_its_meaning_whichever_seats_replay_it():
    """Bid opposite the player, North's 2♣ was natural."""
    bidding = agreements(view_after("BID"), {})
    assert bidding.natural == {NORTH}
    replay = ("BID", "1NT", "P", "2C", "P", "P", "P", "REPLAY")
    for seats in ((), ("CONTRACT 2C N TWO",), ("CONTRACT 2C N FOUR",)):
        assert agreements(view_after(*replay, *seats), {}) == bidding


@pytest.mark.parametrize(
    ("moves", "needless"),
    [
        (["BID", "1S"], "sidedeck_bridge.cardplay"),
        (["CONTRACT 4S S ONE"], "sidedeck_bridge.bidding.judgement.network"),
    ],
)
def test_a_new_process_imports_only_what_its_first_move_needs(moves, needless):
    program = (
        "import pickle, random, sys; from sidedeck_bridge.robot import Robot;"
        "Robot({'level': 'beginner'}).choose(pickle.load(sys.stdin.buffer), random.Random(0));"
        "print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(view_after(*moves)))
    assert needless not in modules.decode().split()


def test_the_doctor_tries_the_solver():
    assert solver.fault() is None
