"""Saves as each release wrote them. The files are never written again: a new format gets a new one."""

import shutil
from pathlib import Path

import pytest

from sidedeck_bridge.progress import log
from sidedeck_bridge.progress.trend import trend
from sidedeck_bridge.settings import conditions
from tests.bridge.screen.playing import give_up

SAVES = Path(__file__).parents[1] / "saves"


@pytest.fixture
def resume(window, tmp_path):
    def opened(name):
        (tmp_path / "saves").mkdir()
        shutil.copy(SAVES / f"{name}.sidedeck", tmp_path / "saves/bridge.sidedeck")
        return window()

    return opened


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("release_0_1_0", {"Hand 2", "500", "4♥ by South"}),
        ("release_0_2_0", {"Hand 2", "500", "4♥ doubled by South"}),
        ("chicago", {"Chicago 1", "Hand 2", "890", "East-West vulnerable"}),
        ("bidding", {"1♥ by North, down 1 with best play", "Your score −50  ·  0 IMPs"}),
    ],
)
def test_it_shows_what_it_showed(resume, name, lines):
    assert lines <= set(resume(name).text.splitlines())


def test_a_session_keeps_its_other_table_and_each_sides_card(resume):
    player = resume("teams")
    assert {"Board 2", "−7 IMPs", "► East"} <= set(player.text.splitlines())
    cards = conditions(player.screen.view.deal, player.screen.adviser()).cards
    assert [card.notrump for card in cards] == ["13-15", "12-14"]


def test_a_lesson_keeps_the_teachers_calls_and_commentary(resume):
    give_up(player := resume("lesson"))
    assert "You chose 3♦. The teacher's call is 2♣." in player.text and "ruff a ♥ in dummy" in player.text


def test_the_hands_kept():
    path = SAVES / log.NAME
    assert [dict(board.tags)["Event"] for board in log.boards(path, -1)] == ["Chicago 1", "Bidding", "Teams"]
    assert trend(path).imps.recent == -3.5
