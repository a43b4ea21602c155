"""The chord in another application brings up the table, a hand is played, and the chord puts it away.

SIDEDECK_UNDER_TEST names another installation's `sidedeck` command to try, or the standalone program.
"""

import os
import sys
import time
from pathlib import Path

from sidedeck import Match
from sidedeck_blackjack.rules import Blackjack
from tests.audio.studio import Studio
from tests.desktop.linux import soak
from tests.desktop.linux.office import Office
from tests.support.desktop import Desktop, wait_for, without_python

COMMAND = os.environ.get("SIDEDECK_UNDER_TEST", str(Path(sys.executable).with_name("sidedeck")))
OFFICE = "import tkinter; root = tkinter.Tk(); root.title('Spreadsheet'); root.mainloop()"


def test_the_main_job(tmp_path):
    with Desktop() as desktop:
        desktop.env |= {name: str(tmp_path) for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}

        def in_front(title):
            return wait_for(lambda: title in desktop.run("xdotool", "getwindowfocus", "getwindowname"))

        def saved():
            return Match.open("blackjack", Blackjack, tmp_path / "sidedeck/saves/blackjack.sidedeck")

        resident = desktop.start(
            *without_python(tmp_path), COMMAND, "play", "blackjack", "--seed", "1", cwd=tmp_path
        )
        in_front("Blackjack")
        desktop.run(COMMAND, "--hidden", "--hotkey", "Ctrl+Alt+B")  # returns once the chord is held
        desktop.start(sys.executable, "-c", OFFICE)
        in_front("Spreadsheet")
        desktop.run("xdotool", "key", "ctrl+alt+b")
        wait_for(lambda: not desktop.run("xdotool", "search", "--onlyvisible", "--class", "Sidedeck"))

        desktop.run(COMMAND, "--hidden")  # returns once it has finished hiding
        time.sleep(0.4)  # a quicker second press would be taken for panic
        desktop.run("xdotool", "key", "ctrl+alt+b")
        in_front("Blackjack")
        desktop.run("xdotool", "key", "2", "5", "Return", "s")
        wait_for(lambda: saved().moves == ["bet $25", "stand"])
        desktop.run("xdotool", "key", "ctrl+alt+b")
        in_front("Spreadsheet")
        desktop.run(COMMAND, "quit")
        assert resident.wait(20) == 0


def test_robots_sound_and_the_solver():
    with Office() as office, Studio(office.home) as studio:
        office.env |= studio.environment
        office.command = *without_python(office.home), COMMAND
        office.settings(sound=True, animation="off")
        for game in "spite_malice", "bridge":
            office.launch("play", game, "--seed", "1")
            office.wait_guarded()
            soak.advance(office, game)
            wait_for(lambda: studio.last_sound)
            office.sidedeck("quit")
        assert office.errors() == ""
        report = office.run(*office.command, "doctor")
        assert [line.split()[0] for line in report.splitlines() if "FAILS" in line] == ["Tray"]
        assert "Double-dummy solver" in report
