"""The one interface between a `Screen` and the window that shows it."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Protocol

from sidedeck.play.autosave import Autosave
from sidedeck.play.session import Session
from sidedeck.ui.clock import Clock
from sidedeck.ui.overlay import Overlay


class Sounds(Protocol):
    """Tunes and speech. The shell supplies them, since it knows whether they should be heard."""

    def play(self, tune: str | PathLike[str], delay: float) -> None: ...

    def say(self, text: str) -> None: ...

    def hush(self) -> None: ...

    @property
    def speaking(self) -> bool: ...


class ScreenContext(NamedTuple):
    """Everything that the methods of `Screen` are built on."""

    session: Session
    overlay: Overlay
    clock: Clock  # for the game's timers
    sounds: Sounds
    choose_file: Callable[[str, Sequence[str], Callable[[Path], object], str], None]
    show_earlier_games: Callable[[], None]
    key_help: Callable[[], str]  # gives the list of menu keys that ends every game's help
    start: Callable[[Autosave | None], None]  # this and `leave` take effect once the action has ended
    leave: Callable[[], None]
