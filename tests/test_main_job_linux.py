"""The chord in another application brings up the table, a hand is played, and the chord puts it away.

SIDEDECK_UNDER_TEST names another installation's `sidedeck` command to try.
"""

import os
import sys
import time
from pathlib import Path

from sidedeck import Match
from sidedeck_blackjack.rules import Blackjack
from tests.support.desktop import Desktop, wait_for

COMMAND = os.environ.get("SIDEDECK_UNDER_TEST", str(Path(sys.executable).with_name("sidedeck")))
OFFICE = "import tkinter; root = tkinter.Tk(); root.title('Spreadsheet'); root.mainloop()"


def test_the_main_job(tmp_path):
    with Desktop() as desktop:
        desktop.env |= {name: str(tmp_path) for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}

        def in_front(title):
            return wait_for(lambda: title in desktop.run("xdotool", "getwindowfocus", "getwindowname"))

        def saved():
            return Match.open("blackjack", Blackjack, tmp_path / "sidedeck/saves/blackjack.sidedeck")

        resident = desktop.start(COMMAND, "play", "blackjack", "--seed", "1", cwd=tmp_path)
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
