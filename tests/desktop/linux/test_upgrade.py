"""Upgrading under a running copy."""

import os
import shutil
import sys
from pathlib import Path

import pytest

import sidedeck
from tests.desktop.linux import soak
from tests.support.desktop import wait_for

READABLE = (sys.executable, Path(__file__).with_name("readable.py"))


@pytest.fixture
def installed(office, tmp_path):
    """The `__init__.py` of a copy of the host, which every command in the office runs."""
    shutil.copytree(Path(sidedeck.__file__).parent, tmp_path / "sidedeck")
    office.env["PYTHONPATH"] = str(tmp_path)
    office.command = READABLE
    office.settings(animation="off")
    yield tmp_path / "sidedeck/__init__.py"
    office.sidedeck("quit")  # a replacement is nobody's child


def reinstall(file):
    os.utime(file, (1, 1))


@pytest.mark.parametrize(
    ("shown", "command", "shown_after"),
    [(True, "--hidden", True), (True, "toggle", False), (False, "hide", False)],
)
def test_a_command_from_new_code_replaces_the_copy_as_it_was(office, installed, shown, command, shown_after):
    old = office.launch(
        "--hotkey", "Ctrl+F8", *([] if shown else ["--hidden"]), "play", "bridge", "--seed", "1"
    )
    reinstall(installed)
    assert office.sidedeck(command).returncode == 0
    assert old.wait(20) == 0
    assert wait_for(lambda: office.status()[0]) == "Ctrl+F8"
    office.wait_shown() if shown_after else office.wait_hidden()
    office.sidedeck("show")
    office.wait_shown()
    assert office.title() == "Bridge – Sidedeck"
    soak.advance(office, "bridge")
    assert office.saved("bridge").seed == 1


def test_only_a_newer_version_replaces_a_copy_whose_code_is_unchanged(office):
    office.launch("--hidden")
    assert office.ask("0.0.9 hide") == office.ask(f"{sidedeck.__version__} hide") == ""
    assert office.ask("10.0.0 show") == "outdated"
    office.catch_up()
    assert not office.on_screen()


def test_a_stale_copy_says_so_and_restarts(office, installed):
    old = office.launch("--hidden", "play", "bridge", "--seed", "1")
    reinstall(installed)
    (installed.parent / "workers/calls.py").rename(installed.parent / "workers/moved.py")
    office.summon()
    wait_for(lambda: "Restart it to go on" in office.ask("read"))
    assert office.title() == "Bridge – Sidedeck"
    (installed.parent / "workers/moved.py").rename(installed.parent / "workers/calls.py")
    office.press("Return")
    assert old.wait(20) == 0
    office.wait_shown()
    soak.advance(office, "bridge")
    assert not list(office.home.rglob("bridge.log"))
