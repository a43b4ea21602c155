"""All that a screen can ask of whatever hosts it."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Protocol

from sidedeck.play.autosave import Autosave
from sidedeck.play.session import Session
from sidedeck.ui.clock import Clock
from sidedeck.ui.overlay import Overlay


class Sounds(Protocol):
    def play(self, tune: str | PathLike[str], delay: float) -> None: ...

    def say(self, text: str) -> None: ...

    def hush(self) -> None: ...

    @property
    def speaking(self) -> bool: ...


class Host(NamedTuple):
    session: Session
    overlay: Overlay
    clock: Clock
    sounds: Sounds
    choose_file: Callable[[str, Sequence[str], Callable[[Path], object], str], None]
    show_earlier_games: Callable[[], None]
    key_help: Callable[[], str]  # the end of every game's help
    start: Callable[[Autosave | None], None]  # this and `leave` wait until the action has ended
    leave: Callable[[], None]
