"""Windows: SAPI, and printing through the program that opens PDFs."""

import msvcrt
import os
import signal
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress

from sidedeck.problem import Problem
from sidedeck.system.interface import Priority, System

assert sys.platform == "win32"

_IN_VENV = sys.prefix != sys.base_prefix
_THIS_PROCESS = -1
_STANDARD_INPUT = -10  # output and error are -11 and -12
_SP_VOICE = "96749377-3391-11D2-9EE3-00C04F797396"
_I_SP_VOICE = "6C44DF74-72B9-4992-A1EC-EF996E0422D4"
_CLSCTX_ALL = 0x17
_SPEAK = 20  # its place in ISpVoice's table of methods
_SPF_IS_NOT_XML = 0x10


class Windows(System):
    # Tk does not report the Windows key.
    modifier_bits: Mapping[str, int] = {"Ctrl": 0x4, "Alt": 0x20000, "Shift": 0x1, "Super": 0}
    # An unseen console costs a process, which under Wine can outlive a killed helper and hold its pipes.
    # But a virtual environment's python.exe starts the real one, which without it would open its own.
    creation_flags = subprocess.CREATE_NO_WINDOW if _IN_VENV else subprocess.DETACHED_PROCESS
    compiler = "Microsoft's C++ Build Tools"
    no_speech = "Windows would not speak. Add a voice in Settings > Time & language > Speech."

    def lock(self, descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)

    def prepare_tests(self) -> None:
        """Tcl keeps the standard handles for good, and pytest closes them after each test.

        Tcl then refuses any file that is given one of their numbers. So it gets copies that stay open.
        """
        import ctypes

        for descriptor in 0, 1, 2:
            with suppress(OSError):  # pythonw has none
                copy = ctypes.c_void_p(msvcrt.get_osfhandle(os.dup(descriptor)))
                ctypes.WinDLL("kernel32").SetStdHandle(_STANDARD_INPUT - descriptor, copy)

    def latin_letter(self, keycode: int) -> str:
        return chr(keycode).lower() if ord("A") <= keycode <= ord("Z") else ""

    def kill(self, helper: int) -> None:
        os.kill(helper, signal.SIGTERM)  # which here is TerminateProcess

    def set_priority(self, priority: Priority) -> None:
        if priority != "normal":
            import ctypes

            level = (
                subprocess.IDLE_PRIORITY_CLASS
                if priority == "idle"
                else subprocess.BELOW_NORMAL_PRIORITY_CLASS
            )
            ctypes.WinDLL("kernel32").SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), level)

    def speak(self, text: str) -> None:
        """SAPI is called directly: PowerShell would take most of a second to start."""
        import ctypes
        from uuid import UUID

        ole, voice = ctypes.OleDLL("ole32"), ctypes.c_void_p()
        ole.CoInitialize(None)
        kind, interface = UUID(_SP_VOICE).bytes_le, UUID(_I_SP_VOICE).bytes_le
        ole.CoCreateInstance(kind, None, _CLSCTX_ALL, interface, ctypes.byref(voice))
        method = ctypes.WINFUNCTYPE(ctypes.HRESULT, ctypes.c_wchar_p, ctypes.c_ulong, ctypes.c_void_p)
        method(_SPEAK, "Speak")(voice, text, _SPF_IS_NOT_XML, None)

    def print_pdf(self, title: str, pdf: bytes) -> str:
        from tempfile import NamedTemporaryFile

        try:
            # The file must stay: the program reads it in its own time.
            with NamedTemporaryFile(prefix="Sidedeck ", suffix=".pdf", delete=False) as file:
                file.write(pdf)
            try:
                os.startfile(file.name, "print")
            except OSError:  # Edge, for one, opens PDFs but offers no printing
                os.startfile(file.name)
                return "The page is open in your PDF viewer. Print it from there."
        except OSError as error:
            raise Problem(f"Cannot print: {error.strerror}.") from None
        return "Sent to the printer."
