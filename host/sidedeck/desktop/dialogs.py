"""The resident program's dialogs: its settings, and choosing a hotkey by pressing it."""

import tkinter as tk
from collections import ChainMap
from functools import partial
from typing import Any

from sidedeck.desktop.boss_key import BossKey
from sidedeck.desktop.chord import KEYSYMS, Chord, Chords
from sidedeck.desktop.interface import Action, Desktop
from sidedeck.desktop.settings import (
    GAME,
    HIDE_IDLE,
    HIDE_KEY,
    HIDE_UNFOCUSED,
    HOTKEY,
    TITLE,
    TRAY,
    TRAY_HIDDEN,
    saved_chords,
)
from sidedeck.play.options import Option
from sidedeck.problem import Problem
from sidedeck.shell.game_host import GameHost
from sidedeck.shell.settings import SETTINGS
from sidedeck.system import this_system
from sidedeck.ui.art import icon
from sidedeck.ui.colour import Colour
from sidedeck.ui.sheets.dialog import Dialog
from sidedeck.ui.sheets.fields import ButtonRow
from sidedeck.ui.sheets.sheet import Sheet
from sidedeck.ui.table import Table

# Tk 8.6 calls a sign "comma", and Tk 9 calls it ",".
_KEYS = {name.lower(): key for key, keysym in KEYSYMS.items() for name in (key, keysym)}
_KEYS["iso_left_tab"] = "Tab"
_MODIFIER_KEYS = ("Control", "Alt", "Shift", "Super", "Meta", "Win", "Caps", "Num", "ISO_Level")


def show_settings(host: GameHost, desktop: Desktop, key: BossKey) -> None:
    launchers = {"login": desktop.login_entry(), "menu": desktop.menu_entry()}
    added = {name: launcher.exists() for name, launcher in launchers.items()}

    def change(name: str, value: Any) -> None:
        if name not in launchers:
            host.change_setting(name, value)
            return
        if value:
            launchers[name].add(partial(icon, plain=host.settings["look"] == "plain"))
        else:
            launchers[name].remove()
        added[name] = value

    games = {name: plugin.game.title for name, plugin in host.registry.plugins.items()}
    fields: list[Option | ButtonRow] = [
        ButtonRow(
            HOTKEY.label,
            lambda: f"Change {key.keys}" if key.keys else "Choose one",
            partial(_ask_for_chord, host, key),
        ),
        *([GAME._replace(choices=games)] if games else []),
        *SETTINGS,
        TRAY,
        ButtonRow("Hiding", lambda: "More ways to hide…", partial(_show_hiding, host, key)),
        Option("login", "Start at login, hidden", False),
        Option("menu", "In the applications menu", False),
    ]
    values = ChainMap(added, host.settings)  # type: ignore[arg-type]  # it is only read
    host.show(Dialog("Settings", "", {"Done": None}, fields, values, change))


def _show_hiding(host: GameHost, key: BossKey) -> None:
    def caption() -> str:
        return f"Change {key.chords.hide}" if key.chords and key.chords.hide else "Choose one"

    choose = ButtonRow(HIDE_KEY.label, caption, partial(_ask_for_chord, host, key, HIDE_KEY))
    fields: list[Option | ButtonRow] = [choose, HIDE_UNFOCUSED, HIDE_IDLE, TRAY_HIDDEN, TITLE]
    host.show(Dialog("Hiding", "", {"Done": None}, fields, host.settings, host.change_setting))


def explain_refusal(host: GameHost, key: BossKey, understood: Action) -> None:
    def copy() -> None:
        host.canvas.clipboard_clear()
        host.canvas.clipboard_append(line)
        host.overlay.show_remark(f"Copied: {line}")

    # With the hotkey working, it must be the other key that was refused.
    refused = HIDE_KEY if key.keys else HOTKEY
    title = "The key that only hides is off" if key.keys else "There is no hotkey"
    # Steps for binding the chord by hand end in a line to paste.
    line = key.refusal.rpartition(": ")[2]
    remedy: dict[str, Action] = (
        {"Copy it": copy}
        if " toggle" in line
        else {"Choose keys": partial(_ask_for_chord, host, key, refused)}
    )
    host.show(Dialog(title, key.refusal, {**remedy, "Don't ask": understood, "Later": None}))


def _ask_for_chord(host: GameHost, key: BossKey, option: Option = HOTKEY) -> None:
    host.show(_ChordSheet(host, key, option))


class _ChordSheet(Sheet):
    def __init__(self, host: GameHost, key: BossKey, option: Option) -> None:
        self._option = option
        self._host, self._bits, self._key = host, this_system().modifier_bits, key
        self._pressed: Chord | None = None
        self._waiting = False
        self._error = ""

    def draw(self, table: Table) -> None:
        width = self.room(table, 520)
        note = self._error or "Hold Ctrl, Alt or Super and press a key, or press a function key."
        height = table.measure(note, 16, wrap=width)[1]
        title = "Choose a hotkey" if self._option is HOTKEY else "Choose a key that only hides"
        left, top = self.frame(table, title, width, 150 + height)
        middle = left + width / 2
        table.panel(middle, top + 36, width, 68, Colour.CONTROL, outline=Colour.ACCENT, weight=2, radius=10)
        table.text(str(self._pressed or "Press the new keys"), middle, top + 36, 24, bold=True)
        table.text(
            note, left, top + 86, 16, Colour.BAD if self._error else Colour.MUTED, anchor="nw", wrap=width
        )
        table.button("Cancel", left + width - 70, top + height + 129, self.cancel, "Escape", width=140)
        if self._option is HIDE_KEY:
            table.button(
                "No key", left + 85, top + height + 129, partial(self._choose, None), "BackSpace", width=170
            )
        table.capture(self._press)

    def _press(self, event: "tk.Event[Any]") -> None:
        held = [name for name, bit in self._bits.items() if int(event.state) & bit]
        if event.keysym == "Escape" and not held:
            self.cancel()
        elif event.keysym == "BackSpace" and not held and self._option is HIDE_KEY:
            self._choose(None)
        elif not (self._waiting or event.keysym.startswith(_MODIFIER_KEYS)):
            # On a Mac, Option+B comes as an integral sign, and a Russian layout has no B at all.
            key = _KEYS.get(event.keysym.lower()) or this_system().latin_letter(event.keycode)
            try:
                if not key:
                    raise Problem("That key cannot be a hotkey. Use a letter, digit, sign or function key.")
                self._choose(Chord.parse("+".join([*held, key])))
            except Problem as problem:
                self._pressed, self._error = None, str(problem)

    def _choose(self, chord: Chord | None) -> None:
        self._pressed, self._error, self._waiting = chord, "", True
        held = self._key.chords or saved_chords(self._host.settings, self._host.storage)
        wanted = Chords(chord, held.hide) if chord and self._option is HOTKEY else Chords(held.toggle, chord)
        self._key.choose(wanted, self._answered)

    def _answered(self, refusal: str) -> None:
        self._waiting, self._error = False, refusal
        if not refusal:
            self._host.change_setting(self._option.name, str(self._pressed or ""))
            self.close()
        self._host.redraw()
