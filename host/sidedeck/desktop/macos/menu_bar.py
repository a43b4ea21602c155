"""The helper that shows the menu bar icon. Its arguments are a title and a PNG in base 64.

A status item needs AppKit's own main loop, which crashes beside Tk's.
"""

import sys
from base64 import b64decode
from typing import Any

import AppKit
from PyObjCTools.AppHelper import callAfter

from sidedeck.desktop.macos.line import follow_parent, tell_parent

_POINTS = 18


class SidedeckMenuTarget(AppKit.NSObject):  # type: ignore[misc]
    def choose_(self, item: Any) -> None:
        tell_parent({"chosen": item.title()})


def main(title: str, png: bytes) -> None:
    def fill(groups: list[list[tuple[str, bool | None]]]) -> None:
        menu.cancelTracking()
        menu.removeAllItems()
        for place, group in enumerate(groups):
            if place:
                menu.addItem_(AppKit.NSMenuItem.separatorItem())
            for label, checked in group:
                item = menu.addItemWithTitle_action_keyEquivalent_(label, "choose:", "")
                item.setTarget_(target)
                item.setState_(int(bool(checked)))

    application = AppKit.NSApplication.sharedApplication()
    application.setActivationPolicy_(AppKit.NSApplicationActivationPolicyAccessory)
    target, menu = SidedeckMenuTarget.alloc().init(), AppKit.NSMenu.alloc().initWithTitle_(title)
    picture = AppKit.NSImage.alloc().initWithData_(AppKit.NSData.dataWithBytes_length_(png, len(png)))
    picture.setSize_((_POINTS, _POINTS))
    icon = AppKit.NSStatusBar.systemStatusBar().statusItemWithLength_(AppKit.NSVariableStatusItemLength)
    icon.button().setImage_(picture)
    icon.button().setToolTip_(title)
    icon.setMenu_(menu)
    follow_parent(lambda groups: callAfter(fill, groups))
    tell_parent({})
    application.run()


if __name__ == "__main__":
    main(sys.argv[1], b64decode(sys.argv[2]))
