"""The autosave always opens, and what cannot be opened is kept."""

import shutil

from hypothesis import given
from hypothesis import strategies as st

from sidedeck import Match
from sidedeck.play import saves
from tests.play.window import DICE, RELEASED, Window, autosave, kept, stored
from tests.support.heap import SOLO, Dice, Heap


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
