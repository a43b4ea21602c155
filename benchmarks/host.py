"""Times the host through the window and the Python interface, each beside a baseline in the same run.

python benchmarks/host.py [frames] [embedding] [matches] [plugins] [commands]
"""

import gc
import os
import subprocess
import sys
import tempfile
import time
import tkinter as tk
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).parents[1]))

import sidedeck
from sidedeck.play.saves import Journal
from sidedeck.plugins.discovery import Catalogue
from sidedeck.testing import Player, application
from tests.support.desktop import Desktop
from tests.support.plugins import GOOD, install

GAMES = ("blackjack", "bridge", "spite_malice")
SIZES = ((1280, 800), (3840, 2160))


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - began) * 1000


def report(name, times, baseline, against):
    tail = quantiles(times, n=20, method="inclusive")[-1]
    ratio = median(times) / median(baseline)
    print(f"{name:46} {median(times):8.2f} ms, 95% {tail:7.2f}  {ratio:6.2f}x {against}", flush=True)


def painted(widget):
    """Return once the X server has drawn everything."""
    widget.update_idletasks()
    widget.winfo_pointerx()


def sized(root, width, height):
    root.geometry(f"{width}x{height}+0+0")
    while (root.winfo_width(), root.winfo_height()) != (width, height):
        root.update()
    root.update()


def repaints(root):
    """A bare canvas that fills the window, changing colour."""
    canvas = tk.Canvas(root)
    canvas.place(relwidth=1, relheight=1)
    root.update()
    times = [timed(lambda n: (canvas.configure(bg=f"#00{n:02}00"), painted(canvas)), n) for n in range(30)]
    canvas.destroy()
    return times


class Watched(Player):
    """Times each input from its event to its first frame."""

    def __init__(self, *arguments, **terms):
        self.times = []
        super().__init__(*arguments, **terms)
        self.stage.settings["animation"] = "normal"

    def _pump(self):
        painted(self._canvas)
        self.ended = time.perf_counter()
        super()._pump()

    def _send(self, event, place=(0, 0)):
        began = time.perf_counter()
        super()._send(event, place)
        if "Key" in event or "Release" in event or self.stage.surface.pointer.carried:
            self.times.append((self.ended - began) * 1000)


def frames():
    for width, height in SIZES:
        for game in GAMES:
            with application() as root:
                sized(root, width, height)
                bare, luck = repaints(root), Random(1)
                with Watched(root, game, seed=11) as player:
                    player.screen.robot_delay = lambda seat: 0
                    drags = dragging(player)
                    player.times.clear()
                    while len(player.times) < 400:
                        player.mash(luck, resize=False)
                        idle(player, 0.02)
                    report(f"{game} {width}x{height}: input to frame", player.times, bare, "a bare repaint")
                    if drags:
                        report(f"{game} {width}x{height}: a frame of a drag", drags, bare, "a bare repaint")
                    player.stage.run(player.stage.sheets.clear)
                    ours = resizes(root, width, height)
                tk.Canvas(root).place(relwidth=1, relheight=1)
                report(
                    f"{game} {width}x{height}: a frame of a resize",
                    ours,
                    resizes(root, width, height),
                    "a bare canvas",
                )


def idle(player, seconds):
    until = time.monotonic() + seconds
    player.wait(lambda: time.monotonic() > until)


def dragging(player):
    idle(player, 3)
    card = next((each for each in player.stage.surface.inputs.regions if each.drag is not None), None)
    if card is None:
        return []
    player._send("<Button-1>", start := player.find(card.name))
    for step in range(100):
        player._send("<Motion>", (start[0] + step * 3, start[1] - step * 3))
    times = list(player.times)
    player._send("<ButtonRelease-1>", start)
    return times


def resizes(root, width, height):
    return [
        timed(lambda by: (sized(root, width - by, height - by // 2), painted(root)), by)
        for by in range(6, 240, 6)
    ]


def resident_megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def launches(*arguments, env=None, count=15):
    return [
        timed(lambda: subprocess.run([sys.executable, *arguments], env=env, check=True)) for _ in range(count)
    ]


def embedding():
    report(
        "python -c 'import sidedeck'",
        launches("-c", "import sidedeck"),
        launches("-c", "pass"),
        "a bare start",
    )
    for game in GAMES:
        with application() as root:
            bare, times, memory = repaints(root), [], []
            for cycle in range(500):
                began = time.perf_counter()
                with sidedeck.embed(root, game, seed=cycle):
                    root.update()
                    painted(root)
                    times.append((time.perf_counter() - began) * 1000)
                if cycle in (99, 499):
                    memory.append(resident_megabytes())
        report(f"{game}: warm embed to first frame", times[1:], bare, "a bare repaint")
        print(f"{game}: {memory[0]:.1f} MB after 100 opens and closes, {memory[1]:.1f} MB after 500")


def matches():
    """Random play, which for blackjack makes a hand in about 2.5 moves, and for bridge in about 65."""
    for game, usual in (("blackjack", 2_500), ("bridge", 3_500), ("spite_malice", 200)):
        rules = resolve_name(Catalogue().find(game).game.rules)
        short = None
        for moves in (usual, usual * 10):
            with tempfile.TemporaryDirectory() as folder:
                match, journal, luck = (
                    sidedeck.Match(game, rules(), 3),
                    Journal(Path(folder, "save")),
                    Random(3),
                )
                saves, undos, resumes = [], [], []
                for number in range(moves):
                    legal = match.rules.moves(match.state)
                    match.play("bet 1" if "bet 1" in legal else luck.choice(legal))
                    if match.result.finished:
                        break
                    saves.append(timed(match.autosave, journal))
                    if number > moves / 2 and number % (moves // 40) == 0:
                        resumes.append(timed(sidedeck.Match.open, game, rules, journal.path))
                        if rules.undo and match.moves:
                            last = match.moves[-1]
                            undos.append(timed(match.undo))
                            match.play(last)
            short = short or (saves, undos, resumes)
            for name, times, baseline in zip(
                ("autosave", "undo", "resume"), (saves, undos, resumes), short, strict=True
            ):
                if len(times) > 1:
                    report(f"{game}, {len(saves):,} moves: {name}", times, baseline, "the usual size")


FIRST_FRAME = """
import tkinter, sidedeck
sidedeck.window(root := tkinter.Tk(), "blackjack").window.wait_visibility()
root.update()
"""


def plugins():
    with tempfile.TemporaryDirectory() as folder:
        for number in range(50):
            install(Path(folder), f"game{number}", GOOD.format(f"Game('game{number}', 'Game', 'a:b')"))
        crowded, alone = [], []
        for _ in range(15):
            crowded += launches("-c", FIRST_FRAME, env=os.environ | {"PYTHONPATH": folder}, count=1)
            alone += launches("-c", FIRST_FRAME, count=1)
        report("launch with 50 more plugins", crowded, alone, "a launch without")


def random_boards(path, count):
    """A PBN file of deals, with no auction or play."""
    chance, games = sidedeck.Chance(9), []
    for number in range(1, count + 1):
        pack = chance.shuffled(sidedeck.deck())
        hands = [
            ".".join("".join(card[0] for card in pack[seat::4] if card.suit == suit) for suit in "SHDC")
            for seat in range(4)
        ]
        games.append(f'[Board "{number}"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "N:{" ".join(hands)}"]\n')
    path.write_text("\n".join(games))
    return path


def commands():
    bare = launches("-c", "pass")

    def time_command(name, *words):
        command = [sys.executable, "-m", "sidedeck", *words]
        times = [timed(lambda: subprocess.run(command, check=True, capture_output=True)) for _ in range(2)]
        report(name, times, bare, "a bare start")

    for line in (
        "list",
        "blackjack odds T6 T",
        "blackjack odds 22 2 --decks 8 --hands 4",
        "blackjack edge",
        "blackjack edge --decks 8 --hands 4",
        "bridge call KQ3.AJ4.Q982.K72 1NT Pass",
    ):
        time_command(line, *line.split())
    with tempfile.TemporaryDirectory() as folder:
        for verb, usual, *words in (
            ("convert", 1000, f"{folder}/out.lin"),
            ("analyse", 4),
            ("robots", 4, f"{folder}/out.pbn", "--bid"),
        ):
            for count in (usual, usual * 10):
                boards = random_boards(Path(folder, "in.pbn"), count)
                time_command(
                    f"bridge {' '.join([verb, *words[1:]])}, {count:,} boards", "bridge", verb, boards, *words
                )


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    os.environ["DISPLAY"] = Desktop("4000x2300").name
    for part in (frames, embedding, matches, plugins, commands):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
