"""One resident copy per user and session: a named pipe that only this user may open.

A pipe goes with the process that made it, so a crash never blocks the next copy.
"""

import _winapi
import ctypes
import mmap
import os
import signal
import sys
import threading
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from ctypes import byref, wintypes

from sidedeck.problem import Problem

assert sys.platform == "win32"

TIMEOUT = 20  # seconds, for the resident copy to answer
LONGEST = 65536

_kernel, _security = ctypes.WinDLL("kernel32"), ctypes.WinDLL("advapi32")
_THIS_PROCESS_TOKEN = wintypes.HANDLE(-4)
_TOKEN_USER, _TOKEN_SESSION = 1, 12
_REJECT_REMOTE_CLIENTS = 0x8
_ANONYMOUS = 0x100000  # SECURITY_SQOS_PRESENT alone: whoever made the pipe cannot act as us


class _SecurityAttributes(ctypes.Structure):
    _fields_ = (("size", wintypes.DWORD), ("descriptor", wintypes.LPVOID), ("inherit", wintypes.BOOL))


def ask(request: str, timeout: float = TIMEOUT, name: str = "") -> str | None:
    try:
        pipe = _connect(timeout, name)
        try:
            _winapi.SetNamedPipeHandleState(pipe, _winapi.PIPE_READMODE_MESSAGE, None, None)
            _send(pipe, request, timeout)
            return _receive(pipe, timeout)
        finally:
            _winapi.CloseHandle(pipe)
    except TimeoutError:
        raise Problem("Sidedeck is running, but does not answer. End it with: sidedeck quit") from None
    except PermissionError:
        raise Problem("Sidedeck's pipe belongs to another account. Sign out and in again.") from None
    except OSError:  # there is no pipe, or its owner has just gone
        return None


def acquire(name: str = "") -> "InstanceLock | None":
    user = _user()
    ours = _SecurityAttributes(ctypes.sizeof(_SecurityAttributes))
    descriptor = wintypes.LPVOID()
    rule = f"D:P(A;;GA;;;{user})"
    if not _security.ConvertStringSecurityDescriptorToSecurityDescriptorW(rule, 1, byref(descriptor), None):
        raise ctypes.WinError()
    ours.descriptor = descriptor
    access = _winapi.PIPE_ACCESS_DUPLEX | _winapi.FILE_FLAG_OVERLAPPED | _winapi.FILE_FLAG_FIRST_PIPE_INSTANCE
    mode = _winapi.PIPE_TYPE_MESSAGE | _winapi.PIPE_READMODE_MESSAGE | _REJECT_REMOTE_CLIENTS
    try:
        return InstanceLock(
            _winapi.CreateNamedPipe(
                _pipe_path(name), access, mode, 1, LONGEST, LONGEST, 0, ctypes.addressof(ours)
            ),
            name,
        )
    except OSError:  # the name is taken
        return None
    finally:
        _kernel.LocalFree(descriptor)


def kill() -> None:
    with suppress(OSError):
        with _process_id() as shared:
            holder = int.from_bytes(shared[:])
        if holder:
            os.kill(holder, signal.SIGTERM)  # which here is TerminateProcess


class InstanceLock:
    def __init__(self, pipe: int, name: str) -> None:
        self._pipe = pipe
        self._process_id = _process_id(name)
        self._process_id[:] = os.getpid().to_bytes(4)
        self._closing: int = _kernel.CreateEventW(None, True, False, None)
        self._thread: threading.Thread | None = None

    def serve(self, answer: Callable[[str], str]) -> None:
        self._thread = threading.Thread(target=self._serve, args=[answer], name="commands", daemon=True)
        self._thread.start()

    def close(self) -> None:
        if self._thread:
            _kernel.SetEvent(wintypes.HANDLE(self._closing))
            self._thread.join(2)  # the answer to `quit` may be on its way out
        else:
            self._release()

    def _serve(self, answer: Callable[[str], str]) -> None:
        while self._await_caller():
            with suppress(OSError):
                _send(self._pipe, answer(_receive(self._pipe, 1)), 1)
                _receive(self._pipe, 1)  # until the caller hangs up: disconnecting drops what it has not read
            _kernel.DisconnectNamedPipe(wintypes.HANDLE(self._pipe))
        self._release()

    def _await_caller(self) -> bool:
        try:
            waiting = _winapi.ConnectNamedPipe(self._pipe, overlapped=True)
        except OSError:  # one came and went already
            return True
        woken_by = _winapi.WaitForMultipleObjects([self._closing, waiting.event], False, _winapi.INFINITE)
        waiting.cancel()
        waiting.GetOverlappedResult(True)
        return woken_by == 1

    def _release(self) -> None:
        self._process_id.close()
        _winapi.CloseHandle(self._pipe)
        _winapi.CloseHandle(self._closing)


def _pipe_path(name: str) -> str:
    """A copy with another data folder, as in the tests, is another copy."""
    folder = zlib.crc32(os.fsencode(os.environ.get("LOCALAPPDATA", "").lower()))
    return rf"\\.\pipe\sidedeck-{_user()}-{_token(_TOKEN_SESSION)[0] or 0}-{folder:x}{name}"


def _process_id(name: str = "") -> mmap.mmap:
    """Shared memory that names the resident copy, for when it is too hung to take a call on its pipe."""
    return mmap.mmap(-1, 4, _pipe_path(name).rpartition("\\")[2])


def _token(fact: int) -> "ctypes.Array[ctypes.c_void_p]":
    facts = (ctypes.c_void_p * 32)()
    if not _security.GetTokenInformation(
        _THIS_PROCESS_TOKEN, fact, facts, ctypes.sizeof(facts), byref(wintypes.DWORD())
    ):
        raise ctypes.WinError()
    return facts


def _user() -> str:
    facts, text = _token(_TOKEN_USER), wintypes.LPWSTR()
    _security.ConvertSidToStringSidW(wintypes.LPVOID(facts[0]), byref(text))
    user = str(text.value)
    _kernel.LocalFree(text)
    return user


def _connect(timeout: float = TIMEOUT, name: str = "") -> int:
    """Open the pipe, which takes one caller at a time."""
    path, deadline = _pipe_path(name), time.monotonic() + timeout
    access, flags = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE, _winapi.FILE_FLAG_OVERLAPPED | _ANONYMOUS
    while time.monotonic() < deadline:
        try:
            return _winapi.CreateFile(path, access, 0, 0, _winapi.OPEN_EXISTING, flags, 0)
        except OSError as error:
            if error.winerror != _winapi.ERROR_PIPE_BUSY:
                raise
        with suppress(OSError):
            _winapi.WaitNamedPipe(path, 50)
    raise TimeoutError


def _send(pipe: int, text: str, seconds: float) -> None:
    _finish(_winapi.WriteFile(pipe, os.fsencode(text) + b"\n", overlapped=True)[0], seconds)


def _receive(pipe: int, seconds: float) -> str:
    reading = _winapi.ReadFile(pipe, LONGEST, overlapped=True)[0]
    _finish(reading, seconds)
    return os.fsdecode((reading.getbuffer() or b"")[:-1])


def _finish(transfer: "_winapi.Overlapped", seconds: float) -> None:
    if _winapi.WaitForSingleObject(transfer.event, round(seconds * 1000)) == _winapi.WAIT_TIMEOUT:
        transfer.cancel()
        transfer.GetOverlappedResult(True)
        raise TimeoutError
    if transfer.GetOverlappedResult(True)[1]:
        raise OSError("the message is too long")
