"""The names of keys: as a game may spell them, as Tk reports them, and as they are printed."""

import re
import tkinter as tk
from functools import lru_cache
from typing import Any

from sidedeck.system import this_system
from sidedeck.system.keysyms import SIGN_KEYSYMS

_CTRL = this_system().ctrl_label
_LABELS = {
    "Return": "Enter",
    "Escape": "Esc",
    "space": "Space",
    "BackSpace": "Bksp",
    "Delete": "Del",
    "Left": "←",
    "Right": "→",
    "Up": "↑",
    "Down": "↓",
    "Prior": "PgUp",
    "Next": "PgDn",
}
_OTHER_KEYS = (
    "Tab Home End Insert Pause Print Menu App Help Clear Begin Caps_Lock Num_Lock Scroll_Lock "
    "WheelUp WheelDown Shift_L Shift_R Control_L Control_R Alt_L Alt_R Super_L Super_R Meta_L Meta_R"
)
_SPELLINGS = (
    {name.lower(): name for name in (*_LABELS, *_OTHER_KEYS.split(), *(f"F{n}" for n in range(1, 36)))}
    | {label.lower(): name for name, label in _LABELS.items()}
    | {f"arrow{name.lower()}": name for name in ("Left", "Right", "Up", "Down")}
    | {"pageup": "Prior", "page_up": "Prior", "pagedown": "Next", "page_down": "Next", "ins": "Insert"}
    | {" ": "space", "spacebar": "space"}
    | {name: sign for sign, name in SIGN_KEYSYMS.items()}
)
_MODIFIERS = {"ctrl": "Ctrl+", "control": "Ctrl+", "cmd": "Ctrl+", "alt": "Alt+", "shift": "Shift+"}
_KEY = re.compile(rf"((?:(?:{'|'.join(_MODIFIERS)})[+-])*)(?:key(?:press)?-)?(.+)", re.IGNORECASE | re.DOTALL)
_TK_ALIASES = {"KP_Enter": "Return", "ISO_Left_Tab": "Tab"}


@lru_cache(1024)
def spelled(key: str) -> str | None:
    """The one name that `names_of` gives this key, such as `Ctrl+Shift+s`. None if there is no such key."""
    found = _KEY.fullmatch(key[1:-1] if len(key) > 2 and key[0] + key[-1] == "<>" else key)
    if not found:
        return None
    held = {_MODIFIERS[word] for word in re.findall("[a-z]+", found[1].lower())}
    name = _SPELLINGS.get(found[2].lower())
    if name is None and len(found[2]) == 1:
        name = found[2].lower()
    if name is None and found[2].startswith("XF86"):  # a media key
        name = found[2]
    if name is None or {"Ctrl+", "Alt+"} <= held:  # those two together are AltGr, which types
        return None
    return "".join(modifier for modifier in ("Ctrl+", "Alt+", "Shift+") if modifier in held) + name


@lru_cache(256)
def label(key: str) -> str:
    """`key` as it is printed on the keyboard."""
    parts = (spelled(key) or key).split("+")
    return "+".join(_LABELS.get(part, part[:1].upper() + part[1:]) for part in parts).replace("Ctrl+", _CTRL)


def keysym(name: str) -> str:
    """What a Tk binding calls a key that has no modifiers."""
    return SIGN_KEYSYMS.get(name, name)


def typed_by(event: "tk.Event[Any]", modifier: str) -> str:
    """The character that a key press types, if any. `modifier` is nothing, `Ctrl+`, `Alt+` or `AltGr`."""
    return event.char if event.char.isprintable() and modifier in ("", "AltGr") else ""


def names_of(event: "tk.Event[Any]", modifier: str) -> list[str]:
    """The names that a key press answers to, the most exact first."""
    shift = "Shift+" * (int(event.state) & 1)
    names = bare_names_of(event, modifier)
    if typed_by(event, modifier):  # Shift may be what made the character, so it need not be named
        return [prefix + name for prefix in dict.fromkeys((shift, "")) for name in names]
    return [modifier + shift + name for name in names]


def bare_names_of(event: "tk.Event[Any]", modifier: str) -> list[str]:
    """The names of the key itself, whatever is held with it."""
    name = typed_by(event, modifier).lower().replace(" ", "space")
    if not name:
        name = _TK_ALIASES.get(event.keysym, event.keysym.removeprefix("KP_"))
        if 32 < event.keysym_num < 127:  # Tk 8 says "comma" where Tk 9 says ","
            name = chr(event.keysym_num)
        name = name.lower() if len(name) == 1 else name
    if 32 < event.keysym_num < 256:
        return [name]
    # With a layout such as Russian, a key also answers to the letter that a US keyboard has there.
    return [name, this_system().latin_letter(event.keycode)]


def keep_system_keys(widget: tk.Misc, tag: str) -> None:
    """On Windows, Alt+F4 and Alt+Space work through Tk's bindings on `all`, which our widgets leave out."""
    if widget.tk.call("info", "commands", "tk::WinMenuKey"):
        for key in "F4", "space":
            widget.tk.call("bind", tag, f"<Alt-Key-{key}>", "tk::WinMenuKey %W %N")
