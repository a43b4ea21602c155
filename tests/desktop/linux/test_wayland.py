import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from sidedeck import Problem
from sidedeck.desktop.chord import Chord
from sidedeck.desktop.linux import Linux
from sidedeck.desktop.linux.advice import bind_by_hand
from tests.desktop.linux.compositor import Compositor
from tests.desktop.linux.office import SIDEDECK, Office
from tests.desktop.linux.portal import Portal
from tests.support.desktop import wait_for

CHORD = Chord.parse("Ctrl+Alt+B")


@pytest.fixture(scope="module")
def bus():
    with Office(manager=None) as office:
        yield office.start_bus()


@pytest.fixture
def own(bus, monkeypatch):
    """Closes what it is given, in a Wayland session with a private bus."""
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus)
    monkeypatch.setenv("XDG_SESSION_TYPE", "wayland")
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "ubuntu:GNOME")
    with ExitStack() as owner:
        yield lambda thing: owner.enter_context(closing(thing))


def test_the_portal_grants_the_chord(bus, own):
    portal, presses = own(Portal(bus, grant="Press Ctrl+Alt+G")), []
    hotkey = own(Linux().hotkey(Chord.parse("Super+Ctrl+PageUp"), lambda: presses.append(1)))
    assert portal.calls == ["Register", "CreateSession", "BindShortcuts"]
    assert portal.wishes[0][1]["preferred_trigger"] == ("s", "CTRL+LOGO+Prior")
    assert hotkey.keys == "Press Ctrl+Alt+G"

    portal.key("Activated", "Activated", "Activated", "Deactivated")  # held down
    portal.key("Activated", "Deactivated", shortcut="another")
    portal.key("Activated", "Deactivated")
    portal.rebind("F9")
    wait_for(lambda: hotkey.keys == "F9")
    assert len(presses) == 2

    portal.end_session()
    wait_for(lambda: hotkey.keys == "")


def test_the_chord_goes_and_returns_with_the_portal(bus, own):
    presses = []
    with closing(Portal(bus)):
        hotkey = own(Linux().hotkey(CHORD, lambda: presses.append(1)))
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
        Linux().hotkey(CHORD, print)


@pytest.mark.parametrize(
    ("desktop", "steps"),
    [
        ("KDE", "System Settings"),
        ("Hyprland", "bind = CTRL ALT, b, exec, "),
        ("", "keyboard settings, add the shortcut Ctrl+Alt+B"),
    ],
)
def test_each_desktop_gets_its_own_steps(monkeypatch, desktop, steps):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop)
    assert steps in bind_by_hand(CHORD)


def test_toggle_under_a_real_compositor():
    with Compositor() as sway:
        sway.start(sys.executable, Path(__file__).with_name("editor.py"))
        wait_for(lambda: sway.windows() == {"Editor": True})
        app = sway.start(SIDEDECK, "--hidden", stderr=subprocess.PIPE, text=True)
        binding = app.stderr.readline().strip().partition("sway/config: ")[2]
        assert binding == f"bindsym --no-repeat Ctrl+Mod1+b exec {SIDEDECK} toggle"
        assert '"success": true' in sway.run("swaymsg", "--", binding)
        for windows in [{"Editor": False, "Sidedeck": True}, {"Editor": True}] * 2:
            sway.run(SIDEDECK, "toggle")
            wait_for(lambda windows=windows: sway.windows() == windows)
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
