"""Times the example games, and counts their wake-ups while hidden: python -m benchmarks.examples"""

import os
import sys
import time
from importlib import import_module
from itertools import pairwise
from random import Random
from statistics import median

from benchmarks.timing import begin, painted, repaints, report, sized
from sidedeck.testing import Player, application
from tests.desktop.linux.office import BOSS_KEY, Office
from tests.support.plugins import EXAMPLES, register

SIZES = ((1280, 800), (1920, 1080))
SECONDS = 5


def example(name):
    sys.path.append(str(EXAMPLES / name))
    return import_module(f"sidedeck_{name}").sidedeck_game()


class Timed(Player):
    """Each event is timed until the X server has drawn its first frame."""

    slowest = (0, 0)

    def __init__(self, *arguments, **terms):
        super().__init__(*arguments, **terms)
        self.wait(lambda: self.host.surface.resting)
        self.host.settings.override({"animation": "normal"})

    def _send(self, event, *arguments, **details):
        began, used = time.perf_counter(), time.process_time()
        super()._send(event, *arguments, **details)
        painted(self.host.canvas)
        self.slowest = max(
            self.slowest, (1000 * (time.perf_counter() - began), 1000 * (time.process_time() - used))
        )

    def cost(self, action, what):
        """The milliseconds that the action's slowest event took: by the clock, and of our processor time."""
        self.hover(what)
        self.slowest = (0, 0)
        action(what)
        return self.slowest


def report_costs(name, costs, bare):
    waits, used = zip(*costs, strict=True)
    processor = f"processor time {median(used):.1f} ms, at worst {max(used):.1f}"
    report(name, waits, bare, f"a bare repaint; {processor}")


def mines(root, bare, size):
    costs, random = {"first click": [], "later click": [], "flag": [], "a mine": []}, Random(0)
    for seed in range(10):
        with Timed(root, example("mines"), seed=seed, options={"level": "Expert"}) as player:
            costs["first click"].append(player.cost(player.click, (15, 8)))
            state = player.screen.view
            for square in random.sample(state.squares, 12):
                if square in state.mines:
                    costs["flag"].append(player.cost(player.right_click, square))
                elif square not in player.screen.view.counts:
                    costs["later click"].append(player.cost(player.click, square))
            costs["a mine"].append(player.cost(player.click, min(state.mines - player.screen.view.flags)))
    one_mine = {"level": "Custom", "columns": 30, "rows": 16, "mines": 1}
    costs["all 479 at once"] = []
    for seed in range(5):
        with Timed(root, example("mines"), seed=seed, options=one_mine) as player:
            costs["all 479 at once"].append(player.cost(player.click, (15, 8)))
    for name, each in costs.items():
        report_costs(f"mines 30x16 at {size}: {name}", each, bare)


def klondike(root, bare, size):
    with Timed(root, example("klondike"), seed=3) as player:
        draws = [player.cost(player.click, "stock") for _ in range(40)]
        report_costs(f"klondike at {size}: a draw", draws, bare)
        with player.dragging("5C"):
            player.hover((600, 400))
            drags = []
            for step in range(100):
                player.slowest = (0, 0)
                player.hover((600 - 4 * step, 400 - 2 * step))
                drags.append(player.slowest)
        report_costs(f"klondike at {size}: a frame of a drag", drags, bare)


def snake(root, size):
    """A snake of 100 squares goes round the field, under Tk's own main loop."""
    with Player(root, example("snake")) as player:
        screen, frames = player.screen, []
        ring = [(x, 0) for x in range(24)]
        ring += [(x if y % 2 == 0 else 24 - x, y) for y in range(1, 14) for x in range(1, 24)]
        ring += [(0, y) for y in range(13, 0, -1)]
        screen.snake.body = type(screen.snake.body)(ring[99::-1])
        screen.snake.vacated, tick = ring[-1], screen.tick

        def note_frame():
            painted(root)
            frames.append(time.perf_counter())

        def steered_tick():
            x, y = screen.snake.body[0]
            to_x, to_y = ring[(ring.index((x, y)) + 1) % len(ring)]
            screen.snake.turn((to_x - x, to_y - y))
            tick()
            root.after_idle(note_frame)

        screen.tick = steered_tick
        player.press("p")
        root.after(1000 * SECONDS, root.quit)
        used = time.process_time()
        root.mainloop()
        used = 1000 * (time.process_time() - used) / len(frames)
        assert not screen.snake.over
        gaps = [1000 * (later - earlier) for earlier, later in pairwise(frames)]
        rate = f"{1000 * len(gaps) / sum(gaps):.1f} a second, {used:.1f} ms of processor time each"
        report(f"snake at {size}: frame to frame", gaps, [1000 / 60], f"a 60th of a second; {rate}")


def wake_ups():
    """In the resident program, hidden by the boss key in the middle of play."""
    keys = {"snake": "Right", "mines": "space", "klondike": "space"}
    with Office() as office:
        office.env["PYTHONPATH"] = os.pathsep.join(register(office.home, EXAMPLES / name) for name in keys)
        office.launch()
        for name, key in keys.items():
            office.sidedeck("play", name)
            office.wait_shown()
            time.sleep(0.5)
            office.press(key)
            before = office.wakings()
            time.sleep(1.2)
            shown = office.wakings() - before
            office.press(BOSS_KEY)
            office.wait_hidden()
            time.sleep(1)
            before = office.wakings()
            time.sleep(SECONDS)
            hidden = office.wakings() - before
            print(f"{name}: {shown} wake-ups in 1.2 s of play, {hidden} in {SECONDS} s hidden")


if __name__ == "__main__":
    begin()
    for width, height in SIZES:
        with application() as root:
            sized(root, width, height)
            bare, size = repaints(root), f"{width}x{height}"
            mines(root, bare, size)
            klondike(root, bare, size)
            snake(root, size)
    wake_ups()
