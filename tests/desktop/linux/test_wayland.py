import pickle
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path
from unittest import mock

import pytest

from sidedeck import Problem
from sidedeck.app import PANIC
from sidedeck.desktop.chord import Chord, Chords
from sidedeck.desktop.linux import Linux
from sidedeck.desktop.linux import portal as client
from sidedeck.desktop.linux.advice import bind_by_hand
from tests.desktop.linux.compositor import Compositor
from tests.desktop.linux.office import SIDEDECK, Office
from tests.desktop.linux.portal import Portal
from tests.support.desktop import wait_for

CHORD = Chord.parse("Ctrl+Alt+B")
CHORDS = Chords(CHORD)


def into(presses):
    return lambda event: event == "changed" or presses.append(event)


@pytest.fixture(scope="module")
def bus():
    with Office(manager=None) as office:
        yield office.start_bus()


@pytest.fixture
def own(bus, monkeypatch, tmp_path):
    """Closes what it is given, in a Wayland session with a private bus."""
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_SESSION_TYPE", "wayland")
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "ubuntu:GNOME")
    with ExitStack() as owner:
        yield lambda thing: owner.enter_context(closing(thing))


def test_the_portal_grants_the_chord(bus, own):
    portal, presses = own(Portal(bus, grant="Press <Control><Alt>g")), []
    hotkey = own(Linux().hotkey(Chords(Chord.parse("Super+Ctrl+PageUp")), into(presses)))
    assert portal.calls == ["Register", "CreateSession", "BindShortcuts"]
    assert portal.wanted[0][1]["preferred_trigger"] == ("s", "CTRL+LOGO+Prior")
    assert hotkey.keys == "Ctrl+Alt+G"

    portal.key("Activated", "Deactivated")
    portal.key("Activated", "Deactivated", shortcut="another")
    portal.key("Activated", "Deactivated")
    portal.rebind("F9")
    wait_for(lambda: hotkey.keys == "F9")
    assert len(presses) == 2

    portal.end_session()
    wait_for(lambda: hotkey.keys == "")


@pytest.mark.parametrize(
    ("times", "presses"),
    [([0, 0.5, 0.53, 0.56, 0.59], 1), ([0, 0.3, 0.7], 3), ([0, 0.5, 0.53, 0.9], 2), ([0, 2], 2)],
)
def test_with_no_word_of_a_release_repeats_are_told_from_presses(monkeypatch, times, presses):
    timers, heard = [], []
    monkeypatch.setattr(client, "time", mock.Mock(monotonic=iter(times).__next__))
    monkeypatch.setattr(client, "Timer", lambda *_: timers.append(mock.Mock()) or timers[-1])
    chord = client._Presses(lambda: heard.append(1))
    for _ in times:
        chord.down()
    assert len(heard) + sum(not timer.cancel.called for timer in timers) == presses


def test_gnome_needs_an_entry_and_reports_success_as_failure(bus, own, tmp_path):
    portal = own(Portal(bus, entries=tmp_path / "applications", success=2))
    assert own(Linux().hotkey(CHORDS, print)).keys == "Ctrl+Alt+B"
    assert portal.app_id == "sidedeck.Sidedeck"
    assert "NoDisplay=true" in (tmp_path / "applications/sidedeck.Sidedeck.desktop").read_text()
    assert not Linux().menu_entry().exists()


@pytest.mark.parametrize(
    ("plasma", "bindings"), [("5.27.5", 1), ("6.3.6", 1), ("6.7.4", 3), ("7.0.0", 3), ("", 3)]
)
def test_the_chord_works_on_each_plasma_and_an_old_one_is_asked_only_once(
    bus, own, monkeypatch, plasma, bindings
):
    """Asking opens an old one's settings, and a new one does nothing until the live session asks."""
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "KDE")
    portal, presses = own(Portal(bus, plasma=plasma)), []
    for start in 1, 2:
        assert own(Linux().hotkey(CHORDS, into(presses))).keys == "Ctrl+Alt+B"
        portal.key("Activated")
        wait_for(lambda start=start: len(presses) == start)
    assert portal.calls.count("BindShortcuts") == bindings


def test_the_second_key_shares_the_session_and_the_guard_hears_both(bus, own):
    portal, presses, overheard = own(Portal(bus)), [], []
    hotkey = own(Linux().hotkey(Chords(CHORD, Chord.parse("F9")), into(presses)))
    own(pickle.loads(pickle.dumps(hotkey.overhear))(lambda: overheard.append(1)))
    for shortcut, _ in portal.wanted:
        portal.key("Activated", "Deactivated", shortcut=shortcut)
    wait_for(lambda: len(presses) == len(overheard) == 2)
    assert (presses, portal.calls.count("CreateSession")) == (["toggle", "hide"], 1)


def test_plasma_is_not_believed_about_keys_that_are_taken(bus, own, monkeypatch):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "KDE")
    own(Portal(bus, taken=True))
    with pytest.raises(Problem, match="did not grant"):
        Linux().hotkey(CHORDS, print)


def test_the_chord_goes_and_returns_with_the_portal(bus, own):
    presses = []
    with closing(Portal(bus)):
        hotkey = own(Linux().hotkey(CHORDS, into(presses)))
    wait_for(lambda: hotkey.keys == "")
    portal = own(Portal(bus))
    wait_for(lambda: hotkey.keys == "Ctrl+Alt+B")
    portal.key("Activated")
    wait_for(lambda: presses)


@pytest.mark.parametrize(
    ("portal", "cause"),
    [
        ({"grant": None}, "did not grant"),
        ({"grant": ""}, "did not grant"),
        ({"shortcuts": False}, "gives out no hotkeys"),
        ("no portal", "gives out no hotkeys"),
        ("no bus", "gives out no hotkeys"),
    ],
)
def test_no_hotkey_is_claimed_that_cannot_fire(bus, own, monkeypatch, portal, cause):
    if portal == "no bus":
        monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS")
    elif portal != "no portal":
        own(Portal(bus, **portal))
    with pytest.raises(Problem, match=f"{cause}.*Custom Shortcuts.*{SIDEDECK} toggle$"):
        Linux().hotkey(CHORDS, print)


@pytest.mark.parametrize(
    ("desktop", "steps"),
    [
        ("KDE", "System Settings"),
        ("Hyprland", "bind = CTRL ALT, b, exec, "),
        ("", "keyboard settings, add the shortcut Ctrl+Alt+B"),
    ],
)
def test_each_desktop_gets_its_own_steps(monkeypatch, tmp_path, desktop, steps):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop)
    assert steps in bind_by_hand(CHORD)


def test_hyprland_that_is_set_up_in_lua(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "Hyprland")
    (tmp_path / "hypr").mkdir()
    (tmp_path / "hypr/hyprland.lua").touch()
    assert bind_by_hand(CHORD).endswith(f'hl.bind("CTRL + ALT + b", hl.dsp.exec_cmd([[{SIDEDECK} toggle]]))')


def test_toggle_under_a_real_compositor():
    with Compositor() as sway:
        sway.start(sys.executable, Path(__file__).with_name("editor.py"))
        wait_for(lambda: sway.windows() == {"Editor": True})
        app = sway.start(SIDEDECK, "--hidden", stderr=subprocess.PIPE, text=True)
        binding = app.stderr.readline().strip().partition("sway/config: ")[2]
        assert binding == f"bindsym --no-repeat Ctrl+Mod1+b exec {SIDEDECK} toggle"
        assert '"success": true' in sway.run("swaymsg", "--", binding)
        for windows in [{"Editor": False, "Sidedeck": True}, {"Editor": True}] * 2:
            time.sleep(PANIC if "Sidedeck" in windows else 0)
            sway.run(SIDEDECK, "toggle")
            wait_for(lambda windows=windows: sway.windows() == windows)
            sway.run(SIDEDECK, "--hidden")  # which returns once the program has caught up
        sway.run(SIDEDECK, "quit")
        assert app.wait(20) == 0


def test_toggle_imports_next_to_nothing():
    """Which is what keeps it within twice the start of a bare Python."""
    with Office(manager=None) as office:
        office.launch("--hidden")
        script = "import sys; old = {*sys.modules}; from sidedeck.cli import main; main(['toggle']); "
        added = office.run(sys.executable, "-c", script + "print(*{*sys.modules} - old)").split()
        wait_for(office.on_screen)
    others = {name.partition(".")[0] for name in added} - {"sidedeck"}
    assert others <= {"_socket", "importlib", "warnings"}
