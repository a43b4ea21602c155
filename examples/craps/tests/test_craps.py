from fractions import Fraction
from itertools import product

import pytest

from sidedeck import IllegalMove, Match
from sidedeck.testing import Player, application, check_game
from sidedeck_craps.rules import Craps, State, settle

THROWS = list(product(range(1, 7), repeat=2))
STAKE = 3000  # cents: every true-odds payout of it is whole


def test_it_keeps_the_hosts_promises():
    check_game("craps")


def worth(state):
    """What the bets on the table return on average, played to the end."""
    if not state.bets:
        return Fraction(state.cents)
    after = [settle(state, dice) for dice in THROWS]
    changed = [each for each in after if (each.bets, each.point) != (state.bets, state.point)]
    return sum(map(worth, changed)) / len(changed)


@pytest.mark.parametrize(
    ("spot", "edge"), [("pass", Fraction(7, 495)), ("dont", Fraction(3, 220)), ("field", Fraction(1, 36))]
)
def test_the_house_edge_is_the_known_one(spot, edge):
    assert 1 - worth(State(0, {spot: STAKE})) / STAKE == edge


@pytest.mark.parametrize("line", ["pass", "dont"])
@pytest.mark.parametrize("point", [4, 5, 6, 8, 9, 10])
def test_odds_are_fair(line, point):
    backed, bare = State(0, {line: STAKE, "odds": STAKE}, point), State(STAKE, {line: STAKE}, point)
    assert worth(backed) == worth(bare)


def test_a_come_bet_travels_to_its_own_point():
    state = settle(State(0, {"come": 500}, point=4), (4, 5))
    assert state.bets == {"9": 500}
    assert settle(state, (3, 6)).cents == 1000


def test_odds_need_a_point():
    with pytest.raises(IllegalMove, match="needs a point"):
        Match("craps", Craps()).play("bet odds 5")


def test_a_bet_by_mouse_and_a_roll_by_key():
    with application() as root, Player(root, "craps", seed=1) as player:
        player.click("25")
        player.click("Pass line")
        assert "$975" in player.text
        player.press("space")
        assert player.screen.view.rolls == 1
