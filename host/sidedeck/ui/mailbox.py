"""Calls from other threads, run by Tk's own thread with no polling."""

import socket
import tkinter as tk
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress


class Mailbox:
    """Tk itself must not be called from a thread: that blocks if the application pumps `update()` itself."""

    def __init__(self, widget: tk.Misc) -> None:
        self._letters: deque[Callable[[], object]] = deque()
        self._open = True
        self._widget = widget
        self._owner = ExitStack()
        connect = self._by_file if hasattr(widget.tk, "createfilehandler") else self._by_channel
        self.bell = self._owner.enter_context(connect(widget))
        """Any byte sent here wakes Tk, so it can be given to `signal.set_wakeup_fd`."""
        self.bell.setblocking(False)

    def post(self, call: Callable[[], object]) -> None:
        """Safe from any thread, and after `close`."""
        self._letters.append(call)
        with suppress(OSError):
            self.bell.send(b".")

    def close(self) -> None:
        self._open = False
        self._letters.clear()
        self._owner.close()

    def _deliver(self) -> None:
        while self._open and self._letters:
            # Wrapped, so that an exception is reported as any callback's is, and ends no main loop.
            tk.CallWrapper(self._letters.popleft(), None, self._widget)()

    def _by_file(self, widget: tk.Misc) -> socket.socket:
        ear, bell = socket.socketpair()
        self._owner.enter_context(ear)

        def rung(*_: object) -> None:
            ear.recv(4096)
            self._deliver()

        widget.tk.createfilehandler(ear, tk.READABLE, rung)
        self._owner.callback(widget.tk.deletefilehandler, ear)
        return bell

    def _by_channel(self, widget: tk.Misc) -> socket.socket:
        """Windows has no file handlers, so make the pair as `socketpair` does there, with one end Tcl's."""
        call = widget.tk.call
        with socket.create_server(("127.0.0.1", 0)) as door:
            ear = call("socket", *door.getsockname())
            self._owner.callback(call, "close", ear)
            ours = int(widget.tk.splitlist(call("fconfigure", ear, "-sockname"))[2])
            while (caller := door.accept())[1][1] != ours:
                caller[0].close()
        caller[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)

        def rung() -> None:
            call("read", ear)
            self._deliver()

        widget.tk.createcommand(command := f"sidedeck_mail{id(self)}", rung)
        self._owner.callback(widget.tk.deletecommand, command)
        call("fconfigure", ear, "-blocking", 0, "-translation", "binary")
        call("fileevent", ear, "readable", command)
        return caller[0]
