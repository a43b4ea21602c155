"""What another platform does, brought about on this one."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from sidedeck import Game, Screen, system, write_file
from sidedeck.audio import checks
from sidedeck.testing import Player

PROJECT = Path(__file__).parents[1]
DEPENDENCIES = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]


@pytest.mark.parametrize(
    ("platform", "machine", "python", "expected"),
    [
        ("linux", "x86_64", "3.14", "ddstable pynput simpleaudiohamiltoncs"),
        ("linux", "aarch64", "3.13", "endplay pynput"),
        ("linux", "aarch64", "3.14", "pynput"),
        ("win32", "AMD64", "3.11", "ddstable simpleaudiohamiltoncs"),
        ("win32", "AMD64", "3.15", "ddstable"),
        ("win32", "ARM64", "3.13", ""),
        ("darwin", "arm64", "3.13", "endplay simpleaudiohamiltoncs"),
        ("darwin", "x86_64", "3.13", "endplay"),
    ],
)
def test_a_library_is_required_only_where_it_installs(platform, machine, python, expected):
    facts = {"sys_platform": platform, "platform_machine": machine, "python_version": python}
    required = {
        each.name for each in map(Requirement, DEPENDENCIES) if not each.marker or each.marker.evaluate(facts)
    }
    assert sorted(required & {"ddstable", "endplay", "pynput", "simpleaudiohamiltoncs"}) == expected.split()


def test_doctor_says_how_to_get_the_sound_library(monkeypatch):
    monkeypatch.setitem(sys.modules, "simpleaudiohamiltoncs", None)
    assert checks.check_sound().endswith("-m pip install simpleaudiohamiltoncs")


def test_the_licences_page_names_every_dependency():
    page = (PROJECT / "docs/licences.md").read_text("utf-8")
    assert [each.name for each in map(Requirement, DEPENDENCIES) if f"`{each.name}`" not in page] == []


def test_redirected_output_keeps_its_suit_signs_under_a_code_page():
    command = [sys.executable, "-m", "sidedeck", "♠"]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "There is no game '♠'" in done.stderr.decode()


def test_a_file_that_is_held_for_a_moment_is_still_written(tmp_path, monkeypatch):
    def replace(source, target, usual=Path.replace):
        if refusals:
            raise refusals.pop()
        return usual(source, target)

    refusals = [PermissionError()] * 3
    monkeypatch.setattr(Path, "replace", replace)
    write_file(tmp_path / "save", "whole")
    refusals = [PermissionError()] * 100
    with pytest.raises(PermissionError):
        write_file(tmp_path / "save", "never")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["whole"]


def test_a_mac_keeps_the_lock_out_of_the_folder_that_it_empties(monkeypatch):
    monkeypatch.setattr(system, "PLATFORM", "MacOS")
    assert Path(system.runtime_folder()) == Path.home() / "Library/Application Support"


class Scrolled(Screen):
    steps = ""

    def draw(self, table):
        table.key("WheelUp", lambda: setattr(self, "steps", self.steps + "u"))
        table.key("WheelDown", lambda: setattr(self, "steps", self.steps + "d"))


def test_a_trackpads_pixels_add_up_to_notches_of_the_wheel(root):
    with Player(root, Game("scrolled", "Scrolled", f"{__name__}:Scrolled")) as player:
        for across, up in [(0, 15)] * 3 + [(-90, 0), (90, 0)] + [(-3, -10)] * 9:
            player.host.surface.listener.swipe(across << 16 | up & 0xFFFF)
        assert player.screen.steps == "udd"
