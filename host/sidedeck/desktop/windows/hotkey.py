"""The chord on Windows.

RegisterHotKey swallows it, says when it is taken, is heard over elevated windows, and lets us come to the
front. But it takes AltGr for Ctrl+Alt, and would eat the { that a Czech types with AltGr+B. So a keyboard
hook, which Windows asks first, withdraws the registration for just that keystroke. The two must share a
thread, which is why the hook is not pynput's.
"""

import ctypes
import sys
import threading
from concurrent.futures import Future
from ctypes import wintypes
from functools import partial

from sidedeck.desktop.chord import Chord, Chords
from sidedeck.desktop.interface import Action, KeyEvent, Notify
from sidedeck.problem import Problem

assert sys.platform == "win32"

_Hook = ctypes.WINFUNCTYPE(wintypes.LPARAM, ctypes.c_int, wintypes.WPARAM, wintypes.LPDWORD)
_user = ctypes.WinDLL("user32")
_user.SetWindowsHookExW.restype = wintypes.HHOOK
_user.CallNextHookEx.argtypes = wintypes.HHOOK, ctypes.c_int, wintypes.WPARAM, wintypes.LPDWORD
_user.CallNextHookEx.restype = wintypes.LPARAM
_user.VkKeyScanW.argtypes = (wintypes.WCHAR,)
_user.VkKeyScanW.restype = _user.GetAsyncKeyState.restype = wintypes.SHORT

_WM_QUIT, _WM_HOTKEY = 0x12, 0x312
_KEY_DOWN = 0x100, 0x104  # without Alt, and with it
_WH_KEYBOARD_LL = 13
_LEFT_CTRL, _RIGHT_ALT = 0xA2, 0xA5
_MODIFIERS = {"Alt": 1, "Ctrl": 2, "Shift": 4, "Super": 8}
_NO_REPEAT = 0x4000
_KEYS = {
    **{f"F{n}": 0x6F + n for n in range(1, 25)},
    "Backspace": 0x08,
    "Tab": 0x09,
    "Enter": 0x0D,
    "Pause": 0x13,
    "Escape": 0x1B,
    "Space": 0x20,
    "PageUp": 0x21,
    "PageDown": 0x22,
    "End": 0x23,
    "Home": 0x24,
    "Insert": 0x2D,
    "Delete": 0x2E,
    "Left": 0x25,
    "Up": 0x26,
    "Right": 0x27,
    "Down": 0x28,
    "PrintScreen": 0x2C,
    "Menu": 0x5D,
    "ScrollLock": 0x91,
}
_BREAK = 0x03
_ANY_PROCESS = -1


def listen(chords: Chords, notify: Notify, ready: Action) -> None:
    """Runs in a helper process."""

    def pressed(meaning: KeyEvent) -> None:
        _user.AllowSetForegroundWindow(_ANY_PROCESS)  # the press gave that right to this process
        notify(meaning)

    for meaning, chord in chords.by_meaning().items():
        SystemHotkey(chord, partial(pressed, meaning))
    ready()
    threading.Event().wait()


def codes(chord: Chord) -> tuple[int, int]:
    """The modifier bits and the virtual key."""
    modifiers = sum(_MODIFIERS[name] for name in chord.modifiers)
    if chord.key in ("Pause", "ScrollLock") and "Ctrl" in chord.modifiers:
        return modifiers, _BREAK  # what the keyboard sends for those
    if chord.key in _KEYS:
        return modifiers, _KEYS[chord.key]
    if chord.key.isalnum():
        return modifiers, ord(chord.key)
    shift, key = divmod(_user.VkKeyScanW(chord.key), 256)
    if shift not in (0, 1):
        raise Problem(f"This keyboard has no key of its own for {chord.key}. Choose another hotkey.")
    return modifiers | shift * _MODIFIERS["Shift"], key


class SystemHotkey:
    def __init__(self, chord: Chord, pressed: Action) -> None:
        self._modifiers, self._key = codes(chord)
        self._pressed = pressed
        self._registered = self._held = False
        started: Future[bool] = Future()
        self._thread = threading.Thread(target=self._listen, args=[started], name="hotkey", daemon=True)
        self._thread.start()
        if not started.result():
            raise Problem(f"{chord} is taken by another program. Choose another hotkey.")

    def close(self) -> None:
        if self._thread.is_alive():
            _user.PostThreadMessageW(self._thread.native_id, _WM_QUIT, None, None)
            self._thread.join()

    def _listen(self, started: Future[bool]) -> None:
        watch, message = _Hook(self._watch), wintypes.MSG()
        _user.PeekMessageW(ctypes.byref(message), None, 0, 0, 0)  # which gives this thread a message queue
        self._register(True)
        if not self._registered:
            started.set_result(False)
            return
        hook = _user.SetWindowsHookExW(_WH_KEYBOARD_LL, watch, None, 0)
        started.set_result(True)
        while _user.GetMessageW(ctypes.byref(message), None, 0, 0) > 0:
            if message.message == _WM_HOTKEY and not _alt_gr():  # the hook is deaf over elevated windows
                self._held = True
                self._pressed()
        _user.UnhookWindowsHookEx(wintypes.HHOOK(hook))
        self._register(False)

    def _watch(self, code: int, message: int, key: "ctypes._Pointer[wintypes.DWORD]") -> int:
        if code == 0:
            struck = message in _KEY_DOWN and key[0] == self._key
            if struck:
                # Its repeats would be typed if the modifiers were let go first.
                self._held = self._held and _down(self._key)
                if self._held:
                    return 1
            self._register(not (struck and _alt_gr()))
        return int(_user.CallNextHookEx(None, code, message, key))

    def _register(self, wanted: bool) -> None:
        if wanted and not self._registered:
            self._registered = bool(_user.RegisterHotKey(None, 1, self._modifiers | _NO_REPEAT, self._key))
        elif self._registered and not wanted:
            self._registered = not _user.UnregisterHotKey(None, 1)


def _down(key: int) -> bool:
    """In a hook, this is the state before the keystroke in hand."""
    return bool(_user.GetAsyncKeyState(key) < 0)


def _alt_gr() -> bool:
    return _down(_LEFT_CTRL) and _down(_RIGHT_ALT)
