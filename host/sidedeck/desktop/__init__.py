"""What differs between desktops. The platform is chosen here, and nowhere else.

Nothing is imported up front, because `sidedeck toggle` has to be quick.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sidedeck.desktop.interface import Channel, Desktop


def this_desktop() -> "Desktop":
    """The hotkey, tray, focus, monitors and launchers of the desktop that we are on."""
    if sys.platform == "win32":
        from sidedeck.desktop.windows import Windows

        return Windows()
    elif sys.platform == "darwin":  # noqa: RET505 (mypy skips another platform's code only in a branch)
        from sidedeck.desktop.macos import MacOS

        return MacOS()
    else:
        from sidedeck.desktop.linux import Linux

        return Linux()


def this_channel() -> "Channel":
    """The way to the resident copy."""
    if sys.platform == "win32":
        from sidedeck.desktop import windows_channel as channel
    else:
        from sidedeck.desktop import unix_channel as channel
    return channel
