"""The helper that shows the menu bar icon. Each message from its parent is the whole menu.

A status item needs AppKit's own main loop, which crashes beside Tk's.
"""

from threading import Thread
from typing import Any

import AppKit
from PyObjCTools.AppHelper import callAfter

from sidedeck.workers.child import Parent

_POINTS = 18


def serve(parent: Parent, title: str, png: bytes) -> None:
    class SidedeckMenuTarget(AppKit.NSObject):  # type: ignore[misc]
        def choose_(self, item: Any) -> None:
            parent.send(str(item.title()))

    def follow_menu() -> None:
        for groups in parent:
            callAfter(fill, groups)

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
    Thread(target=follow_menu, daemon=True).start()
    parent.send(None)
    application.run()
