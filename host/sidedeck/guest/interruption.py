"""Setting an application's focus, grab and open menus aside for a window of ours, and putting them back."""

import tkinter as tk

from sidedeck.ui.interpreter import viewable


class Interruption:
    """Notes what has the focus and the grab, and hides any open menus. Make it before our window appears."""

    def __init__(self, root: tk.Misc) -> None:
        self._root = root
        self._focus = self._tcl("focus")
        top = self._focus and self._tcl("winfo", "toplevel", self._focus)
        if top and self._tcl("winfo", "class", top) == "ComboboxPopdown":
            self._focus = self._tcl("winfo", "parent", top)
            self._tcl("ttk::combobox::Unpost", self._focus)  # else it closes later, and takes the focus back
        self._grab = self._tcl("grab", "current", root)
        self._grab_is_global = bool(self._grab) and self._tcl("grab", "status", self._grab) == "global"
        self._menus = self._posted_menus(self._grab) if self._grab else []
        for menu in self._menus:  # they float above every window
            self._tcl("wm", "withdraw", menu)

    def give_grab_to(self, window: tk.Misc) -> None:
        """Under the application's grab, our window is heard only if it takes the grab."""
        if self._grab:
            window.grab_set()

    def end(self, window: tk.Misc | None) -> None:
        """Put everything back, except where its widget has gone or a newer dialog has taken the grab."""
        if window:
            window.grab_release()
        for menu in self._menus:
            if self._tcl("winfo", "exists", menu) == "1":
                self._tcl("wm", "deiconify", menu)
        if newer := self._tcl("grab", "current", self._root):
            self._focus = self._tcl("focus", "-lastfor", newer)
        elif viewable(self._root, self._grab):
            options = ["-global"] if self._grab_is_global else []
            try:
                self._tcl("grab", "set", *options, self._grab)
            except tk.TclError:  # another program has the keyboard
                self._tcl("grab", "set", self._grab)
        if viewable(self._root, self._focus):
            owner = self._focus
            while self._tcl("winfo", "class", owner) == "Menu":
                owner = self._tcl("winfo", "parent", owner)
            if owner != self._focus:  # a menu has the focus on its window's behalf
                self._tcl("focus", "-force", self._tcl("winfo", "toplevel", owner))
            self._tcl("focus", "-force", self._focus)

    def _tcl(self, *command: object) -> str:
        return str(self._root.tk.call(*command))

    def _posted_menus(self, top: str) -> list[str]:
        """The open drop-down menus among `top` and all that is inside it."""
        children = map(str, self._root.tk.splitlist(self._root.tk.call("winfo", "children", top)))
        posted = (
            self._tcl("winfo", "class", top) == "Menu"
            and viewable(self._root, top)
            and self._tcl(top, "cget", "-type") == "normal"
        )
        inside = [menu for child in children for menu in self._posted_menus(child)]
        return [top, *inside] if posted else inside
