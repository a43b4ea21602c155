"""What a screen draws with. It describes the whole table each time, and the host animates the difference."""

import re
import tkinter as tk
from collections.abc import Callable, Hashable
from typing import Any

from sidedeck.ui.canvas import keys
from sidedeck.ui.canvas.inputs import Action, Place, Region
from sidedeck.ui.colour import Colour
from sidedeck.ui.pieces import Pieces

_MODIFIER_KEYS = {
    "shift": ("Shift_L", "Shift_R"),
    "ctrl": ("Control_L", "Control_R"),
    "alt": ("Alt_L", "Alt_R"),
}
_MOST_SQUEEZE = 0.7  # the least share of its size that a button's label shrinks to, beside its key
_KEY_ON_ACCENT = Colour.mix(Colour.INK, Colour.ACCENT, 0.3)
_FADED_FILL = Colour.mix(Colour.CONTROL, Colour.PANEL, 0.4)
_HOVERED_FILLS = {
    Colour.CONTROL: Colour.mix(Colour.CONTROL, Colour.TEXT, 0.1),
    Colour.ACCENT: Colour.mix(Colour.ACCENT, Colour.PAPER, 0.25),
}


class Table(Pieces):
    """One frame. It is never smaller than the screen's `smallest`. Things are placed by their centre.

    What is drawn later lies on top. A piece with the same `tag` as in the last frame glides from
    where it was; a new one comes from its `origin`; one that is no longer drawn leaves by its `exit`.
    """

    def button(
        self,
        label: str,
        x: float,
        y: float,
        do: Action | None,
        key: str = "",
        *,
        width: float = 0,
        height: float = 42,
        size: float = 17,
        primary: bool = False,
        faded: bool = False,
        focus: bool = False,
        tip: str = "",
        right: Action | None = None,
        double: Action | None = None,
    ) -> None:
        """A flat button that shows its key. A `faded` one still acts, so that the rules can say why not."""
        width = width or self.button_width(label, key, size)
        box = (x, y, width, height)
        hovered = self._add_region(Region(box, *box, do, right, double, tip=tip, caption=label))
        faded = faded or do is None
        if faded:
            fill, ink, key_ink = _FADED_FILL, Colour.FAINT, Colour.FAINT
        elif primary:
            fill, ink, key_ink = Colour.ACCENT, Colour.INK, _KEY_ON_ACCENT
        else:
            fill, ink, key_ink = Colour.CONTROL, Colour.TEXT, Colour.MUTED
        if hovered and not faded:
            fill = _HOVERED_FILLS[fill]
        outline = Colour.TEXT if focus else "" if primary or faded else Colour.LINE
        self.panel(x, y, width, height, fill, outline=outline, weight=2 if focus else 1, radius=9)
        key_name, key_size = self.key_label(key), max(13, size - 3)
        key_width = self.measure(key_name, key_size)[0] + 9 if key else 0
        label_width = self.measure(label, size, bold=True)[0]
        if width - 14 - key_width < _MOST_SQUEEZE * label_width:  # the label matters more than the key's name
            key_width = 0
        room = width - 14 - key_width
        label_width = min(room, label_width)
        self.text(label, x - key_width / 2, y, size, ink, bold=True, fit=room)
        if key_width:
            self.text(key_name, x + (label_width + key_width) / 2, y + 1, key_size, key_ink, anchor="e")
        if key and do:
            self.key(key, do)

    def button_width(self, label: str, key: str = "", size: float = 17) -> float:
        key_width = self.measure(self.key_label(key), max(13, size - 3))[0] + 9 if key else 0
        return self.measure(label, size, bold=True)[0] + key_width + size * 1.8

    def area(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        click: Action | None = None,
        right: Action | None = None,
        double: Action | None = None,
        drop: Callable[[Any], object] | None = None,
        tip: str = "",
        tag: Hashable = None,
    ) -> bool:
        """An unseen region. True while the pointer is over it, or a dragged piece would drop on it."""
        name = (x, y, width, height) if tag is None else tag
        return self._add_region(Region(name, x, y, width, height, click, right, double, None, drop, tip))

    def _add_region(self, region: Region) -> bool:
        """Returns whether the pointer, or the piece that it drags, is over the region."""
        self._frame.inputs.regions.append(region)
        under = self._pointer.target or self._pointer.over
        return under is not None and under.name == region.name

    def missed(self, do: Callable[[Any], object]) -> None:
        """`do` gets the `drag` value of a piece that is let go where nothing takes a drop."""
        self._frame.inputs.missed = do

    def key(self, key: str, do: Action) -> None:
        """A character (`h`, `?`), or a key's name (`Enter`, `Space`, `Left`, `Ctrl+Z`, `Shift+Tab`).

        `WheelUp` and `WheelDown` count as keys.
        """
        self._frame.inputs.keys[self._spelled(key)] = do

    def held(self, key: str) -> bool:
        """Whether the key is down now. The table is drawn again when it is pressed or released."""
        parts = [key] if key.lower() in _MODIFIER_KEYS else re.split(r"(?<=\w)\+", self._spelled(key))
        choices = [_MODIFIER_KEYS.get(part.lower(), (part,)) for part in parts]
        self._frame.inputs.watched_keys.update(*choices)
        return all(any(map(self._frame.listener.held, names)) for names in choices)

    def _spelled(self, key: str) -> str:
        """The key's standard name. One that does not exist is noted, so that the host can report it."""
        if (name := keys.spelled(key)) is None and key:
            self._frame.unknown_keys.append(key)
        return name or key

    def typing(self, do: Callable[[str], object]) -> None:
        """`do` gets each typed character that no key takes, and `"\\b"` for BackSpace."""
        self._frame.inputs.typing = do

    def capture(self, do: Callable[["tk.Event[Any]"], object]) -> None:
        """`do` gets every key press, as Tk's event, and no other key acts."""
        self._frame.inputs.capture = do

    def key_label(self, key: str) -> str:
        """`key` as it is printed on the keyboard."""
        return keys.label(key)

    @property
    def clipboard(self) -> str:
        """The text on the clipboard, for a key that pastes."""
        return self._frame.listener.clipboard()

    @property
    def pointer(self) -> Place | None:
        """Where the pointer is, or None if it is outside the window. The table is redrawn as it moves."""
        self._frame.inputs.watches_pointer = True
        return self._pointer.at

    @property
    def hovered(self) -> Hashable:
        """The tag of the piece or area under the pointer. A piece counts if it has a click, drag or tip."""
        return self._pointer.over.name if self._pointer.over else None

    @property
    def dragged(self) -> Any:
        """The `drag` value of the piece being dragged, or None."""
        return self._pointer.carried.drag if self._pointer.carried else None
