"""A stand-in for a person at the table."""

import time
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any, Self, Unpack

from sidedeck.guest.embedding import Guest, GuestArguments
from sidedeck.play.session import Session
from sidedeck.plugins import Game
from sidedeck.shell.game_host import GameHost
from sidedeck.testing import widgets
from sidedeck.ui.canvas import keys
from sidedeck.ui.canvas.inputs import Inputs, Place, Region
from sidedeck.ui.canvas.scene import SHEET, TABLE
from sidedeck.ui.interpreter import is_within
from sidedeck.ui.sheets.chooser import ChooserSheet
from sidedeck.ui.sheets.menu import Menu

_TYPED = "0123456789abcdefghijklmnopqrstuvwxyz $[\b"
_CONTROL_CHARACTERS = {"\b": "BackSpace", "\n": "Return", "\t": "Tab"}
_NOT_MASHED = ("Ctrl+w", "Ctrl+d", "F10")  # leaving, the look and the sound
_UNHURRIED, _HURRIED = 1000, 100  # milliseconds from one click to the next


class Player:
    """Opens a game in `frame`, with no sound or animation, and plays it through Tk's own events.

    A fault in the game is raised here, as `AssertionError`.
    """

    def __init__(self, frame: tk.Misc, game: str | Game, **arguments: Unpack[GuestArguments]) -> None:
        self.guest = Guest(frame, game, {"sound": False, "focus": True, **arguments}, own_window=False)
        assert self.guest._host
        self.host: GameHost = self.guest._host
        self.host.settings.override({"animation": "off"})
        self._canvas, self._surface = self.host.canvas, self.host.surface
        self._listener = self._surface.listener
        self._click_time = 0
        self._pointer_at: Place = (0, 0)
        self.wait(lambda: self.host.visible)
        self._focus()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.guest.close()

    @property
    def screen(self) -> Any:
        assert self.host.running, "The game is closed."
        return self.host.running.screen

    @property
    def session(self) -> Session:
        assert self.host.running, "The game is closed."
        return self.host.running.session

    @property
    def inputs(self) -> Inputs:
        return self._listener.inputs

    @property
    def text(self) -> str:
        """Every line on the table, from the bottom up."""
        return "\n".join(words for words, _ in self._texts())

    def play(self, move: str) -> None:
        self.host.catch_up()
        self.host.run(lambda: self.screen.play(move))
        self._pump()

    def press(self, *names: str) -> None:
        """Press and release each key, named as for `Table.key`."""
        for name in names:
            with self.holding(name):
                pass

    @contextmanager
    def holding(self, key: str) -> Iterator[None]:
        """The key is down throughout the block."""
        self._focus()
        name = keys.spelled(_CONTROL_CHARACTERS.get(key, key))
        assert name, f"{key!r} is not a key."
        if name.startswith("Wheel"):
            self._send("<MouseWheel>", delta=120 if name == "WheelUp" else -120)
            yield
        elif not key.isascii():
            self._type_foreign(key)
            yield
        else:
            bare = name[-1] if name.endswith("+") else name.rpartition("+")[2]
            modifiers = name.removesuffix(bare).replace("+", "-").replace("Ctrl", "Control")
            keysym = key if len(key) == 1 and key.isupper() else keys.keysym(bare)
            self._send(f"<{modifiers}Key-{keysym}>")
            try:
                yield
            finally:
                self._send(f"<{modifiers}KeyRelease-{keysym}>")
                if bare in self.inputs.watched_keys:
                    self.wait(lambda: not self._listener.held(bare))

    def type(self, text: str) -> None:
        self.press(*text)

    def click(self, what: object) -> None:
        """Click the topmost text that is `what`, or the piece or area with that tag, or a place."""
        self.drag(place := self.find(what), place)

    def double_click(self, what: object) -> None:
        self.click(place := self.find(what))
        self._click_time += _HURRIED - _UNHURRIED
        self.click(place)

    def right_click(self, what: object) -> None:
        self.hover(place := self.find(what))
        for event in "Button", "ButtonRelease":
            self._send(f"<{event}-{self._listener.right_button}>", place)

    def drag(self, what: object, to: object) -> None:
        end = self.find(to)
        with self.dragging(what):
            self.hover(end)

    @contextmanager
    def dragging(self, what: object) -> Iterator[None]:
        """The button is down throughout the block, in which `hover` moves the pointer."""
        self.hover(start := self.find(what))
        self._click_time += _UNHURRIED
        self._send("<Button-1>", start, time=self._click_time)
        try:
            yield
        finally:
            self._send("<ButtonRelease-1>", self._pointer_at)

    def hover(self, what: object) -> None:
        self._pointer_at = self.find(what)
        self._send("<Motion>", self._pointer_at)

    def resize(self, width: int, height: int) -> None:
        """Resize the window, in pixels, and wait until the table has been drawn to fit."""
        window = self._canvas.winfo_toplevel()
        window.geometry(f"{width}x{height}")
        self.wait(lambda: (window.winfo_width(), window.winfo_height()) == (width, height))
        self.wait(lambda: self._surface.resting)

    def hide(self) -> None:
        self.guest.hide()
        self._pump()

    def show(self) -> None:
        self.guest.show()
        self.wait(lambda: self.host.visible)

    def find(self, what: Any) -> Place:
        """The place to click for a tag, a text or a place."""
        regions = self.inputs.regions
        for index, region in reversed(list(enumerate(regions))):
            if region.name == what:  # look for a part of it that nothing covers
                spots = [
                    (region.x + region.width * across, region.y + region.height * down)
                    for across in (0, -0.42, 0.42)
                    for down in (0, -0.42, 0.42)
                ]
                return next(
                    (spot for spot in spots if not any(each.holds(*spot) for each in regions[index + 1 :])),
                    spots[0],
                )
        if point := self._surface.scene.point_of((SHEET if self.host.sheets else TABLE, what)):
            return self._surface.viewport.place(*point)
        if isinstance(what, tuple) and len(what) == 2 and all(isinstance(each, int | float) for each in what):
            return what
        places = [place for words, place in self._texts() if words == what]
        assert places, f"{what!r} is not on the table, which reads:\n{self.text}"
        return places[-1]

    def wait(self, until: Callable[[], object], seconds: float = 30) -> None:
        """Let timers, bots and thoughts run until `until()` is true."""
        deadline = time.monotonic() + seconds
        self._pump()
        while not until():
            assert time.monotonic() < deadline, f"Waited in vain. The table reads:\n{self.text}"
            time.sleep(0.002)
            self._pump()

    def mash(self, random: Random, *, resize: bool = True) -> None:
        """One random key, click, drag or resize. It keeps out of the file chooser and does not leave."""
        inputs = self.inputs
        kind = random.random()
        sheets = self.host.sheets
        if sheets and (isinstance(sheets[-1], ChooserSheet | Menu) or random.random() < 0.15):
            self.press("Escape")
        elif resize and kind < 0.003:
            self._canvas.winfo_toplevel().geometry(f"{random.randint(640, 1280)}x{random.randint(440, 860)}")
        elif kind < 0.4:
            names = [key for key in inputs.keys if key not in _NOT_MASHED and keys.spelled(key)]
            names += sorted(inputs.watched_keys)
            own = [key for key in names if not key.startswith(("Ctrl", "F", "Escape"))]
            self.press(random.choice((own if random.random() < 0.9 else names) or names))
        elif kind < 0.5:
            self.press(random.choice(_TYPED))
        elif kind < 0.8:
            click = self.click if kind < 0.72 else self.double_click if kind < 0.76 else self.right_click
            click(self._somewhere(random, inputs.regions))
        else:
            cards = [each for each in inputs.regions if each.drag is not None]
            places = [each for each in inputs.regions if each.drop]
            self.drag(*(self._somewhere(random, each or inputs.regions) for each in (cards, places)))

    def _somewhere(self, random: Random, regions: list[Region]) -> Place:
        """A random place: usually in one of these regions, and never on the bar."""
        if (regions := [each for each in regions if each.y > 0]) and random.random() < 0.85:
            region = random.choice(regions)
            x, y = (size * random.uniform(-0.4, 0.4) for size in (region.width, region.height))
            return region.x + x, max(1, region.y + y)
        viewport = self._surface.viewport
        return random.uniform(0, viewport.width), random.uniform(1, viewport.height)

    def _focus(self) -> None:
        """Take the focus back. With no window manager, it is lost whenever the pointer leaves the window."""
        if not (self.guest.closed or is_within(self._canvas.tk.call("focus"), self._canvas)):
            self._canvas.focus_force()
            self._pump()

    def _texts(self) -> list[tuple[str, Place]]:
        place = self._surface.viewport.place
        return [(words, place(*point)) for words, point in widgets.texts(self._canvas)]

    def _type_foreign(self, character: str) -> None:
        """Hand a key straight to the listener, since Tk can generate only those that the keyboard has."""
        event: tk.Event[Any] = tk.Event()
        event.char = event.keysym = character
        event.keysym_num = event.keycode = event.state = 0
        self._listener.key_pressed("", event)
        self._pump()

    def _send(self, event: str, place: Place = (0, 0), **details: Any) -> None:
        if not self.guest.closed:
            widget, (x, y) = widgets.widget_at(self._canvas, self._surface.viewport.point(*place))
            if event == "<Motion>" and widget is not self._canvas:  # Tk's buttons act only once entered
                widget.event_generate("<Enter>", x=x, y=y)
            (self._canvas if "Key" in event else widget).event_generate(event, x=x, y=y, **details)
        self._pump()

    def _pump(self) -> None:
        """Let Tk handle all that is waiting, and raise if the game has failed."""
        self._canvas.update()
        while self.host.visible and not self.host.closed and self._surface.following_pointer:
            self._canvas.update()
        assert not self.host.faults.traceback, f"The game failed:\n{self.host.faults.traceback}"
