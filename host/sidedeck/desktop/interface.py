"""What each platform supplies.

A callback that is handed to a platform may be called on any thread. Whatever cannot work raises `Problem`,
with one line that says how to mend it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from sidedeck.desktop.monitors import Rect

if TYPE_CHECKING:
    import tkinter as tk

    from PIL.Image import Image

    from sidedeck.desktop.chord import Chord

Action = Callable[[], object]
Painter = Callable[[int], "Image"]  # the icon in RGBA, so many pixels square


class Hotkey(Protocol):
    """A chord that is ours until it is closed."""

    @property
    def keys(self) -> str:
        """What to press. A desktop may give us other keys than we asked for, or take them away: then ""."""

    def close(self) -> None: ...


class MenuItem(NamedTuple):
    label: str
    action: Action
    checked: bool | None = None  # None for an item with no check box


class TrayIcon(NamedTuple):
    """What to put in the tray."""

    title: str
    paint: Painter
    click: Action
    menu: Callable[[], Sequence[Sequence[MenuItem]]]  # groups, with a line between them


class Tray(Protocol):
    @property
    def visible(self) -> bool:
        """Whether a panel shows the icon at this moment."""

    def refresh(self) -> None:
        """The menu has changed: take it down if it is open, and ask for it again."""

    def close(self) -> None: ...


class Launcher(Protocol):
    """Something that starts Sidedeck: at login, or from the applications menu."""

    def exists(self) -> bool: ...

    def add(self, paint: Painter) -> None: ...

    def remove(self) -> None:
        """Take away all that `add` wrote, if it is there."""


class Desktop(ABC):
    """Making one is cheap: each method imports what it needs. Tk's thread calls all but `hotkey`."""

    name: str  # for `sidedeck doctor`
    no_tk: str  # one line for a Python without Tk, which says what to install
    no_display = "Sidedeck cannot open a window here. Start it from a desktop session."
    no_tray = "Nothing shows tray icons here. The hotkey and `sidedeck toggle` work without one."

    def prepare(self) -> None:  # noqa: B027
        """Do what must be done before Tk starts."""

    def adopt(self, root: tk.Tk, show: Action, settings: Action, quit: Action) -> None:  # noqa: B027
        """Connect the desktop's own ways to ask for these, such as a dock icon or an application menu."""

    @abstractmethod
    def hotkey(self, chord: Chord, pressed: Action) -> Hotkey:
        """Call `pressed` once for each press, however long, and keep the chord from other applications.

        This runs on a thread of its own, and may wait for the user's consent.
        """

    @abstractmethod
    def tray(self, root: tk.Tk, icon: TrayIcon) -> Tray:
        """Show the icon now, or as soon as there is a panel."""

    def show(self, root: tk.Tk) -> None:
        """Put the window in front, with the focus."""
        root.deiconify()
        root.lift()
        (root.focus_lastfor() or root).focus_force()

    def hide(self, root: tk.Tk) -> None:
        """Take the window and its taskbar entry away, and give the focus back."""
        root.withdraw()

    def conceals(self, root: tk.Tk) -> bool:
        """Whether a window that Tk takes for shown is minimised, or on another workspace."""
        return False

    def place(self, root: tk.Tk) -> Rect | None:
        """What to ask for to put the window where it is. None while it is maximised or full screen."""
        filling = root.state() == "zoomed" or root.attributes("-fullscreen")
        return None if filling else Rect.parse(root.geometry())

    def monitors(self, root: tk.Tk) -> Sequence[Rect]:
        """The monitors as they are now, in the coordinates of `wm geometry`, the primary one first."""
        return [Rect(0, 0, root.winfo_screenwidth(), root.winfo_screenheight())]

    def find_resident_window(self) -> tuple[str, bool] | None:
        """From another process: the title of the resident copy's window, and whether it is shown."""
        return None

    @abstractmethod
    def login_entry(self) -> Launcher:
        """Runs `python -m sidedeck --hidden` at login."""

    @abstractmethod
    def menu_entry(self) -> Launcher:
        """Runs `python -m sidedeck` from the applications menu."""


class InstanceLock(Protocol):
    """The right to be the resident copy. It ends with the process, however that ends."""

    def serve(self, answer: Callable[[str], str]) -> None:
        """Start to answer requests, on a thread. Those that came since it was acquired are not lost."""

    def close(self) -> None: ...


class Channel(Protocol):
    """A module that joins commands to the one resident copy of this user and display, and of no other."""

    def acquire(self) -> InstanceLock | None:
        """Become the resident copy, or return None if there is one."""

    def ask(self, request: str, timeout: float = ...) -> str | None:
        """The resident copy's answer, which may be empty, or None if there is no such copy."""

    def kill(self) -> None:
        """End the resident copy's process at once."""
