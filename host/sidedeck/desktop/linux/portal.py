"""The boss key on Wayland, where only the desktop hears keys: we ask its GlobalShortcuts portal."""

import time
from contextlib import suppress
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, Message

from sidedeck.desktop.chord import MODIFIERS, Chord
from sidedeck.desktop.interface import Action
from sidedeck.desktop.linux.advice import bind_by_hand
from sidedeck.desktop.linux.bus import Bus, Refused, member, path
from sidedeck.desktop.linux.entries import APP_ID
from sidedeck.problem import Problem

_SERVICE = "org.freedesktop.portal.Desktop"
_SHORTCUTS = DBusAddress(
    "/org/freedesktop/portal/desktop", _SERVICE, "org.freedesktop.portal.GlobalShortcuts"
)
_REGISTRY = _SHORTCUTS.with_interface("org.freedesktop.host.portal.Registry")
_REPEAT = 1.0  # seconds: longer than a keyboard waits before it repeats


class PortalHotkey:
    def __init__(self, chord: Chord, pressed: Action) -> None:
        self.keys = ""
        self._chord = chord
        self._pressed = pressed
        self._held_until = 0.0
        # A desktop remembers the keys for each id, and heeds our wish only for an id that is new to it.
        self._id = f"toggle-{_trigger(chord)}"
        absent = Problem(f"This desktop gives out no hotkeys. {bind_by_hand(chord)}")
        try:
            self._bus = Bus()
        except OSError as error:
            raise absent from error
        try:
            self._bus.subscribe(_SERVICE)
            self._bind()
        except Refused as error:
            self._bus.close()
            raise absent from error
        if not self.keys:
            self._bus.close()
            raise Problem(f"The desktop did not grant {chord}. {bind_by_hand(chord)}")
        self._bus.listen(self._hear, self._lose)

    def close(self) -> None:
        self._bus.close()

    def _bind(self) -> None:
        with suppress(DBusErrorResponse):  # older portals have no registry, and need none
            self._bus.call(_REGISTRY, "Register", "sa{sv}", APP_ID, {})
        created = self._request("CreateSession", "a{sv}", {"session_handle_token": ("s", "sidedeck")})
        if "session_handle" in created:
            self._session = created["session_handle"][1]
            wish = {
                "description": ("s", "Show or hide Sidedeck"),
                "preferred_trigger": ("s", _trigger(self._chord)),
            }
            shortcuts = [(self._id, wish)]
            bound = self._request("BindShortcuts", "oa(sa{sv})sa{sv}", self._session, shortcuts, "", {})
            self._note(bound["shortcuts"][1] if "shortcuts" in bound else [])

    def _request(self, method: str, signature: str, *arguments: Any) -> dict[str, Any]:
        """The portal answers later, with a signal, once the user has agreed. Empty if they did not."""
        *leading, options = arguments
        options = {**options, "handle_token": ("s", method)}
        (handle,) = self._bus.call(_SHORTCUTS, method, signature, *leading, options)
        while True:
            message = self._bus.receive()
            if member(message) == "Response" and path(message) == handle:
                refusal, results = message.body
                return {} if refusal else dict(results)
            if member(message) == "NameOwnerChanged" and not message.body[2]:
                return {}

    def _note(self, shortcuts: list[tuple[str, dict[str, Any]]]) -> None:
        self.keys = dict(shortcuts).get(self._id, {}).get("trigger_description", ("s", ""))[1]

    def _hear(self, message: Message) -> None:
        match member(message), message.body:
            case "Activated", (self._session, self._id, *_):
                # Some desktops repeat this while the keys are held.
                if time.monotonic() >= self._held_until:
                    self._pressed()
                self._held_until = time.monotonic() + _REPEAT
            case "Deactivated", (self._session, self._id, *_):
                self._held_until = 0.0
            case "ShortcutsChanged", (self._session, shortcuts):
                self._note(shortcuts)
            case "Closed", _ if path(message) == self._session:
                self._lose()
            case "NameOwnerChanged", (_, _, owner):
                self._lose()
                if owner:  # the portal has been restarted
                    with suppress(*Refused):
                        self._bind()

    def _lose(self) -> None:
        self.keys = ""


def _trigger(chord: Chord) -> str:
    """As the XDG shortcuts specification writes it: CTRL+ALT+b."""
    held = [name.upper().replace("SUPER", "LOGO") for name in MODIFIERS if name in chord.modifiers]
    return "+".join([*held, chord.keysym])
