"""How this program was started, and so how to start more of it."""

import os
import sys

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
