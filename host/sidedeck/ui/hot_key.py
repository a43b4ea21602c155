"""Clipper's SET KEY: one key that opens a game from any wait state of an application."""

import re
import tkinter as tk
from collections.abc import Callable
from contextlib import ExitStack, suppress
from itertools import count
from typing import Self, Unpack

from sidedeck.play.match import Match
from sidedeck.play.rules import Result, Rules
from sidedeck.plugins import Game
from sidedeck.plugins.discovery import resolve
from sidedeck.problem import Problem
from sidedeck.ui import interpreter
from sidedeck.ui.canvas.surface import HOT_KEYS
from sidedeck.ui.guest import Guest, Terms, admit

_numbers = count(1)


def set_key(root: tk.Misc, sequence: str, game: str | Game, **terms: Unpack[Terms]) -> "HotKey":
    """Make `sequence`, such as `<F9>`, show and hide a game anywhere in `root`'s application."""
    return HotKey(root, sequence, game, terms)


class HotKey:
    """The application's own bindings of the key are silent until `close`."""

    def __init__(self, root: tk.Misc, sequence: str, game: str | Game, terms: Terms) -> None:
        self._game = admit(root, game, terms)
        if self._game.rules:  # a bad option or seed is refused now, not at the first press
            Match(self._game.id, resolve(self._game.rules, Rules)(terms.get("options")), terms.get("seed"))
        self._root, self._terms, self._call = root, terms, root.tk.call
        self._tag = f"sidedeck_key{next(_numbers)}"
        self._led = ""  # the widget whose bindtags ours now leads
        self._released = "0"
        self._interruption: ExitStack | None = None
        self.guest: Guest | None = None
        """The game, from the first press until it is closed."""
        self.closed = False
        with ExitStack() as owner:
            self._bind(sequence, owner)
            self._owner = owner.pop_all()

    def toggle(self) -> None:
        """What the key does."""
        interpreter.check_thread(self._root)
        if self.closed:
            raise RuntimeError("This hot key is closed.")
        if self._interruption and self.guest:
            self.guest.hide()
            self._give_back()
            return
        with ExitStack() as interruption:
            grabbed = interpreter.interrupt(self._root, interruption)
            if self.guest:
                self.guest.show()
            else:
                self.guest = Guest(
                    self._root, self._game, {**self._terms, "on_exit": self._ended}, own_window=True
                )
            if grabbed and self.guest.window:
                self.guest.window.grab_set()
            self._interruption = interruption.pop_all()

    def close(self) -> None:
        """Close the game, and give the key back."""
        if not self.closed:
            interpreter.check_thread(self._root)
            self.closed = True
            with self._owner:
                if self.guest:
                    self.guest.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _bind(self, sequence: str, owner: ExitStack) -> None:
        """In raw Tcl: tkinter's `unbind` erases other bindings, and its `bind_all` leaks a command."""
        call = self._call

        def command(name: str, function: Callable[..., object]) -> str:
            def guarded(*arguments: str) -> None:
                tk.CallWrapper(function, None, self._root)(*arguments)  # reports as any callback would

            self._root.tk.createcommand(f"{self._tag}_{name}", guarded)
            owner.callback(self._root.tk.deletecommand, f"{self._tag}_{name}")
            return f"{self._tag}_{name}"

        def displace(tag: str, event: str, script: str) -> None:
            before = call("bind", tag, event)
            call("bind", tag, event, script)
            owner.callback(lambda: call("bind", tag, event) == script and call("bind", tag, event, before))

        def add(tag: str, event: str, script: str) -> None:
            call("bind", tag, event, f"{script}\n{call('bind', tag, event)}")
            owner.callback(
                lambda: call("bind", tag, event, str(call("bind", tag, event)).replace(f"{script}\n", ""))
            )

        press = command("press", self._pressed) + " %t; break"
        with suppress(tk.TclError):
            displace(self._tag, sequence, press)
        understood = "".join(map(str, self._root.tk.splitlist(call("bind", self._tag))))
        if not re.fullmatch(r".|<(\w+-)*Key-\w+>", understood):
            raise Problem(f"{sequence!r} is not one key press. Write it as Tk does: '<F9>', '<Control-b>'.")
        if call("bind", HOT_KEYS, sequence):
            raise Problem(f"{sequence} already opens a game in this application.")
        for tag in (HOT_KEYS, "all", "Menu"):
            displace(tag, sequence, press)
        release = command("release", lambda time: setattr(self, "_released", time)) + " %t"
        for tag in (self._tag, HOT_KEYS):
            add(tag, "<KeyRelease>", release)
        # A widget, its class and its window all hear a key before `all` does, so our tag follows the focus.
        add("all", "<FocusIn>", command("focus", lambda: self._lead(str(call("focus")))))
        owner.callback(self._lead, "")
        self._lead(str(call("focus")))
        add(
            str(self._root),
            "<Destroy>",
            command("destroy", self._destroyed) + " %W",
        )

    def _lead(self, focus: str) -> None:
        for path, tags in ((self._led, ()), (focus, (self._tag,))):
            if path and int(self._call("winfo", "exists", path)):
                own = [
                    tag
                    for tag in map(str, self._root.tk.splitlist(self._call("bindtags", path)))
                    if tag != self._tag
                ]
                self._call("bindtags", path, (*tags, *own))
        self._led = focus

    def _pressed(self, time: str) -> None:
        if time == "0" or time != self._released:  # X11 repeats a held key as a release and a press at once
            self.toggle()

    def _destroyed(self, path: str) -> None:
        if path == str(self._root):
            self.close()

    def _ended(self, result: Result) -> None:
        self.guest = None
        self._give_back()
        if on_exit := self._terms.get("on_exit"):
            on_exit(result)

    def _give_back(self) -> None:
        interruption, self._interruption = self._interruption, None
        if interruption:
            interruption.close()
