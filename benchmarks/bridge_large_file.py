"""Opens 50,000 boards in the real window, plays one, and hides: python -m benchmarks.bridge_large_file"""

import re
import time
from itertools import cycle
from pathlib import Path

from benchmarks.bridge_sessions import finished_boards
from benchmarks.timing import report, timed
from sidedeck_bridge import files
from tests.desktop.linux.office import BOSS_KEY, Office

COUNT = 50_000


def cpu_seconds(pid):
    """Of its first thread, which in the window is Tk's."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def answers(office, until):
    """How long each request to Tk's thread took, and the most CPU time that it spent between two."""
    times, busiest = [], 0
    while not until(times):
        before = cpu_seconds(office.app.pid)
        time.sleep(0.02)
        times.append(timed(office.catch_up))
        busiest = max(busiest, cpu_seconds(office.app.pid) - before)
    return times, busiest * 1000


def megabytes(office):
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in office.family())
    return sum(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) for status in statuses) * 1024 / 1e6


def hidden_megabytes(office):
    office.press(BOSS_KEY)
    office.wait_hidden()
    time.sleep(2)
    return megabytes(office)


def main():
    with Office() as office:
        boards = [files.write_pbn([board._replace(number="N")]) for board in finished_boards(200)]
        numbered = zip(range(1, COUNT + 1), cycle(boards))
        path = office.home / "large.pbn"
        path.write_text("\n".join(text.replace('[Board "N"]', f'[Board "{n}"]') for n, text in numbered))
        office.launch("play", "bridge", "--seed", "1")
        idle, _ = answers(office, lambda times: len(times) == 50)
        before = hidden_megabytes(office)
        office.sidedeck("play", "bridge", path)
        office.wait_shown()

        def playing(times):
            if len(times) % 25 == 24:
                office.press("b")  # which does nothing until the boards are listed
            return office.saved("bridge").options.get("style") == "pairs"

        began = time.monotonic()
        times, busiest = answers(office, playing)
        size = path.stat().st_size / 1e6
        print(f"{COUNT:,} boards ({size:.0f} MB) to the first on the table: {time.monotonic() - began:.1f} s")
        report("a request answered meanwhile", times, idle, "with no file")
        print(f"the slowest: {max(times):.0f} ms; most CPU time in Tk's thread between two: {busiest:.0f} ms")
        print(f"hidden: {hidden_megabytes(office):.1f} MB, and {before:.1f} MB before the file was opened")


if __name__ == "__main__":
    main()
