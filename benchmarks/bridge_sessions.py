"""Times dealing to order, the other tables, and long histories: python -m benchmarks.bridge_sessions

The figures are CPU time, so they need no idle machine.
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.timing import begin
from sidedeck import Chance, Match
from sidedeck.play.autosave import Autosave
from sidedeck.play.storage import Storage
from sidedeck.testing import Player, application
from sidedeck_bridge.duplicate.field import club_field
from sidedeck_bridge.duplicate.robot_table import bid_and_play
from sidedeck_bridge.listing import export, list_boards
from sidedeck_bridge.progress import log
from sidedeck_bridge.progress.trend import trend
from sidedeck_bridge.rules.in_play import Stage
from sidedeck_bridge.rules.match import Bridge, open_move
from sidedeck_bridge.rules.records import board_data
from sidedeck_bridge.rules.session import dealt_boards
from tests.bridge.boards import bid, played_out

ORDERS = {
    "100 random deals": ["--count", "100"],
    "100 of 20-22 balanced opposite 8-10 6+H 0-1S": [
        *("--count", "100", "--south", "20-22 balanced", "--north", "8-10 6+H 0-1S")
    ],
    "10,000 slams": ["--count", "10000", "--topic", "slams"],
    "an impossible order": ["--south", "22+", "--north", "22+"],
    "an order that is too rare": ["--south", "12+S", "--north", "12+H", "--east", "12+D"],
}


def spent(work, *arguments):
    """Milliseconds, in this thread."""
    began = time.thread_time()
    work(*arguments)
    return (time.thread_time() - began) * 1000


def command(*arguments):
    """Seconds, with the start of Python."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, *arguments], capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def dealing(folder):
    numpy = command("-c", "import numpy")
    for name, arguments in ORDERS.items():
        seconds = command("-m", "sidedeck", "bridge", "deal", folder / "dealt.pbn", "--seed", "1", *arguments)
        print(f"bridge deal, {name}: {seconds:.2f} s, {seconds / numpy:.1f}x importing numpy")


def other_tables(count=3):
    for board in dealt_boards(count, Chance("field")):
        began = time.process_time()
        for number, table in enumerate(club_field()):
            bid_and_play(board, table, "matchpoints", number)
        print(f"eight tables play board {board.number}: {time.process_time() - began:.1f} s")


def finished_boards(count):
    return [
        played_out(bid("1NT Pass 3NT Pass Pass Pass", hands=board.hands), Random(0))
        for board in dealt_boards(count, Chance("kept"))
    ]


def through_the_window(folder):
    """Median milliseconds to resume a session, to end a board, and to hide."""
    times = {"resume": [], "end a board": [], "hide": []}
    with application() as root:
        for seed in range(9):
            with Player(root, "bridge", folder=folder, seed=seed, options={"style": "pairs"}) as player:
                player.session.pause()  # every seat is played from here
                for move in ("1N", "P", "P", "P", "C", "CLAIM 0", "AGREE"):
                    last = spent(player.host.run, lambda m=move: player.screen.play(m, out_of_turn=True))
                times["end a board"].append(last)
            began = time.thread_time()
            with Player(root, "bridge", folder=folder) as player:
                times["resume"].append((time.thread_time() - began) * 1000)
                assert player.screen.view.stage is Stage.OVER
                times["hide"].append(spent(player.hide))
    return {name: median(each) for name, each in times.items()}


def kept_hands(folder, count=10_000):
    path, boards = folder / "full/kept/bridge" / log.NAME, list(map(board_data, finished_boards(200)))
    for number in range(count):
        entry = {
            "id": number,
            "when": "2027-01-01",
            "game": "Pairs",
            "player": 2,
            "board": boards[number % 200],
        }
        log.add(path, entry, {"id": number, "par": -2, "leads": 1}, {"id": number, "matchpoints": 50})
    empty, full = through_the_window(folder / "empty"), through_the_window(folder / "full")
    for name, taken in full.items():
        print(f"{name}, with {count:,} hands kept: {taken:.1f} ms, {taken / empty[name]:.2f}x with none")
    print(f"their figures, in the helper: {spent(trend, path):,.0f} ms")
    print(f"their list, in the helper: {spent(list_boards, path):,.0f} ms")
    print(
        f"their export, in the helper: {spent(export, list_boards(path).listed, folder / 'all.pbn'):,.0f} ms"
    )


def boards_from_files(folder):
    storage, match = Storage(folder / "files"), Match("bridge", Bridge(), 1)
    autosave, times = Autosave(storage, match), []
    for number, board in enumerate(finished_boards(50) * 20):
        for move in (open_move(board), "CONTRACT 3NT S FOUR", *(card[::-1] for card in board.cards)):
            match.play(move)
        autosave.save()
        if number % 10 == 0:
            times.append(spent(Match.open, "bridge", Bridge, storage.autosave("bridge")))
    first, last = max(times[:30]), max(times[-30:])  # the file grows, and is then written afresh
    print(
        f"resume after 1,000 boards from files: at most {last:.0f} ms, {last / first:.2f}x in the first 300"
    )


if __name__ == "__main__":
    begin()
    with tempfile.TemporaryDirectory() as scratch:
        for part in (dealing, kept_hands, boards_from_files):
            part(Path(scratch))
    other_tables()
