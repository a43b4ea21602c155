"""The foreground window and the monitors."""

from __future__ import annotations

import ctypes
import os
import sys
from ctypes import wintypes
from threading import Thread
from typing import TYPE_CHECKING

from sidedeck.desktop.monitors import Rect

if TYPE_CHECKING:
    import tkinter as tk

assert sys.platform == "win32"

_user, _compositor = ctypes.WinDLL("user32"), ctypes.WinDLL("dwmapi")
_user.GetForegroundWindow.restype = _user.GetWindow.restype = wintypes.HWND
_user.FindWindowW.restype = _user.FindWindowExW.restype = wintypes.HWND
_CLOAKED = 14
_HIDE, _FORCE_MINIMISE = 0, 11  # for ShowWindow
_BY_ALPHA = 2  # for SetLayeredWindowAttributes
_NEXT_ABOVE = 3  # for GetWindow
_EXTENDED_STYLE, _LAYERED_OR_TRANSPARENT = -20, 0x80020
_PER_MONITOR_AWARE_V2 = wintypes.HANDLE(-4)


class _MonitorInfo(ctypes.Structure):
    _fields_ = (
        ("size", wintypes.DWORD),
        ("whole", wintypes.RECT),
        ("work", wintypes.RECT),
        ("primary", wintypes.DWORD),
    )


def use_real_pixels() -> None:
    """Without this, Windows stretches a blurred picture of the window at 150% and 200%."""
    _user.SetProcessDpiAwarenessContext(_PER_MONITOR_AWARE_V2)


def window_of(root: tk.Tk) -> int:
    return int(root.wm_frame(), 16)


def is_cloaked(window: int) -> bool:
    """Whether Windows is keeping it out of sight, as it does a window on another virtual desktop."""
    cloaked = wintypes.DWORD()
    _compositor.DwmGetWindowAttribute(wintypes.HWND(window), _CLOAKED, ctypes.byref(cloaked), 4)
    return bool(cloaked.value)


def is_covered(window: int) -> bool:
    """Layered and transparent windows do not count: they are usually clear overlays."""
    ours, other = _area(window), window
    while other := _user.GetWindow(wintypes.HWND(other), _NEXT_ABOVE):
        handle = wintypes.HWND(other)
        opaque = not _user.GetWindowLongW(handle, _EXTENDED_STYLE) & _LAYERED_OR_TRANSPARENT
        if opaque and _user.IsWindowVisible(handle) and _area(other).covers(ours) and not is_cloaked(other):
            return True
    return False


def make_opaque(root: tk.Tk) -> None:
    """Undo `force_hide`, and prepare for the next: only a layered window can be made transparent.

    Tk makes a window layered if its alpha is below 1, and rounds this one to full opacity.
    """
    root.attributes("-alpha", 0.999)


def connect_thread() -> None:
    """Wine 8 holds back a change of opacity from a thread that has yet to ask anything of the screen."""
    _user.GetCursorPos(ctypes.byref(wintypes.POINT()))


def force_hide(window: int, previous: int | None) -> bool:
    """From another process. Hiding waits for the window's own thread, so two things are done that do not.

    Transparency clears the screen, with no animation. Minimising by force takes away the keyboard.
    """
    handle = wintypes.HWND(window)
    if not _user.IsWindowVisible(handle) or is_cloaked(window):
        return False
    _user.SetLayeredWindowAttributes(handle, 0, 0, _BY_ALPHA)
    in_front = _user.GetForegroundWindow() == window
    _user.ShowWindowAsync(handle, _HIDE)  # which takes effect as soon as the thread answers again
    if in_front and previous:
        Thread(target=bring_to_front, args=[previous], daemon=True).start()
    for each in _shown_beside(window):
        _user.ShowWindow(wintypes.HWND(each), _FORCE_MINIMISE)
    return True


def _shown_beside(window: int) -> list[int]:
    """The visible windows of that window's thread, in front first. A widget game may have opened several."""
    windows: list[int] = []

    def note(each: int, _: object) -> bool:
        if _user.IsWindowVisible(wintypes.HWND(each)):
            windows.append(each)
        return True

    visitor = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)
    _user.EnumThreadWindows(_user.GetWindowThreadProcessId(wintypes.HWND(window), None), visitor(note), None)
    return windows


def _area(window: int) -> Rect:
    edges = wintypes.RECT()
    _user.GetWindowRect(wintypes.HWND(window), ctypes.byref(edges))
    return _rect(edges)


def _rect(edges: wintypes.RECT) -> Rect:
    return Rect(edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top)


def other_in_front() -> int | None:
    """The foreground window, unless it is one of ours or the taskbar, as it is after a click in the tray."""
    window: int | None = _user.GetForegroundWindow()
    owner = wintypes.DWORD()
    _user.GetWindowThreadProcessId(wintypes.HWND(window), ctypes.byref(owner))
    return (
        None if owner.value == os.getpid() or window == _user.FindWindowW("Shell_TrayWnd", None) else window
    )


def find_resident_window() -> tuple[str, bool] | None:
    window, title = None, ctypes.create_unicode_buffer(200)
    while window := _user.FindWindowExW(None, wintypes.HWND(window), "TkTopLevel", None):
        _user.GetWindowTextW(wintypes.HWND(window), title, len(title))
        if title.value.rpartition(" – ")[2] == "Sidedeck":
            handle = wintypes.HWND(window)
            return title.value, bool(_user.IsWindowVisible(handle) and not _user.IsIconic(handle))
    return None


def bring_to_front(window: int) -> None:
    handle = wintypes.HWND(window)
    if _user.IsWindowVisible(handle) and not _user.IsIconic(handle) and not _user.SetForegroundWindow(handle):
        # That is a right of the process that had the last input. The hotkey gives it, a command does not.
        _user.mouse_event(0, 0, 0, 0, None)
        _user.SetForegroundWindow(handle)


def work_areas() -> list[Rect]:
    """Each monitor less its taskbar, the primary one first."""
    areas: list[Rect] = []

    def note(monitor: int, *_: object) -> bool:
        info = _MonitorInfo(ctypes.sizeof(_MonitorInfo))
        if _user.GetMonitorInfoW(wintypes.HMONITOR(monitor), ctypes.byref(info)):
            areas.insert(0 if info.primary else len(areas), _rect(info.work))
        return True

    visitor = ctypes.WINFUNCTYPE(
        wintypes.BOOL, wintypes.HMONITOR, wintypes.HDC, wintypes.LPRECT, wintypes.LPARAM
    )
    _user.EnumDisplayMonitors(None, None, visitor(note), None)
    return areas
