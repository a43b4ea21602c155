"""A game inside somebody else's Tk application."""

import os
import tkinter as tk
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal, Self, TypedDict, Unpack

from sidedeck.play.match import check_seed
from sidedeck.play.options import Option, with_defaults
from sidedeck.play.rules import Result, Rules
from sidedeck.play.saves import Saved
from sidedeck.play.storage import Storage
from sidedeck.plugins import Game
from sidedeck.plugins.discovery import PluginRegistry, resolve
from sidedeck.shell.game_host import GameHost
from sidedeck.shell.settings import SETTINGS
from sidedeck.ui import interpreter, toplevel

_SWITCHES = [Option(name, name.capitalize(), True) for name in ("bar", "quit", "focus")]
_TEXT_FIELDS = {"Entry", "Spinbox", "Text", "TCombobox", "TEntry", "TSpinbox"}  # widget classes


class GuestArguments(TypedDict, total=False):
    """The keyword arguments that `embed`, `window` and `set_key` all take."""

    seed: int | None
    options: Mapping[str, Any] | None
    folder: str | os.PathLike[str] | None  # for autosaves, settings and statistics; without it, no files
    on_exit: Callable[[Result], object] | None  # called once, however the game ends
    sound: bool  # this and `look` stand in for the stored settings, until the player changes them
    look: Literal["felt", "plain"]
    bar: bool  # whether the strip along the top is shown
    quit: bool  # whether the player may close the game
    focus: bool  # whether to take the keyboard. By default it does, unless a text field has it.


def embed(frame: tk.Misc, game: str | Game, **arguments: Unpack[GuestArguments]) -> "Guest":
    """Fill `frame` with a game, given by its id or its record."""
    return Guest(frame, game, arguments, own_window=False)


def window(parent: tk.Misc, game: str | Game, **arguments: Unpack[GuestArguments]) -> "Guest":
    """Open a game in a window of its own, which closes with it."""
    return Guest(parent, game, arguments, own_window=True)


@cache
def _registry() -> PluginRegistry:
    return PluginRegistry()


def check_arguments(parent: tk.Misc, game: str | Game, arguments: GuestArguments) -> Game:
    """Check what can be checked before anything is made, and return the game's record."""
    interpreter.check_thread(parent)
    if unknown := arguments.keys() - GuestArguments.__optional_keys__:
        raise TypeError(f"Unexpected argument {min(unknown)!r}. A game's own options go in options={{...}}.")
    # `with_defaults` is called only for its check, here and below.
    with_defaults((*SETTINGS, *_SWITCHES), _given(arguments, "sound", "look", "bar", "quit", "focus"))
    record = _registry().record(game)
    if record.rules:
        check_seed(arguments.get("seed"))
        resolve(record.rules, Rules)(arguments.get("options"))
    else:
        with_defaults((), arguments.get("options") or {})
    return record


def folder_of(arguments: GuestArguments) -> Path | None:
    """As a full path, since the application may change its working folder."""
    folder = arguments.get("folder")
    return None if folder is None else Path(folder).expanduser().absolute()


def _given(arguments: Mapping[str, Any], *names: str) -> dict[str, Any]:
    """The arguments with these names, leaving out any that is missing or None."""
    return {name: arguments[name] for name in names if arguments.get(name) is not None}


def _suits(arguments: GuestArguments, stored: Saved) -> bool:
    """Whether a match that another window has started is one that this guest could have opened with."""
    options = arguments.get("options") or {}
    has_options = all(stored.options.get(name) == value for name, value in options.items())
    return has_options and arguments.get("seed") is None


class Guest:
    """An open game. Closing it leaves the application as it was."""

    def __init__(
        self, parent: tk.Misc, game: str | Game, arguments: GuestArguments, own_window: bool
    ) -> None:
        record = check_arguments(parent, game, arguments)
        self._parent, self._wants_focus = parent, arguments.get("focus")
        self._result = Result()
        self._on_exit: Callable[[Result], object] | None = None
        self._focus_before = interpreter.last_focus(parent)  # where to give the focus back to
        self.window = toplevel.own_window(parent, record.title) if own_window else None
        self._frame = self.window or parent
        # `place` leaves the frame's size and children alone. An empty frame needs `pack` to get a size.
        self._packs = self._frame.winfo_reqwidth() <= 1 and not self._frame.winfo_children()
        self._host: GameHost | None = None
        self._opened_over = ""  # what had the focus, if the game was opened in a window already showing
        try:
            self._host = host = GameHost(
                self._frame,
                Storage(folder_of(arguments)),
                _registry(),
                on_leave=self._end,
            )
            host.settings.override(_given(arguments, "sound", "look"))
            host.chrome.has_bar = arguments.get("bar") is not False
            host.can_leave = arguments.get("quit") is not False
            host.may_switch_to = partial(_suits, arguments)
            host.open(record, seed=arguments.get("seed"), options=arguments.get("options"))
        except BaseException:
            self._end(self._result)
            raise
        self._on_exit = arguments.get("on_exit")
        host.canvas.bind("<Destroy>", lambda _: self.close())
        host.canvas.bind("<Map>", lambda _: self._take_focus(), add=True)
        host.canvas.bind("<Unmap>", lambda _: self._give_focus_back(), add=True)
        host.canvas.bind("<Control-Tab>", lambda _: self._give_focus_back())
        host.surface.listener.unused_tab = self._pass_focus_on
        if self.window:
            toplevel.limit_window(self.window, host.smallest)
            self.window.protocol("WM_DELETE_WINDOW", host.ask_to_leave)
            host.canvas.pack(fill="both", expand=True)
        elif self._frame.winfo_reqheight() > 1:
            host.canvas.configure(height=self._frame.winfo_reqheight())
        self.show()

    @property
    def closed(self) -> bool:
        return self._host is None

    @property
    def result(self) -> Result:
        """How the match stands, or how it stood when it closed."""
        return self._host.result if self._host else self._result

    def show(self) -> None:
        if (host := self._checked_host()) is None:
            raise RuntimeError("This game is closed.")
        if self.window:
            toplevel.raise_window(self.window, host.canvas)
        elif self._packs:
            host.canvas.pack(fill="both", expand=True)
        else:
            host.canvas.place(x=0, y=0, relwidth=1, relheight=1)
        if self._frame.winfo_toplevel().winfo_viewable():
            self._opened_over = interpreter.last_focus(self._frame)
        if self._frame.winfo_viewable():
            self._take_focus()

    def hide(self) -> None:
        """Take the game off the screen and stop its sound, timers and thinking. It keeps everything."""
        if host := self._checked_host():
            if self.window:
                self.window.withdraw()
            else:
                self._give_focus_back()
                (host.canvas.pack_forget if self._packs else host.canvas.place_forget)()
            host.pause()

    def close(self) -> None:
        """End the game. It is safe to call twice, and after the application has gone."""
        if self._checked_host():
            self._end(self.result)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _checked_host(self) -> GameHost | None:
        """The host, or None once the game is closed. Raises if this is not Tk's thread."""
        if self._host:
            interpreter.check_thread(self._parent)
        return self._host

    def _take_focus(self) -> None:
        """Take the keyboard, if the program asked for that or the user will not miss it.

        It is free if no widget has it, if the game covers the one that does, or if that one was used to open
        the game and is not a text field.
        """
        focus, opened_over, self._opened_over = interpreter.last_focus(self._frame), self._opened_over, ""
        covered = interpreter.is_within(focus, self._frame)
        typing = str(self._frame.tk.call("winfo", "class", focus)) in _TEXT_FIELDS
        free = covered or focus == str(self._frame.winfo_toplevel()) or (focus == opened_over and not typing)
        takes = free if self._wants_focus is None else self._wants_focus
        if self._host and (takes or self.window) and not self._has_focus():
            self._focus_before = focus
            self._host.canvas.focus_set()

    def _has_focus(self) -> bool:
        return bool(self._host and interpreter.holds_focus(self._host.canvas))

    def _pass_focus_on(self, backwards: bool) -> None:
        """Move the focus to the application's next or previous widget, as Tab does."""
        if self._host:
            call = self._frame.tk.call
            call("tk::TabToWindow", call("tk_focusPrev" if backwards else "tk_focusNext", self._host.canvas))

    def _give_focus_back(self) -> None:
        with suppress(tk.TclError):  # the window may be on its way out
            if not self.window and self._has_focus():
                shown = interpreter.viewable(self._frame, self._focus_before)
                self._frame.tk.call("focus", self._focus_before if shown else self._frame.winfo_toplevel())

    def _end(self, result: Result) -> None:
        self._give_focus_back()
        host, self._host, self._result = self._host, None, result
        if host:
            host.close()
        if self.window:
            self.window.destroy()
        on_exit, self._on_exit = self._on_exit, None
        if on_exit:
            on_exit(result)
