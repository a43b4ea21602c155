"""Which keystrokes are the chord."""

from collections.abc import Callable

from sidedeck.desktop.chord import Chord
from sidedeck.problem import Problem

# Quartz and AppKit use the same bits.
FLAGS = {"Shift": 1 << 17, "Ctrl": 1 << 18, "Alt": 1 << 19, "Super": 1 << 20}

_FUNCTION_KEYS = bytes.fromhex("7a 78 63 76 60 61 62 64 65 6d 67 6f 69 6b 71 6a 40 4f 50 5a")
_CODES = {
    **{f"F{number}": code for number, code in enumerate(_FUNCTION_KEYS, 1)},
    "Enter": 0x24,
    "Tab": 0x30,
    "Space": 0x31,
    "Backspace": 0x33,
    "Escape": 0x35,
    "Delete": 0x75,
    "Home": 0x73,
    "End": 0x77,
    "PageUp": 0x74,
    "PageDown": 0x79,
    "Left": 0x7B,
    "Right": 0x7C,
    "Down": 0x7D,
    "Up": 0x7E,
}


class Matcher:
    """Each method says whether to keep the event from other applications."""

    def __init__(self, chord: Chord, pressed: Callable[[], object]) -> None:
        if len(chord.key) > 1 and chord.key not in _CODES:
            raise Problem(f"A Mac has no {chord.key} key. Choose another hotkey.")
        self._key, self._pressed = chord.key, pressed
        self._flags = sum(FLAGS[name] for name in chord.modifiers)
        self._held: int | None = None

    def down(self, code: int, flags: int, repeat: bool, typed: Callable[[int], str]) -> bool:
        """`typed` gives what the key would type with the given flags, in the layout of the moment."""
        if repeat:
            return code == self._held
        if flags & sum(FLAGS.values()) == self._flags and self._is_key(code, typed):
            self._held = code
            self._pressed()
            return True
        self.up(code)  # in case its release was missed
        return False

    def up(self, code: int) -> bool:
        ours = code == self._held
        if ours:
            self._held = None
        return ours

    def _is_key(self, code: int, typed: Callable[[int], str]) -> bool:
        if self._key in _CODES:
            return code == _CODES[self._key]
        plain = typed(0)
        latin = plain if plain.isascii() else typed(FLAGS["Super"])  # as Cyrillic layouts do for shortcuts
        return self._key in (latin.upper(), typed(self._flags & FLAGS["Shift"]))
