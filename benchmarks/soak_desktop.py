"""Hotkey presses and SIGKILLs at random moments, on a private desktop. Linux only.

    python -m benchmarks.soak_desktop [--presses N] [--kills N] [--seed N] [--manager openbox|icewm|i3]

It stops at the first thing that is wrong. Sound is really played, to a private PulseAudio.
"""

import argparse
from random import Random

from tests.audio.studio import Studio
from tests.desktop.linux import soak
from tests.desktop.linux.office import MANAGERS, Office


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--presses", type=int, default=1000)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--manager", choices=MANAGERS, default="openbox")
    given = parser.parse_args()
    for trial, count in (soak.presses, given.presses), (soak.kills, given.kills):
        with Office(given.manager) as office:
            studio = Studio(office.home)
            office.env |= studio.environment
            try:
                studio.plug_in()
                office.open_editor()
                seen = trial(office, Random(given.seed), count)
            finally:
                studio.unplug()
                print(office.errors(), end="")
        print(
            f"{trial.__name__}: no fault;",
            ", ".join(f"{what} {times}" for what, times in seen.items()),
            flush=True,
        )


if __name__ == "__main__":
    main()
