"""The boss key on Wayland, where only the desktop hears keys: we ask its GlobalShortcuts portal."""

import re
import time
from contextlib import suppress
from functools import partial
from itertools import count
from threading import Timer
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, Message

from sidedeck.desktop.chord import MODIFIERS, Chord, Chords
from sidedeck.desktop.interface import Action, Notify, Overhear
from sidedeck.desktop.launching import APP_ID
from sidedeck.desktop.linux.advice import bind_by_hand, desktops
from sidedeck.desktop.linux.bus import Bus, Refused, member, overhear_signal, path
from sidedeck.desktop.linux.entries import write_portal_entry
from sidedeck.problem import Problem
from sidedeck.ui.art import icon

_SERVICE = "org.freedesktop.portal.Desktop"
_SHORTCUTS = DBusAddress(
    "/org/freedesktop/portal/desktop", _SERVICE, "org.freedesktop.portal.GlobalShortcuts"
)
_REGISTRY = _SHORTCUTS.with_interface("org.freedesktop.host.portal.Registry")
_KWIN = DBusAddress("/KWin", "org.kde.KWin", "org.kde.KWin")
_DESCRIPTIONS = {"toggle": "Show or hide Sidedeck", "hide": "Hide Sidedeck"}
_UNKNOWN_ID = "org.freedesktop.portal.Error.Failed"
_FIRST_REPEAT, _NEXT_REPEAT = 1.0, 0.12  # seconds: longer than a keyboard takes for each

Shortcuts = dict[str, dict[str, Any]]  # the properties of each, by id


class PortalHotkey:
    def __init__(self, chords: Chords, notify: Notify) -> None:
        self.keys = ""
        self._notify = notify
        self._plasma = "kde" in desktops()
        self._session = ""
        self._tokens = (f"request{number}" for number in count())
        # A desktop remembers the keys for each id, and takes our preference only for an id that is new to it.
        self._id = f"toggle-{_trigger(chords.toggle)}"
        self._presses: dict[str, _Presses] = {}
        self._wanted = []
        for meaning, chord in chords.by_meaning().items():
            trigger = _trigger(chord)
            details = {"description": ("s", _DESCRIPTIONS[meaning]), "preferred_trigger": ("s", trigger)}
            self._wanted.append((f"{meaning}-{trigger}", details))
            self._presses[f"{meaning}-{trigger}"] = _Presses(partial(notify, meaning))
        absent = Problem(f"This desktop gives out no hotkeys. {bind_by_hand(chords.toggle)}")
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
            raise Problem(f"The desktop did not grant {chords.toggle}. {bind_by_hand(chords.toggle)}")
        self._bus.listen(self._hear, self._lose)

    @property
    def overhear(self) -> Overhear:
        return partial(overhear_signal, self._bus.name, "Activated")

    def close(self) -> None:
        self._bus.close()

    def _bind(self) -> None:
        self._register()
        if not self._open_session():
            return
        if not self._plasma:
            self._note(self._ask_for_keys())
            return
        if not self._presses.keys() <= self._remembered().keys():
            self._ask_for_keys()
        # Plasma reports the keys that we preferred even if they are taken. Only a new session has the truth.
        self._bus.call(DBusAddress(self._session, _SERVICE, "org.freedesktop.portal.Session"), "Close")
        if self._open_session():
            granted = self._remembered()
            if self._id in granted and not self._plasma_revives_shortcuts():
                self._ask_for_keys()  # the ids are known by now, so this brings no dialog
            self._note(granted)

    def _plasma_revives_shortcuts(self) -> bool:
        """Up to 6.7.3 a new session's shortcuts work unasked, and up to 6.3 asking opens System Settings.

        If the version cannot be told, we ask: a needless window is better than a dead key.
        """
        with suppress(*Refused):
            (report,) = self._bus.call(_KWIN, "supportInformation")
            if version := re.search(r"KWin version: (\d+)\.(\d+)", report):
                return (int(version[1]), int(version[2])) < (6, 7)
        return False

    def _register(self) -> None:
        """GNOME refuses a program with no id, and Plasma files it under whatever started it."""
        for attempt in range(10):
            try:
                self._bus.call(_REGISTRY, "Register", "sa{sv}", APP_ID, {})
                return
            except DBusErrorResponse as error:
                if error.name != _UNKNOWN_ID:  # older portals have no registry
                    return
            if not attempt:
                with suppress(Problem):
                    write_portal_entry(icon)
            time.sleep(0.2)  # for the portal to notice the entry

    def _open_session(self) -> bool:
        # The token is Plasma's name for us if it knows no other, and Plasma 5 takes the shortcuts only here.
        options: dict[str, Any] = {"session_handle_token": ("s", "sidedeck")}
        if self._plasma:
            options["shortcuts"] = "a(sa{sv})", self._wanted
        self._session = self._request("CreateSession", "a{sv}", options).get("session_handle", "")
        return bool(self._session)

    def _ask_for_keys(self) -> Shortcuts:
        bound = self._request("BindShortcuts", "oa(sa{sv})sa{sv}", self._session, self._wanted, "", {})
        return dict(bound.get("shortcuts", []))

    def _remembered(self) -> Shortcuts:
        return dict(self._request("ListShortcuts", "oa{sv}", self._session, {}).get("shortcuts", []))

    def _request(self, method: str, signature: str, *arguments: Any) -> dict[str, Any]:
        """The portal answers later, with a signal, once the user has agreed. Empty if they did not."""
        *leading, options = arguments
        options = {**options, "handle_token": ("s", next(self._tokens))}
        (handle,) = self._bus.call(_SHORTCUTS, method, signature, *leading, options)
        while True:
            message = self._bus.receive()
            if member(message) == "Response" and path(message) == handle:
                _, results = message.body  # not the status: GNOME 48 reports a failure when it succeeds
                return {name: value for name, (_, value) in results.items()}
            if member(message) == "NameOwnerChanged" and not message.body[2]:
                return {}

    def _note(self, shortcuts: Shortcuts) -> None:
        self.keys = _keys(shortcuts.get(self._id, {}).get("trigger_description", ("s", ""))[1])
        self._notify("changed")

    def _hear(self, message: Message) -> None:
        match member(message), message.body:
            case "Activated", (self._session, shortcut, *_) if shortcut in self._presses:
                self._presses[shortcut].down()
            case "Deactivated", (self._session, shortcut, *_) if shortcut in self._presses:
                self._presses[shortcut].up()
            case "ShortcutsChanged", (self._session, shortcuts):
                if self._id in dict(shortcuts) or not shortcuts:
                    self._note(dict(shortcuts))
            case "Closed", _ if path(message) == self._session:
                self._lose()
            case "NameOwnerChanged", (_, _, owner):
                self._lose()
                if owner:  # the portal has been restarted
                    with suppress(*Refused):
                        self._bind()

    def _lose(self) -> None:
        self._note({})


class _Presses:
    """Tells a press from the repeats of a held chord. GNOME reports no release if Ctrl is let go first."""

    def __init__(self, pressed: Action) -> None:
        self._pressed = pressed
        self._last: float | None = None  # when the chord last went down, unless it has come up
        self._undecided: Timer | None = None

    def down(self) -> None:
        last, self._last = self._last, time.monotonic()
        if last is None or self._last - last > _FIRST_REPEAT:
            self._pressed()
        elif self._last - last > _NEXT_REPEAT:  # a press, unless more follow as quickly as only repeats do
            self._undecided = Timer(_NEXT_REPEAT, self._pressed)
            self._undecided.start()
        elif self._undecided:
            self._undecided.cancel()

    def up(self) -> None:
        self._last = self._undecided = None


def _keys(description: str) -> str:
    """The chord in a desktop's own words, such as GNOME's "Press <Control><Alt>b"."""
    for word in description.split():
        with suppress(Problem):
            return str(Chord.parse(word))
    return description


def _trigger(chord: Chord) -> str:
    """As the XDG shortcuts specification writes it: CTRL+ALT+b."""
    held = [name.upper().replace("SUPER", "LOGO") for name in MODIFIERS if name in chord.modifiers]
    return "+".join([*held, chord.keysym])
