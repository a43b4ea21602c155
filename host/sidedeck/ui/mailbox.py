"""Calls from other threads, run by Tk's own thread with no polling."""

import socket
import tkinter as tk
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress


class Mailbox:
    """A queue of calls, and a socket that wakes Tk to make them.

    Another thread cannot simply call Tk's `after`: that blocks if the application has no `mainloop`.
    """

    def __init__(self, widget: tk.Misc) -> None:
        self._calls: deque[Callable[[], object]] = deque()
        self._open = True
        self._widget = widget
        self._owner = ExitStack()
        has_file_handlers = hasattr(widget.tk, "createfilehandler")
        connect = self._connect_by_file_handler if has_file_handlers else self._connect_by_tcl_channel
        self.wakeup_socket = self._owner.enter_context(connect(widget))
        """Any byte sent here wakes Tk, so it can be given to `signal.set_wakeup_fd`."""
        self.wakeup_socket.setblocking(False)

    def post(self, call: Callable[[], object]) -> None:
        """Have Tk's thread make this call. It is safe from any thread, and does nothing after `close`."""
        self._calls.append(call)
        with suppress(OSError):
            self.wakeup_socket.send(b".")

    def close(self) -> None:
        self._open = False
        self._calls.clear()
        self._owner.close()

    def _deliver(self) -> None:
        while self._open and self._calls:
            # Wrapped, so that an exception is reported as any callback's is, and ends no main loop.
            tk.CallWrapper(self._calls.popleft(), None, self._widget)()

    def _connect_by_file_handler(self, widget: tk.Misc) -> socket.socket:
        reader, writer = socket.socketpair()
        self._owner.enter_context(reader)

        def woken(*_: object) -> None:
            reader.recv(4096)
            self._deliver()

        widget.tk.createfilehandler(reader, tk.READABLE, woken)
        self._owner.callback(widget.tk.deletefilehandler, reader)
        return writer

    def _connect_by_tcl_channel(self, widget: tk.Misc) -> socket.socket:
        """Windows has no file handlers, so make the pair as `socketpair` does there, with one end Tcl's."""
        call = widget.tk.call
        with socket.create_server(("127.0.0.1", 0)) as server:
            reader = call("socket", *server.getsockname())
            self._owner.callback(call, "close", reader)
            tcls_port = int(widget.tk.splitlist(call("fconfigure", reader, "-sockname"))[2])
            writer, (_, port) = server.accept()
            while port != tcls_port:  # another program has connected first
                writer.close()
                writer, (_, port) = server.accept()
        writer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)

        def woken() -> None:
            call("read", reader)
            self._deliver()

        widget.tk.createcommand(command := f"sidedeck_mail{id(self)}", woken)
        self._owner.callback(widget.tk.deletecommand, command)
        call("fconfigure", reader, "-blocking", 0, "-translation", "binary")
        call("fileevent", reader, "readable", command)
        return writer
