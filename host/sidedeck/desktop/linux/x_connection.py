"""Connections to the X server beside Tk's own, for what Tk cannot ask."""

import socket
from collections.abc import Callable
from contextlib import suppress
from select import select
from threading import Thread
from typing import Any

import Xlib.threaded  # noqa: F401 (gives Xlib its locks)
from Xlib.display import Display
from Xlib.error import ConnectionClosedError, DisplayError, XError

from sidedeck.problem import Problem


def connect() -> Display:
    try:
        display = Display()
    except (DisplayError, ConnectionClosedError, OSError) as error:
        raise Problem(f"The X server refused a connection: {error}") from error
    # Other programs' windows may vanish at any moment, and by default Xlib prints each such error.
    display.set_error_handler(lambda *_: None)
    return display


class EventThread:
    """Takes over a connection, and sleeps until it has an event."""

    def __init__(self, display: Display, handle: Callable[[Any], None]) -> None:
        self._display = display
        self._handle = handle
        self._ear, self._bell = socket.socketpair()
        self._thread = Thread(target=self._run, name="X events", daemon=True)
        self._thread.start()

    def close(self, last_requests: Callable[[], object]) -> None:
        """When this returns, the server has carried out the last requests."""
        self._bell.close()
        self._thread.join()
        self._ear.close()
        with suppress(ConnectionClosedError):
            last_requests()
            self._display.sync()
            self._display.close()

    def _run(self) -> None:
        with suppress(ConnectionClosedError):
            while True:
                while self._display.pending_events():  # which also sends our requests
                    with suppress(XError):
                        self._handle(self._display.next_event())
                if self._ear.fileno() in select([self._display.fileno(), self._ear.fileno()], [], [])[0]:
                    return
