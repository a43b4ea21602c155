import _winapi
import ctypes
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from ctypes import byref, wintypes

import pytest

from sidedeck import Problem
from sidedeck.desktop import windows_channel as channel
from tests.support.desktop import wait_for


@pytest.fixture
def lock():
    with closing(channel.acquire()) as lock:
        yield lock


def test_one_copy_at_a_time():
    assert channel.ask("status") is None
    for _ in range(2):
        with closing(channel.acquire()) as lock:
            assert channel.acquire() is None
            lock.serve(str.upper)
            assert [channel.ask(text) for text in ("café ♠", "")] == ["CAFÉ ♠", ""]
        assert channel.ask("status") is None


def test_callers_wait_their_turn_even_before_it_serves(lock):
    words = [f"word {number}" for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(channel.ask, words)
        lock.serve(str.upper)
        assert list(answers) == [word.upper() for word in words]


def test_bad_callers_do_not_block_the_next(lock):
    _winapi.CloseHandle(channel._connect())
    lock.serve(str.upper)
    silent = channel._connect()
    assert channel.ask("next") == "NEXT"
    _winapi.CloseHandle(silent)
    assert channel.ask("x" * 2 * channel.LONGEST) is None
    assert channel.ask("next") == "NEXT"


def test_a_copy_that_does_not_answer(lock):
    with pytest.raises(Problem, match="does not answer"):
        channel.ask("toggle", 0.2)


def test_a_crash_does_not_block_the_next_copy():
    script = "from sidedeck.desktop.windows_channel import acquire; acquire().serve(str.upper); input()"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE) as resident:
        wait_for(lambda: channel.ask("there") == "THERE")
        resident.kill()
    wait_for(channel.acquire).close()


def test_only_this_user_is_let_in(lock):
    security, dacl = ctypes.WinDLL("advapi32"), 4
    descriptor, text = ctypes.create_string_buffer(1024), wintypes.LPWSTR()
    pipe = channel._connect()
    assert security.GetKernelObjectSecurity(
        wintypes.HANDLE(pipe), dacl, descriptor, 1024, byref(wintypes.DWORD())
    )
    _winapi.CloseHandle(pipe)
    security.ConvertSecurityDescriptorToStringSecurityDescriptorW(descriptor, 1, dacl, byref(text), None)
    # The built-in administrator is written LA.
    assert re.findall(r";([^;]+)\)", text.value) in ([channel._user()], ["LA"])
