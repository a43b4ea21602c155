"""Every hand is kept once, whatever is undone, killed or opened twice."""

import re
import shutil

import pytest

from sidedeck_bridge import files
from sidedeck_bridge.progress import log
from tests.bridge.screen.playing import call_and_concede, enter, give_up, wait_to_read


@pytest.fixture
def kept(tmp_path):
    return lambda: [entry["board"]["result"] for entry in log.entries(tmp_path / "kept/bridge" / log.NAME)]


def claim(player, tricks):
    """Declarer takes that many, in all four seats. No robot checks it."""
    player.screen.robot_delay = lambda seat: None
    for move in ("CONTRACT 1N S FOUR", f"CLAIM {13 - tricks}"):
        player.play(move)
    player.host.run(lambda: player.screen.play("AGREE", out_of_turn=True))


def choosing(window):
    return window(seed=1, options={"style": "choose"})


def test_an_undo_takes_a_hand_back_and_so_does_one_in_a_replay(window, kept):
    player = choosing(window)
    claim(player, 5)
    player.press("Ctrl+z", "Ctrl+z")
    assert kept() == []
    claim(player, 7)
    player.press("r")
    for tricks in (8, 9):
        claim(player, tricks)
        assert kept() == [7, tricks]
        player.press("Ctrl+z", "Ctrl+z")
    player.press("Ctrl+z")  # back to the scored hand, which is still over
    assert kept() == [7]


def test_two_windows_keep_each_others_hands(window, kept):
    first = choosing(window)
    claim(first, 1)
    second = window()
    second.play("NEXT")
    claim(second, 2)
    first.host.catch_up()
    first.play("NEXT")
    claim(first, 3)
    assert kept() == [1, 2, 3]


def test_a_copy_of_a_save_played_another_way_is_another_hand(window, kept, tmp_path):
    player = choosing(window)
    player.play("NEXT")
    player.session.match.save(tmp_path / "copy.sidedeck")
    for tricks in (4, 6):
        screen = player.screen
        player.host.open("bridge", file=tmp_path / "copy.sidedeck")
        player.wait(lambda screen=screen: player.screen is not screen)
        claim(player, tricks)
    assert kept() == [4, 6]


@pytest.mark.parametrize("undo", [False, True])
def test_a_kill_between_the_log_and_the_save_neither_loses_nor_doubles(window, kept, tmp_path, undo):
    player, save = choosing(window), tmp_path / "saves/bridge.sidedeck"
    player.play("CONTRACT 1N S FOUR")
    give_up(player)
    saved = save.read_text()
    if undo:
        player.press("Ctrl+z", "Ctrl+z")
    else:
        saved = saved[: saved.index('["move","AGREE')]
    player.guest.close()
    save.write_text(saved)
    wait_to_read(window(), "1NT by South, made")
    assert len(kept()) == 1


def test_hands_are_listed_explained_and_exported(window, tmp_path):
    player = window(seed=1)
    enter(player, "7n")
    give_up(player)
    player.press("F4")
    wait_to_read(player, "1 hand played")
    player.press("h")
    wait_to_read(player, "Rubber 1  ·  NS: You")
    player.press("e", "Return")
    wait_to_read(player, "Saved 1 board as Hands played.pbn.")
    [board] = files.read(tmp_path / "Hands played.pbn").boards
    assert (board.contract.level, dict(board.tags)["BidSystemNS"]) == (7, "classic")
    player.press("Return", "r")
    player.wait(lambda: player.screen.review)
    player.press("F5")
    assert "South: 7NT" in player.text and "The file does not explain it." not in player.text


def test_a_hand_from_the_list_keeps_its_alerts(window):
    player = window(seed=2, options={"style": "teams", "boards": 1})
    player.session.background_worker.pause()
    call_and_concede(player, "1N P 2C P 2D P 3N P P P")
    player.host.run(lambda: player.screen.files.list(player.screen._recorder.path))
    wait_to_read(player, "Type a number")
    player.press("r")
    player.wait(lambda: player.screen.review)
    player.press("F5")
    assert re.findall(r"^\w+: (\S+)!", player.text, re.MULTILINE) == ["2♣", "2♦"]


def test_the_last_hand_says_if_it_was_passed_out(window):
    player = window(seed=1)
    player.screen.robot_delay = lambda seat: None
    for _ in range(4):
        player.host.run(lambda: player.screen.play("P", out_of_turn=True))
    player.press("Ctrl+l")
    assert {"Everyone passed.", "Choose the contract"} <= set(player.text.splitlines())


def test_a_full_disk_is_reported_and_the_hand_is_kept_with_the_next(window, kept, tmp_path):
    player = choosing(window)
    (tmp_path / "kept/bridge" / log.NAME).mkdir(parents=True)
    claim(player, 1)
    assert "This hand cannot be kept" in player.text
    shutil.rmtree(tmp_path / "kept")
    player.play("NEXT")
    claim(player, 2)
    assert kept() == [1, 2]
