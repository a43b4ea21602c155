"""A game that hangs. benchmarks/boss_key_windows.py has the timings, from pixels and recorded sound."""

import ctypes
import subprocess
import sys
import time
from contextlib import closing
from ctypes import wintypes

import pytest

from sidedeck.app import PANIC
from sidedeck.desktop import windows_channel
from tests.desktop.windows.user import ALT, CTRL, B, HungCopy, front, opacity, press, shown, user32
from tests.support.desktop import wait_for

UNDER_WINE = hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")


class ProcessEntry(ctypes.Structure):
    _fields_ = (
        *((name, wintypes.DWORD) for name in ("size", "usage", "id")),
        ("heap", ctypes.c_size_t),
        *((name, wintypes.DWORD) for name in ("module", "threads", "parent", "priority", "flags")),
        ("name", ctypes.c_char * 260),
    )


def family(process_id):
    """The ids of a process's living descendants."""
    kernel, entry, parents = ctypes.WinDLL("kernel32"), ProcessEntry(ctypes.sizeof(ProcessEntry)), {}
    snapshot = wintypes.HANDLE(kernel.CreateToolhelp32Snapshot(2, 0))
    step = kernel.Process32First
    while step(snapshot, ctypes.byref(entry)):
        parents[entry.id], step = entry.parent, kernel.Process32Next
    kernel.CloseHandle(snapshot)
    found = {process_id}
    while more := {child for child, parent in parents.items() if parent in found} - found:
        found |= more
    return found - {process_id}


@pytest.fixture
def copy(editor, tmp_path):
    with closing(HungCopy(tmp_path)) as copy:
        yield copy


@pytest.mark.parametrize("hang", "wzru", ids=["a loop", "a sleep", "a regular expression", "a C call"])
def test_a_game_that_hangs_for_ever_is_hidden_silenced_and_ended(editor, copy, hang):
    helpers = family(copy.process.pid)
    press(ord("D"))
    player = wait_for(lambda: family(copy.process.pid) - helpers)
    time.sleep(0.3)  # for the guard to be told of it
    copy.hang(hang)
    assert opacity(copy.window) == 255 and player <= family(copy.process.pid)
    press(CTRL, ALT, B)
    wait_for(lambda: opacity(copy.window) == 0 and front() == editor.window)
    wait_for(lambda: not player & family(copy.process.pid))
    if not UNDER_WINE:  # which leaves even a forced minimising to the window's own thread
        wait_for(lambda: user32.IsIconic(copy.window) or not user32.IsWindowVisible(copy.window))
    assert editor.typed() == "" and copy.process.poll() is None
    subprocess.run([sys.executable, "-m", "sidedeck", "quit"], check=True, timeout=60)
    copy.process.wait(20)


def test_a_game_that_recovers_stays_hidden_and_returns_opaque_to_its_place(editor, copy):
    def place():
        user32.GetWindowRect(copy.window, ctypes.byref(edges := wintypes.RECT()))
        return bytes(edges)

    before = place()
    copy.hang("g")
    press(CTRL, ALT, B)
    wait_for(lambda: opacity(copy.window) == 0)
    copy.recover()
    wait_for(lambda: not user32.IsWindowVisible(copy.window))
    windows_channel.ask('start {"hidden": true}')  # which returns once it has finished hiding
    time.sleep(PANIC)
    assert not user32.IsWindowVisible(copy.window) and front() == editor.window
    press(CTRL, ALT, B)
    assert shown("Hung") == copy.window
    assert (opacity(copy.window), user32.IsIconic(copy.window), place()) == (255, 0, before)
