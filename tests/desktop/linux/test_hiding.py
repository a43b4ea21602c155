"""It always hides, and shows only when that is safe. benchmarks/boss_key.py has the timings."""

import os
import signal
import time
from contextlib import closing
from unittest import mock

import pytest
from Xlib import X

from sidedeck.desktop import GUARD, unix_channel
from tests.audio.studio import Studio
from tests.desktop.linux.office import BOSS_KEY
from tests.support.desktop import wait_for
from tests.support.plugins import GOOD, install


@pytest.mark.parametrize(
    ("hang", "hide", "end"), [("w", "hide", "SIGTERM"), ("u", "chord", "SIGTERM"), ("r", "toggle", "quit")]
)
def test_a_game_that_hangs_for_ever_is_hidden_silenced_and_ended(office, hang, hide, end):
    studio = Studio(office.home)
    office.env |= studio.environment
    office.settings(sound=True)
    try:
        studio.plug_in()
        app = office.launch_hung_game()
        office.press("t")
        studio.wait_for_sound()
        office.hang(hang)
        office.press(BOSS_KEY) if hide == "chord" else office.start(*office.command, hide)
        office.wait_hidden()
        wait_for(lambda: not any(studio.roll(0.1)), seconds=5)
    finally:
        studio.unplug()
    assert app.poll() is None
    if end == "quit":
        assert office.sidedeck("quit").returncode == 0
    else:
        app.send_signal(signal.SIGTERM)
    app.wait(10)
    wait_for(lambda: not office.family())


@pytest.mark.parametrize("hang", ["s", "c"])
def test_a_game_that_recovers_stays_hidden_despite_panic_and_returns_to_its_place(office, hang):
    office.launch_hung_game()
    place = office.place()
    office.hang(hang)
    office.press(BOSS_KEY)
    office.wait_hidden()
    office.press(BOSS_KEY, BOSS_KEY)
    wait_for(lambda: office.family() == [office.app.pid])
    office.catch_up()
    assert not office.on_screen()
    office.summon()
    assert office.place() == place


WIDGET_GAME = """
import time, tkinter
from pathlib import Path

def fill(frame):
    def hang(_):
        Path.home().joinpath("hung").touch()
        while Path.home().joinpath("hung").exists():
            time.sleep(0.01)

    tkinter.Toplevel(frame, class_="Scores")
    frame.bind_all("h", hang)
"""


def test_the_other_windows_of_a_hung_widget_game_go_and_return_with_it(office):
    install(
        office.home, "scores", GOOD.format('Game("scores", "S", widget="plug_scores:fill")') + WIDGET_GAME
    )
    office.env["PYTHONPATH"] = str(office.home)
    office.launch("--hidden", "play", "scores")
    office.sidedeck("show")
    office.wait_guarded()
    wait_for(lambda: office.on_screen("Scores"))
    office.hang("h")
    office.press(BOSS_KEY)
    wait_for(lambda: not (office.on_screen() or office.on_screen("Scores")))
    (office.home / "hung").unlink()
    office.calm_down()
    office.press(BOSS_KEY)
    wait_for(lambda: office.on_screen() and office.on_screen("Scores"))


def test_the_guard_waits_for_the_channel_of_one_that_is_slow_to_die(office):
    with mock.patch.dict(os.environ, office.env):
        predecessor = unix_channel.acquire(GUARD)
    with closing(predecessor):
        office.launch()
        wait_for(lambda: len(office.family()) > 1)
        time.sleep(1)
    office.wait_guarded()


def test_a_panicked_second_press_does_not_show(office):
    office.launch()
    office.press(BOSS_KEY, BOSS_KEY)
    office.wait_hidden()
    office.catch_up()
    assert not office.on_screen()
    office.summon()


def test_the_second_key_only_hides(office):
    office.settings(hide_key="F9")
    office.launch()
    office.press("F9")
    office.wait_hidden()
    office.calm_down()
    office.press("F9")
    assert office.typed() == []
    office.catch_up()
    assert not office.on_screen()
    office.summon()


def test_a_second_key_that_is_taken_does_not_cost_the_hotkey(office):
    office.settings(hide_key="Alt+Tab")
    office.launch()
    assert office.status()[:2] == ["Ctrl+Alt+B", "Alt+Tab is taken by another program."]


def test_under_a_screen_locker_the_chord_only_hides(office):
    office.launch()
    locker = office.root.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, X.CurrentTime)
    assert locker == X.GrabSuccess
    office.press(BOSS_KEY)
    wait_for(lambda: not office.on_screen())
    office.calm_down()
    office.press(BOSS_KEY)
    time.sleep(0.2)
    office.catch_up()
    assert not office.on_screen()
    office.x.ungrab_keyboard(X.CurrentTime)
    office.summon()


def test_minimising_hides_only_while_there_is_a_way_back(office):
    office.launch()
    office.ask_manager(office.taskbar()["Sidedeck"], "WM_CHANGE_STATE", 3)
    office.wait_hidden()
    office.sidedeck("quit")

    office.launch("--hotkey", "F19")
    office.ask_manager(office.taskbar()["Sidedeck"], "WM_CHANGE_STATE", 3)
    wait_for(lambda: not office.on_screen())
    time.sleep(0.2)
    office.catch_up()
    assert "Sidedeck" in office.taskbar()


def test_it_comes_over_a_full_screen_window_that_stays_on_top(office):
    editor = office.taskbar()["Editor"]
    states = (office.x.get_atom(f"_NET_WM_STATE_{name}") for name in ("FULLSCREEN", "ABOVE"))
    office.ask_manager(editor, "_NET_WM_STATE", 1, *states)
    wait_for(lambda: office.place(editor)[2] == 1280)
    office.launch("--hidden")
    office.summon()
    window = office.taskbar()["Sidedeck"]
    wait_for(lambda: office.property(office.root, "_NET_CLIENT_LIST_STACKING")[-1] == window.id)
    office.press(BOSS_KEY)
    office.wait_hidden()


def test_it_gives_the_keys_back_if_it_cannot_be_seen(office):
    office.launch()
    office.root.create_window(0, 0, 1280, 900, 0, X.CopyFromParent, override_redirect=True).map()
    office.x.sync()
    office.wait_hidden()


def test_hiding_when_the_focus_goes_with_no_tray_icon_meanwhile(office):
    office.start("trayer")
    office.settings(hide_unfocused=True, tray_hidden=False)
    office.launch()
    wait_for(lambda: office.on_screen("SidedeckTray"))
    office.root.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, X.CurrentTime)  # as Alt+Tab does
    time.sleep(0.2)
    office.catch_up()
    assert office.on_screen()
    office.ask_manager(office.taskbar()["Editor"], "_NET_ACTIVE_WINDOW", 2)
    office.x.ungrab_keyboard(X.CurrentTime)
    office.wait_hidden()
    wait_for(lambda: not office.on_screen("SidedeckTray"))
    office.summon()
    wait_for(lambda: office.on_screen("SidedeckTray"))


def test_with_no_hotkey_the_tray_icon_stays(office):
    office.start("trayer")
    office.settings(tray_hidden=False)
    office.launch("--hidden", "--hotkey", "F19")
    wait_for(lambda: office.on_screen("SidedeckTray"))
