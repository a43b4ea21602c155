"""What a frame costs while a Spite and Malice card is dragged over a full table and the computer thinks.

python -m benchmarks.spite_drag --size 1280x800

The baseline is one image of a card's size, moved on a bare canvas. Times are this process's own.
"""

import argparse
import time
import tkinter as tk
from statistics import quantiles

from benchmarks.spite_yardsticks import Greedy
from sidedeck.testing import Player, application
from sidedeck_spite_malice.screen.layout import Spot, layout_for


def frames(canvas, step):
    times = []
    for frame in range(200):
        start = time.process_time()
        step(frame)
        canvas.update()
        times.append(1000 * (time.process_time() - start))
    cuts = quantiles(times, n=20)
    return cuts[9], cuts[18]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--size", default="1280x800")
    with application() as root:
        root.geometry(parser.parse_args().size)
        with Player(root, "spite_malice", seed=1) as player:
            player.press("Return")
            match, canvas = player.session.match, player.host.canvas
            while match.state.turns < 30 or match.state.turn == 0:
                match.play(Greedy().choose(match.rules.view(match.state, match.state.turn), None))
            player.screen.robot_delay = lambda seat: None  # the table stays as it is
            player.screen.think("timeit:timeit", "pass", "pass", time.time, 10**12, then=print)
            player.host.redraw()
            scale = player.host.surface.viewport.scale
            layout = layout_for(canvas.winfo_width() / scale, canvas.winfo_height() / scale - 48)
            x, y = (round(scale * value) for value in layout[Spot("p", 0)])
            y += round(48 * scale)
            canvas.event_generate("<Button-1>", x=x, y=y)
            ours = frames(canvas, lambda n: canvas.event_generate("<Motion>", x=x + 9 + 2 * n, y=y - n))
            assert player.host.surface.listener.pointer.carried
        bare = tk.Canvas(root)
        bare.pack(fill="both", expand=True)
        image = tk.PhotoImage(master=root)
        image.put("white", (0, 0, round(81 * scale), round(113 * scale)))
        card = bare.create_image(x, y, image=image)
        baseline = frames(bare, lambda n: bare.move(card, 2, -1))
    print(
        f"A frame: {ours[0]:.1f} ms at the median, {ours[1]:.1f} ms at the 95th percentile (16.7 is allowed)"
    )
    print(f"{ours[0] / baseline[0]:.0f} times the bare canvas's {baseline[0]:.2f} ms")


if __name__ == "__main__":
    main()
