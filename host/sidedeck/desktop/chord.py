"""A hotkey as people write it: "Ctrl+Alt+B", "ctrl alt b", "<ctrl>+<alt>+b" or "<Control-Alt-b>"."""

import re
import string
from typing import Literal, NamedTuple

from sidedeck.problem import Problem
from sidedeck.system.keysyms import SIGN_KEYSYMS

MODIFIERS = ("Ctrl", "Alt", "Shift", "Super")  # Alt is also Option; Super is the Windows or Command key
LONGEST = 80

# Keys that type nothing, and so may be a hotkey with no modifier.
_SPARE = {f"F{n}": f"F{n}" for n in range(1, 25)} | {"Pause": "Pause", "ScrollLock": "Scroll_Lock"}
# Every key that a chord may end in, with its X keysym, by which Tk and Wayland know it too.
KEYSYMS = {
    **{key: key.lower() for key in string.ascii_uppercase + string.digits},
    **SIGN_KEYSYMS,
    **{key: key for key in ("Tab", "Escape", "Insert", "Delete", "Home", "End", "Menu")},
    **{key: key for key in ("Up", "Down", "Left", "Right")},
    "Space": "space",
    "Enter": "Return",
    "Backspace": "BackSpace",
    "PrintScreen": "Print",
    "PageUp": "Prior",
    "PageDown": "Next",
    **_SPARE,
}

_NICKNAMES = {
    "Ctrl": "control ctl strg primary ⌃",
    "Alt": "option opt mod1 ⌥",
    "Shift": "⇧",
    "Super": "win windows cmd command meta logo mod4 ⌘",
    "Escape": "esc",
    "Delete": "del",
    "Insert": "ins",
    "PageUp": "pgup",
    "PageDown": "pgdn",
    "PrintScreen": "prtsc",
    "Pause": "break",
    "Space": "spacebar",
}
_NAMES = {
    **{keysym.lower().replace("_", ""): key for key, keysym in KEYSYMS.items()},
    **{name.lower(): name for name in (*MODIFIERS, *KEYSYMS)},
    **{name.lower() + side: name for name in MODIFIERS for side in "lr"},
    **{nickname: name for name, nicknames in _NICKNAMES.items() for nickname in nicknames.split()},
    **{"cmd" + side: "Super" for side in "lr"},
}
_WORD = re.compile(r"page[ _-]?(?:up|down)|scroll[ _-]?lock|print[ _-]?screen|\w+|[^\s<>+-]")
_LAST_SIGN = re.compile(r"[\s+-]\s*([<>+-])$|^([<>+-])$")


class Chord(NamedTuple):
    modifiers: frozenset[str]  # of MODIFIERS
    key: str  # of KEYSYMS

    def __str__(self) -> str:
        return "+".join([*(name for name in MODIFIERS if name in self.modifiers), self.key])

    @property
    def keysym(self) -> str:
        return KEYSYMS[self.key]

    @classmethod
    def parse(cls, text: str) -> "Chord":
        if len(text) > LONGEST:
            raise Problem(f"That hotkey is longer than {LONGEST} characters. Write it like Ctrl+Alt+B.")
        names = [_name(word, text) for word in _words(text.strip().lower())]
        keys = [name for name in names if name not in MODIFIERS]
        if len(keys) != 1:
            fault = f"has more than one key ({', '.join(keys)})" if keys else "has no key"
            raise Problem(f"The hotkey {text!r} {fault}. Write it like Ctrl+Alt+B.")
        chord = cls(frozenset(names) - {keys[0]}, keys[0])
        if chord.modifiers <= {"Shift"} and chord.key not in _SPARE:
            raise Problem(f"{chord} is needed for typing. Add Ctrl, Alt or Super, or use a function key.")
        return chord


class Chords(NamedTuple):
    toggle: Chord
    hide: Chord | None = None  # a second key, which only hides

    def by_meaning(self) -> dict[Literal["toggle", "hide"], Chord]:
        return {"toggle": self.toggle, "hide": self.hide} if self.hide else {"toggle": self.toggle}


def _words(text: str) -> list[str]:
    # The signs that join and bracket names are keys too, when one stands last after a join: "Ctrl++".
    if last := _LAST_SIGN.search(text):
        return [*_WORD.findall(text[: last.start()]), last[1] or last[2]]
    return _WORD.findall(text)


def _name(word: str, text: str) -> str:
    name = _NAMES.get(word) or _NAMES.get(re.sub("[ _-]", "", word))
    if name is None:
        raise Problem(f"The hotkey {text!r} has an unknown key, {word!r}. Write it like Ctrl+Alt+B.")
    return name
