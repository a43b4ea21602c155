"""What only the resident program needs of a desktop, with a folder for each platform.

Nothing is imported up front, because `sidedeck toggle` has to be quick.
"""

from importlib import import_module

from sidedeck.problem import Problem
from sidedeck.system import FAMILY, native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sidedeck.desktop.interface import Channel, Desktop

GUARD = "guard"  # the name of the guard's channel


def this_desktop() -> "Desktop":
    """The hotkey, tray, focus, monitors and launchers of the desktop that we are on."""
    desktop: Desktop = native(__name__)
    return desktop


def this_channel() -> "Channel":
    """The way to the resident copy."""
    return import_module(f"{__name__}.{FAMILY}_channel")


def alert_guard() -> bool:
    """From any process: have the window hidden, even if its own process is hung. True if it was shown."""
    try:
        return this_channel().ask("hide", 0.1, GUARD) is not None
    except Problem:
        return False
