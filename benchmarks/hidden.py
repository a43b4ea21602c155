"""What Sidedeck costs while hidden, after each game has been well used: python -m benchmarks.hidden

The games share one process, so each figure includes what the earlier ones left behind. Linux only.
"""

import re
import time
from pathlib import Path
from random import Random

from benchmarks.bridge_sessions import finished_boards
from benchmarks.timing import GAMES
from sidedeck_bridge import files
from tests.desktop.linux.office import BOSS_KEY, Office

INPUTS = 150
HIDDEN_FOR = 5  # seconds
# Between them, these open every sheet of the host's and of each game's.
TOUR = [*(f"F{number}" for number in range(1, 11)), *"abcdefghijklmnopqrstuvwxyz"]
TOUR += [f"Control_L+{letter}" for letter in ("o", "comma", "d", "d", "l", "e", "b", "k", "t", "p")]
KEYS = ["Return"] * 6 + ["F3", "F3", "Left", "Right", "Down", "Escape", *"12345hs"]


def usage(office):
    """Wake-ups and processor nanoseconds so far, and resident bytes, over all its processes and threads."""
    processes = [Path(f"/proc/{pid}") for pid in office.family()]
    memory = sum(int(re.search(r"VmRSS:\s*(\d+)", (each / "status").read_text())[1]) for each in processes)
    threads = [file for each in processes for file in each.glob("task/*/schedstat")]
    return office.wakings(), sum(int(file.read_text().split()[0]) for file in threads), memory * 1024


def use(office, luck):
    for keys in TOUR:
        office.press(keys)
        time.sleep(0.15)
        office.press("Escape")
    for _ in range(INPUTS):
        office.press(luck.choice(KEYS))
        time.sleep(0.05)


def use_a_file(office):
    """Bridge's list of boards, a post-mortem, and then a session with its travellers and scorecard."""
    (path := office.home / "club.pbn").write_text(files.write_pbn(finished_boards(24)))
    for keys in ["r", "Right", "Right", "F3"], ["b", *["F3", "Return"] * 12, "F8", "Return", "F6"]:
        office.sidedeck("play", "bridge", path)
        office.wait_shown()
        time.sleep(1)
        for key in keys:
            office.press(key)
            time.sleep(0.5)
        office.press("Escape")
    assert office.saved("bridge").options.get("style") == "pairs"


def measure(office, name):
    office.catch_up()
    office.press(BOSS_KEY)
    office.wait_hidden()
    time.sleep(2)
    before = usage(office)
    time.sleep(HIDDEN_FOR)
    wakings, nanoseconds, memory = usage(office)
    print(
        f"hidden for {HIDDEN_FOR} s {name}: {wakings - before[0]} wake-ups, "
        f"{(nanoseconds - before[1]) / 1e6:.1f} ms of CPU, {memory / 1e6:.1f} MB resident",
        flush=True,
    )


def main():
    with Office() as office:
        office.start("trayer")
        office.start_bus()
        office.open_editor()
        office.launch()
        measure(office, "at the start")
        for game in (*GAMES, GAMES[0]):
            office.sidedeck("play", game, "--seed", "1")
            office.wait_shown()
            use(office, Random(1))
            measure(office, f"after {game}")
            if game == "bridge":
                use_a_file(office)
                measure(office, "after bridge from a file")
        if "Traceback" in office.errors():
            raise SystemExit(office.errors())


if __name__ == "__main__":
    main()
