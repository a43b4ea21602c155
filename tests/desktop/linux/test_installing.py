"""`sidedeck install` and `uninstall`, with the real pip, in an environment of the test's own."""

import site
import subprocess
import venv
import zipfile
from pathlib import Path

import pytest

from tests.support.desktop import wait_for
from tests.support.plugins import GOOD


def wheel(folder, name, title, version="1", needs="sidedeck"):
    """With no title it has no entry point."""
    info, file = f"{name}-{version}.dist-info", folder / f"{name}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(f"{name}.py", GOOD.format(f"Game('snap', {title!r}, widget='tkinter:Label')"))
        facts = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\nRequires-Dist: {needs}\n"
        archive.writestr(f"{info}/METADATA", facts)
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        archive.writestr(f"{info}/RECORD", "")
        if title is not None:
            archive.writestr(f"{info}/entry_points.txt", f"[sidedeck]\nsnap = {name}\n")
    return file.name


@pytest.fixture
def sidedeck(office, tmp_path):
    """Runs the command. Its environment has our packages, and pip has no index."""
    venv.create(tmp_path / "venv", symlinks=True)
    ours = "".join(f"import site; site.addsitedir({folder!r})\n" for folder in site.getsitepackages())
    next(tmp_path.glob("venv/lib/*/site-packages")).joinpath("ours.pth").write_text(ours)
    office.command = str(tmp_path / "venv/bin/python"), Path(__file__).with_name("readable.py")
    office.env["PIP_NO_INDEX"] = "1"
    yield lambda *words: subprocess.run(
        [*office.command, *words], env=office.env, cwd=tmp_path, capture_output=True, text=True
    )
    office.sidedeck("quit")  # a replacement is nobody's child


def test_a_tile_comes_and_goes_under_a_running_copy(office, sidedeck, tmp_path):
    app = office.launch()
    office.press("Control_L+w")
    wait_for(lambda: "Choose a game" in office.ask("read"))
    done = sidedeck("install", wheel(tmp_path, "my_snap", "Snap"))
    assert (done.stdout, done.stderr) == ("Installed Snap. To play it: sidedeck play snap\n", "")
    wait_for(lambda: "Snap" in office.ask("read"))
    assert app.poll() is None, "a new game needs no restart"

    assert sidedeck("install", wheel(tmp_path, "my_snap", "Slam", "2")).returncode == 0
    assert app.wait(20) == 0
    wait_for(lambda: office.on_screen() and office.title() == "Sidedeck")
    assert sidedeck("play", "snap").returncode == 0
    wait_for(lambda: office.title() == "Slam – Sidedeck")

    assert sidedeck("uninstall", "snap").stdout.startswith("Uninstalled my_snap.")
    assert "There is no game 'snap'" in sidedeck("play", "snap").stderr
    office.wait_shown()


def test_what_cannot_be_installed_is_named(sidedeck, tmp_path):
    def refusal(*words):
        done = sidedeck(*words)
        assert done.returncode == 1
        return done.stderr

    assert "There is no file or folder games/snap" in refusal("install", "games/snap")
    assert "is part of Sidedeck" in refusal("uninstall", "bridge")
    assert "No plugin is called 'numpy'" in refusal("uninstall", "numpy")
    faults = refusal("install", wheel(tmp_path, "plain", None), wheel(tmp_path, "untitled", ""))
    assert "plain is installed, but has no game" in faults
    assert "untitled is installed, but failed to load: Its title is empty." in faults

    namesake = wheel(tmp_path, "sidedeck", None, "99", needs="pip")
    assert "pip could not install" in refusal("install", namesake)
