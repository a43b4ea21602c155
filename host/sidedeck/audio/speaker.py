"""What a game makes its noise with."""

from collections.abc import Callable
from functools import partial
from time import monotonic

from sidedeck.audio import processes
from sidedeck.audio.notation import checked
from sidedeck.workers.helper import Ended, Helper, wait_for_killed

PLAYER, VOICE = "sidedeck.audio.player:serve", "sidedeck.audio.voice:serve"
_COMPLAINTS = {
    PLAYER: "The sound device has gone, so play goes on in silence.",
    VOICE: "The voice has stopped working, so play goes on without it.",
}
_RETRY_DELAY = 2  # seconds before a device that failed is tried again, since each try starts a process


class Speaker:
    """Never waits and never prints. What cannot be heard is left out.

    If sound or speech that had worked stops working, a thread tells `complain`.
    """

    def __init__(self, complain: Callable[[str], object] = lambda line: None) -> None:
        self._complain = complain
        self._player: Helper | None = None
        self._voice: Helper | None = None
        self._silent_until = 0.0
        self._working: set[str] = set()

    def play(self, tune: str, delay: float = 0) -> None:
        """Play a stock tune, a line of `notation` or a WAV file in `delay` seconds. Tunes may overlap."""
        tune = checked(tune)  # a bad tune raises here, where its author will see it
        if monotonic() < self._silent_until:
            return
        if not (self._player and self._player.running):
            _kill(self._player)
            self._player = self._start(PLAYER)
        self._player.send((delay, tune))

    def say(self, text: str) -> None:
        """Speak, cutting short whatever was being said."""
        _kill(self._voice)
        self._voice = self._start(VOICE)
        self._voice.send(text)

    @property
    def speaking(self) -> bool:
        return self._voice is not None and self._voice.running

    def hush(self) -> None:
        """Stop every sound, and those still to come. Nothing is left running until the next one."""
        _kill(self._player)
        _kill(self._voice)
        self._player = self._voice = None

    def close(self) -> None:
        """Hush, and wait until the last thread and process have gone."""
        self.hush()
        wait_for_killed()

    def _start(self, function: str) -> Helper:
        return Helper(function, receive=partial(self._received, function), track=processes.note)

    def _received(self, function: str, message: object) -> None:
        if not isinstance(message, Ended):
            self._working.add(function)
        elif message.failed or message.refusal:
            if function == PLAYER:
                self._silent_until = monotonic() + _RETRY_DELAY
            if message.refusal or function in self._working:
                self._working.discard(function)
                self._complain(message.refusal or _COMPLAINTS[function])


def _kill(helper: Helper | None) -> None:
    if helper:
        helper.kill()
