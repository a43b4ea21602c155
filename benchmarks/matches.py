"""Times saving, undo and resuming, in usual and very long matches: python -m benchmarks.matches"""

import shutil
import tempfile
import time
from pathlib import Path
from pkgutil import resolve_name
from random import Random

import sidedeck
from benchmarks.timing import begin, painted, report, timed
from sidedeck.play.autosave import Autosave
from sidedeck.play.storage import Storage
from sidedeck.plugins.discovery import PluginRegistry
from sidedeck.testing import application

# Random play makes a hand of blackjack in about 2.5 moves, and one of bridge in about 65.
USUAL = {"blackjack": 2_500, "bridge": 3_500, "spite_malice": 200}


def play(root, game, moves, folder):
    """The times of each kind of work, over the second half of a match."""
    rules = resolve_name(PluginRegistry().find(game).game.rules)
    match, storage, luck = sidedeck.Match(game, rules(), 3), Storage(folder), Random(3)
    autosave = Autosave(storage, match)
    autosave.played = True
    times = {"autosave": [], "undo": [], "resume": [], "resume to first frame": []}
    for number in range(moves):
        legal = match.rules.moves(match.state)
        match.play("bet 1" if "bet 1" in legal else luck.choice(legal))
        if match.result.finished:
            break
        times["autosave"].append(timed(autosave.save))
        if number > moves / 2 and number % (moves // 40) == 0:
            times["resume"].append(timed(sidedeck.Match.open, game, rules, storage.autosave(game)))
            times["resume to first frame"].append(reopen(root, game, folder))
            if rules.undo and match.moves:
                last = match.moves[-1]
                times["undo"].append(timed(match.undo))
                match.play(last)
    return times


def reopen(root, game, folder):
    with tempfile.TemporaryDirectory() as copy:  # the window writes its own autosave
        shutil.copytree(folder, copy, dirs_exist_ok=True)
        began = time.perf_counter()
        with sidedeck.embed(root, game, folder=copy):
            root.update()
            painted(root)
            return (time.perf_counter() - began) * 1000


def matches():
    for game, usual in USUAL.items():
        baseline = None
        for moves in (usual, usual * 10):
            with application() as root, tempfile.TemporaryDirectory() as folder:
                times = play(root, game, moves, Path(folder))
            baseline = baseline or times
            for name, each in times.items():
                if len(each) > 1:
                    label = f"{game}, {len(times['autosave']):,} moves: {name}"
                    report(label, each, baseline[name], "the usual size")


if __name__ == "__main__":
    begin()
    matches()
