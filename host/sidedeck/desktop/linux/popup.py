"""The menu of an embedded tray icon, which we must draw ourselves."""

import tkinter as tk
from collections.abc import Sequence

from sidedeck.desktop.interface import MenuItem
from sidedeck.ui.colour import Colour


class Popup:
    def __init__(self, root: tk.Tk) -> None:
        self._menu = tk.Menu(
            root,
            tearoff=False,
            font="TkDefaultFont",
            background=Colour.PANEL,
            foreground=Colour.TEXT,
            activebackground=Colour.ACCENT,
            activeforeground=Colour.INK,
            relief="flat",
            borderwidth=6,
            activeborderwidth=0,
        )

    def show(self, groups: Sequence[Sequence[MenuItem]], x: int, y: int) -> None:
        self._menu.delete(0, "end")
        for number, group in enumerate(groups):
            if number:  # Tk's own separators and check marks are embossed
                self._menu.add_command(state="disabled", font=("", -1), background=Colour.LINE)
            for item in group:
                state = {None: "", True: "On ", False: "Off "}[item.checked]
                self._menu.add_command(label=f" {item.label}", accelerator=state, command=item.action)
        self._menu.tk_popup(x, y)

    def dismiss(self) -> None:
        if self._menu.winfo_ismapped():
            self._menu.tk.call("tk::MenuUnpost", self._menu)  # `unpost` alone would keep the grab

    def close(self) -> None:
        self.dismiss()
        self._menu.destroy()
