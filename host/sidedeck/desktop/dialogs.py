"""The resident program's dialogs: its settings, and choosing a hotkey by pressing it."""

import tkinter as tk
from functools import partial
from typing import Any

from sidedeck.desktop.boss_key import BossKey
from sidedeck.desktop.chord import KEYSYMS, Chord
from sidedeck.desktop.interface import Action, Desktop
from sidedeck.desktop.settings import GAME, HOTKEY, TRAY
from sidedeck.play.options import Option
from sidedeck.problem import Problem
from sidedeck.shell.game_host import GameHost
from sidedeck.shell.settings import SETTINGS
from sidedeck.system import this_system
from sidedeck.ui.art import icon
from sidedeck.ui.colour import Colour
from sidedeck.ui.sheets.dialog import Dialog
from sidedeck.ui.sheets.fields import Link, field
from sidedeck.ui.sheets.sheet import Sheet
from sidedeck.ui.table import Table

# Tk 8.6 calls a sign "comma", and Tk 9 calls it ",".
_KEYS = {name.lower(): key for key, keysym in KEYSYMS.items() for name in (key, keysym)} | {
    "iso_left_tab": "Tab"
}
_MODIFIER_KEYS = ("Control", "Alt", "Shift", "Super", "Meta", "Win", "Caps", "Num", "ISO_Level")


def show_settings(host: GameHost, desktop: Desktop, key: BossKey) -> None:
    launchers = {"login": desktop.login_entry(), "menu": desktop.menu_entry()}

    def change(name: str, value: Any) -> None:
        if name not in launchers:
            host.change(name, value)
            return
        try:
            if value:
                launchers[name].add(icon)
            else:
                launchers[name].remove()
        except Problem:
            dialog.fields = [field(each, values()) for each in fields]  # the switch falls back
            raise

    def values() -> dict[str, Any]:
        return {**host.settings, **{name: launcher.exists() for name, launcher in launchers.items()}}

    games = {name: plugin.game.title for name, plugin in host.registry.plugins.items()}
    fields: list[Option | Link] = [
        Link(
            HOTKEY.label,
            lambda: f"Change {key.keys}" if key.keys else "Choose one",
            partial(_ask_for_chord, host, key),
        ),
        *([GAME._replace(choices=games)] if games else []),
        *SETTINGS,
        TRAY,
        Option("login", "Start at login, hidden", False),
        Option("menu", "In the applications menu", False),
    ]
    dialog = Dialog("Settings", "", {"Done": None}, fields, values(), change)
    host.show(dialog)


def explain_refusal(host: GameHost, key: BossKey, understood: Action) -> None:
    def copy() -> None:
        host.canvas.clipboard_clear()
        host.canvas.clipboard_append(line)
        host.overlay.say(f"Copied: {line}")

    # Steps for binding the chord by hand end in a line to paste.
    line = key.refusal.rpartition(": ")[2]
    remedy: dict[str, Action] = (
        {"Copy it": copy} if " toggle" in line else {"Choose keys": partial(_ask_for_chord, host, key)}
    )
    host.show(Dialog("There is no hotkey", key.refusal, {**remedy, "Don't ask": understood, "Later": None}))


def _ask_for_chord(host: GameHost, key: BossKey) -> None:
    host.show(_ChordSheet(host, key))


class _ChordSheet(Sheet):
    def __init__(self, host: GameHost, key: BossKey) -> None:
        self._host, self._bits, self._key = host, this_system().modifier_bits, key
        self._pressed: Chord | None = None
        self._waiting = False
        self._error = ""

    def draw(self, table: Table) -> None:
        width = 520
        note = self._error or "Hold Ctrl, Alt or Super and press a key, or press a function key."
        height = table.measure(note, 16, wrap=width)[1]
        left, top = self.frame(table, "Choose a hotkey", width, 150 + height)
        middle = left + width / 2
        table.panel(middle, top + 36, width, 68, Colour.CONTROL, outline=Colour.ACCENT, weight=2, radius=10)
        table.text(str(self._pressed or "Press the new keys"), middle, top + 36, 24, bold=True)
        table.text(
            note, left, top + 86, 16, Colour.BAD if self._error else Colour.MUTED, anchor="nw", wrap=width
        )
        table.button("Cancel", left + width - 70, top + height + 129, self.cancel, "Escape", width=140)
        table.capture(self._press)

    def _press(self, event: "tk.Event[Any]") -> None:
        held = [name for name, bit in self._bits.items() if int(event.state) & bit]
        if event.keysym == "Escape" and not held:
            self.cancel()
        elif not (self._waiting or event.keysym.startswith(_MODIFIER_KEYS)):
            self._pressed, self._error = None, ""
            try:
                if event.keysym.lower() not in _KEYS:
                    raise Problem("That key cannot be a hotkey. Use a letter, digit, sign or function key.")
                self._pressed = Chord.parse("+".join([*held, _KEYS[event.keysym.lower()]]))
            except Problem as problem:
                self._error = str(problem)
            else:
                self._waiting = True
                self._key.choose(self._pressed, self._answered)

    def _answered(self, refusal: str) -> None:
        self._waiting, self._error = False, refusal
        if not refusal:
            self._host.change(HOTKEY.name, str(self._pressed))
            self.close()
        self._host.redraw()
