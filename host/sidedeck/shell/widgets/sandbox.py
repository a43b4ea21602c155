"""What a game's widgets get in place of the application's interpreter.

Every tkinter object makes its Tcl calls through its `tk` attribute, which it takes from its master. So all
that the game does passes through here. A frame stands in for its window, its timers and its bindings on `all`
are kept apart from the application's, and what it creates is noted, to be deleted.
"""

import re
import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from threading import get_ident
from typing import Any

from sidedeck.shell.widgets.timers import Timers
from sidedeck.ui.canvas.listener import HOT_KEYS
from sidedeck.ui.clock import Clock
from sidedeck.ui.interpreter import holds_focus, is_within

FRAME = "frame"  # the name of the frame that the game fills, inside its stand-in window

_CLASSIC_WIDGETS = (
    "button canvas checkbutton entry frame label labelframe listbox menu menubutton message panedwindow "
    "radiobutton scale scrollbar spinbox text toplevel"
)
_WIDGET_COMMANDS = frozenset(_CLASSIC_WIDGETS.split())


class Sandbox:
    """`window` is the frame that stands in for the game's window. Its name and class must be unique.

    `leave` is called when the game tries to end the program. `message_box` gets Tk's options for one.
    `changed` is called when it gives its window another `title` or `size`.
    """

    def __init__(
        self,
        window: tk.Frame,
        canvas: tk.Misc,
        clock: Clock,
        leave: Callable[[], object],
        message_box: Callable[[dict[str, str]], str],
        changed: Callable[[], object],
    ) -> None:
        self._real, self._root, self._path = window.tk, window.nametowidget("."), str(window)
        self._canvas, self._real_toplevel = canvas, str(window.winfo_toplevel())
        self._leave, self._message_box, self._name = leave, message_box, window.winfo_class()
        # A timer may outlast the widget whose method it calls. Python's own errors are still reported.
        self._timers = Timers(clock, partial(self._real.call, "catch"))
        self.last_tag = f"{self._name}:host"
        """A bindtag that every one of the game's widgets ends with."""
        self.focus = f"{self._path}.{FRAME}"
        """The widget that has the focus whenever the game has it."""
        self.title = ""  # this and `size` are as the game has asked for its window
        self.size: tuple[int, int] | None = None
        self._window, self._changed = window, changed
        self._default_root = _default_root()  # the application's
        self.menu_bar = ""  # the path of the menu that the game has given its window
        self.popups: list[str] = []  # the paths of the toplevels that the game has opened
        self.built = False  # whether the game's factory has returned
        self.closed = self._commands_deleted = False
        self._loops: list[str] = []  # the variables that its nested main loops wait for, innermost last
        self._tags = {self.last_tag}
        self._defaults: dict[tuple[str, str], object] = {}  # by widget class and option
        self._commands: set[str] = set()
        self._variables: set[str] = set()
        self._owner, self._thread = ExitStack(), get_ident()
        self._handlers: dict[str, Callable[..., object]] = {
            "after": self._timers.after,
            "bind": self._bind,
            "bindtags": self._bindtags,
            "focus": self._focus,
            "font": self._font,
            "image": self._image,
            "option": self._option,
            "tk_messageBox": lambda *words: self._message_box(_options(words)),
            "winfo": self._winfo,
            "wm": self._wm,
            self._path: partial(self._configure_window, self._path),
            f"{self._path}.{FRAME}": partial(self._configure_window, f"{self._path}.{FRAME}"),
        }
        for event in "<<NextWindow>>", "<<PrevWindow>>":  # Tab works as Tk made it
            self._bind("all", event, self._real.call("bind", "all", event))
        self._bindtags(self._path, self._real.call("bindtags", self._path))

    # What tkinter calls

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def call(self, *words: Any) -> Any:
        if len(words) == 1 and isinstance(words[0], tuple):
            words = words[0]
        if None in words:  # tkinter ignores everything from the first None on
            words = words[: words.index(None)]
        command = str(words[0])
        with self._as_interpreter(self._real):  # the call may run the application's own callbacks
            if command in self._handlers and not self.closed:
                return self._handlers[command](*words[1:])
            result = self._real.call(*words)
            if (command in _WIDGET_COMMANDS or command.startswith("ttk::")) and words[1:2] == (str(result),):
                self._adopt(command, str(result), given=words[2::2])
            return result

    def createcommand(self, name: str, function: Callable[..., object]) -> None:
        self._commands.add(name)
        self._real.createcommand(name, lambda *words: self.run(function, *words))

    def deletecommand(self, name: str) -> None:
        # A variable may outlive the game, and then tries to delete its traces, which have already gone.
        if not (self._commands_deleted and name in self._commands):
            self._real.deletecommand(name)
        self._commands.discard(name)

    def globalsetvar(self, name: str, value: object) -> None:
        self._variables.add(name)
        self._real.call("set", f"::{name}", value)

    def eval(self, script: str) -> str:
        """Many games centre their window with Tk's own procedure, which would move the application's."""
        return "" if "tk::PlaceWindow" in script else str(self._real.eval(script))

    def mainloop(self, threshold: int = 0) -> None:
        """The factory's call returns at once, since the application's loop stands in for it. Others nest."""
        if self.closed:
            raise SystemExit  # which unwinds the game's callback
        if self.built:
            self._loops.append(variable := f"{self._name}Loop{len(self._loops)}")
            self.globalsetvar(variable, "")  # closing unsets it, which ends the wait too
            self.call("vwait", f"::{variable}")
            if self.closed:
                raise SystemExit

    def quit(self) -> None:
        """End the innermost main loop."""
        if self._loops:
            self.globalsetvar(self._loops.pop(), "")
        else:
            self._leave()

    # What the host calls

    def run(self, function: Callable[..., object], *arguments: object) -> object:
        """Call the game's code. Meanwhile the root window is the game's too, since `bind_all` uses it."""
        with self._as_interpreter(self):
            try:
                return function(*arguments)
            except SystemExit:
                self._leave()
                return None

    def binds(self, widget: str, sequence: str) -> bool:
        """Whether the game has a binding of just this event, for this widget."""
        tags = map(str, self._real.splitlist(self._real.call("bindtags", widget)))
        own = (tag for tag in tags if tag.startswith((".", self._name)) and tag != self.last_tag)
        return any(self._real.call("bind", tag, sequence) for tag in own)

    def close(self) -> None:
        """Delete what the game created. Its window has been destroyed already."""
        self.closed = True
        self._owner.close()
        with suppress(tk.TclError):  # the application may have gone
            for tag in self._tags:
                for sequence in self._real.splitlist(self._real.call("bind", tag)):
                    self._real.call("bind", tag, sequence, "")
            self._real.call("unset", "-nocomplain", *(f"::{name}" for name in self._variables))
        # The root lists the commands of `bind_all`, and would delete them again as it is destroyed.
        listed = vars(self._root).get("_tclCommands") or []
        listed[:] = [name for name in listed if name not in self._commands]
        for name in self._commands:
            with suppress(tk.TclError):
                self._real.deletecommand(name)
        self._commands_deleted = True

    @contextmanager
    def _as_interpreter(self, interpreter: Any) -> Iterator[None]:
        if get_ident() != self._thread:  # only Tk's own thread runs callbacks
            yield
            return
        before = self._root.tk
        if not isinstance(before, Sandbox):  # the application may have changed it since
            self._default_root = _default_root()
        self._switch_to(interpreter)
        try:
            yield
        finally:
            self._switch_to(before)

    def _switch_to(self, interpreter: Any) -> None:
        """While the game's code runs, its frame is the default root, and so gets what has no master."""
        self._root.tk = interpreter
        root, is_supported = self._default_root
        if isinstance(interpreter, Sandbox) and not interpreter.closed:
            root, is_supported = interpreter._window.children.get(FRAME, root), True
        elif self.closed and root is self._root and not self._root_exists():
            root = None
        vars(tk).update(_default_root=root, _support_default_root=is_supported)

    def _root_exists(self) -> bool:
        with suppress(tk.TclError):
            return bool(self._real.call("winfo", "exists", "."))
        return False

    # Tcl's commands, as the game sees them

    def _adopt(self, command: str, path: str, given: Sequence[object]) -> None:
        """Note a new widget, and give it the game's bindtags and defaults. `given` are its own options."""
        if not path.startswith("."):
            return
        if not self._belongs_to_game(path):  # it was made on the application's root
            self._owner.callback(self._destroy, path)
        if command == "toplevel":
            self.popups.append(path)
        if command in ("checkbutton", "ttk::checkbutton"):  # Tk makes a variable for one that was given none
            self._variables.add(str(self._real.call(path, "cget", "-variable")))
        for (kind, option), value in self._defaults.items():
            if option not in given and kind in ("", str(self._real.call("winfo", "class", path))):
                with suppress(tk.TclError):  # not every widget has every option
                    self._real.call(path, "configure", option, value)
        self._bindtags(path, self._real.call("bindtags", path))

    def _destroy(self, path: str) -> None:
        with suppress(KeyError, tk.TclError):
            self._root.nametowidget(path).destroy()

    def _belongs_to_game(self, path: object) -> bool:
        return any(is_within(path, own) for own in (self._path, *self.popups))

    def _own_tag(self, tag: str) -> str:
        """The game's private stand-in for a bindtag that the application shares, such as `all`."""
        if tag in (".", self._real_toplevel):
            return self._path
        if tag.startswith((".", self._name)):
            return tag
        self._tags.add(own := f"{self._name}:{tag}")
        return own

    def _bind(self, tag: object, *words: object) -> object:
        return self._real.call("bind", self._own_tag(str(tag)), *words)

    def _bindtags(self, path: object, tags: Any = None) -> object:
        if tags is None:
            return self._real.call("bindtags", path)
        chain = []
        for tag in map(str, self._real.splitlist(tags)):
            if tag not in (HOT_KEYS, self.last_tag):
                chain.append(self._own_tag(tag))
                if tag != "all" and tag[0] != ".":  # a widget class keeps Tk's own bindings too
                    chain.append(tag)
        return self._real.call("bindtags", path, tuple(dict.fromkeys([HOT_KEYS, *chain, self.last_tag])))

    def _focus(self, *words: object) -> object:
        """The game chooses among its own widgets, but does not take the focus from the application."""
        if words and str(words[0]) not in ("-displayof", "-lastfor"):
            path = self._own_tag(str(words[-1]))
            if is_within(path, self._path):
                self.focus = path
                shown = self._real.getboolean(self._real.call("winfo", "viewable", self._path))
                return self._real.call("focus", path) if shown and holds_focus(self._canvas) else ""
        return self._real.call("focus", *words)

    def _font(self, verb: object, *words: object) -> object:
        return self._creating("font", verb, words)

    def _image(self, verb: object, *words: object) -> object:
        return self._creating("image", verb, words)

    def _creating(self, kind: str, verb: object, words: tuple[object, ...]) -> object:
        result = self._real.call(kind, verb, *words)
        if verb == "create":
            self._owner.callback(self._real.call, "catch", (kind, "delete", result))
        return result

    def _option(self, verb: object, *words: object) -> object:
        """Tk cannot take an option back, so defaults such as `*Label.font` are given to each new widget."""
        if verb != "add":
            return self._real.call("option", verb, *words)
        *_, kind, option = ["", *re.split(r"[*.]", str(words[0]))]
        self._defaults[kind, f"-{option.lower()}"] = words[1]
        return ""

    def _winfo(self, verb: object, *words: object) -> object:
        result = self._real.call("winfo", verb, *words)
        return self._path if verb == "toplevel" and str(result) == self._real_toplevel else result

    def _wm(self, verb: object, window: object, *words: object) -> object:
        """Pass on requests about windows that the game opened. The others are about the stand-in window."""
        if not any(is_within(window, popup) for popup in self.popups):
            return self._wm_for_stand_in(str(verb), [str(word) for word in words])
        stand_ins = (self._path, f"{self._path}.{FRAME}")
        real_words = (self._real_toplevel if str(word) in stand_ins else word for word in words)
        return self._real.call("wm", verb, window, *real_words)

    def _wm_for_stand_in(self, verb: str, words: list[str]) -> str:
        if not words:
            geometry = str(self._real.call("winfo", "geometry", self._path))
            return {"state": "normal", "title": self.title, "geometry": geometry}.get(verb, "")
        before = self.title, self.size
        if verb == "title":
            self.title = " ".join(words[0].split())
        elif verb == "geometry" and (size := re.match(r"=?(\d+)x(\d+)", words[0])):
            self.size = int(size[1]), int(size[2])
        if (self.title, self.size) != before:
            self._changed()
        return ""

    def _configure_window(self, path: str, verb: object, *words: object) -> object:
        if verb == "configure" and len(words) > 1:
            options = dict(zip(words[::2], words[1::2], strict=True))
            self.menu_bar = str(options.pop("-menu", self.menu_bar))
            words = tuple(word for option in options.items() for word in option)
        return self._real.call(path, verb, *words)


def _default_root() -> tuple[tk.Misc | None, bool]:
    """tkinter's default root, and whether `NoDefaultRoot` has not been called."""
    return vars(tk).get("_default_root"), vars(tk)["_support_default_root"]


def _options(words: tuple[object, ...]) -> dict[str, str]:
    return {str(name): str(value) for name, value in zip(words[::2], words[1::2], strict=True)}
