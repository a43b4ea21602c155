"""The screen of a game of ordinary widgets: a frame that lies over the table, below the bar."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import count, islice
from pkgutil import resolve_name
from typing import Any

from sidedeck.shell.chrome import draw_remark_over_bar
from sidedeck.shell.widgets.pane import Pane
from sidedeck.shell.widgets.sandbox import FRAME, Sandbox
from sidedeck.system import this_system
from sidedeck.ui.canvas.keys import keep_system_keys
from sidedeck.ui.canvas.surface import Surface
from sidedeck.ui.clock import Clock
from sidedeck.ui.context import ScreenContext
from sidedeck.ui.interpreter import holds_focus, is_within, last_focus
from sidedeck.ui.screen import Screen
from sidedeck.ui.sheets.dialog import Dialog
from sidedeck.ui.sheets.menu import Item
from sidedeck.ui.table import Table

_MOST_MENU_ITEMS = 14
_ANSWERS = {  # of each type of Tk's message box. Esc gives the last.
    "ok": ["ok"],
    "okcancel": ["ok", "cancel"],
    "yesno": ["yes", "no"],
    "yesnocancel": ["yes", "no", "cancel"],
    "retrycancel": ["retry", "cancel"],
    "abortretryignore": ["retry", "ignore", "abort"],
}
_numbers = count(1)


class _Window(tk.Frame, tk.Wm):  # type: ignore[misc]
    """What the game takes for its toplevel."""

    def eval(self, script: str) -> str:
        return self.tk.eval(script)


class WidgetScreen(Screen[None]):
    """`factory` names the game's function or class, which fills a frame with widgets."""

    def __init__(self, context: ScreenContext, surface: Surface, factory: str) -> None:
        super().__init__(context)
        self._overlay, self._surface, self._factory = context.overlay, surface, factory
        self._canvas, self._tcl = surface.canvas, surface.canvas.tk
        # The game's timers bypass the action loop, since one may wait in a message box for a long time.
        self._clock = Clock(self._canvas, lambda call: call())
        name = f"SidedeckGame{next(_numbers)}"
        self._pane = Pane(self._canvas)
        self._window = _Window(self._pane, name=name.lower(), class_=name)
        self._answer = f"::{name}"  # the Tcl variable that a message box waits for
        self._sandbox = Sandbox(
            self._window, self._canvas, self._clock, self._leave_soon, self._message_box, self._redraw_soon
        )
        self._in_view = False
        self._commands: list[str] = []
        self._withdrawn: list[tuple[str, bool]] = []  # its own windows, and whether each had the grab

    def opened(self) -> None:
        window, sandbox = self._window, self._sandbox
        for pattern, modifier in {"": "", **this_system().modifier_names}.items():
            self._bind(f"<{pattern}Key>", partial(self._host_key, pattern, modifier))
        keep_system_keys(window, sandbox.last_tag)
        self._bind("<Button>", lambda _: holds_focus(self._canvas) or self._tcl.call("focus", sandbox.focus))
        self._bind("<FocusIn>", self._note_focus)
        self._bind("<Configure>", lambda _: self._fit())
        self._bind("<Destroy>", self._note_destroyed)
        self._surface.listener.focused = self._pass_focus_to_game
        window.tk = sandbox  # type: ignore[assignment]
        frame = _Window(window, name=FRAME)
        frame.pack(fill="both", expand=True)
        made = sandbox.run(resolve_name(self._factory), frame)
        if isinstance(made, tk.Widget) and made.master is frame and not made.winfo_manager():
            made.pack(fill="both", expand=True)  # a widget class serves as a factory
        self._game, sandbox.built = made, True  # held, or its images and variables would be collected

    def close(self) -> None:
        self._clock.close()
        self._sandbox.closed = True
        if self._surface.listener.focused == self._pass_focus_to_game:  # a new game may have opened already
            self._surface.listener.focused = lambda: None
        with suppress(tk.TclError):  # the application may have gone
            if self._window.winfo_exists() and holds_focus(self._canvas):
                self._canvas.focus_set()
            self._tcl.call("set", self._answer, "")
            self._tcl.call("unset", self._answer)
            self._pane.destroy()
            for command in self._commands:
                self._canvas.deletecommand(command)
        self._sandbox.close()

    @property
    def title(self) -> str:
        """That of the game's window, where many games keep their score."""
        return self._sandbox.title

    def draw(self, table: Table) -> None:
        self._arrange()

    def draw_remark(self, table: Table, text: str) -> None:
        draw_remark_over_bar(table, text)  # the game's widgets cover the table itself

    def menu(self) -> Sequence[Item]:
        """The commands of the game's menu bar, which a frame cannot have."""
        bar = self._sandbox.menu_bar
        return list(islice(self._menu_items(bar), _MOST_MENU_ITEMS)) if self._exists(bar) else ()

    def _menu_items(self, menu: str) -> Iterator[Item]:
        last = str(self._tcl.call(menu, "index", "end"))
        for index in range(int(last) + 1 if last.isdecimal() else 0):
            kind = str(self._tcl.call(menu, "type", index))
            if kind == "cascade":
                yield from self._menu_items(str(self._tcl.call(menu, "entrycget", index, "-menu")))
            elif kind not in ("separator", "tearoff"):
                invoke = partial(self._clock.after, 0, partial(self._tcl.call, menu, "invoke", index))
                yield Item(str(self._tcl.call(menu, "entrycget", index, "-label")), invoke)

    def shown(self) -> None:
        self._in_view = True
        for popup, grabbed in self._withdrawn:
            if self._exists(popup):
                self._tcl.call("wm", "deiconify", popup)
                if grabbed:
                    self._tcl.call("catch", ("grab", "set", popup))
                    # Later, since on Windows the table has yet to take the focus for itself.
                    take_focus = "focus", "-force", self._tcl.call("focus", "-lastfor", popup)
                    self._clock.after(0, partial(self._tcl.call, "catch", take_focus))
        self._withdrawn = []

    def hidden(self) -> None:
        self._in_view = False
        self._clock.pause()
        for popup in filter(self._exists, self._sandbox.popups):
            if str(self._tcl.call("wm", "state", popup)) != "withdrawn":
                self._withdrawn.append((popup, str(self._tcl.call("grab", "current", popup)) == popup))
                self._tcl.call("grab", "release", popup)
                self._tcl.call("wm", "withdraw", popup)

    def _arrange(self) -> None:
        """Place the game's frame over the table. While a sheet is open, take it away and pause the game."""
        if not self._exists(str(self._window)):
            return
        if self._overlay.sheets:
            self._clock.pause()
            if holds_focus(self._canvas):
                self._canvas.focus_set()
            self._tcl.call("place", "forget", self._pane)
            return
        bar = self._surface.viewport.point(0, 0)[1]
        self._pane.place(y=bar, relwidth=1, relheight=1, height=-bar)
        self._fit()
        self._pass_focus_to_game()
        if self._in_view:
            self._clock.resume()

    def _fit(self) -> None:
        """A size that the game has asked for counts in place of what its widgets would like, as in Tk."""
        if not self._sandbox.closed and self._exists(window := str(self._window)):
            width, height = (int(self._tcl.call("winfo", each, window)) for each in ("reqwidth", "reqheight"))
            self._pane.hold(window, self._sandbox.size or (width, height))

    def _redraw_soon(self) -> None:
        self.after(0, lambda: None)  # every action ends with a frame

    def _pass_focus_to_game(self) -> None:
        on_table = last_focus(self._canvas) == str(self._canvas)
        wanted = next(filter(self._exists, (self._sandbox.focus, str(self._window))), None)
        if on_table and wanted and not self._overlay.sheets:
            self._tcl.call("focus", wanted)

    def _note_focus(self, event: "tk.Event[Any]") -> None:
        if is_within(focus := str(self._tcl.call("focus")), self._window):
            self._sandbox.focus = focus

    def _note_destroyed(self, event: "tk.Event[Any]") -> None:
        if str(event.widget) == f"{self._window}.{FRAME}":
            self._leave_soon()

    def _host_key(self, pattern: str, modifier: str, event: "tk.Event[Any]") -> None:
        """Pass a key press on to the host if it is one of the host's, unless the game binds that key."""
        listener = self._surface.listener
        widget, sequence = str(event.widget), f"<{pattern}Key-{event.keysym}>"
        is_hosts_key = listener.inputs.for_key(event, modifier)
        if is_hosts_key and self._exists(widget) and not self._sandbox.binds(widget, sequence):
            listener.key_pressed(modifier, event)

    def _message_box(self, options: dict[str, str]) -> str:
        """The host's dialog stands in for Tk's, which the boss key would leave on the screen."""
        answers = _ANSWERS[options.get("-type", "ok")]
        answer = partial(self._tcl.call, "set", self._answer)
        buttons = {"OK" if each == "ok" else each.capitalize(): partial(answer, each) for each in answers}
        text = "\n\n".join(filter(None, (options.get("-message"), options.get("-detail"))))
        self.show(Dialog(options.get("-title", ""), text, buttons, cancelled=partial(answer, answers[-1])))
        if not self._sandbox.built:  # nothing can be drawn until the factory has returned
            return answers[0]
        self._tcl.call("vwait", self._answer)
        if self._sandbox.closed:
            raise SystemExit  # which unwinds the game's callback
        return str(self._tcl.call("set", self._answer))

    def _leave_soon(self) -> None:
        """Leave once the game's own code has returned, since that may still use its widgets."""
        if not self._sandbox.closed:
            self.after(0, self.leave)

    def _bind(self, sequence: str, handler: Callable[["tk.Event[Any]"], object]) -> None:
        """Bind an event on all of the game's widgets. `bind_class` would never delete its Tcl command."""
        bind = vars(tk.Misc)["_bind"]
        self._commands.append(bind(self._canvas, ("bind", self._sandbox.last_tag), sequence, handler, ""))

    def _exists(self, path: str) -> bool:
        return bool(path) and self._tcl.getboolean(self._tcl.call("winfo", "exists", path))
