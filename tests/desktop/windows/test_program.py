"""The whole program, with real keys, beside another application."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

from sidedeck.desktop import windows_channel
from sidedeck.desktop.windows.screen import bring_to_front
from tests.desktop.windows.user import ALT, CTRL, ENTER, B, front, press, title, user32
from tests.support.desktop import wait_for


def sidedeck(*words):
    return subprocess.run(
        [sys.executable, "-m", "sidedeck", *words], capture_output=True, text=True, timeout=90
    )


def ready():
    keys, _, tray = json.loads(windows_channel.ask("status") or "[0, 0, 0]")
    return keys == "Ctrl+Alt+B" and tray


@pytest.fixture
def resident(editor):
    """Started as the shortcuts start it, with no console and no standard streams."""
    process = subprocess.Popen([Path(sys.executable).with_name("pythonw.exe"), "-m", "sidedeck", "--hidden"])
    try:
        wait_for(ready, seconds=60)
        yield
        assert sidedeck("quit").returncode == 0
        assert process.wait(20) == 0
    finally:
        process.kill()


def shown(game):
    """The window is in front before it has finished taking the focus, so wait for the program too."""
    wait_for(lambda: title(front()).startswith(game))
    time.sleep(0.3)  # when X's focus follows, Wine lets go of every modifier that the real keyboard has up
    windows_channel.ask('start {"hidden": true}')
    return front()


def test_the_chord_shows_and_hides_and_the_focus_goes_back(editor, resident):
    for _ in range(5):
        assert front() == editor.window
        press(CTRL, ALT, B)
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


def test_doctor(editor):
    working = [line.split("works")[0].strip() for line in sidedeck("doctor").stdout.lower().splitlines()]
    assert {"display", "hotkey", "tray", "double-dummy solver", "plugins", "data folder"} <= set(working)
