import errno
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sidedeck import Match, Option, Problem
from sidedeck.play import files, saves
from sidedeck.play.autosave import Autosave
from sidedeck.play.statistics import Statistics
from sidedeck.play.storage import Storage
from tests.support.heap import Heap

CLEAN = """{"sidedeck":1,"game":"g","version":1,"options":{"size":9},"seed":4,"lines":2}
["note","name","Zoë"]
["move","2"]
["move","3"]
"""


def full(*_, **__):
    raise OSError(errno.ENOSPC, "No space left on device")


def opened(folder, content):
    path = folder / "mine.sidedeck"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return Match.open("g", Heap, path)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.strip(),
        "\n" + CLEAN.replace("\n", " \n\n"),
    ],
)
def test_a_save_opens_however_an_editor_stored_it(tmp_path, text):
    match = opened(tmp_path, text)
    assert (len(match.state.cards), match.notes["name"]) == (4, "Zoë")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a saved game"),
        (b"\xff\xfe\x00junk", "not a saved game"),
        ("[" * 100_000, "not a saved game"),
        (CLEAN.replace('"sidedeck":1', '"sidedeck":2'), "newer version of Sidedeck"),
        (CLEAN.replace('"version":1', '"version":2'), "newer version of this game"),
        (CLEAN.replace('"g"', '"bridge"'), "a game of bridge"),
        (CLEAN.replace('"2"', '"7"'), "cannot take 7"),
        (CLEAN.replace('["move","2"]', "oops"), "line 3"),
        (CLEAN.replace('"size":9', '"size":99'), "from 1 to 52"),
        (CLEAN[: CLEAN.index('["move"')], "end is missing"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) and value.isprintable() else "file",
)
def test_a_bad_file_is_refused_by_name_and_cause(tmp_path, content, cause):
    with pytest.raises(Problem, match=f"mine.sidedeck .*{cause}"):
        opened(tmp_path, content)


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(saves.LIMIT + 1)
    with pytest.raises(Problem, match="over 20 MB"):
        saves.read(tmp_path / "huge")


@settings(max_examples=300)
@given(st.integers(0, len(CLEAN)), st.integers(0, 6), st.text('[]{}",:0123-.e\nnul\x00', max_size=4))
def test_a_mangled_save_opens_to_a_real_position_or_is_refused(tmp_path_factory, at, cut, junk):
    with suppress(Problem):
        match = opened(tmp_path_factory.getbasetemp(), CLEAN[:at] + junk + CLEAN[at + cut :])
        assert len(match.state.cards) + sum(map(int, match.moves)) == match.rules.options["size"]


def stored(folder, text):
    storage = Storage(folder)
    storage.autosave("g").parent.mkdir(exist_ok=True)
    storage.autosave("g").write_bytes(text.encode())
    return storage, Autosave(storage, "g")


def test_damaged_autosaves_are_each_set_aside(tmp_path):
    for text in ("first", "second"):
        storage, autosave = stored(tmp_path, text)
        assert autosave.resume(Heap) is None
        assert "is kept as" in storage.notices[0]
        autosave.keep(Match("g", Heap()))
    assert [path.read_text() for path in sorted(tmp_path.glob("saves/*damaged*"))] == ["first", "second"]


def test_a_torn_last_line_loses_only_that_move(tmp_path):
    storage, autosave = stored(tmp_path, CLEAN[:-5])
    assert autosave.resume(Heap).moves == ["2"]
    assert "goes on from" in storage.notices[0]


def test_a_new_game_keeps_the_one_it_replaces(tmp_path):
    _, autosave = stored(tmp_path, CLEAN)
    for _ in range(2):
        autosave.keep(Match("g", Heap()))
    assert Match.open("g", Heap, tmp_path / "saves/g.previous.sidedeck").moves == ["2", "3"]


def test_a_save_that_a_faulty_migration_cannot_read_is_kept_and_the_fault_logged(tmp_path):
    storage, autosave = stored(tmp_path, CLEAN)
    assert autosave.resume(type("Newer", (Heap,), {"version": 2, "migrate": lambda saved: 1 / 0})) is None
    assert (tmp_path / "saves/g.unread-1.sidedeck").read_bytes() == CLEAN.encode()
    assert "ZeroDivisionError" in (tmp_path / "logs/g.log").read_text()
    assert "g.log" in storage.notices[0]


def test_two_windows_on_one_folder_both_count(tmp_path):
    for each in [Statistics(Storage(tmp_path), "g"), Statistics(Storage(tmp_path), "g")] * 2:
        each.record("won", "", assisted=False)
    assert list(Statistics(Storage(tmp_path), "g")) == [("", False, {"won": 4})]


def test_results_counted_while_the_disk_is_full_join_the_earlier_ones(tmp_path, monkeypatch):
    storage = Storage(tmp_path)
    Statistics(storage, "g").record("won", "", False)
    with monkeypatch.context() as patch:
        patch.setattr(files, "write_file", full)
        for _ in range(2):
            Statistics(storage, "g").record("won", "", False)
    storage.catch_up()
    assert list(Statistics(Storage(tmp_path), "g")) == [("", False, {"won": 3})]
    assert len(storage.notices) == 1


def test_a_full_disk_is_reported_once_and_loses_nothing(tmp_path, monkeypatch):
    storage, autosave = stored(tmp_path, CLEAN)
    match = autosave.resume(Heap)
    autosave.keep(match)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", full)
        for _ in range(2):
            match.play("1")
            autosave.keep(match)
    assert len(storage.notices) == 1
    assert "No space left" in storage.notices[0]
    assert Match.open("g", Heap, storage.autosave("g")).moves == ["2", "3"]
    autosave.keep(match)
    assert Match.open("g", Heap, storage.autosave("g")).moves == ["2", "3", "1", "1"]


@pytest.mark.parametrize("text", ["{", "[]", '{"alone": {"": {"won": "many"}}}'])
def test_damaged_statistics_are_set_aside(tmp_path, text):
    (tmp_path / "statistics").mkdir()
    (tmp_path / "statistics/g.json").write_text(text)
    Statistics(storage := Storage(tmp_path), "g").record("won", "Easy", assisted=True)
    assert "g.json is damaged" in storage.notices[0]
    assert (tmp_path / "statistics/g.damaged-1.json").read_text() == text
    assert list(Statistics(Storage(tmp_path), "g")) == [("Easy", True, {"won": 1})]


def test_one_bad_setting_does_not_lose_the_others(tmp_path):
    (tmp_path / "s.json").write_text('{"sound": "loud", "speed": 2}')
    store = (storage := Storage(tmp_path)).store(
        "s", [Option("sound", "Sound", True), Option("speed", "Speed", 1)]
    )
    assert dict(store) == {"sound": True, "speed": 2}
    assert "not 'loud'" in storage.notices[0]
