"""No match is lost when another displaces it, from this window or another."""

import os

from hypothesis import given
from hypothesis import strategies as st

from sidedeck.play import earlier, opening, saves
from tests.play.window import RELEASED, Window, autosave, kept, stored
from tests.support.heap import SOLO

# Displaced matches


def test_every_match_that_a_person_moved_in_is_kept(tmp_path):
    Window(tmp_path, seed=1).play("1")
    Window(tmp_path, seed=1).play("2")
    Window(tmp_path, fresh=True)
    Window(tmp_path, options={"size": 9}).play("3")
    Window(tmp_path, options={"size": 8})
    assert kept(tmp_path) == ("", ["1", "2", "3"])


def test_a_match_in_which_only_bots_moved_is_not_kept(tmp_path):
    window = Window(tmp_path)
    window.session.play("1", 0, by_person=False)
    window.session.save()
    Window(tmp_path)
    Window(tmp_path, fresh=True)
    assert kept(tmp_path) == ("", [])


def test_opening_a_save_twice_keeps_what_it_displaced_and_no_copy_of_itself(tmp_path):
    (mine := tmp_path / "mine.sidedeck").write_text(RELEASED)
    window = Window(tmp_path).play("1")
    for _ in range(2):
        window.take(opening.from_file(window.storage, SOLO, mine))
    assert kept(tmp_path) == ("23", ["1"])
    assert mine.read_text() == RELEASED


def test_an_earlier_game_changes_places_with_the_current_one(tmp_path):
    stored(tmp_path, RELEASED)
    previous = autosave(tmp_path).rename(tmp_path / "saves/heap.previous.sidedeck")
    window = Window(tmp_path).play("1")
    assert kept(tmp_path) == ("1", ["23"])
    window.take(opening.from_storage(window.storage, SOLO, previous))
    assert kept(tmp_path) == ("23", ["1"])


def test_only_finished_games_are_ever_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(earlier, "MOST_FINISHED", 2)
    Window(tmp_path).play("1")
    for seed in range(4):
        Window(tmp_path, seed=seed, options={"size": 3}).play("3")
    Window(tmp_path, fresh=True)
    assert kept(tmp_path) == ("", ["1", "3", "3"])


def test_a_match_displaced_while_the_disk_is_full_is_kept_once_there_is_room(tmp_path, full_disk):
    window = Window(tmp_path)
    with full_disk():
        window.play("2").take(opening.stored_or_new(window.storage, SOLO, fresh=True))
    window.play("1")
    assert kept(tmp_path) == ("1", ["2"])


def test_a_match_that_is_left_while_the_disk_is_full_continues_where_it_was(tmp_path, full_disk):
    window = Window(tmp_path).play("1")
    with full_disk():
        window.play("2").session.close()
        window.session = None
        window.take(opening.stored_or_new(window.storage, SOLO)).play("3").session.close()
    window.storage.save_again()
    assert kept(tmp_path) == ("123", [])


def test_the_game_just_finished_is_kept_though_the_clock_was_put_back(tmp_path, monkeypatch):
    monkeypatch.setattr(earlier, "MOST_FINISHED", 1)
    Window(tmp_path, seed=1, options={"size": 3}).play("3")
    Window(tmp_path, seed=2, options={"size": 3}).play("1", "2")
    os.utime(autosave(tmp_path), (1e9, 1e9))
    Window(tmp_path, fresh=True)
    assert kept(tmp_path) == ("", ["12"])


# Two windows


def test_a_window_that_comes_back_finds_its_match_among_the_earlier_games(tmp_path):
    hidden = Window(tmp_path).play("1")
    Window(tmp_path).play("2", "3")
    Window(tmp_path, fresh=True)
    hidden.come_back().play("1")
    assert kept(tmp_path) == ("1231", [])


def test_a_window_that_comes_back_continues_from_the_newest_position(tmp_path):
    hidden = Window(tmp_path).play("1")
    Window(tmp_path).play("2", "3")
    hidden.come_back().play("1")
    assert kept(tmp_path) == ("1231", [])


def test_a_stale_window_that_only_closes_writes_nothing(tmp_path):
    hidden = Window(tmp_path).play("1")
    Window(tmp_path).play("2")
    hidden.session.save()
    hidden.session.close()
    assert kept(tmp_path) == ("12", [])


def test_two_windows_with_a_match_each_keep_one_copy_of_each(tmp_path):
    first, second = Window(tmp_path, seed=1), Window(tmp_path, seed=2)
    for _ in range(3):
        first.play("1")
        second.play("2")
    assert kept(tmp_path) == ("222", ["111"])


def test_two_windows_that_part_ways_in_one_match_both_keep_their_moves(tmp_path):
    first = Window(tmp_path).play("1")
    Window(tmp_path).play("2")
    first.play("3")
    assert kept(tmp_path) == ("13", ["12"])


@given(
    st.lists(st.tuples(st.integers(0, 2), st.sampled_from(["1", "2", "back", "new", "seed"])), max_size=16)
)
def test_no_sequence_in_three_windows_loses_a_move(tmp_path_factory, steps):
    folder = tmp_path_factory.mktemp("windows")
    windows, played = [Window(folder, options={"size": 52}) for _ in range(3)], set()
    for number, step in steps:
        window = windows[number]
        if step == "back":
            window.come_back()
        elif step in ("new", "seed"):
            seed = 1 if step == "seed" else None
            window.take(opening.stored_or_new(window.storage, SOLO, seed, {"size": 52}, fresh=True))
        else:
            played.add((window.play(step).match.seed, "".join(window.match.moves)))
    found = [saves.read(path) for path in folder.rglob("*.sidedeck")]
    for seed, moves in played:
        assert any(each.seed == seed and "".join(each.moves).startswith(moves) for each in found)
