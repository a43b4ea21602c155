"""Hiding a hung game with the Windows code, under Wine, or else the standalone program's launch.

    python -m benchmarks.boss_key_windows [--rounds N] [--standalone PROGRAM]

It is timed from Linux, by the pixels that a compositor (xcompmgr) puts on the screen and by a recording of
the sound. The keys go into Windows' own input queue, since Wine reads X's only on the hung thread.
"""

import argparse
import json
import shutil
import subprocess
import time
from functools import partial
from pathlib import Path

from Xlib import X

from benchmarks.boss_key import BARE, GAMES, report, report_hangs, timed, until_painted
from tests.audio.studio import Studio
from tests.desktop.linux.office import Office
from tests.support.desktop import wait_for

WINE = Path(__file__).parents[1] / "scripts/wine"
TITLE_AREA = 260, 130, 100, 70  # on the screen, for a window in its middle
USER = """
import json, os, subprocess, sys
from pathlib import Path
os.environ["LOCALAPPDATA"] = os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = sys.argv[1]
from tests.desktop.windows.user import ALT, CTRL, B, Editor, HungCopy, press
editor = Editor()
print(flush=True)
for line in sys.stdin:
    match line.split():
        case ["launch"]:
            copy = HungCopy(Path(sys.argv[1]))
        case ["start", *_]:
            started = subprocess.Popen(json.loads(line.partition(" ")[2]), stdin=subprocess.DEVNULL)
        case ["end"]:
            started.kill()
            started.wait()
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


def tell(user, words):
    print(words, file=user.stdin, flush=True)
    assert user.stdout.readline(), "the Windows side has failed"


def time_launches(office, user, rounds, program):
    def launch(command, kind):
        began = time.perf_counter()
        tell(user, f"start {json.dumps(command)}")
        until_painted(office.root, kind, TITLE_AREA, pause=0.003)
        took = 1000 * (time.perf_counter() - began)
        time.sleep(3)  # long enough for a first start to have given its welcome
        tell(user, "end")
        time.sleep(1)
        return took

    for game in GAMES:
        commands = ([f"Z:{program}", "play", game], "Sidedeck"), (["python", "-c", BARE], "Bare")
        times = [[launch(*each) for each in commands] for _ in range(rounds + 1)]
        report(f"launch to a visible table: {game}", *zip(*times[1:], strict=True))


def hang_once(office, studio, user, key):
    do, middle = partial(tell, user), (640, 450)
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
    parser.add_argument("--standalone", metavar="PROGRAM", type=Path, help="time only its launch")
    given = parser.parse_args()
    if not shutil.which("xcompmgr"):
        parser.error("it needs xcompmgr, which is not installed")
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
        if given.standalone:
            time_launches(office, user, given.rounds, given.standalone.absolute())
        else:
            report_hangs(partial(hang_once, office, studio, user), given.rounds)
        user.communicate()


if __name__ == "__main__":
    main()
