"""The resident program as a process: its three ways out, its commands, and its window."""

import json
import os
import random
import signal
import time
from pathlib import Path

import pytest
from Xlib import X, Xatom

from sidedeck.play import saves
from tests.desktop.linux import soak
from tests.desktop.linux.office import BOSS_KEY, SIDEDECK
from tests.support.desktop import wait_for
from tests.support.plugins import install


def test_commands_reach_the_running_copy(office):
    app = office.launch()
    assert office.title() == "Blackjack – Sidedeck"
    assert office.place()[2:] == (960, 648)
    wait_for(lambda: office.property(office.taskbar()["Sidedeck"], "_NET_WM_ICON"))
    assert office.sidedeck("toggle").returncode == 0
    office.wait_hidden()

    refused = office.sidedeck("play", "blackjack", "missing.sidedeck")
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "missing.sidedeck" in refused.stderr
    assert office.on_screen() == []

    assert office.sidedeck("--hotkey", "ctrl+f8", "play", "spite_malice", "--seed", "7").returncode == 0
    office.wait_shown()
    assert office.title() == "Spite and Malice – Sidedeck"
    office.press("Control_L+F8")
    office.wait_hidden()
    office.press(BOSS_KEY)
    assert office.typed() == ["b"]
    assert office.settings() == {}, "--hotkey is for one run"

    assert office.sidedeck().returncode == 0
    office.wait_shown()
    assert office.title() == "Spite and Malice – Sidedeck"
    assert office.sidedeck("quit").returncode == 0
    assert office.status() == ["", "", False]
    assert app.wait(20) == 0


def test_of_copies_that_start_together_one_stays(office):
    copies = [office.start(SIDEDECK, "--hidden") for _ in range(3)]
    wait_for(lambda: [copy.poll() for copy in copies].count(0) == 2)
    assert wait_for(lambda: office.status()[0]) == "Ctrl+Alt+B"


@pytest.mark.parametrize("way", ["SIGTERM", "SIGINT", "Ctrl+Q"])
def test_quitting_leaves_nothing(office, way):
    app = office.launch("toggle")
    office.press("Return")
    wait_for(lambda: office.saved().moves)
    office.press("Control_L+q") if way == "Ctrl+Q" else app.send_signal(getattr(signal, way))
    assert app.wait(20) == 0
    wait_for(lambda: not office.family())
    office.wait_hidden()
    office.press(BOSS_KEY)
    assert office.typed() == ["b"]
    assert office.errors() == ""


def test_hidden_it_never_wakes(office):
    office.start("trayer")
    office.start_bus()
    office.launch()
    office.press("Return")
    office.press(BOSS_KEY)
    office.wait_hidden()

    def asleep():
        before = office.wakings()
        time.sleep(1.1)
        return office.wakings() == before

    wait_for(asleep, seconds=8)


def test_the_close_button_hides_only_while_there_is_a_way_back(office):
    app = office.launch()
    office.ask_manager(office.taskbar()["Sidedeck"], "_NET_CLOSE_WINDOW")
    office.wait_hidden()
    assert office.status()[0] == "Ctrl+Alt+B"
    office.sidedeck("quit")

    app = office.launch("--hotkey", "F19")
    office.ask_manager(office.taskbar()["Sidedeck"], "_NET_CLOSE_WINDOW")
    assert app.wait(20) == 0


def test_a_taken_chord_is_explained_and_another_can_be_pressed(office):
    office.launch("--hotkey", "Alt+Tab")  # which openbox holds
    wait_for(lambda: "Alt+Tab is taken by another program" in office.errors())
    office.press("Return")
    office.press("Control_L+Shift_L+F7")
    wait_for(lambda: office.settings().get("hotkey") == "Ctrl+Shift+F7")
    office.press("Control_L+Shift_L+F7")
    office.wait_hidden()
    office.sidedeck("quit")
    office.launch("--hidden")
    assert office.status()[0] == "Ctrl+Shift+F7"


def test_the_window_returns_to_where_it_was(office):
    def again():
        office.calm_down()
        office.press(BOSS_KEY)
        office.wait_hidden()
        office.summon()

    def maximise(on):
        sides = (office.x.get_atom(f"_NET_WM_STATE_MAXIMIZED_{side}") for side in ("VERT", "HORZ"))
        office.ask_manager(office.taskbar()["Sidedeck"], "_NET_WM_STATE", on, *sides)
        wait_for(lambda: (office.place()[2] == 1280) == on)

    office.launch()
    office.taskbar()["Sidedeck"].configure(x=500, y=300, width=700, height=500)
    moved = wait_for(lambda: (place := office.place())[2:] == (700, 500) and place)
    again()
    assert office.place() == moved

    maximise(True)
    again()
    wait_for(lambda: office.place()[2] == 1280)
    maximise(False)
    wait_for(lambda: office.place() == moved)

    office.calm_down()
    office.sidedeck("quit")
    office.launch()
    assert office.place() == moved


def test_the_window_leaves_a_monitor_that_has_gone(office):
    office.run("xrandr", "--setmonitor", "laptop", "660/200x500/150+0+0", "screen")
    office.run("xrandr", "--setmonitor", "desk", "620/200x900/250+660+0", "none")
    (folder := office.home / ".config/sidedeck").mkdir(parents=True)
    (folder / "window.json").write_text(json.dumps({"place": "640x440+630+400"}))
    office.launch()
    assert office.place()[0] >= 630
    office.press(BOSS_KEY)
    office.wait_hidden()
    office.run("xrandr", "--delmonitor", "desk")
    office.summon()
    x, y, width, height = office.place()
    assert x + width <= 660
    assert y + height <= 500


def test_on_another_workspace_the_chord_brings_it_here(office):
    office.launch()
    office.ask_manager(office.taskbar()["Sidedeck"], "_NET_WM_DESKTOP", 1)
    wait_for(lambda: not office.on_screen() and office.focus() == "Editor")
    office.summon()
    assert office.on_screen("Editor")


@pytest.mark.parametrize("name", ["_NET_WM_DESKTOP", "_NET_WM_STATE"])
def test_a_window_that_is_out_of_sight_but_mapped_is_shown_and_not_hidden(office, name):
    """As GNOME and Plasma leave it."""
    office.launch()
    office.click(60, 80)
    wait_for(lambda: office.focus() == "Editor")
    value = 1 if name == "_NET_WM_DESKTOP" else office.x.get_atom("_NET_WM_STATE_HIDDEN")
    window, atom = office.taskbar()["Sidedeck"], office.x.get_atom(name)
    window.change_property(atom, window.get_full_property(atom, X.AnyPropertyType).property_type, 32, [value])
    office.press(BOSS_KEY)
    wait_for(lambda: value not in office.property(window, name))
    office.wait_shown()


def test_the_chord_hides_when_the_current_workspace_is_not_known(office):
    office.launch()
    office.root.delete_property(office.x.get_atom("_NET_CURRENT_DESKTOP"))
    office.press(BOSS_KEY)
    office.wait_hidden()


def test_a_frame_with_a_shadow_does_not_make_the_window_wander(office):
    """GNOME's frames are larger than what it says shows of them. Here Openbox's is made to seem so."""
    office.launch()
    extents = office.x.get_atom("_NET_FRAME_EXTENTS")
    office.taskbar()["Sidedeck"].change_property(extents, Xatom.CARDINAL, 32, [0, 0, 5, 0])
    x, y, *_ = office.place()
    office.taskbar()["Sidedeck"].configure(x=x + 1)
    x, y, *_ = wait_for(lambda: (place := office.place())[0] != x and place)
    office.calm_down()
    office.sidedeck("quit")
    assert f"+{x}+{y - 5}" in (office.home / ".config/sidedeck/window.json").read_text()


def test_focus_that_is_dropped_goes_back_to_the_top_window(office):
    office.launch()
    manager = office.processes[1]
    manager.send_signal(signal.SIGSTOP)  # so that it cannot be the one to do it
    try:
        office.x.set_input_focus(X.NONE, X.RevertToNone, X.CurrentTime)
        office.press(BOSS_KEY)
        wait_for(lambda: office.focus() == "Editor")
    finally:
        manager.send_signal(signal.SIGCONT)


def test_presses_at_random_moments(office):
    soak.presses(office, random.Random(1), 16)


def test_kills_at_random_moments(office):
    soak.kills(office, random.Random(1), 3)


def test_two_windows_on_one_folder(office):
    soak.two_windows(office, random.Random(1), 5)


SLOW_GAME = """
import time
from sidedeck import Game, Screen, hookimpl
from tests.support.heap import Dice

@hookimpl
def sidedeck_game():
    return Game("slow", "Slow", "plug_slow:Empty", "plug_slow:Slow")

class Empty(Screen):
    def draw(self, table):
        pass

class Slow(Dice):
    def play(self, *arguments):
        until = time.thread_time() + 0.02
        while time.thread_time() < until:
            pass
        return super().play(*arguments)
"""


def test_play_waits_for_a_long_save_and_fails_if_it_is_refused_late(office):
    """Each of its moves takes 20 ms, so it is long on any machine."""
    install(office.home, "slow", SLOW_GAME)
    office.env["PYTHONPATH"] = os.pathsep.join((str(office.home), str(Path(__file__).parents[3])))
    good, bad = office.home / "good.sidedeck", office.home / "bad.sidedeck"
    saves.write(good, saves.Saved("slow", 1, {}, 1, ["wait"] * 20))
    saves.write(bad, saves.Saved("slow", 1, {}, 1, [*["wait"] * 20, "fly"]))
    office.launch("--hidden", "play", "slow", bad)
    wait_for(lambda: "sidedeck: bad.sidedeck is damaged" in office.errors())
    for hidden in ["--hidden"], []:
        refused = office.sidedeck(*hidden, "play", "slow", bad)
        assert refused.returncode == 1 and refused.stderr.startswith("sidedeck: bad.sidedeck is damaged")
    assert office.sidedeck("play", "slow", good).returncode == 0
    assert len(office.saved("slow").moves) == 20
