"""The real helper processes, on stand-ins for PyObjC."""

import json
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from sidedeck import Problem
from sidedeck.desktop.chord import Chord, Chords
from sidedeck.desktop.interface import MenuItem, TrayIcon
from sidedeck.desktop.macos import MacOS
from sidedeck.desktop.macos.keys import FLAGS
from sidedeck.ui.art import icon
from tests.support.desktop import wait_for

DOWN, UP, TIMED_OUT = 10, 11, 0xFFFFFFFE
CHORDS = Chords(Chord.parse("Ctrl+Alt+B"), Chord.parse("F9"))


@pytest.fixture(autouse=True)
def stand_ins(monkeypatch, tmp_path, tmp_path_factory):
    monkeypatch.syspath_prepend(Path(__file__).with_name("stand_ins"))
    monkeypatch.setenv("KEYS", "[]")
    for name in "XDG_RUNTIME_DIR", "LOCALAPPDATA":  # so that a copy which the user is running is not hidden
        monkeypatch.setenv(name, str(tmp_path_factory.mktemp("r")))
    monkeypatch.setenv("PASSED", str(tmp_path / "passed"))


def test_the_chord_is_heard_and_swallowed_also_after_the_tap_timed_out(monkeypatch, tmp_path):
    b = {"code": 11, "types": "b", "flags": FLAGS["Ctrl"] | FLAGS["Alt"]}
    press = [b | {"kind": DOWN}, b | {"kind": DOWN, "repeat": 1}, b | {"kind": UP}]
    f9 = {"kind": DOWN, "code": 0x65, "flags": 0, "types": ""}
    plain = [event | {"flags": 0} for event in press]
    monkeypatch.setenv("KEYS", json.dumps([*press, *plain, {"kind": TIMED_OUT}, *press, f9]))
    presses, passed = [], tmp_path / "passed"
    with closing(MacOS().hotkey(CHORDS, presses.append)) as hotkey:
        assert hotkey.keys == "Ctrl+Option+B"
        assert (
            json.loads(wait_for(lambda: passed.exists() and passed.read_bytes()))
            == [0] * 3 + [1] * 3 + [0] * 4
        )
    assert (presses, hotkey.keys) == (["toggle", "toggle", "hide", "changed"], "")


def test_a_missing_permission_is_explained(monkeypatch):
    monkeypatch.setenv("UNTRUSTED", "1")
    with pytest.raises(Problem, match="Privacy & Security > Accessibility"):
        MacOS().hotkey(CHORDS, print)


def test_a_key_that_a_mac_lacks():
    with pytest.raises(Problem, match="no Pause key"):
        MacOS().hotkey(Chords(Chord.parse("Pause")), print)


def test_a_listener_that_dies_is_no_hotkey(monkeypatch, tmp_path):
    (tmp_path / "Quartz.py").write_bytes(b"raise ImportError")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(Problem, match="did not start"):
        MacOS().hotkey(CHORDS, print)


def test_the_dock_and_the_application_menu_reach_the_program(root):
    asked = []
    MacOS().adopt(root, *(partial(asked.append, name) for name in ("show", "hide", "settings", "quit")))
    for command in "ReopenApplication", "OnHide", "ShowPreferences", "Quit":
        root.tk.call(f"::tk::mac::{command}")
    assert asked == ["show", "hide", "settings", "quit"]
    assert root["menu"]


def test_the_menu_follows_changes_and_reports_choices():
    chosen = []
    groups = [[MenuItem("Quit", lambda: chosen.append("quit"))], [MenuItem("Sound", print, False)]]
    with closing(MacOS().tray(None, TrayIcon("Sidedeck", icon, print, lambda: groups))) as tray:
        wait_for(lambda: tray.visible)
        groups[1] = [MenuItem("Sound ♠", lambda: chosen.append("sound"), True)]
        tray.refresh()
        assert wait_for(lambda: chosen) == ["sound"]
    assert not tray.visible
