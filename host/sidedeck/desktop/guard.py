"""Hiding a window whose own process is too busy to.

A game can hold Tk's thread for ever, and one C call can hold every Python thread. So while the window is
shown, a helper process stands by. When it hears the boss key, and the window is still there a moment later,
it hides the window and ends the sound from outside. It goes when the window does, to give its memory back.
"""

from collections.abc import Callable
from threading import Lock
from typing import Any

from sidedeck.desktop.interface import Action, Overhear
from sidedeck.workers.helper import Ended, Helper


class Guard:
    """Tk's thread calls `start` and `stop`, and any thread the rest.

    `post` has Tk's thread make a call. `hidden` is called in that way if the helper has hidden the window.
    """

    def __init__(self, post: Callable[[Action], object], hidden: Action) -> None:
        self._post, self._hidden = post, hidden
        self._helper: Helper | None = None
        self._overhear: Overhear | None = None
        self._lock = Lock()  # so that a helper cannot start just too late to learn of a new chord

    def start(self, window: Any, wait_for_signal: Action | None) -> None:
        """Start the helper. Returns once it has all that it needs, since the game may hang straight away."""

        def receive(message: str | Ended) -> None:
            if not isinstance(message, Ended):
                self._post(lambda: self._helper is helper and self._hidden())

        if self._helper and self._helper.running:
            return
        with self._lock:
            helper = Helper("sidedeck.desktop.guard_process:serve", window, wait_for_signal, receive=receive)
            helper.send(("overhear", self._overhear))
            self._helper = helper
        helper.flush()

    def stop(self) -> None:
        helper, self._helper = self._helper, None
        if helper:
            helper.kill()

    def close(self) -> None:
        helper, self._helper = self._helper, None
        if helper:
            helper.close()

    def alert(self) -> None:
        """Tell the helper that hiding has been asked for, by a route that it may not hear."""
        self._send("alert", None)

    def overhear(self, listen: Overhear | None) -> None:
        """Tell the helper how to listen for the boss key by itself."""
        with self._lock:
            self._overhear = listen
            self._send("overhear", listen)

    def follow_sounds(self, process_ids: list[int]) -> None:
        """Tell the helper which processes make sound. It waits, so that none starts unknown to it."""
        if helper := self._send("sounds", process_ids):
            helper.flush()

    def _send(self, subject: str, value: object) -> Helper | None:
        if helper := self._helper:
            helper.send((subject, value))
        return helper
