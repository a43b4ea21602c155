"""Hotkey presses, hung games, SIGKILLs and two windows on one folder, at random. Linux only.

    python -m benchmarks.soak_desktop [--presses N] [--kills N] [--turns N] [--seed N] [--manager NAME]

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
    parser.add_argument("--turns", type=int, default=200, help="of two windows on one folder")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--manager", choices=MANAGERS, default="openbox")
    given = parser.parse_args()
    trials = {soak.presses: given.presses, soak.kills: given.kills, soak.two_windows: given.turns}
    for trial, count in trials.items():
        if not count:
            continue
        with Office(given.manager) as office, Studio(office.home) as studio:
            office.env |= studio.environment
            office.settings(sound=True)
            office.open_editor()
            try:
                seen = trial(office, Random(given.seed), count)
            finally:
                print(office.errors(), end="")
        print(
            f"{trial.__name__}: no fault;",
            ", ".join(f"{what} {times}" for what, times in seen.items()),
            flush=True,
        )


if __name__ == "__main__":
    main()
