"""A stand-in for a person at the table."""

import time
import tkinter as tk
from collections.abc import Callable
from random import Random
from typing import Any, Self, Unpack

from sidedeck.guest.embedding import Guest, Terms
from sidedeck.plugins import Game
from sidedeck.shell.game_host import GameHost
from sidedeck.ui.canvas.frame import BAR, Place
from sidedeck.ui.canvas.inputs import Region
from sidedeck.ui.screen import Screen
from sidedeck.ui.sheets.chooser import Chooser
from sidedeck.ui.sheets.menu import Menu

_KEYSYMS = {
    " ": "space",
    "?": "question",
    ".": "period",
    ",": "comma",
    "/": "slash",
    "-": "minus",
    "+": "plus",
    "$": "dollar",
    "=": "equal",
    "_": "underscore",
    "[": "bracketleft",
    "]": "bracketright",
    "\b": "BackSpace",
}
_TYPED = "0123456789abcdefghijklmnopqrstuvwxyz $[\b"


class Player:
    """Opens a game in `frame`, with no sound or animation, and plays it through Tk's own events.

    A fault in the game is raised here, as `AssertionError`.
    """

    def __init__(self, frame: tk.Misc, game: str | Game, **terms: Unpack[Terms]) -> None:
        self.guest = Guest(frame, game, terms, own_window=False)
        assert self.guest._host
        self.host: GameHost = self.guest._host
        self.host.settings.update({"sound": False, "animation": "off"})
        self._canvas = self.host.canvas
        self.wait(lambda: self.host.visible)
        self._focus()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.guest.close()

    @property
    def screen(self) -> Any:
        assert self.host.sitting, "The game is closed."
        screen: Screen[Any] = self.host.sitting.screen
        return screen

    @property
    def text(self) -> str:
        """Every line on the table, from the bottom up."""
        return "\n".join(words for words, _ in self._texts())

    def play(self, move: str) -> None:
        self.host.run(lambda: self.screen.play(move))
        self._pump()

    def press(self, *keys: str) -> None:
        """Keys as `Table.key` names them."""
        for key in keys:
            self._focus()
            *held, name = key.split("+") if len(key) > 1 else [key]
            modifiers = "".join(f"{each}-" for each in held).replace("Ctrl", "Control")
            self._send(f"<{modifiers}Key-{_KEYSYMS.get(name, name)}>")

    def type(self, text: str) -> None:
        self.press(*text)

    def click(self, what: object) -> None:
        """Click the topmost text that is `what`, or the card or area with that tag, or a place."""
        self.drag(place := self.find(what), place)

    def drag(self, what: object, to: object) -> None:
        start, end = self.find(what), self.find(to)
        for event, place in (
            ("<Motion>", start),
            ("<Button-1>", start),
            ("<Motion>", end),
            ("<ButtonRelease-1>", end),
        ):
            self._send(event, place)

    def hover(self, what: object) -> None:
        self._send("<Motion>", self.find(what))

    def find(self, what: Any) -> Place:
        regions = self.host.surface.inputs.regions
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
        inputs = self.host.surface.inputs
        kind = random.random()
        sheets = self.host.sheets
        if sheets and (isinstance(sheets[-1], Chooser | Menu) or random.random() < 0.15):
            self.press("Escape")
        elif resize and kind < 0.003:
            self._canvas.winfo_toplevel().geometry(f"{random.randint(640, 1280)}x{random.randint(440, 860)}")
        elif kind < 0.4:
            keys = [
                key
                for key in inputs.keys
                if key not in ("Ctrl+w", "F10") and key.isascii() and "Wheel" not in key
            ]
            own = [key for key in keys if not key.startswith(("Ctrl", "F", "Escape"))]
            key = random.choice((own if random.random() < 0.9 else keys) or keys)
            self.press(key if key.replace("+", "").isalnum() or key in _KEYSYMS else "space")
        elif kind < 0.5:
            self.press(random.choice(_TYPED))
        elif kind < 0.8:
            self.click(self._somewhere(random, inputs.regions))
        else:
            cards = [each for each in inputs.regions if each.drag is not None]
            places = [each for each in inputs.regions if each.drop]
            self.drag(*(self._somewhere(random, each or inputs.regions) for each in (cards, places)))

    def _somewhere(self, random: Random, regions: list[Region]) -> Place:
        """Usually in one of these regions, and never on the bar."""
        if (regions := [each for each in regions if each.y > 0]) and random.random() < 0.85:
            region = random.choice(regions)
            x, y = (size * random.uniform(-0.4, 0.4) for size in (region.width, region.height))
            return region.x + x, max(1, region.y + y)
        width, height = (pixels / self.host.surface.scale for pixels in self.host.surface.size)
        return random.uniform(0, width), random.uniform(1, height - BAR)

    def _focus(self) -> None:
        """With no window manager, the focus is lost whenever the window moves from under the pointer."""
        if not self.guest.closed and str(self._canvas.tk.call("focus")) != str(self._canvas):
            self._canvas.focus_force()
            self._pump()

    def _texts(self) -> list[tuple[str, Place]]:
        canvas, scale = self._canvas, self.host.surface.scale
        found = []
        for item in canvas.find_all():
            if (
                str(canvas.type(item)) == "text"
                and "ruler" not in canvas.gettags(item)
                and (words := str(canvas.tk.call(canvas, "itemcget", item, "-text")))
            ):
                left, top, right, bottom = canvas.bbox(item)
                found.append((words, ((left + right) / 2 / scale, (top + bottom) / 2 / scale - BAR)))
        return found

    def _send(self, event: str, place: Place = (0, 0)) -> None:
        if not self.guest.closed:
            scale = self.host.surface.scale
            self._canvas.event_generate(event, x=round(place[0] * scale), y=round((place[1] + BAR) * scale))
        self._pump()

    def _pump(self) -> None:
        self._canvas.update()
        assert not self.host.fault, f"The game failed:\n{self.host.fault}"
