"""What a frame answers to. Places are in table units."""

import tkinter as tk
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from sidedeck.ui.canvas import keys

Action = Callable[[], object]
Place = tuple[float, float]


class Region(NamedTuple):
    """A rectangle, by its centre, that answers to the pointer."""

    name: Hashable
    x: float
    y: float
    width: float
    height: float
    click: Action | None = None
    right: Action | None = None
    double: Action | None = None
    drag: Any = None
    drop: Callable[[Any], object] | None = None
    tip: str = ""
    caption: Hashable = None  # what it shows, which tells it from something else drawn in its place

    @property
    def clickable(self) -> bool:
        return bool(self.click or self.right or self.double)

    def holds(self, x: float, y: float) -> bool:
        return abs(x - self.x) <= self.width / 2 and abs(y - self.y) <= self.height / 2

    def overlap(self, other: "Region") -> float:
        across = min((self.width + other.width) / 2 - abs(self.x - other.x), self.width, other.width)
        down = min((self.height + other.height) / 2 - abs(self.y - other.y), self.height, other.height)
        return max(across, 0) * max(down, 0)


class Inputs:
    """Declared afresh by every frame, so there is never a key to unbind."""

    def __init__(self) -> None:
        self.regions: list[Region] = []
        self.keys: dict[str, Action] = {}
        self.typing: Callable[[str], object] | None = None
        self.missed: Callable[[Any], object] | None = None
        self.capture: Callable[[tk.Event[Any]], object] | None = None
        # What the frame asked about, so that it is drawn again when the answer changes.
        self.watched_keys: set[str] = set()
        self.watches_pointer = False

    def check(self) -> None:
        """Raise now for an action that could not be called, rather than when the player tries it."""
        for action in (*self.keys.values(), *(region.click for region in self.regions)):
            if action and not callable(action):
                raise TypeError(
                    f"An action is a function, such as lambda: self.play('pass'), not {action!r:.60}."
                )

    def for_key(self, event: "tk.Event[Any]", modifier: str) -> Action | None:
        """`modifier` is the one that Tk matched: nothing, `Ctrl+`, `Alt+` or `AltGr`."""
        if self.capture:
            return partial(self.capture, event)
        names = keys.names_of(event, modifier)
        for name in names:
            if name in self.keys:
                return self.keys[name]
        typed = keys.typed_by(event, modifier) or "\b" * names[0].endswith("BackSpace")
        return partial(self.typing, typed) if self.typing and typed else None
