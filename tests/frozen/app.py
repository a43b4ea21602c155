"""An application to freeze. It opens each game that is named on its standard input."""

import sys
import tkinter as tk
from pathlib import Path
from pkgutil import resolve_name

import sidedeck

with Path("starts").open("a") as starts:
    print("started", file=starts)

root = tk.Tk()
root.geometry("960x650")
for line in sys.stdin:
    with sidedeck.embed(root, line.strip(), seed=1, sound=True, folder="kept", focus=True):
        root.update()
        root.focus_lastfor().focus_force()
        print("playing", flush=True)
        root.tk.createfilehandler(sys.stdin, tk.READABLE, lambda *_: root.quit())
        root.mainloop()
        root.tk.deletefilehandler(sys.stdin)
print("the solver's fault:", resolve_name("sidedeck_bridge.solver:fault")())
