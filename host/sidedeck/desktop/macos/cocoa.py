"""The few system calls of the Tk process, through ctypes: importing PyObjC would slow every start."""

import ctypes
from ctypes import c_char_p, c_double, c_long, c_uint32, c_void_p
from functools import cache

from sidedeck.desktop.monitors import Rect

_IN_THE_DOCK, _ACCESSORY = 0, 1  # NSApplicationActivationPolicy


class _Bounds(ctypes.Structure):
    _fields_ = tuple((name, c_double) for name in ("x", "y", "width", "height"))


def come_forward() -> None:
    _tell_application(b"setActivationPolicy:", _IN_THE_DOCK)
    _tell_application(b"unhide:", 0)
    _tell_application(b"activateIgnoringOtherApps:", 1)


def step_back() -> None:
    """Hiding the application is what gives the focus to the one before it."""
    _tell_application(b"hide:", 0)
    _tell_application(b"setActivationPolicy:", _ACCESSORY)


def displays() -> list[Rect]:
    """The main one first. Like Tk, Core Graphics measures from the main display's top left corner."""
    graphics = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
    graphics.CGDisplayBounds.argtypes, graphics.CGDisplayBounds.restype = [c_uint32], _Bounds
    numbers, count = (c_uint32 * 32)(), c_uint32()
    graphics.CGGetActiveDisplayList(len(numbers), numbers, ctypes.byref(count))
    bounds = map(graphics.CGDisplayBounds, numbers[: count.value])
    return [Rect(round(each.x), round(each.y), round(each.width), round(each.height)) for each in bounds]


@cache
def _runtime() -> ctypes.CDLL:
    runtime = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    for function in runtime.objc_getClass, runtime.sel_registerName:
        function.argtypes, function.restype = [c_char_p], c_void_p
    # Every message sent here takes one integer or none, in a register on both processors.
    runtime.objc_msgSend.argtypes, runtime.objc_msgSend.restype = [c_void_p, c_void_p, c_long], c_void_p
    return runtime


def _tell_application(selector: bytes, argument: int) -> None:
    """Only once Tk has started, for Tk must be the one to make the application object."""
    runtime = _runtime()
    send, named = runtime.objc_msgSend, runtime.sel_registerName
    application = send(runtime.objc_getClass(b"NSApplication"), named(b"sharedApplication"), 0)
    send(application, named(selector), argument)
