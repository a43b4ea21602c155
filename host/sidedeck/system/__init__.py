"""What differs between operating systems and is needed by any game, embedded or not.

The platform is chosen here, and nowhere else. Little is imported, because `sidedeck toggle` has to be quick.
"""

import os
import sys
from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sidedeck.system.interface import System

PLATFORM, FAMILY = {"win32": ("Windows", "windows"), "darwin": ("MacOS", "unix")}.get(
    sys.platform, ("Linux", "unix")
)


def native(package: str) -> "Any":
    """A package has a module for each platform, with a class of the same name. Make this platform's."""
    return getattr(import_module(f"{package}.{PLATFORM.lower()}"), PLATFORM)()


def this_system() -> "System":
    system: System = native(__name__)
    return system


def runtime_folder() -> str:
    """On Unix, where a lock and a socket can stay for as long as their process runs."""
    if PLATFORM == "MacOS":  # which empties $TMPDIR of what has lain untouched for three days
        return os.path.expanduser("~/Library/Application Support")  # noqa: PTH111
    return os.environ.get("TMPDIR") or "/tmp"


def print_pdf(title: str, pdf: bytes) -> str:
    """Print on the default printer, and say what became of it. This may take seconds, so `think` it."""
    return this_system().print_pdf(title, pdf)
