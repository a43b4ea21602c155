"""Shortcuts in the Start menu and in the Startup folder."""

import ctypes
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from ctypes import byref, c_void_p
from pathlib import Path
from uuid import UUID

from platformdirs import user_data_path

from sidedeck.desktop.interface import Painter
from sidedeck.desktop.launching import BLURB, changing
from sidedeck.system.program import FROZEN, sidedeck_command

assert sys.platform == "win32"

_PROGRAMS, _STARTUP = 2, 7  # CSIDL
_SHELL_LINK = UUID("00021401-0000-0000-C000-000000000046").bytes_le
_I_SHELL_LINK = UUID("000214F9-0000-0000-C000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010B-0000-0000-C000-000000000046").bytes_le
# Places in the interfaces' tables of methods.
_QUERY_INTERFACE, _RELEASE, _SAVE = 0, 2, 6
_SET_DESCRIPTION, _SET_ARGUMENTS, _SET_ICON_LOCATION, _SET_PATH = 7, 11, 17, 20


def at_login() -> "Shortcut":
    return Shortcut(_folder(_STARTUP), _data() / "login.ico", ["--hidden"])


def in_start_menu() -> "Shortcut":
    return Shortcut(_folder(_PROGRAMS), _data() / "menu.ico", [])


class Shortcut:
    def __init__(self, folder: Path, icon: Path, arguments: Sequence[str]) -> None:
        self._link, self._icon, self._arguments = folder / "Sidedeck.lnk", icon, arguments

    def exists(self) -> bool:
        return self._link.exists()

    def add(self, paint: Painter) -> None:
        python, *arguments = *sidedeck_command(), *self._arguments
        program = Path(python).with_name("sidedeckw.exe" if FROZEN else "pythonw.exe")  # with no console
        with changing(self._link):
            for file in self._link, self._icon:
                file.parent.mkdir(parents=True, exist_ok=True)
            paint(256).save(self._icon)
            _write(self._link, program, arguments, self._icon)

    def repaint(self, paint: Painter) -> None:
        if self.exists():
            self.add(paint)

    def remove(self) -> None:
        with changing(self._link):
            for file in self._link, self._icon:
                file.unlink(missing_ok=True)


def _data() -> Path:
    return user_data_path("sidedeck", appauthor=False)


def _folder(which: int) -> Path:
    name = ctypes.create_unicode_buffer(260)
    ctypes.OleDLL("shell32").SHGetFolderPathW(None, which | 0x4000, None, 0, name)  # there yet or not
    return Path(name.value)


def _write(file: Path, program: Path, arguments: Sequence[str], icon: Path) -> None:
    ole, link, saver = ctypes.OleDLL("ole32"), c_void_p(), c_void_p()
    with ExitStack() as owner:
        ole.CoInitialize(None)
        owner.callback(ctypes.WinDLL("ole32").CoUninitialize)
        ole.CoCreateInstance(_SHELL_LINK, None, 1, _I_SHELL_LINK, byref(link))
        owner.callback(_call, link, _RELEASE)
        _call(link, _SET_PATH, str(program))
        _call(link, _SET_ARGUMENTS, subprocess.list2cmdline(arguments))
        _call(link, _SET_DESCRIPTION, BLURB)
        _call(link, _SET_ICON_LOCATION, str(icon), 0)
        _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, byref(saver))
        owner.callback(_call, saver, _RELEASE)
        _call(saver, _SAVE, str(file), 1)


def _call(instance: c_void_p, place: int, *arguments: object) -> None:
    ctypes.WINFUNCTYPE(ctypes.HRESULT, *[c_void_p] * len(arguments))(place, "method")(instance, *arguments)
