"""What each platform supplies.

A callback that is handed to a platform may be called on any thread. Whatever cannot work raises `Problem`,
with one line that says how to mend it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from sidedeck.desktop.monitors import Rect

if TYPE_CHECKING:
    import tkinter as tk

    from PIL.Image import Image

    from sidedeck.desktop.chord import Chords

Action = Callable[[], object]
Painter = Callable[[int], "Image"]  # the icon in RGBA, so many pixels square

# "hide" is the key that only hides, or the hotkey at a moment when it must not show. "changed" says that
# `Hotkey.keys` or `Hotkey.overhear` is different.
KeyEvent = Literal["toggle", "hide", "changed"]
Notify = Callable[[KeyEvent], object]

QUIT_TIMEOUT = 1.4  # seconds, after which a copy that was told to quit counts as hung, and is killed


class Closeable(Protocol):
    def close(self) -> None: ...


Overhear = Callable[[Action], Closeable]  # starts a listener that calls the action at each press


class Hotkey(Closeable, Protocol):
    """Chords that are ours until it is closed."""

    @property
    def keys(self) -> str:
        """What to press. A desktop may give us other keys than we asked for, or take them away: then ""."""

    @property
    def overhear(self) -> Overhear | None:
        """How the guard's process can hear the chords too. It must pickle."""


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

    def repaint(self, paint: Painter) -> None:
        """Replace its icon, if `add` has written one. Taskbars prefer that to the window's own."""

    def remove(self) -> None:
        """Take away all that `add` wrote, if it is there."""


class Desktop(ABC):
    """Making one is cheap: each method imports what it needs. Tk's thread calls all but `hotkey`."""

    name: str  # for `sidedeck doctor`
    no_tk: str  # one line for a Python without Tk, which says what to install
    no_display = "Sidedeck cannot open a window here. Start it from a desktop session."
    no_tray = "Nothing shows tray icons here. The hotkey and `sidedeck toggle` work without one."
    covers_silently = False  # whether `is_covered` can become true with no event to say so

    def load_tk(self, root: tk.Tk) -> None:
        """Start Tk in an interpreter that has only Tcl so far."""
        root.loadtk()

    def adopt(self, root: tk.Tk, show: Action, hide: Action, settings: Action, quit: Action) -> None:  # noqa: B027
        """Connect the desktop's own ways to ask for these, such as a dock icon or an application menu."""

    @abstractmethod
    def hotkey(self, chords: Chords, notify: Notify) -> Hotkey:
        """Notify once for each press, however long, and keep the chords from other applications.

        This runs on a thread of its own, and may wait for the user's consent.
        """

    @abstractmethod
    def tray(self, root: tk.Tk, icon: TrayIcon) -> Tray:
        """Show the icon now, or as soon as there is a panel."""

    def show(self, root: tk.Tk) -> None:
        """Put the window in front, with the focus."""
        focus = root.tk.call("focus", "-lastfor", root)  # on Windows, deiconifying moves it
        root.deiconify()
        root.lift()
        root.tk.call("focus", "-force", focus)

    def hide(self, root: tk.Tk) -> None:
        """Take the window and its taskbar entry away, and give the focus back."""
        root.withdraw()

    def conceals(self, root: tk.Tk) -> bool:
        """Whether the desktop keeps our shown window out of sight, as on another workspace.

        False for a window that the guard has hidden, or the press that hid it would show it again.
        """
        return False

    def is_minimised(self, root: tk.Tk) -> bool:
        return root.state() == "iconic"

    def is_covered(self, root: tk.Tk) -> bool:
        """Whether another window lies over the whole of ours."""
        return False

    def has_focus(self, root: tk.Tk) -> bool:
        return bool(root.tk.call("focus"))

    def idle_seconds(self, root: tk.Tk) -> float:
        """Since the last key or pointer input on this desktop."""
        return max(0, int(root.tk.call("tk", "inactive"))) / 1000

    def window_handle(self, root: tk.Tk) -> Any:
        """What the guard's process needs to know of the window that has just been shown. It must pickle."""
        return root.winfo_id()

    def prepare_force_hide(self, handle: Any) -> Callable[[], bool]:
        """In the guard's process: a function that hides the window unaided, and says whether it did."""
        return lambda: False

    def relay_signals(self) -> Action | None:
        """A function for the guard's process, which returns when this process gets SIGTERM or SIGINT."""
        return None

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
    """A module that joins commands to the one resident copy of this user and display, and of no other.

    A `name` gives a second channel that works in the same way.
    """

    def acquire(self, name: str = "") -> InstanceLock | None:
        """Become the resident copy, or return None if there is one."""

    def ask(self, request: str, timeout: float = ..., name: str = "") -> str | None:
        """The resident copy's answer, which may be empty, or None if there is no such copy."""

    def kill(self) -> None:
        """End the resident copy's process at once."""
