"""The helper that hears the chord through a Quartz event tap.

It makes the calls that pynput makes, but on the main thread, where the keyboard layout may be read; it
sleeps between keys; and it can switch the tap on again when macOS has switched it off.
"""

import os
from functools import partial
from typing import Any

import AppKit
import HIServices
import objc
import Quartz

from sidedeck.desktop.chord import Chords
from sidedeck.desktop.interface import Action, Notify
from sidedeck.desktop.macos.keys import Matcher
from sidedeck.problem import Problem

NO_PERMISSION = (
    "The hotkey needs the Accessibility permission. In System Settings > Privacy & Security > Accessibility, "
    "switch on the program that starts Sidedeck (your terminal, Python or Sidedeck), then start it again."
)


def listen(chords: Chords, notify: Notify, ready: Action) -> None:
    matchers = [Matcher(chord, partial(notify, meaning)) for meaning, chord in chords.by_meaning().items()]

    def tapped(proxy: Any, kind: int, event: Any, context: Any) -> Any:
        if kind in (Quartz.kCGEventTapDisabledByTimeout, Quartz.kCGEventTapDisabledByUserInput):
            if not HIServices.AXIsProcessTrusted():
                os._exit(1)  # a tap that has lost its permission can freeze the keyboard
            Quartz.CGEventTapEnable(tap, True)
            return event
        with objc.autorelease_pool():
            return None if any(_is_ours(matcher, kind, event) for matcher in matchers) else event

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
    ready()
    Quartz.CFRunLoopRun()


def _is_ours(matcher: Matcher, kind: int, event: Any) -> bool:
    def typed(flags: int) -> str:
        return str(AppKit.NSEvent.eventWithCGEvent_(event).charactersByApplyingModifiers_(flags) or "")

    code = Quartz.CGEventGetIntegerValueField(event, Quartz.kCGKeyboardEventKeycode)
    if kind == Quartz.kCGEventKeyUp:
        return matcher.up(code)
    repeat = Quartz.CGEventGetIntegerValueField(event, Quartz.kCGKeyboardEventAutorepeat)
    return matcher.down(code, Quartz.CGEventGetFlags(event), bool(repeat), typed)
