"""Taking one key from every widget of an application, and giving it back.

All in raw Tcl: tkinter's `unbind` erases other bindings, and its `bind_all` leaks a command.
"""

import re
import tkinter as tk
from collections.abc import Callable
from contextlib import ExitStack, suppress
from itertools import count

from sidedeck.problem import Problem
from sidedeck.system import this_system
from sidedeck.ui.canvas.listener import HOT_KEYS

_numbers = count(1)


class KeyBinding:
    """Calls `pressed` for the key, and `ended` if `root` is destroyed. `owner` gives everything back."""

    def __init__(
        self,
        root: tk.Misc,
        sequence: str,
        owner: ExitStack,
        pressed: Callable[[], object],
        ended: Callable[[], object],
    ) -> None:
        self._root, self._call, self._owner, self._pressed = root, root.tk.call, owner, pressed
        self._tag = f"sidedeck_key{next(_numbers)}"
        self._led = ""  # the widget whose bindtags ours now leads
        self._released = "0"  # the time of the last release of any key
        self._down = ""  # the keycode of our key, while it is down
        press = self._command("press", self._press)
        script = ""
        with suppress(tk.TclError):
            self._call("bind", self._tag, sequence, "#")
            owner.callback(self._call, "bind", self._tag, sequence, "")
            script = f"if {{!(%s & {self._other_modifiers()})}} {{{press} %t %k; break}}"
        if not script:
            raise Problem(f"{sequence!r} is not one key press. Write it as Tk does: '<F9>', '<Control-b>'.")
        if self._call("bind", HOT_KEYS, sequence):
            raise Problem(f"{sequence} already opens a game in this application.")
        for tag in (self._tag, HOT_KEYS, "all", "Menu"):
            self._prepend(tag, sequence, script)
        release = self._command("release", self._release)
        for tag in (self._tag, HOT_KEYS):
            self._prepend(tag, "<KeyRelease>", f"if {{[{release} %t %k]}} break")
        # A widget, its class and its window all hear a key before `all` does, so our tag follows the focus.
        self._prepend(
            "all", "<FocusIn>", self._command("focus", lambda: self._lead(str(self._call("focus"))))
        )
        owner.callback(self._lead, "")
        self._lead(str(self._call("focus")))
        destroyed = self._command("destroy", lambda path: path == str(root) and ended())
        self._prepend(str(root), "<Destroy>", f"{destroyed} %W")

    def _other_modifiers(self) -> int:
        """Tk lets Shift+F9 match `<F9>`, but that is another key, and stays the application's."""
        pattern = "".join(map(str, self._root.tk.splitlist(self._call("bind", self._tag))))
        if not (found := re.fullmatch(r".|<((?:\w+-)*)Key-(\w+)>", pattern)):
            raise tk.TclError(pattern)
        named = found[1] or ""
        shift = "Shift" not in named and re.fullmatch(r"[A-Z]\w+", found[2] or "")  # a sign may need it
        bits = this_system().modifier_bits
        alt = not re.search("Alt|Meta|Mod", named) and bits["Alt"] | bits["Super"]
        return bool(shift) | 0x4 * ("Control" not in named) | alt

    def _command(self, name: str, function: Callable[..., object]) -> str:
        name = f"{self._tag}_{name}"
        self._root.tk.createcommand(name, tk.CallWrapper(function, None, self._root).__call__)
        self._owner.callback(self._root.tk.deletecommand, name)
        return name

    def _prepend(self, tag: str, event: str, script: str) -> None:
        """Ours runs first, and is later cut out from whatever the application has made of the rest."""
        call = self._call
        call("bind", tag, event, f"{script}\n{call('bind', tag, event)}")
        self._owner.callback(
            lambda: call("bind", tag, event, str(call("bind", tag, event)).replace(f"{script}\n", ""))
        )

    def _lead(self, focus: str) -> None:
        for path, lead in ((self._led, ()), (focus, (self._tag,))):
            if path and int(self._call("winfo", "exists", path)):
                tags = map(str, self._root.tk.splitlist(self._call("bindtags", path)))
                self._call("bindtags", path, (*lead, *(tag for tag in tags if tag != self._tag)))
        self._led = focus

    def _press(self, time: str, keycode: str) -> None:
        self._down = keycode
        if time == "0" or time != self._released:  # X11 repeats a held key as a release and a press at once
            self._pressed()

    def _release(self, time: str, keycode: str) -> int:
        """1 if it is our key, to keep from the application: some toolkits report a key as it is released."""
        self._released, ours = time, keycode == self._down
        if ours:
            self._down = ""
        return int(ours)
