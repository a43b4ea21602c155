import re
import subprocess

import pytest

from tests.desktop.linux.office import SIDEDECK, Office, private_environment
from tests.support.plugins import install

FAULTY = """
from sidedeck import Check, Game, hookimpl

@hookimpl
def sidedeck_game():
    return Game("dice", "Dice", "plug_dice:Screen")

@hookimpl
def sidedeck_checks():
    return [Check("Cup", "plug_dice:cup"), Check("Mat", "plug_dice:missing")]

def cup():
    return "Buy a cup."
"""


def findings(output):
    return dict(re.findall(r"(?m)^(.+?) +((?:works|FAILS).*)", output))


def test_on_a_good_desktop_alone_and_beside_a_running_copy():
    with Office() as office:
        office.start("trayer")
        found = findings(office.sidedeck("doctor").stdout)
        assert re.fullmatch(r"works  X11, Tk [\d.]+, 1280x900", found["Display"])
        assert (found["Hotkey"], found["Tray"]) == ("works  Ctrl+Alt+B", "works")
        assert found["Double-dummy solver"] == "works"
        assert found["Plugins"].startswith("works  blackjack, bridge")
        assert str(office.home) in found["Data folder"]
        assert found["Sound"].startswith("FAILS  No sound device")

        office.launch("--hidden", "--hotkey", "Alt+Tab")
        assert "FAILS  Alt+Tab is taken" in findings(office.sidedeck("doctor").stdout)["Hotkey"]


def test_when_everything_is_wrong(tmp_path):
    install(tmp_path, "dice", FAULTY)
    install(tmp_path, "broken", "import nowhere")
    (tmp_path / ".local").write_text("in the way")
    env = private_environment(tmp_path) | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run([SIDEDECK, "doctor"], env=env, capture_output=True, text=True)
    found = findings(done.stdout)
    assert (done.returncode, done.stderr) == (1, "")
    assert found["Display"].startswith("FAILS  Sidedeck cannot open a display")
    assert found["Hotkey"] == found["Tray"] == "FAILS  Mend the display first."
    assert found["Cup"] == "FAILS  Buy a cup."
    assert "AttributeError" in found["Mat"]
    assert "broken: ModuleNotFoundError" in found["Plugins"]
    assert "cannot be written: Not a directory" in found["Data folder"]


@pytest.mark.parametrize(
    ("extra", "advice"),
    [
        ({}, "set DISPLAY"),
        ({"XDG_SESSION_TYPE": "wayland"}, "Install xwayland"),
        ({"PYTHONPATH": "."}, "python3-tk"),
    ],
)
def test_no_display_or_no_tk_gets_one_line(tmp_path_factory, extra, advice):
    home = tmp_path_factory.mktemp("h")
    (home / "tkinter.py").write_text("raise ImportError('No module named _tkinter')")
    done = subprocess.run(
        [SIDEDECK], env=private_environment(home) | extra, cwd=home, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert advice in done.stderr
