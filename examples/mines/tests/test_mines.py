import pytest

from sidedeck import Chance, IllegalMove, Match, Problem
from sidedeck.testing import Player, application, check_game
from sidedeck_mines.rules import Mines, State

RULES = Mines()
# Five by five, with two mines in the top row.
FIELD = State(5, 5, 2, {}, mines=frozenset({(0, 0), (2, 0)}))


def after(*moves):
    state = FIELD
    for move in moves:
        state = RULES.play(state, move, Chance(0))
    return state


@pytest.fixture
def player():
    with application() as root, Player(root, "mines", seed=1) as player:
        yield player


def test_it_keeps_the_hosts_promises():
    check_game("mines")


@pytest.mark.parametrize("seed", range(10))
def test_the_first_square_opens_a_space(seed):
    match = Match("mines", Mines({"level": "Expert"}), seed)
    match.play(f"open {seed * 3} {seed}")
    assert (match.state.counts[seed * 3, seed], len(match.state.mines)) == (0, 99)


def test_a_space_opens_as_far_as_its_numbers():
    state = after("open 4 4")
    assert set(state.squares) - set(state.counts) == {(0, 0), (1, 0), (2, 0)}
    assert [state.counts[x, 1] for x in range(5)] == [1, 2, 1, 1, 0]


def test_a_flag_guards_its_square():
    with pytest.raises(IllegalMove):
        after("flag 0 0", "open 0 0")


def test_a_number_opens_the_rest_round_it_once_it_has_its_flags():
    with pytest.raises(IllegalMove):
        after("open 4 4", "open 0 1")
    assert RULES.result(after("open 4 4", "flag 0 0", "open 0 1"))[:2] == (True, 0)
    assert RULES.result(after("open 4 4", "flag 1 0", "open 0 1"))[:2] == (True, None)


def test_too_many_mines_are_refused():
    with pytest.raises(Problem, match="16 mines at most"):
        Mines({"level": "Custom", "columns": 5, "rows": 5, "mines": 17})


def test_a_game_is_won_with_the_mouse(player):
    player.click((4, 4))
    state = player.screen.view
    player.right_click(min(state.mines))
    assert "9\nMines left" in player.text
    for square in set(state.squares) - state.mines:
        if square not in player.screen.view.counts:
            player.click(square)
    assert "Cleared!" in player.text
    assert "Best" in player.text


def test_a_mine_loses(player):
    player.click((4, 4))
    player.click(min(player.screen.view.mines))
    player.press("F4")
    assert "Lost" in player.text


def test_the_keys_play_too(player):
    player.press("Left", "f", "Up", "Space")
    assert player.screen.view.counts[3, 3] == 0
    player.wait(lambda: "1 s" in player.text)
