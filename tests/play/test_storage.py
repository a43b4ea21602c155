import json
import subprocess
import sys

import pytest

from sidedeck import Option
from sidedeck.play.saves import Count
from sidedeck.play.statistics import Statistics
from sidedeck.play.storage import Storage


def win(storage, category="", assisted=False):
    Statistics(storage, "g").add([Count.new("won", category, assisted)])


def rows(folder):
    return Statistics(Storage(folder), "g").rows()


def test_two_windows_keep_each_others_settings(tmp_path):
    first, second = (Storage(tmp_path).store("s") for _ in range(2))
    first["sound"] = True
    second["deck"] = "four"
    first["look"] = "plain"
    second.refresh()
    assert dict(first) == dict(second) == {"sound": True, "deck": "four", "look": "plain"}


def test_processes_that_write_at_once_lose_nothing(tmp_path):
    script = """
import pathlib, sys
from sidedeck.play.saves import Count
from sidedeck.play.statistics import Statistics
from sidedeck.play.storage import Storage
statistics = Statistics(Storage(pathlib.Path(sys.argv[1])), "g")
print(flush=True)
sys.stdin.read()
for _ in range(100):
    statistics.add([Count.new("won", "", False)])
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", script, tmp_path], **pipes) for _ in range(2)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.close()
    for writer in writers:
        with writer:
            assert writer.wait() == 0
    assert rows(tmp_path) == [("", False, {"won": 200})]


def test_what_a_full_disk_held_back_joins_what_others_wrote_meanwhile(tmp_path, full_disk):
    storage = Storage(tmp_path)
    win(storage)
    with full_disk():
        win(storage)
        win(storage)
    win(Storage(tmp_path))
    storage.save_again()
    assert rows(tmp_path) == [("", False, {"won": 4})]
    assert len(storage.notices.take()) == 1


def test_an_override_is_not_saved_and_ends_when_the_value_is_set(tmp_path):
    store = Storage(tmp_path).store("s", [Option("sound", "Sound", False)])
    store.override({"sound": True})
    store["other"] = 1
    assert (store["sound"], json.loads((tmp_path / "s.json").read_text())) == (True, {"other": 1})
    store["sound"] = False
    assert store["sound"] is False


@pytest.mark.parametrize("text", ["{", "[]", '{"alone": {"": {"won": "many"}}}'])
def test_damaged_statistics_are_set_aside(tmp_path, text):
    (tmp_path / "statistics").mkdir()
    (tmp_path / "statistics/g.json").write_text(text)
    win(storage := Storage(tmp_path), "Easy", assisted=True)
    assert "g.json is damaged" in storage.notices.take()[0]
    assert (tmp_path / "statistics/g.damaged-1.json").read_text() == text
    assert rows(tmp_path) == [("Easy", True, {"won": 1})]


def test_the_released_statistics_are_added_to(tmp_path):
    (tmp_path / "statistics").mkdir()
    (tmp_path / "statistics/g.json").write_text('{"alone": {"": {"won": 7}}, "assisted": {"A": {"lost": 2}}}')
    win(Storage(tmp_path))
    assert rows(tmp_path) == [("", False, {"won": 8}), ("A", True, {"lost": 2})]


def test_one_bad_setting_does_not_lose_the_others(tmp_path):
    (tmp_path / "s.json").write_text('{"sound": "loud", "speed": 2}')
    storage = Storage(tmp_path)
    store = storage.store("s", [Option("sound", "Sound", True), Option("speed", "Speed", 1)])
    assert dict(store) == {"sound": True, "speed": 2}
    assert "not 'loud'" in storage.notices.take()[0]
