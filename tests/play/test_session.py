"""A match with its autosave, earlier games, statistics and bots, and no Tk."""

import os
import shutil
from contextlib import closing
from itertools import count
from queue import SimpleQueue
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sidedeck import Match
from sidedeck.play import bot_turns, earlier, files, opening, saves
from sidedeck.play.earlier import EarlierGames
from sidedeck.play.session import Session
from sidedeck.play.steps import finish
from sidedeck.play.storage import Storage
from tests.support.heap import HEAP, SOLO, Dice, Heap

DICE = SOLO._replace(rules="tests.support.heap:Dice")
RELEASED = """{"sidedeck":1,"game":"heap","version":1,"options":{"size":9},"seed":4,"lines":1}
["move","2"]
["move","3"]
"""


class Window:
    """What a window does with a session: it saves after every action."""

    def __init__(self, folder, game=SOLO, **request):
        self.storage, self.game = Storage(folder), game
        self.posted, self.timers, self.waits = SimpleQueue(), [], []
        self.session = None
        self.take(opening.stored_or_new(self.storage, game, **request))

    def take(self, steps):
        autosave = finish(steps)
        if self.session:
            self.session.close()
        self.session = Session(self.game, self.storage, autosave, (), self.posted.put, self._after)
        self.match = self.session.match
        self.session.save()
        return self

    def _after(self, seconds, call):
        self.timers.append(call)
        self.waits.append(seconds)
        return SimpleNamespace(cancel=lambda: call in self.timers and self.timers.remove(call))

    def play(self, *moves, outcome=None):
        for move in moves:
            self.session.play(move, 0, by_person=True)
            if outcome:
                self.session.record(outcome, "")
            self.session.save()
        return self

    def undo(self):
        self.session.undo(lambda seat: True)
        self.session.save()
        return self

    def come_back(self):
        if path := self.session.newer_autosave(True, lambda header: True):
            self.take(opening.from_storage(self.storage, self.game, path))
        return self


def autosave(folder):
    return folder / "saves/heap.sidedeck"


def kept(folder):
    """The moves of the autosave, and of each earlier game."""
    games = EarlierGames(autosave(folder)).newest_first()
    return "".join(saves.read(autosave(folder)).moves), sorted(
        "".join(saves.read(g.path).moves) for g in games
    )


def stored(folder, text):
    autosave(folder).parent.mkdir(exist_ok=True)
    autosave(folder).write_bytes(text.encode())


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


# Results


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


# The autosave


@given(st.lists(st.sampled_from(["roll", "wait", "undo", "note", "record"]), max_size=30), st.integers())
def test_the_autosave_always_opens_as_the_match(tmp_path_factory, steps, seed):
    shutil.rmtree(folder := tmp_path_factory.getbasetemp() / "always", ignore_errors=True)
    window = Window(folder, DICE, seed=seed)
    match = window.match
    for number, step in enumerate(steps):
        if step == "note":
            match.notes["name"] = f'[{number}] "é"\n'
        elif step == "record":
            match.record("won", "")
        elif step != "undo":
            match.play(step)
        elif match.moves:
            match.undo()
        window.session.save()
        opened = Match.open("heap", Dice, autosave(folder))
        assert (opened.saved, opened.state) == (match.saved, match.state)


def test_a_long_match_appends_and_stays_small(tmp_path, monkeypatch):
    window, rewrites, write = Window(tmp_path, DICE).play("roll"), [], saves.write
    monkeypatch.setattr(saves, "write", lambda *given, **named: rewrites.append(write(*given, **named)))
    window.play(*["roll"] * 8000)
    assert len(rewrites) == 1
    assert autosave(tmp_path).stat().st_size < 260_000
    assert Match.open("heap", Dice, autosave(tmp_path)).state == window.match.state


def test_damaged_autosaves_are_each_set_aside(tmp_path):
    for text in ("first", "second"):
        stored(tmp_path, text)
        assert "is kept as" in Window(tmp_path).storage.notices.take()[0]
    assert [path.read_text() for path in sorted(tmp_path.glob("saves/*damaged*"))] == ["first", "second"]


def test_a_torn_last_line_loses_only_that_move(tmp_path):
    stored(tmp_path, RELEASED[:-5])
    window = Window(tmp_path)
    assert window.match.moves == ["2"]
    assert "goes on from" in window.storage.notices.take()[0]


class Newer(Heap):
    version = 2

    @classmethod
    def migrate(cls, saved):
        return 1 / 0


def test_a_save_that_a_faulty_migration_cannot_read_is_kept_and_the_fault_logged(tmp_path):
    stored(tmp_path, RELEASED)
    window = Window(tmp_path, SOLO._replace(rules=f"{__name__}:Newer"))
    assert (tmp_path / "saves/heap.unread-1.sidedeck").read_bytes() == RELEASED.encode()
    assert "ZeroDivisionError" in (tmp_path / "logs/heap.log").read_text()
    assert "heap.log" in window.storage.notices.take()[0]


def test_a_full_disk_is_reported_once_and_loses_nothing(tmp_path, full_disk):
    stored(tmp_path, RELEASED)
    window = Window(tmp_path)
    with full_disk():
        window.play("1", "1", outcome="won")
    (notice,) = window.storage.notices.take()
    assert "No space left" in notice
    assert kept(tmp_path) == ("23", [])
    window.session.save()
    assert kept(tmp_path) == ("2311", [])


# Bots


def test_a_bot_sees_its_seat_and_legal_moves_and_waits_while_it_is_held(tmp_path):
    window = Window(tmp_path, HEAP._replace(bot="tests.support.heap:Reporter"), options={"size": 3}).play("1")
    session, moves = window.session, []
    session.resume()
    session.bots.prompt({}, lambda: 0, moves.append)
    window.posted.get(timeout=60)()
    session.bots.prompt({}, lambda: None, moves.append)
    assert window.timers == []
    session.bots.prompt({}, lambda: 0, moves.append)
    window.timers.pop()()
    session.close()
    assert moves == ["1 ['1', '2']"]


def test_a_bots_delay_counts_from_showing_and_includes_its_thinking(tmp_path, monkeypatch):
    now = SimpleNamespace(seconds=0)
    monkeypatch.setattr(bot_turns, "monotonic", lambda: now.seconds)
    window = Window(tmp_path, HEAP._replace(bot="tests.support.heap:Reporter")).play("1")
    with closing(window.session) as session:
        session.bots.prompt({}, lambda: 8, print)
        now.seconds = 100
        session.resume()
        window.posted.get(timeout=60)()
        now.seconds = 103
        session.bots.prompt({}, lambda: 8, print)
        session.pause()
        now.seconds = 200
        session.resume()
    assert (window.waits, len(window.timers)) == ([5, 8], 1)


def pondering(folder, settings):
    """A window in which seat 1 has been asked to ponder."""
    window = Window(folder, HEAP._replace(bot="tests.support.heap:Ponderer"))
    window.session.resume()
    for _ in range(2):  # once for each frame
        window.session.bots.ponder(1, settings)
    window.timers.pop()()
    window.posted.get(timeout=60)()
    assert window.timers == []
    return window


def reply(window, settings):
    moves = []
    with closing(window.play("1").session) as session:
        session.bots.prompt(settings, lambda: 0, moves.append)
        window.posted.get(timeout=60)()
        session.bots.prompt(settings, lambda: 0, moves.append)
        window.timers.pop()()
    return moves


def test_a_bot_ponders_with_the_luck_of_its_next_move_and_stops_to_make_it(tmp_path):
    assert reply(pondering(tmp_path, {}), {}) == ["1 True"]


def test_pondering_ends_with_hiding_and_begins_again_with_showing(tmp_path):
    window = pondering(tmp_path, {})
    window.session.pause()
    window.posted.get(timeout=60)()  # the news that its process has ended
    assert window.timers == []
    window.session.resume()
    window.timers.pop()()
    window.posted.get(timeout=60)()
    assert reply(window, {}) == ["1 True"]


def test_a_fault_in_pondering_is_reported(tmp_path):
    with pytest.raises(RuntimeError, match="Lost in thought"):
        reply(pondering(tmp_path, {"fails": True}), {"fails": True})
