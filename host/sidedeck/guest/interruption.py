"""Setting an application's focus, grab and open menus aside for a window of ours, and putting them back."""

import tkinter as tk

from sidedeck.ui.interpreter import viewable


class Interruption:
    """Made before our window appears."""

    def __init__(self, root: tk.Misc) -> None:
        self._root = root
        self._focus = self._ask("focus")
        top = self._focus and self._ask("winfo", "toplevel", self._focus)
        if top and self._ask("winfo", "class", top) == "ComboboxPopdown":
            self._focus = self._ask("winfo", "parent", top)
            self._ask("ttk::combobox::Unpost", self._focus)  # else it closes later, and takes the focus back
        self._grab = self._ask("grab", "current", root)
        self._global = bool(self._grab) and self._ask("grab", "status", self._grab) == "global"
        self._menus = self._posted(self._grab) if self._grab else []
        for menu in self._menus:  # they float above every window
            self._ask("wm", "withdraw", menu)

    def give_grab_to(self, window: tk.Misc) -> None:
        """Under the application's grab, our window is heard only if it takes the grab."""
        if self._grab:
            window.grab_set()

    def end(self, window: tk.Misc | None) -> None:
        """The application may have moved on meanwhile: its windows gone, or a new dialog open."""
        if window:
            window.grab_release()
        for menu in self._menus:
            if self._ask("winfo", "exists", menu) == "1":
                self._ask("wm", "deiconify", menu)
        if newer := self._ask("grab", "current", self._root):
            self._focus = self._ask("focus", "-lastfor", newer)
        elif viewable(self._root, self._grab):
            try:
                self._ask("grab", "set", *["-global"] * self._global, self._grab)
            except tk.TclError:  # another program has the keyboard
                self._ask("grab", "set", self._grab)
        if viewable(self._root, self._focus):
            owner = self._focus
            while self._ask("winfo", "class", owner) == "Menu":
                owner = self._ask("winfo", "parent", owner)
            if owner != self._focus:  # a menu has the focus on its window's behalf
                self._ask("focus", "-force", self._ask("winfo", "toplevel", owner))
            self._ask("focus", "-force", self._focus)

    def _ask(self, *command: object) -> str:
        return str(self._root.tk.call(*command))

    def _posted(self, top: str) -> list[str]:
        children = map(str, self._root.tk.splitlist(self._root.tk.call("winfo", "children", top)))
        posted = (
            self._ask("winfo", "class", top) == "Menu"
            and viewable(self._root, top)
            and self._ask(top, "cget", "-type") == "normal"
        )
        return [top] * posted + [menu for child in children for menu in self._posted(child)]
