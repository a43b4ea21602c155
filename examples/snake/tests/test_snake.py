from collections import deque
from itertools import product
from random import Random

import pytest

from sidedeck.testing import Player, application, check_game
from sidedeck_snake.snake import COLUMNS, DOWN, LEFT, RIGHT, ROWS, UP, Snake


def steered(snake, *turns):
    for to in turns:
        snake.turn(to)
        snake.step()
    return snake


@pytest.fixture
def snake():
    return Snake(Random(0))


@pytest.fixture
def player():
    with application() as root, Player(root, "snake") as player:
        yield player


def test_it_keeps_the_hosts_promises():
    check_game("snake")


def test_an_apple_makes_it_longer_and_another_grows_elsewhere(snake):
    steered(snake, *[RIGHT] * 10)
    assert (snake.eaten, len(snake.body)) == (1, 5)
    assert snake.apple not in snake.body


def test_it_cannot_reverse_but_two_quick_turns_both_count(snake):
    assert steered(snake, LEFT).body[0] == (7, 7)
    snake.turn(UP)
    snake.turn(LEFT)
    snake.step()
    snake.step()
    assert snake.body[0] == (6, 6)


def test_it_may_follow_its_tail_but_not_bite_itself(snake):
    assert not steered(snake, UP, LEFT, DOWN, RIGHT).crashed
    assert steered(snake, *[RIGHT] * 10, UP, LEFT, DOWN).crashed


def test_filling_the_field_ends_the_game(snake):
    snake.apple, head = (1, 0), (0, 0)
    snake.body = deque([head, *set(product(range(COLUMNS), range(ROWS))) - {head, snake.apple}])
    assert steered(snake, RIGHT).over
    assert not snake.crashed


def test_it_eats_and_then_hits_the_wall(player):
    player.press("Right")
    with player.holding("Space"):
        assert player.screen.hurrying
        player.wait(lambda: "Game over" in player.text)
    assert not player.screen.hurrying
    eaten = player.screen.result.score
    assert eaten
    player.press("Enter")
    assert f"Apples 0\nBest {eaten}" in player.text


def test_it_waits_for_the_player_after_the_boss_has_gone(player):
    player.press("Up")
    player.hide()
    player.show()
    assert "Paused" in player.text
