"""A plain `pyinstaller app.py` gives robots, sound and installed plugins. Too slow for the suite.

scripts/test-install runs this. PYINSTALLER names that command in an environment with Sidedeck and Snake.
"""

import os
import subprocess
import time
from functools import partial
from itertools import cycle
from pathlib import Path

import pytest

from sidedeck.play import saves
from tests.audio.studio import Studio
from tests.desktop.linux.office import Office
from tests.desktop.linux.soak import PLAYING
from tests.support.desktop import wait_for, without_python


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    """Both builds use one folder, so that the second reuses the first's analysis."""
    return tmp_path_factory.mktemp("frozen")


@pytest.mark.parametrize(("kind", "program"), [("--onedir", "app/app"), ("--onefile", "app")])
def test_a_frozen_application(workshop, kind, program):
    built, script = workshop / kind.strip("-"), Path(__file__).with_name("app.py")
    subprocess.run([os.environ["PYINSTALLER"], kind, "--distpath", built, script], cwd=workshop, check=True)
    with Office() as office, Studio(office.home) as studio:

        def moves(game):
            file = office.home / f"kept/saves/{game}{saves.SUFFIX}"
            return len(saves.read(file).moves) if file.exists() else 0

        def play(keys):
            office.press(next(keys))
            time.sleep(0.2)

        office.env |= studio.environment
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": None, "text": True}
        app = office.start(*without_python(office.home), built / program, cwd=office.home, **pipes)
        for game in "snake", "blackjack", "spite_malice", "bridge":
            print(game, file=app.stdin, flush=True)
            assert app.stdout.readline() == "playing\n"
            if game == "blackjack":
                wait_for(lambda: studio.last_sound, pump=partial(play, cycle(PLAYING[game])))
        wait_for(lambda: moves("bridge") >= 6, seconds=60, pump=partial(play, cycle(PLAYING["bridge"])))
        assert app.communicate(timeout=20)[0] == "the solver's fault: None\n"
        assert app.returncode == 0
        assert (office.home / "starts").read_text() == "started\n"
        assert not list(office.home.glob("kept/logs/*"))
