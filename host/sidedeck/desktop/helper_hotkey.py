"""A hotkey whose listener runs in a helper process, as on Windows and macOS.

Both systems make every keystroke wait for the listener, so it must never wait for a busy game.
"""

from collections.abc import Callable
from queue import Empty, SimpleQueue

from sidedeck.desktop import alert_guard
from sidedeck.desktop.chord import Chords
from sidedeck.desktop.interface import KeyEvent, Notify
from sidedeck.problem import Problem
from sidedeck.workers.child import Parent
from sidedeck.workers.helper import Ended, Helper

_TIMEOUT = 30  # seconds
_NO_LISTENER = "The hotkey listener did not start. Reinstall Sidedeck."


class HelperHotkey:
    """`listen` names a function `listen(chords, notify, ready)`, which runs until its process is killed.

    `keys` is how this platform writes the chord.
    """

    overhear = None  # the helper alerts the guard by itself

    def __init__(self, listen: str, chords: Chords, keys: str, notify: Notify) -> None:
        self.keys = ""
        refusals: SimpleQueue[str] = SimpleQueue()

        def receive(message: KeyEvent | Problem | Ended | None) -> None:
            if message is None:
                self.keys = keys
                refusals.put("")
            elif isinstance(message, Problem):
                refusals.put(str(message))
            elif isinstance(message, Ended):
                self.keys = ""
                refusals.put(message.refusal or _NO_LISTENER)
                notify("changed")
            else:
                notify(message)

        self._helper = Helper(f"{__name__}:serve", listen, chords, receive=receive)
        try:
            refusal = refusals.get(timeout=_TIMEOUT)
        except Empty:
            refusal = _NO_LISTENER
        if refusal:
            self.close()
            raise Problem(refusal)

    def close(self) -> None:
        self._helper.close()


def serve(parent: Parent, listen: str, chords: Chords) -> None:
    """Sends None once it is listening and then each key event, or else the `Problem` that stops it."""
    from pkgutil import resolve_name

    def notify(event: KeyEvent) -> None:
        alert_guard()
        parent.send(event)

    listener: Callable[[Chords, Notify, Callable[[], None]], None] = resolve_name(listen)
    try:
        listener(chords, notify, lambda: parent.send(None))
    except Problem as problem:
        parent.send(problem)
