"""The helper that hears the chord through a Quartz event tap.

It makes the calls that pynput makes, but on the main thread, where the keyboard layout may be read; it
sleeps between keys; and it can switch the tap on again when macOS has switched it off.
"""

import os
from typing import Any

import AppKit
import HIServices
import objc
import Quartz

from sidedeck.desktop.chord import Chord
from sidedeck.desktop.macos.keys import Matcher
from sidedeck.problem import Problem
from sidedeck.workers.child import Parent

NO_PERMISSION = (
    "The hotkey needs the Accessibility permission. In System Settings > Privacy & Security > Accessibility, "
    "switch on the program that starts Sidedeck (your terminal, Python or Sidedeck), then start it again."
)


def serve(parent: Parent, chord: Chord) -> None:
    """Sends "ready" and then "pressed" for each press, or else the reason why it cannot listen."""
    try:
        _listen(parent, Matcher(chord, lambda: parent.send("pressed")))
    except Problem as problem:
        parent.send(str(problem))


def _listen(parent: Parent, matcher: Matcher) -> None:
    def tapped(proxy: Any, kind: int, event: Any, context: Any) -> Any:
        if kind in (Quartz.kCGEventTapDisabledByTimeout, Quartz.kCGEventTapDisabledByUserInput):
            if not HIServices.AXIsProcessTrusted():
                os._exit(1)  # a tap that has lost its permission can freeze the keyboard
            Quartz.CGEventTapEnable(tap, True)
            return event
        with objc.autorelease_pool():
            return None if _is_ours(matcher, kind, event) else event

    # With the prompt, macOS itself offers to open the right page of its settings.
    if not HIServices.AXIsProcessTrustedWithOptions({HIServices.kAXTrustedCheckOptionPrompt: True}):
        raise Problem(NO_PERMISSION)
    keys = Quartz.CGEventMaskBit(Quartz.kCGEventKeyDown) | Quartz.CGEventMaskBit(Quartz.kCGEventKeyUp)
    tap = Quartz.CGEventTapCreate(
        Quartz.kCGSessionEventTap,
        Quartz.kCGHeadInsertEventTap,
        Quartz.kCGEventTapOptionDefault,
        keys,
        tapped,
        None,
    )
    if tap is None:
        raise Problem(NO_PERMISSION)
    source = Quartz.CFMachPortCreateRunLoopSource(None, tap, 0)
    Quartz.CFRunLoopAddSource(Quartz.CFRunLoopGetCurrent(), source, Quartz.kCFRunLoopDefaultMode)
    Quartz.CGEventTapEnable(tap, True)
    parent.send("ready")
    Quartz.CFRunLoopRun()


def _is_ours(matcher: Matcher, kind: int, event: Any) -> bool:
    def typed(flags: int) -> str:
        return str(AppKit.NSEvent.eventWithCGEvent_(event).charactersByApplyingModifiers_(flags) or "")

    code = Quartz.CGEventGetIntegerValueField(event, Quartz.kCGKeyboardEventKeycode)
    if kind == Quartz.kCGEventKeyUp:
        return matcher.up(code)
    repeat = Quartz.CGEventGetIntegerValueField(event, Quartz.kCGKeyboardEventAutorepeat)
    return matcher.down(code, Quartz.CGEventGetFlags(event), bool(repeat), typed)
