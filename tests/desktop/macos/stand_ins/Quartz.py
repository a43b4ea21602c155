"""Its run loop feeds the tap from $KEYS, and writes to $PASSED which events got through."""

import json
import os
import threading
from pathlib import Path
from unittest.mock import Mock

kCGEventKeyDown, kCGEventKeyUp = 10, 11
kCGEventTapDisabledByTimeout, kCGEventTapDisabledByUserInput = 0xFFFFFFFE, 0xFFFFFFFF
kCGKeyboardEventKeycode, kCGKeyboardEventAutorepeat = "code", "repeat"
kCGSessionEventTap = kCGHeadInsertEventTap = kCGEventTapOptionDefault = kCFRunLoopDefaultMode = 0
CFMachPortCreateRunLoopSource = CFRunLoopAddSource = CFRunLoopGetCurrent = Mock()
CGEventGetIntegerValueField = dict.get
_tap = Mock()


def CGEventMaskBit(kind):
    return 1 << kind


def CGEventGetFlags(event):
    return event["flags"]


def CGEventTapCreate(place, order, options, mask, callback, context):
    _tap.callback = callback
    return _tap


def CGEventTapEnable(tap, on):
    tap.on = on


def CFRunLoopRun():
    passed = []
    for event in json.loads(os.environ["KEYS"]):
        if event["kind"] == kCGEventTapDisabledByTimeout:
            _tap.on = False
            _tap.callback(None, event["kind"], None, None)
        else:
            passed.append(not _tap.on or _tap.callback(None, event["kind"], event, None) is event)
    Path(os.environ["PASSED"]).write_text(json.dumps(passed), encoding="utf-8")
    threading.Event().wait()
