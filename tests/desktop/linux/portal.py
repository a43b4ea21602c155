"""A stand-in for the GlobalShortcuts portal, written from its specification and from real ones' habits."""

import socket
from contextlib import suppress
from threading import Thread

from jeepney import DBusAddress, HeaderFields, MessageType, new_error, new_method_return, new_signal
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

ROOT = "/org/freedesktop/portal/desktop"
SHORTCUTS = "org.freedesktop.portal.GlobalShortcuts"
SIGNATURES = {"CreateSession": "a{sv}", "BindShortcuts": "oa(sa{sv})sa{sv}", "ListShortcuts": "oa{sv}"}


class Portal:
    """`grant` is the keys that the user ends up with: "" for none, and None if they cancel.

    With `entries`, it has a registry, which knows the programs in that folder. `success` is the status of a
    binding. If the keys are `taken`, only the session that bound them reports them. With a `plasma` version,
    it answers for KWin too, and before 6.7.4 a session has its shortcuts without binding them.
    """

    def __init__(
        self, address, grant="Ctrl+Alt+B", shortcuts=True, entries=None, success=0, taken=False, plasma=""
    ):
        self._plasma, self._active = plasma, False
        self._grant, self._shortcuts, self._entries = grant, shortcuts, entries
        self._success, self._taken = success, taken
        self.app_id = ""
        self.calls, self.wanted = [], []
        self._bus = open_dbus_connection(address)
        self._bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.portal.Desktop"))
        if plasma:
            self._bus.send_and_get_reply(message_bus.RequestName("org.kde.KWin"))
        self._thread = Thread(target=self._serve)
        self._thread.start()

    def close(self):
        with suppress(OSError):
            self._bus.sock.shutdown(socket.SHUT_RDWR)
        self._thread.join()
        self._bus.close()

    def key(self, *signals, shortcut=None):
        for signal in signals if self._active else ():
            body = (self._session, shortcut or self.wanted[-1][0], 0, {})
            self._signal(ROOT, SHORTCUTS, signal, "osta{sv}", *body)

    def rebind(self, keys):
        self._signal(ROOT, SHORTCUTS, "ShortcutsChanged", "oa(sa{sv})", self._session, self._bound(keys))

    def end_session(self):
        self._signal(self._session, "org.freedesktop.portal.Session", "Closed", "a{sv}", {})

    def _bound(self, keys):
        return [(shortcut, {"trigger_description": ("s", keys)}) for shortcut in dict(self.wanted)]

    def _signal(self, path, interface, name, signature, *body):
        signal = new_signal(DBusAddress(path, interface=interface), name, signature, body)
        signal.header.fields[HeaderFields.destination] = self._client
        self._bus.send(signal)

    def _serve(self):
        with suppress(OSError):
            while call := self._bus.receive():
                if call.header.message_type is MessageType.method_call:
                    self._answer(call, call.header.fields)

    def _answer(self, call, fields):
        method, self._client = fields[HeaderFields.member], fields[HeaderFields.sender]
        self.calls.append(method)
        if method == "supportInformation":
            return self._bus.send(
                new_method_return(call, "s", (f"Version\n=======\nKWin version: {self._plasma}\n",))
            )
        if method == "Register" and self._entries:
            if not (self._entries / f"{call.body[0]}.desktop").exists():
                return self._bus.send(new_error(call, "org.freedesktop.portal.Error.Failed"))
            self.app_id = call.body[0]
            return self._bus.send(new_method_return(call))
        if method == "Close" and fields[HeaderFields.path] == self._session:
            return self._bus.send(new_method_return(call))
        asked = fields[HeaderFields.path], fields[HeaderFields.interface], fields[HeaderFields.signature]
        if not self._shortcuts or asked != (ROOT, SHORTCUTS, SIGNATURES.get(method)):
            return self._bus.send(new_error(call, "org.freedesktop.DBus.Error.UnknownMethod"))
        sender, options = self._client[1:].replace(".", "_"), call.body[-1]
        request = f"{ROOT}/request/{sender}/{options['handle_token'][1]}"
        self._bus.send(new_method_return(call, "o", (request,)))
        if method == "CreateSession":
            self._active = "" < self._plasma < "6.7.4"
            self._session = f"{ROOT}/session/{sender}/{options['session_handle_token'][1]}"
            response = 0, {"session_handle": ("s", self._session)}
        elif method == "ListShortcuts":
            known = self._bound("" if self._taken else self._grant) if self.wanted else []
            response = 0, {"shortcuts": ("a(sa{sv})", known)}
        elif self._grant is None:
            response = 1, {}
        else:
            self.wanted += call.body[1]
            self._active = True
            response = self._success, {"shortcuts": ("a(sa{sv})", self._bound(self._grant))}
        return self._signal(request, "org.freedesktop.portal.Request", "Response", "ua{sv}", *response)
