"""How this program was started, how to start more of it, and whether its code has changed since."""

import os
import sys

import sidedeck

UPGRADED = "Sidedeck has been upgraded or removed since it started. Start it again to go on."

_EXECUTABLE = (sys.executable or "").rpartition(os.sep)[2].lower()

# Most freezers set `sys.frozen`, and Nuitka marks each module. An executable with some other name than
# Python's is an application that has Python inside it.
FROZEN = (
    getattr(sys, "frozen", False)
    or "__compiled__" in globals()
    or not any(name in _EXECUTABLE for name in ("python", "pypy"))
)


def sidedeck_command() -> list[str]:
    """The `sidedeck` command in full, for launchers and restarts."""
    return [sys.executable] if FROZEN else python_command("sidedeck")


def python_command(module: str) -> list[str]:
    return [sys.executable, "-P", "-m", module]  # -P keeps the working folder off the import path


def code_changed() -> bool:
    """Whether Sidedeck has been upgraded, reinstalled or removed since this process started."""
    return _code_stamp() != _STAMP_AT_START


def _code_stamp() -> tuple[int, int] | None:
    """An installer writes every file afresh, so one file can stand for all."""
    try:
        facts = os.stat(sys.executable if FROZEN else sidedeck.__file__)  # noqa: PTH116
    except OSError:
        return None
    return facts.st_ino, facts.st_mtime_ns


_STAMP_AT_START = _code_stamp()
