"""One key that opens a game from anywhere in an application, even under a dialog or a menu."""

import tkinter as tk
from contextlib import ExitStack
from typing import Self, Unpack

from sidedeck.guest.embedding import Guest, GuestArguments, check_arguments, folder_of
from sidedeck.guest.interruption import Interruption
from sidedeck.guest.key_binding import KeyBinding
from sidedeck.play.rules import Result
from sidedeck.plugins import Game
from sidedeck.ui import interpreter


def set_key(root: tk.Misc, sequence: str, game: str | Game, **arguments: Unpack[GuestArguments]) -> "HotKey":
    """Make `sequence`, such as `<F9>`, show and hide a game anywhere in `root`'s application."""
    return HotKey(root, sequence, game, arguments)


class HotKey:
    """A key that shows and hides a game. The application's own bindings of it are silent until `close`."""

    def __init__(self, root: tk.Misc, sequence: str, game: str | Game, arguments: GuestArguments) -> None:
        self._root, self._game = root, check_arguments(root, game, arguments)
        self._arguments: GuestArguments = {**arguments, "folder": folder_of(arguments)}
        self._interruption: Interruption | None = None  # only while the game is shown
        self.guest: Guest | None = None
        """The game, from the first press until it is closed."""
        self.closed = False
        with ExitStack() as owner:
            KeyBinding(root, sequence, owner, self.toggle, self.close)
            self._owner = owner.pop_all()

    def toggle(self) -> None:
        """Do what the key does: show the game, or put it away."""
        interpreter.check_thread(self._root)
        if self.closed:
            raise RuntimeError("This hot key is closed.")
        self._notice_hidden()
        if self.guest and self._interruption:
            self.guest.hide()
            self._end_interruption()
            return
        self._interruption = interruption = Interruption(self._root)
        try:
            guest = self.guest = self.guest or self._open()
            guest.show()
            interruption.give_grab_to(guest.window or self._root)
        except BaseException:
            self._end_interruption()
            raise

    def close(self) -> None:
        """Close the game, and give the key back."""
        if not self.closed:
            interpreter.check_thread(self._root)
            self.closed = True
            self._owner.close()
            if self.guest:
                self.guest.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(self) -> Guest:
        guest = Guest(self._root, self._game, {**self._arguments, "on_exit": self._ended}, own_window=True)
        assert guest.window
        guest.window.protocol("WM_DELETE_WINDOW", self.toggle)  # as with the boss key, nothing is lost
        guest.window.bind("<Unmap>", lambda _: self._notice_hidden())
        return guest

    def _notice_hidden(self) -> None:
        """End the interruption if the player has minimised the window, or the program has hidden it."""
        if self.guest and self.guest.window and self.guest.window.state() in ("iconic", "withdrawn"):
            self._end_interruption()

    def _ended(self, result: Result) -> None:
        self.guest = None
        self._end_interruption()
        if on_exit := self._arguments.get("on_exit"):
            on_exit(result)

    def _end_interruption(self) -> None:
        interruption, self._interruption = self._interruption, None
        if interruption:
            interruption.end(self.guest.window if self.guest else None)
