"""What the host's benchmarks share. Each timing stands beside a baseline from the same run."""

import os
import subprocess
import sys
import time
import tkinter as tk
from statistics import median, quantiles

from tests.support.desktop import Desktop

GAMES = ("blackjack", "bridge", "spite_malice")


def begin():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    os.environ["DISPLAY"] = Desktop("4000x2300").name


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - began) * 1000


def report(name, times, baseline, against):
    tail = quantiles(times, n=20, method="inclusive")[-1]
    ratio = median(times) / median(baseline)
    spread = f"{median(times):8.2f} ms, 95% {tail:7.2f}, worst {max(times):7.2f}"
    print(f"{name:52} {spread}  {ratio:6.2f}x {against} ({median(baseline):.2f} ms)", flush=True)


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


def launches(*arguments, env=None, count=15):
    return [
        timed(lambda: subprocess.run([sys.executable, *arguments], env=env, check=True)) for _ in range(count)
    ]
