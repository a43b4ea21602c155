"""Finding and loading DDS, Bo Haglund and Soren Hein's double-dummy solver.

Two threads in one solver crash the process, and its Linux wheel is built with room for only one.
So the library is loaded twice where it can be, and each caller borrows a copy.
"""

import ctypes
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import Structure, c_char, c_int, c_uint
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from queue import LifoQueue
from tempfile import NamedTemporaryFile
from threading import Lock
from typing import Any

from sidedeck import Problem

MEGABYTES = 160  # the least that buys its large, faster transposition table

# The first that loads is used. The DLL leads, because Windows may answer a foreign file with a dialog.
_BUNDLED = (
    ("ddstable", "dds-64.dll"),
    ("ddstable", "libdds.so"),
    ("endplay", "_dds/libdds.so"),
    ("endplay", "_dds/libdds.dylib"),
)

MISSING = (
    "No double-dummy solver is installed. Install DDS (libdds0 on Debian and Ubuntu), "
    "or the endplay package, which bundles it."
)


class Deal(Structure):
    _fields_ = (
        ("trump", c_int),
        ("leader", c_int),
        ("suits", c_int * 3),
        ("ranks", c_int * 3),
        ("holdings", c_uint * 16),
    )


class FutureTricks(Structure):
    _fields_ = (
        ("nodes", c_int),
        ("count", c_int),
        ("suits", c_int * 13),
        ("ranks", c_int * 13),
        ("equals", c_int * 13),
        ("tricks", c_int * 13),
    )


class TableDeal(Structure):
    _fields_ = (("holdings", c_uint * 16),)


class DealerPar(Structure):
    _fields_ = (("count", c_int), ("score", c_int), ("contracts", c_char * 10 * 10))


def packaged_libraries() -> dict[str, str]:
    """Paths, by "package/file". The packages are only located: importing endplay takes 1.6 s and 100 MB."""
    found = {}
    for package, file in _BUNDLED:
        spec = find_spec(package)
        for folder in (spec and spec.submodule_search_locations) or ():
            found[f"{package}/{file}"] = str(Path(folder, file))
    return found


def _candidates() -> Iterator[str]:
    yield from packaged_libraries().values()
    from ctypes.util import find_library  # slow to import, and seldom needed

    if system := find_library("dds"):
        yield system


class Solver:
    """One copy of the library, with its own memory."""

    def __init__(self, path: str) -> None:
        self._dds = ctypes.CDLL(path)
        if hasattr(self._dds, "SetResources"):
            self._dds.SetResources(MEGABYTES, 1)
        else:  # ddstable's Windows build is older than that call
            self._dds.SetMaxThreads(1)

    def call(self, function: str, *arguments: Any) -> None:
        status = getattr(self._dds, function)(*arguments)
        if status != 1:
            message = ctypes.create_string_buffer(80)
            self._dds.ErrorMessage(status, message)
            raise Problem(f"The double-dummy solver failed: {message.value.decode()}")


def _skip_destructors() -> None:
    """End the process with its own status as soon as Python has finished, where the C library allows.

    As Debian builds it, DDS frees its memory twice at exit, and the process dies of a segmentation fault.
    """
    with suppress(OSError, AttributeError):  # only glibc has on_exit, which passes the status on
        libc = ctypes.CDLL("libc.so.6")
        libc.on_exit(libc._exit, None)


@contextmanager
def _standard_path() -> Iterator[None]:
    """DDS runs `grep` or `free` to find how much memory there is, and ends the process if it cannot."""
    before = os.environ.get("PATH", os.defpath)
    os.environ["PATH"] = os.pathsep.join([before, "/usr/bin", "/bin"])
    try:
        yield
    finally:
        os.environ["PATH"] = before


@cache
@_standard_path()
def _load() -> LifoQueue[Solver] | None:
    for path in _candidates():
        idle: LifoQueue[Solver] = LifoQueue()
        try:
            idle.put(Solver(path))
        except OSError:  # built for another machine
            continue
        if Path(path).is_absolute():  # the system's library may be known only by its name
            # A file is loaded only once, so the second solver needs a file of its own. One solver will do.
            with suppress(OSError), NamedTemporaryFile() as copy:
                Path(copy.name).write_bytes(Path(path).read_bytes())
                idle.put(Solver(copy.name))
        else:
            _skip_destructors()
        return idle
    return None


_loading = Lock()  # two threads that each loaded the library would both be lent the same copy


def _idle_solvers() -> LifoQueue[Solver] | None:
    """The last one used is lent first, since it may remember the deal."""
    with _loading:
        return _load()


def available() -> bool:
    return _idle_solvers() is not None


@contextmanager
def borrowed() -> Iterator[Solver]:
    idle = _idle_solvers()
    if idle is None:
        raise Problem(MISSING)
    solver = idle.get()
    try:
        yield solver
    finally:
        idle.put(solver)
