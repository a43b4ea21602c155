"""A game's sounds, which are heard only while it is in view and the player has sound on."""

from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from sidedeck.audio import Speaker
from sidedeck.audio.notation import checked
from sidedeck.problem import Problem
from sidedeck.shell.settings import TEMPOS


class GameSounds:
    """`mistake` is told of a tune that does not exist, even while sound is off.

    `complain` is told, on another thread, if the sound device or the voice stops working.
    """

    def __init__(
        self, settings: Mapping[str, Any], mistake: Callable[[str], object], complain: Callable[[str], object]
    ) -> None:
        self._settings, self._mistake, self._speaker = settings, mistake, Speaker(complain)
        self.in_view = False

    @property
    def _audible(self) -> bool:
        return self.in_view and bool(self._settings["sound"])

    def play(self, tune: str | PathLike[str], delay: float) -> None:
        try:
            tune = checked(tune if isinstance(tune, str) else str(Path(tune).absolute()))
        except Problem as problem:
            self._mistake(str(problem))
        else:
            if self._audible:
                self._speaker.play(tune, delay * TEMPOS[self._settings["animation"]])

    def say(self, text: str) -> None:
        if self._audible:
            self._speaker.say(text)

    @property
    def speaking(self) -> bool:
        return self._speaker.speaking

    def hush(self) -> None:
        self._speaker.hush()

    def close(self) -> None:
        self.hush()  # the host waits for the processes to go, as it closes
