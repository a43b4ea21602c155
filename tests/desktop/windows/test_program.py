"""The whole program, with real keys, beside another application.

SIDEDECK_UNDER_TEST names the standalone program's sidedeck.exe, to try in its place.
"""

import ctypes
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from sidedeck.app import PANIC
from sidedeck.desktop import windows_channel
from sidedeck.desktop.windows.screen import bring_to_front, is_covered
from sidedeck.play import saves
from tests.desktop.windows.user import ALT, CTRL, ENTER, B, front, press, shown, title, user32
from tests.support.desktop import wait_for

if STANDALONE := os.getenv("SIDEDECK_UNDER_TEST"):
    COMMAND, WINDOWED = [STANDALONE], [Path(STANDALONE).with_name("sidedeckw.exe")]
else:
    COMMAND = [sys.executable, "-m", "sidedeck"]
    WINDOWED = [Path(sys.executable).with_name("pythonw.exe"), "-m", "sidedeck"]


@pytest.fixture(autouse=True)
def no_python_for_the_standalone_program(monkeypatch):
    if STANDALONE:
        monkeypatch.setenv("PATH", os.path.expandvars(r"%SystemRoot%\system32"))


def sidedeck(*words):
    return subprocess.run([*COMMAND, *words], capture_output=True, encoding="utf-8", timeout=90)


def ready():
    keys, _, tray = json.loads(windows_channel.ask("status") or "[0, 0, 0]")
    return keys == "Ctrl+Alt+B" and tray


@pytest.fixture
def resident(editor):
    """Started as the shortcuts start it, with no console and no standard streams."""
    process = subprocess.Popen([*WINDOWED, "--hidden"])
    try:
        wait_for(ready, seconds=60)
        yield
        assert sidedeck("quit").returncode == 0
        assert process.wait(20) == 0
    finally:
        process.kill()


def summon():
    windows_channel.ask('start {"hidden": true}')  # which returns once it has finished hiding
    time.sleep(PANIC)
    press(CTRL, ALT, B)


def test_the_chord_shows_and_hides_and_the_focus_goes_back(editor, resident):
    for _ in range(5):
        assert front() == editor.window
        summon()
        window = shown("Blackjack")
        press(CTRL, ALT, B)
        wait_for(lambda: front() == editor.window)
        assert not user32.IsWindowVisible(window)
        assert editor.typed() == ""


def test_the_focus_goes_back_from_the_taskbar_too(editor, resident):
    press(CTRL, ALT, B)
    window = shown("Blackjack")
    bring_to_front(user32.FindWindowW("Shell_TrayWnd", None))  # as a click in the tray does
    wait_for(lambda: front() != window)
    press(CTRL, ALT, B)
    wait_for(lambda: front() == editor.window)


def test_it_comes_over_a_full_screen_window_that_stays_on_top_and_hides_if_covered_again(editor, resident):
    def cover():
        topmost, without_focus = ctypes.c_void_p(-1), 0x10
        size = (user32.GetSystemMetrics(axis) for axis in (0, 1))
        user32.SetWindowPos(editor.window, topmost, 0, 0, *size, without_focus)

    cover()
    press(CTRL, ALT, B)
    window = shown("Blackjack")
    wait_for(lambda: not is_covered(window))
    assert user32.IsWindowVisible(window)
    cover()
    wait_for(lambda: not user32.IsWindowVisible(window))


def test_a_hand_is_dealt_from_the_keyboard(resident, tmp_path):
    def saved():
        return sum(file.stat().st_size for file in tmp_path.rglob("blackjack*") if file.is_file())

    press(CTRL, ALT, B)
    shown("Blackjack")
    before = saved()
    # The window is in front a frame before its table is mapped and can have keys.
    wait_for(lambda: saved() > before, pump=lambda: (press(ENTER), time.sleep(0.2)))


def test_commands_reach_the_resident_copy(editor, resident):
    for game, name in ("bridge", "Bridge"), ("spite_malice", "Spite"), ("blackjack", "Blackjack"):
        assert sidedeck("play", game, "--seed", "1").stderr == ""
        wait_for(lambda name=name: name in title(front()))
        assert sidedeck("toggle").returncode == 0
        wait_for(lambda: front() == editor.window)


def test_a_robot_takes_its_turn(resident, tmp_path):
    assert sidedeck("play", "bridge", "--seed", "1").stderr == ""
    shown("Bridge")
    file = tmp_path / "sidedeck/saves/bridge.sidedeck"
    wait_for(
        lambda: file.exists() and len(saves.read(file).moves) > 1,
        seconds=60,
        pump=lambda: (press(ord("P")), press(ENTER), time.sleep(0.5)),
    )


def test_doctor(editor):
    working = [line.split("works")[0].strip() for line in sidedeck("doctor").stdout.lower().splitlines()]
    assert {"display", "hotkey", "tray", "double-dummy solver", "plugins", "data folder"} <= set(working)
