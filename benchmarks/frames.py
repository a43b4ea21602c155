"""Times inputs, drags and resizes, at 1280x800 and 4K: python -m benchmarks.frames [--seed N]"""

import argparse
import time
import tkinter as tk
from random import Random

from benchmarks.timing import GAMES, begin, painted, repaints, report, sized, timed
from sidedeck.testing import Player, application

SIZES = ((1280, 800), (3840, 2160))


class Watched(Player):
    """Times each input from its event to its first frame."""

    def __init__(self, *arguments, **terms):
        self.times = []
        super().__init__(*arguments, **terms)
        self.host.settings.override({"animation": "normal"})

    def _pump(self):
        painted(self._canvas)
        self.ended = time.perf_counter()
        super()._pump()

    def _send(self, event, place=(0, 0), **details):
        began = time.perf_counter()
        super()._send(event, place, **details)
        acts = "Key-" in event or event in ("<ButtonRelease-1>", "<Button-3>")
        if acts or self.host.surface.listener.pointer.carried:
            self.times.append((self.ended - began) * 1000)


def frames(seed):
    for width, height in SIZES:
        for game in GAMES:
            with application() as root:
                sized(root, width, height)
                bare, luck = repaints(root), Random(seed)
                with Watched(root, game, seed=seed) as player:
                    player.screen.robot_delay = lambda seat: 0
                    drags = dragging(player)
                    player.times.clear()
                    while len(player.times) < 400:
                        player.mash(luck, resize=False)
                        idle(player, 0.02)
                    report(f"{game} {width}x{height}: input to frame", player.times, bare, "a bare repaint")
                    if drags:
                        report(f"{game} {width}x{height}: a frame of a drag", drags, bare, "a bare repaint")
                    player.host.run(player.host.overlay.clear)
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
    card = next((each for each in player.host.surface.listener.inputs.regions if each.drag is not None), None)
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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    begin()
    frames(seed)
