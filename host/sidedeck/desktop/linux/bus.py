"""A connection to the session's D-Bus, with a thread that sleeps until a message comes."""

import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Thread
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, HeaderFields, MatchRule, Message, new_method_call
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from sidedeck.problem import Problem

TIMEOUT = 10  # seconds; a service may have to be started first

_MONITORING = DBusAddress(message_bus.object_path, message_bus.bus_name, "org.freedesktop.DBus.Monitoring")

Refused = (DBusErrorResponse, OSError)  # what a call may raise


class Bus:
    """Once `listen` has begun, only its handler may `call` or `receive`. Any thread may `send`."""

    def __init__(self) -> None:
        try:
            self._connection = open_dbus_connection()
        except (KeyError, ValueError, RuntimeError) as error:  # no address, or none that jeepney speaks
            raise ConnectionError("there is no session bus") from error
        self.name: str = self._connection.unique_name
        self._backlog: deque[Message] = deque()
        self._sending = Lock()
        self._thread: Thread | None = None

    def send(self, message: Message) -> int:
        with self._sending:
            serial: int = next(self._connection.outgoing_serial)
            self._connection.send(message, serial=serial)
        return serial

    def call(self, address: DBusAddress, method: str, signature: str | None = None, *arguments: Any) -> Any:
        serial = self.send(new_method_call(address, method, signature, arguments))
        while True:
            message = self._connection.receive(timeout=TIMEOUT)
            if message.header.fields.get(HeaderFields.reply_serial) == serial:
                return unwrap_msg(message)
            self._backlog.append(message)

    def subscribe(self, sender: str) -> None:
        """Ask for this service's signals, and to be told when it comes or goes."""
        owner_changes = MatchRule(type="signal", sender=message_bus.bus_name, member="NameOwnerChanged")
        owner_changes.add_arg_condition(0, sender)
        for rule in owner_changes, MatchRule(type="signal", sender=sender):
            self.call(message_bus, "AddMatch", "s", rule.serialise())

    def receive(self) -> Message:
        return self._backlog.popleft() if self._backlog else self._connection.receive()

    def listen(self, handle: Callable[[Message], object], lost: Callable[[], None]) -> None:
        def run() -> None:
            with suppress(OSError):
                while True:
                    handle(self.receive())
            lost()

        self._thread = Thread(target=run, name="D-Bus", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Services notice, and drop whatever this connection had registered."""
        with suppress(OSError):
            self._connection.sock.shutdown(socket.SHUT_RDWR)
        if self._thread:
            self._thread.join()
        self._connection.close()


def overhear_signal(destination: str, name: str, heard: Callable[[], object]) -> Bus:
    """Call `heard` whenever a signal of this name is sent to another connection of ours."""
    rule = f"type='signal',destination='{destination}',member='{name}'"
    try:
        bus = Bus()
        bus.call(_MONITORING, "BecomeMonitor", "asu", [rule], 0)
    except Refused as error:
        raise Problem(f"The session bus cannot be watched: {error}") from error
    bus.listen(lambda message: heard() if member(message) == name else None, lambda: None)
    return bus


def member(message: Message) -> str:
    return str(message.header.fields.get(HeaderFields.member))


def path(message: Message) -> str:
    return str(message.header.fields.get(HeaderFields.path))
