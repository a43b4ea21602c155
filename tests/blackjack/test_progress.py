"""Money, grades and history outlast a change of table, a new game, a restart and an upgrade."""

import json
import shutil
from pathlib import Path

import pytest

from sidedeck import Match
from sidedeck.play import files, saves
from sidedeck.testing import Player
from sidedeck_blackjack.rules import PRESETS, Blackjack

HERE = Path(__file__).parent


def lines(player):
    return set(player.text.splitlines())


def wait_for_rounds(player, rounds):
    player.wait(lambda: player.screen.coach.lifetime["rounds"] == rounds)


def wait_for_grades(player):
    player.wait(lambda: player.screen.coach.history.get(player.screen.view.round.number).complete)


def test_the_money_and_the_mistakes_go_to_the_next_table_and_only_a_new_game_resets_them(sit):
    player = sit("TT66 T")
    player.press("Return", "s")
    wait_for_rounds(player, 1)
    player.press("t", "Down", "Return")
    assert {"Las Vegas Strip", "$5,010"} <= lines(player)
    player.press("F4")
    assert {"+$10", "Stood on 16 against 10; the chart says hit"} <= lines(player)
    player.press("Escape", "F2", "Return")
    assert {"Las Vegas Strip", "$5,000"} <= lines(player)
    player.press("F4")
    assert "Accuracy: 0 of 0" in lines(player)
    player.press("l")
    assert {"+$10", "Accuracy: 0 of 1", "16 against 10", "missed 1 of 1"} <= lines(player)


def test_the_table_cannot_be_left_in_the_middle_of_a_hand(sit):
    player = sit("TT66")
    player.press("Return", "t", "Down", "Return")
    assert "Finish this hand before you change table." in lines(player)
    assert player.screen.view.house.name == "Classic"


def test_the_history_steps_through_a_round(sit):
    player = sit("8T87 3TT T A9K9")
    player.press("Return", "p", "h", "h", "Return")
    wait_for_rounds(player, 2)
    player.press("i")
    assert "Blackjack! You win $15" in lines(player)
    player.press("Down")
    assert {"You chose: Split", "Right."} <= lines(player)
    player.press("Right")
    assert "The chart says double 11 against 10." in player.text
    player.press("Up", "m")
    assert "Blunder! The chart says stand on 18 against 10." in player.text


def test_a_move_made_just_before_closing_is_graded_once_on_opening(root, tmp_path):
    with Player(root, "blackjack", seed=8419, folder=tmp_path) as player:
        player.hide()  # so that the coach cannot answer
        player.play("bet 10")
        player.play("stand")
        assert player.screen.coach.ledger["decisions"] == 0
    for _ in range(2):
        with Player(root, "blackjack", folder=tmp_path) as player:
            wait_for_rounds(player, 1)
            assert player.screen.coach.ledger["decisions"] == player.screen.coach.lifetime["decisions"] == 1


def test_every_round_that_the_coach_fell_behind_on_is_counted_on_opening(root, tmp_path):
    with Player(root, "blackjack", seed=8419, folder=tmp_path) as player:
        player.hide()
        for _ in range(12):
            player.play("bet 10")
            player.play("stand")
    with Player(root, "blackjack", folder=tmp_path) as player:
        wait_for_rounds(player, 12)


def lifetime_in(folder):
    path = folder / "statistics/blackjack.json"
    totals = json.loads(path.read_text()).get("totals", {}) if path.exists() else {}
    return totals.get("rounds", 0), totals.get("won", 0)


def test_a_kill_after_any_write_counts_the_round_as_it_was_really_played(root, tmp_path, monkeypatch):
    folder, kills = tmp_path / "live", []

    def then_copy(write):
        def write_and_copy(*arguments, **options):
            write(*arguments, **options)
            kills.append(shutil.copytree(folder, tmp_path / str(len(kills))))

        return write_and_copy

    with Player(root, "blackjack", seed=8419, folder=folder) as player, monkeypatch.context() as patch:
        player.press("Return")
        player.wait(lambda: player.screen.coach.advice(player.screen.view))
        patch.setattr(files, "write_file", then_copy(files.write_file))
        patch.setattr(saves, "append", then_copy(saves.append))
        player.press("s")
        wait_for_rounds(player, 1)
    assert {lifetime_in(killed)[0] for killed in kills} == {0, 1}
    for killed in kills:
        with Player(root, "blackjack", folder=killed) as player:
            if player.screen.view.actions:
                player.press("d")  # the stand was lost, and this ends another way
            wait_for_rounds(player, 1)
            assert lifetime_in(killed) == (1, player.screen.view.bankroll - 500_000)


def test_a_round_that_a_full_disk_kept_from_the_statistics_is_counted_later(root, tmp_path, monkeypatch):
    def no_room(path, *arguments, write=files.write_file, **options):
        if path.parent.name == "statistics":
            raise OSError(28, "No space left on device")
        write(path, *arguments, **options)

    with monkeypatch.context() as patch, Player(root, "blackjack", seed=4, folder=tmp_path) as player:
        patch.setattr(files, "write_file", no_room)
        player.press("Return", "s")
        wait_for_rounds(player, 1)
    assert lifetime_in(tmp_path)[0] == 0
    with Player(root, "blackjack", folder=tmp_path):
        assert lifetime_in(tmp_path)[0] == 1


@pytest.mark.parametrize("second_seed", [None, 4], ids=["the same game", "another game"])
def test_two_windows_on_one_folder_count_each_round_once(root, tmp_path, second_seed):
    with Player(root, "blackjack", seed=8419, folder=tmp_path) as first:
        first.hide()  # so that its round is not yet graded when the second window opens
        first.play("bet 10")
        first.play("stand")
        with Player(root, "blackjack", seed=second_seed, folder=tmp_path) as second:
            if second_seed:
                second.press("Return", "s")
            wait_for_rounds(second, 1)
        first.host.may_switch_to = lambda header: False  # it keeps to its own game
        first.show()
        wait_for_grades(first)
    assert lifetime_in(tmp_path)[0] == (2 if second_seed else 1)


def finish_twice(player, copy, *keys):
    """Returns the rounds in the lifetime figures, and in the host's statistics."""
    for _ in range(2):
        player.host.open("blackjack", file=copy)
        player.press(*keys)
        wait_for_grades(player)
    counted = sum(sum(row.outcomes.values()) for row in player.session.statistics)
    return player.screen.coach.lifetime["rounds"], counted


@pytest.mark.parametrize("rounds_before", [0, 1])
def test_a_round_played_again_from_a_saved_copy_counts_once(root, tmp_path, rounds_before):
    with Player(root, "blackjack", seed=8419, folder=tmp_path) as player:
        player.press(*["Return", "s"] * rounds_before)
        wait_for_rounds(player, rounds_before)
        player.session.match.save(copy := tmp_path / "copy.sidedeck")
        assert finish_twice(player, copy, "Return", "s") == (rounds_before + 1, rounds_before + 1)


def test_a_round_played_again_from_a_save_of_0_2_0_counts_once(root, tmp_path):
    with Player(root, "blackjack", folder=tmp_path) as player:
        assert finish_twice(player, HERE / "release_0_2_0/saves/blackjack.sidedeck", "s") == (15 + 1, 1)


def test_a_game_and_preferences_from_0_2_0_go_on_whole(root, tmp_path):
    shutil.copytree(HERE / "release_0_2_0", tmp_path, dirs_exist_ok=True)
    stored = json.loads((tmp_path / "games/blackjack.json").read_text())
    with Player(root, "blackjack", folder=tmp_path) as player:
        assert player.screen.view.house == PRESETS["Downtown"]
        assert all(player.screen.preferences[name] == value for name, value in stored.items())
        player.press("F4")
        player.wait(lambda: "Luck" in lines(player))
        assert {
            "−$70",
            "Accuracy: 7 of 15",
            "−$0.57",
            "−$18.68",
            "−$50.75",
            "Stood on 9 against 8; hit was best (exact play)",
        } <= lines(player)
        player.press("Escape", "s")
        wait_for_rounds(player, 16)


def test_a_game_and_totals_from_0_3_0_go_on_whole(root, tmp_path):
    shutil.copytree(HERE / "release_0_3_0", tmp_path, dirs_exist_ok=True)
    with Player(root, "blackjack", folder=tmp_path) as player:
        lifetime = player.screen.coach.lifetime
        assert [lifetime[name] for name in ("rounds", "decisions", "right")] == [6, 5, 4]
        assert lifetime.weakest == [("16 against 10", 1, 1)]
        assert player.screen.view.round.number == 6


def test_a_save_of_the_second_version_opens():
    match = Match.open("blackjack", Blackjack, HERE / "version_2.sidedeck")
    assert match.rules.summary(match.state) == "Custom table: $4,990 after 3 rounds, and one in play"
