"""Desktop entries: one that starts Sidedeck at login, and one for the applications menu."""

import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_config_path, user_data_path

from sidedeck.desktop.interface import Painter
from sidedeck.desktop.launching import APP_ID, BLURB, changing
from sidedeck.system.program import sidedeck_command

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Sidedeck
Comment={blurb}
Exec={command}
TryExec={python}
Icon={icon}
Terminal=false
NoDisplay={unlisted}
Categories=Game;CardGame;
StartupWMClass=Sidedeck
"""


class Entry(NamedTuple):
    file: Path
    icon: Path
    arguments: tuple[str, ...]
    listed: bool = True

    def exists(self) -> bool:
        # Desktops' own settings switch an entry off by editing it.
        with suppress(OSError):
            off = rb"(?m)^((Hidden|NoDisplay)\s*=\s*true|X-GNOME-Autostart-enabled\s*=\s*false)"
            return not re.search(off, self.file.read_bytes())
        return False

    def add(self, paint: Painter) -> None:
        command = " ".join(map(_argument, [*sidedeck_command(), *self.arguments]))
        values = {"command": command, "python": sys.executable, "icon": str(self.icon)}
        values |= {"blurb": BLURB, "unlisted": str(not self.listed).lower()}
        entry = _ENTRY.format(**{key: value.replace("\\", "\\\\") for key, value in values.items()})
        with changing(self.file):
            for file in self.icon, self.file:
                file.parent.mkdir(parents=True, exist_ok=True)
            paint(256).save(self.icon)
            self.file.write_text(entry, encoding="utf-8")

    def repaint(self, paint: Painter) -> None:
        with changing(self.icon):
            if self.icon.exists():
                paint(256).save(self.icon)

    def remove(self) -> None:
        with changing(self.file):
            for file in self.file, self.icon:
                file.unlink(missing_ok=True)


def login_entry() -> Entry:
    icon = user_data_path("icons") / "sidedeck-login.png"
    return Entry(user_config_path("autostart") / f"{APP_ID}.desktop", icon, ("--hidden",))


def menu_entry() -> Entry:
    icon = user_data_path("icons") / "sidedeck.png"
    return Entry(user_data_path("applications") / f"{APP_ID}.desktop", icon, ())


def write_portal_entry(paint: Painter) -> None:
    """Write the entry by which a portal knows us, and change nothing in the applications menu."""
    entry = menu_entry()
    entry._replace(listed=entry.exists()).add(paint)


def _argument(text: str) -> str:
    """Quoted by the rules for `Exec`, which are not the shell's."""
    if not re.fullmatch(r"[\w./-]+", text):
        text = '"' + re.sub(r'["`$\\]', r"\\\g<0>", text) + '"'
    return text.replace("%", "%%")
