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
        self._tagged = ""  # the widget that has our tag at the front of its bindtags
        self._last_release = "0"  # the time of the last release of any key
        self._held_keycode = ""  # the keycode of our key, while it is down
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
        self._prepend("all", "<FocusIn>", self._command("focus", self._follow_focus))
        owner.callback(self._move_tag_to, "")
        self._follow_focus()
        destroyed = self._command("destroy", lambda path: path == str(root) and ended())
        self._prepend(str(root), "<Destroy>", f"{destroyed} %W")

    def _other_modifiers(self) -> int:
        """The bits of an event's state that make it a different key from ours.

        Tk lets Shift+F9 match `<F9>`, but that key must stay the application's.
        """
        pattern = "".join(map(str, self._root.tk.splitlist(self._call("bind", self._tag))))
        if not (found := re.fullmatch(r".|<((?:\w+-)*)Key-(\w+)>", pattern)):
            raise tk.TclError(pattern)
        named = found[1] or ""
        bits, others = this_system().modifier_bits, 0
        if "Shift" not in named and re.fullmatch(r"[A-Z]\w+", found[2] or ""):  # a sign may need Shift
            others |= bits["Shift"]
        if "Control" not in named:
            others |= bits["Ctrl"]
        if not re.search("Alt|Meta|Mod", named):
            others |= bits["Alt"] | bits["Super"]
        return others

    def _command(self, name: str, function: Callable[..., object]) -> str:
        """Make `function` a Tcl command, and return the command's name."""
        name = f"{self._tag}_{name}"
        self._root.tk.createcommand(name, tk.CallWrapper(function, None, self._root).__call__)
        self._owner.callback(self._root.tk.deletecommand, name)
        return name

    def _prepend(self, tag: str, event: str, script: str) -> None:
        """Put our script before any that is bound already. On closing, only ours is removed."""
        call = self._call
        call("bind", tag, event, f"{script}\n{call('bind', tag, event)}")
        self._owner.callback(
            lambda: call("bind", tag, event, str(call("bind", tag, event)).replace(f"{script}\n", ""))
        )

    def _follow_focus(self) -> None:
        self._move_tag_to(str(self._call("focus")))

    def _move_tag_to(self, focus: str) -> None:
        for path, first in ((self._tagged, ()), (focus, (self._tag,))):
            if path and int(self._call("winfo", "exists", path)):
                tags = map(str, self._root.tk.splitlist(self._call("bindtags", path)))
                self._call("bindtags", path, (*first, *(tag for tag in tags if tag != self._tag)))
        self._tagged = focus

    def _press(self, time: str, keycode: str) -> None:
        self._held_keycode = keycode
        # X11 repeats a held key as a release and a press with the same time. Generated events have time 0.
        if time == "0" or time != self._last_release:
            self._pressed()

    def _release(self, time: str, keycode: str) -> int:
        """Returns 1 for our key, so that the application does not hear its release either."""
        self._last_release, ours = time, keycode == self._held_keycode
        if ours:
            self._held_keycode = ""
        return int(ours)
