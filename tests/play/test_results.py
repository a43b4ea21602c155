"""Each result is counted once in the statistics."""

from itertools import count

import pytest

from sidedeck.play import files, opening, saves
from tests.play.window import DICE, RELEASED, Window, autosave
from tests.support.heap import SOLO


def test_an_undo_takes_a_result_back_even_after_resuming(tmp_path):
    Window(tmp_path).play("1", outcome="won").play("2", outcome="won")
    window = Window(tmp_path).undo()
    assert window.session.statistics == [("", False, {"won": 1})]
    window.play("3", outcome="lost")
    assert Window(tmp_path).session.statistics == [("", False, {"won": 1}), ("", True, {"lost": 1})]


def test_a_result_is_taken_back_once_from_a_save_that_is_opened_twice(tmp_path):
    window = Window(tmp_path).play("1", "1", outcome="won")
    window.match.save(mine := tmp_path / "mine.sidedeck")
    for _ in range(2):
        window.take(opening.from_file(window.storage, SOLO, mine)).undo()
    assert window.session.statistics == [("", False, {"won": 1})]


def test_a_game_that_is_finished_from_two_copies_counts_once(tmp_path):
    window = Window(tmp_path, seed=1).play("1")
    window.match.save(mine := tmp_path / "mine.sidedeck")
    window.play("1", outcome="lost")
    window.take(opening.from_file(window.storage, SOLO, mine)).play("2", outcome="lost")
    window.undo().play("3", outcome="won")
    assert window.session.statistics == [("", False, {"lost": 1})]
    window.play("1", outcome="won")  # the round after it
    again = Window(tmp_path, seed=1).play("1").play("1", outcome="lost")  # the same deal, but a new game
    assert again.session.statistics == [("", False, {"lost": 2, "won": 1})]


def test_a_rubber_counts_once_however_many_hands_each_copy_takes(tmp_path):
    window = Window(tmp_path, DICE).play("roll", outcome="won")
    window.match.save(mine := tmp_path / "mine.sidedeck")
    for _ in range(2):
        window.take(opening.from_file(window.storage, DICE, mine)).play("roll", "roll", outcome="won")
        window.session.record("won", "Rubbers")
        window.session.save()
    assert window.session.statistics == [("", False, {"won": 4}), ("Rubbers", False, {"won": 1})]


def test_a_released_save_that_is_finished_twice_counts_once(tmp_path):
    (mine := tmp_path / "mine.sidedeck").write_text(RELEASED)
    window = Window(tmp_path)
    for _ in range(2):
        window.take(opening.from_file(window.storage, SOLO, mine)).play("1", outcome="won")
    assert window.session.statistics == [("", False, {"won": 1})]


def test_totals_are_added_once_and_taken_back_as_results_are(tmp_path):
    window = Window(tmp_path).play("1")
    window.match.save(mine := tmp_path / "mine.sidedeck")
    for _ in range(2):
        window.take(opening.from_file(window.storage, SOLO, mine)).play("1")
        window.session.add_to_totals({"money": -2.5, "turns": 1})
        assert window.session.totals == {"money": -2.5, "turns": 1}
        window.session.save()
    window.play("1").session.add_to_totals({"money": 10})
    window.session.save()
    assert (Window(tmp_path).session.totals, window.session.statistics) == ({"money": 7.5, "turns": 1}, [])
    assert Window(tmp_path).undo().session.totals == {"money": -2.5, "turns": 1}


def test_several_counts_in_one_move_are_each_made_once(tmp_path):
    window = Window(tmp_path).play("1")
    window.match.save(mine := tmp_path / "mine.sidedeck")
    for _ in range(2):
        session = window.take(opening.from_file(window.storage, SOLO, mine)).play("1").session
        for _ in range(3):
            session.add_to_totals({"money": 1})
            session.record("won", "")
        session.save()
    assert (session.totals, session.statistics) == ({"money": 3}, [("", False, {"won": 3})])


@pytest.mark.parametrize("amounts", [{"a": float("nan")}, {"a": "1"}, {1: 1}])
def test_what_would_damage_the_totals_is_refused(tmp_path, amounts):
    with pytest.raises(ValueError, match="finite numbers"):
        Window(tmp_path).session.add_to_totals(amounts)


class Killed(BaseException):
    pass


@pytest.mark.parametrize("writes", range(4))
@pytest.mark.parametrize("then", [{}, {"fresh": True}])
def test_a_kill_between_any_two_writes_counts_a_round_once(tmp_path, monkeypatch, writes, then):
    window, calls = Window(tmp_path, DICE, seed=1).play("roll", outcome="won"), count()

    def mortal(write):
        def dying(*arguments, **keywords):
            if next(calls) >= writes:
                raise Killed
            return write(*arguments, **keywords)

        return dying

    with monkeypatch.context() as patch:
        patch.setattr(files, "write_file", mortal(files.write_file))
        patch.setattr(saves, "append", mortal(saves.append))
        try:
            window.play("roll", outcome="won")
        except Killed:
            assert writes < 3
    rounds = 1 if writes == 0 else 2
    assert saves.read(autosave(tmp_path)).draws == 1 + rounds
    assert Window(tmp_path, DICE, **then).session.statistics == [("", False, {"won": rounds})]


def test_results_wait_in_the_autosave_while_the_statistics_cannot_be_written(tmp_path):
    (blocker := tmp_path / "statistics").touch()
    Window(tmp_path).play("1", "1", outcome="won")
    blocker.unlink()
    Window(tmp_path)
    assert Window(tmp_path, fresh=True).session.statistics == [("", False, {"won": 2})]
