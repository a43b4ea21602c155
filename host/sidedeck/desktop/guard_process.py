"""What runs in the guard's helper process. `guard` says what it is for."""

import os
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from sidedeck.desktop import GUARD, this_channel, this_desktop
from sidedeck.desktop.interface import QUIT_TIMEOUT, Closeable, Overhear
from sidedeck.problem import Problem
from sidedeck.system import this_system
from sidedeck.workers.child import Parent

_GRACE = 0.012  # seconds for the window's own process to act, since it does the job more carefully
_RETRY_DELAY = 0.05  # seconds


def serve(parent: Parent, window: Any, wait_for_signal: Callable[[], object] | None) -> None:
    """The messages are ("alert", None), ("sounds", process ids) and ("overhear", an `Overhear` or None)."""
    guard = _Guard(parent, window)
    Thread(target=guard.open_channel, daemon=True).start()
    if wait_for_signal:
        Thread(target=guard.end_parent_after, args=[wait_for_signal], daemon=True).start()
    (messages := Thread(target=guard.obey_parent)).start()
    guard.hide_when_alerted()  # on the thread that prepared for it
    messages.join()


class _Guard:
    def __init__(self, parent: Parent, window: Any) -> None:
        self._parent, self._system = parent, this_system()
        self._force_hide = this_desktop().prepare_force_hide(window)
        self._listener: Closeable | None = None
        self._sounds: list[int] = []
        self._alerted, self._silencing = Event(), False

    def obey_parent(self) -> None:
        for subject, value in self._parent:
            if subject == "alert":
                self.alert()
            elif subject == "sounds":
                self.follow_sounds(value)
            else:
                self.overhear(value)

    def overhear(self, listen: Overhear | None) -> None:
        if self._listener:
            self._listener.close()
        self._listener = None
        with suppress(Problem):
            self._listener = listen(self.alert) if listen else None

    def follow_sounds(self, process_ids: list[int]) -> None:
        self._sounds = process_ids
        if self._silencing:  # a game that is stuck in a loop may go on starting sounds
            self._silence()

    def alert(self) -> None:
        self._alerted.set()

    def open_channel(self) -> None:
        """On a busy machine the last guard may take a while to die, and holds the channel until then."""
        with suppress(Problem):
            while not (lock := this_channel().acquire(GUARD)):
                time.sleep(_RETRY_DELAY)
            lock.serve(self.answer)

    def answer(self, request: str) -> str:
        if request == "hide":
            self.alert()
        return "listening" if self._listener else ""

    def end_parent_after(self, wait_for_signal: Callable[[], object]) -> None:
        parent = os.getppid()
        wait_for_signal()
        self.alert()
        time.sleep(QUIT_TIMEOUT)
        os.kill(parent, signal.SIGKILL)

    def hide_when_alerted(self) -> None:
        self._alerted.wait()
        time.sleep(_GRACE)
        self._silencing = True
        self._silence()
        if self._force_hide():
            self._parent.send("hidden")

    def _silence(self) -> None:
        for process_id in self._sounds:
            with suppress(OSError):
                self._system.kill(process_id)
