"""Its user chooses each menu item that has a tick."""

import threading
from unittest.mock import MagicMock

NSApplicationActivationPolicyAccessory, NSVariableStatusItemLength = 1, -1
NSApplication, NSData, NSEvent, NSImage, NSMenu, NSMenuItem, NSStatusBar = (MagicMock() for _ in range(7))


class NSObject:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class _Item:
    def __init__(self, title, action, key):
        self.title, self._method = lambda: title, action.replace(":", "_")

    def setTarget_(self, target):
        self._target = target

    def setState_(self, ticked):
        if ticked:
            getattr(self._target, self._method)(self)


NSApplication.sharedApplication().run = threading.Event().wait
NSMenu.alloc().initWithTitle_().addItemWithTitle_action_keyEquivalent_ = _Item
NSEvent.eventWithCGEvent_ = lambda event: MagicMock(charactersByApplyingModifiers_=lambda _: event["types"])
