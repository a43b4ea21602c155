"""A game that hangs on a key. It touches the file `hung` in its home folder as it does."""

import ctypes
import re
import time
from functools import partial
from pathlib import Path

from sidedeck import Game, Screen, hookimpl

SECONDS = 0.8  # of the hangs that end
TUNE = "C5:2 E5:2 G5:2 " * 30


def loop():
    deadline = time.monotonic() + SECONDS
    while time.monotonic() < deadline:
        pass


def until_the_file_goes():
    while Path.home().joinpath("hung").exists():
        time.sleep(0.01)


HANGS = {
    # These end.
    "l": loop,
    "s": partial(time.sleep, SECONDS),
    "c": lambda: ctypes.PyDLL(None).usleep(round(SECONDS * 1e6)),  # a C call that keeps the GIL
    "g": until_the_file_goes,
    # These never do.
    "w": lambda: [None for _ in iter(int, 1) if False],
    "z": partial(time.sleep, 10**6),
    "r": lambda: re.match(r"(a+)+$", "a" * 99 + "b"),
    "u": lambda: sum(range(10**15)),  # which does not even look for signals
}


@hookimpl
def sidedeck_game():
    return Game("hung", "Hung", "plug_hung:HungScreen")


class HungScreen(Screen):
    def draw(self, table):
        table.key("t", partial(self.sound, TUNE))
        table.key("d", partial(self.sound, TUNE, 600))  # so that the player lives on with no sound device
        for key, hang in HANGS.items():
            table.key(key, partial(self.hang, hang))

    def hang(self, hang):
        Path.home().joinpath("hung").touch()
        hang()
