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
            background=Colour.PANEL,
            foreground=Colour.TEXT,
            activebackground=Colour.ACCENT,
            activeforeground=Colour.INK,
            relief="flat",
            borderwidth=6,
            activeborderwidth=0,
        )
        # A row has no padding, but is as tall as its image.
        self._strut = root.tk.call(
            "image", "create", "photo", "-width", 4, "-height", root.winfo_pixels("21p")
        )

    def show(self, groups: Sequence[Sequence[MenuItem]], x: int, y: int) -> None:
        menu = self._menu
        menu.delete(0, "end")
        for number, group in enumerate(groups):
            if number:
                menu.add_separator()
            for label, action, checked in group:
                state = {None: "", True: "On  ", False: "Off  "}[checked]  # Tk's check mark is embossed
                menu.add_command(
                    label=label, accelerator=state, command=action, image=self._strut, compound="left"
                )
        menu.update_idletasks()
        # Beside the pointer, or a second click would land on Quit.
        above = 2 * y > menu.winfo_screenheight()
        try:
            menu.tk_popup(x, y - menu.winfo_reqheight() - 12 if above else y + 12)
        except tk.TclError:  # another program holds the keyboard, so nothing could close the menu
            self.dismiss()
        else:
            menu.focus_force()  # or, with another application in front, even Esc would do nothing

    def dismiss(self) -> None:
        if self._menu.winfo_ismapped():
            self._menu.tk.call("tk::MenuUnpost", self._menu)  # `unpost` alone would keep the grab

    def close(self) -> None:
        self.dismiss()
        self._menu.destroy()
        self._menu.tk.call("image", "delete", self._strut)
