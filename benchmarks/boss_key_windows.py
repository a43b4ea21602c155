"""Hiding a hung game with the Windows code, under Wine: python -m benchmarks.boss_key_windows [--rounds N]

It is timed from Linux, by the pixels that a compositor (xcompmgr) puts on the screen and by a recording of
the sound. The keys go into Windows' own input queue, since Wine reads X's only on the hung thread.
"""

import argparse
import subprocess
import time
from functools import partial
from pathlib import Path

from Xlib import X

from benchmarks.boss_key import report_hangs, timed
from tests.audio.studio import Studio
from tests.desktop.linux.office import Office
from tests.support.desktop import wait_for

WINE = Path(__file__).parents[1] / "scripts/wine"
USER = """
import os, subprocess, sys
from pathlib import Path
os.environ["LOCALAPPDATA"] = os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = sys.argv[1]
from tests.desktop.windows.user import ALT, CTRL, B, Editor, HungCopy, press
editor = Editor()
print(flush=True)
for line in sys.stdin:
    match line.split():
        case ["launch"]:
            copy = HungCopy(Path(sys.argv[1]))
        case ["tune"]:
            press(ord("T"))
        case ["hang", key]:
            copy.hang(key)
        case ["chord"]:
            press(CTRL, ALT, B)
        case ["quit"]:
            subprocess.run([sys.executable, "-m", "sidedeck", "quit"], stdin=subprocess.DEVNULL, check=True)
            copy.process.wait()
    print(flush=True)
"""


def pixel(office, place):
    return office.root.get_image(*place, 1, 1, X.ZPixmap, 0xFFFFFF).data


def hang_once(office, studio, user, key):
    def do(words):
        print(words, file=user.stdin, flush=True)
        assert user.stdout.readline(), "the Windows side has failed"

    middle = 640, 450
    empty = pixel(office, middle)
    do("launch")
    do("tune")
    studio.wait_for_sound()
    do(f"hang {key}")
    time.sleep(0.1)
    assert pixel(office, middle) != empty, "it is not on the screen"
    studio.wait_for_sound()  # which must still be playing
    began = time.monotonic()
    print("chord", file=user.stdin, flush=True)
    while pixel(office, middle) != empty:
        assert time.monotonic() < began + 5, "it is still on the screen"
        time.sleep(0.001)
    hidden = 1000 * (time.monotonic() - began)
    user.stdout.readline()
    time.sleep(0.5)
    return hidden, 1000 * (studio.last_sound - began), timed(lambda: do("quit"))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    with Office(manager=None) as office, Studio(office.home) as studio:
        office.start("xcompmgr")
        wait_for(lambda: office.x.get_selection_owner(office.x.get_atom("_NET_WM_CM_S0")))
        # The real home is kept, since Wine's Python is cached there.
        environment = office.env | studio.environment | {"HOME": str(Path.home())}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        user = office.start(
            WINE, "--here", "python", "-c", USER, f"Z:{office.home}", env=environment, **pipes
        )
        assert user.stdout.readline(), user.stderr.read()
        report_hangs(partial(hang_once, office, studio, user), rounds)
        user.communicate()


if __name__ == "__main__":
    main()
