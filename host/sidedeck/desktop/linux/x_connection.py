"""Connections to the X server beside Tk's own, for what Tk cannot ask."""

import socket
from collections.abc import Callable
from contextlib import suppress
from select import select
from threading import Lock, Thread
from typing import Any

import Xlib.threaded  # noqa: F401 (gives Xlib its locks)
from Xlib import ext
from Xlib.display import Display
from Xlib.error import ConnectionClosedError, DisplayError, XError

from sidedeck.problem import Problem

# Each connection would load every extension that the server has, which takes time and half a megabyte.
_EXTENSIONS = ("MIT-SCREEN-SAVER", "RANDR", "RECORD", "XTEST")
_known = vars(ext)["__extensions__"]
_known[:] = [each for each in _known if each[0] in _EXTENSIONS]


def connect() -> Display:
    try:
        display = Display()
    except (DisplayError, ConnectionClosedError, OSError) as error:
        raise Problem(f"The X server refused a connection: {error}") from error
    # Other programs' windows may vanish at any moment, and by default Xlib prints each such error.
    display.set_error_handler(lambda *_: None)
    for screen in display.display.info.roots:
        screen.allowed_depths.clear()  # hundreds of visuals, which we never look at
    return display


class EventThread:
    """Takes over a connection, and sleeps until it has an event."""

    def __init__(self, display: Display, handle: Callable[[Any], None]) -> None:
        self._display = display
        self._handle = handle
        self._handling = Lock()
        self._stopped, self._stop = socket.socketpair()
        self._thread = Thread(target=self._run, name="X events", daemon=True)
        self._thread.start()

    def catch_up(self) -> None:
        """From another thread: return once every event that the server has made so far is handled."""
        with suppress(ConnectionClosedError):
            self._handle_pending(sync=True)

    def close(self, last_requests: Callable[[], object]) -> None:
        """When this returns, the server has carried out the last requests."""
        self._stop.close()
        self._thread.join()
        self._stopped.close()
        with suppress(ConnectionClosedError):
            last_requests()
            self._display.sync()
            self._display.close()

    def _run(self) -> None:
        with suppress(ConnectionClosedError):
            while True:
                self._handle_pending()
                ready, _, _ = select([self._display.fileno(), self._stopped.fileno()], [], [])
                if self._stopped.fileno() in ready:
                    return

    def _handle_pending(self, sync: bool = False) -> None:
        with self._handling:
            if sync:
                self._display.sync()
            while self._display.pending_events():  # which also sends our requests
                with suppress(XError):
                    self._handle(self._display.next_event())
