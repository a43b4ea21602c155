import plistlib
import shlex
import sys
from pathlib import Path

import pytest
from PIL import Image

from sidedeck import Problem
from sidedeck.desktop.macos import MacOS
from sidedeck.ui.art import icon

PYTHON = "/Users/o'neil/my $tools/python"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "executable", PYTHON)
    return tmp_path


def test_the_login_agent(home):
    MacOS().login_entry().add(icon)
    (file,) = home.glob("Library/LaunchAgents/*")
    agent = plistlib.loads(file.read_bytes())
    assert (agent["Label"], agent["RunAtLoad"]) == (file.stem, True)
    assert agent["ProgramArguments"] == [PYTHON, "-P", "-m", "sidedeck", "--hidden"]


def test_the_application(home):
    MacOS().menu_entry().add(icon)
    contents = home / "Applications/Sidedeck.app/Contents"
    facts = plistlib.loads((contents / "Info.plist").read_bytes())
    script = (contents / "MacOS" / facts["CFBundleExecutable"]).read_text(encoding="utf-8")
    assert shlex.split(script, comments=True) == ["exec", PYTHON, "-P", "-m", "sidedeck"]
    assert facts["LSArchitecturePriority"] == ["arm64", "x86_64"], "or a script starts under Rosetta"
    with Image.open(contents / "Resources" / facts["CFBundleIconFile"]) as picture:
        assert picture.format == "ICNS"


@pytest.mark.parametrize("entry", [MacOS.login_entry, MacOS.menu_entry])
def test_removing_leaves_no_file(home, entry):
    launcher = entry(MacOS())
    launcher.add(lambda size: Image.new("RGBA", (size, size)))
    assert launcher.exists()
    launcher.remove()
    launcher.remove()
    assert not launcher.exists() and not any(path.is_file() for path in home.rglob("*"))


def test_a_folder_that_cannot_be_made(home):
    (home / "Library").touch()
    with pytest.raises(Problem, match="LaunchAgents"):
        MacOS().login_entry().add(icon)
