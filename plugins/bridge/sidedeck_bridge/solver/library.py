"""Finding and loading DDS, Bo Haglund and Soren Hein's double-dummy solver.

It is called from one thread only: two threads in one of its slots crash the process.
"""

import ctypes
import sys
from collections.abc import Iterator
from ctypes import Structure, c_char, c_int, c_uint
from ctypes.util import find_library
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sidedeck import Problem

MEGABYTES = 160  # the least that buys its large, faster transposition table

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


def _candidates() -> Iterator[str]:
    """The packages are only located: importing endplay takes 1.6 s and 100 MB."""
    bundled = {
        "ddstable": "dds-64.dll" if sys.platform == "win32" else "libdds.so",
        "endplay": "_dds/libdds.dylib" if sys.platform == "darwin" else "_dds/libdds.so",
    }
    for package, file in bundled.items():
        spec = find_spec(package)
        if spec and spec.origin:
            yield str(Path(spec.origin).parent / file)
    if system := find_library("dds"):
        yield system


def _allot_memory(dds: ctypes.CDLL) -> None:
    if hasattr(dds, "SetResources"):
        dds.SetResources(MEGABYTES, 1)
    else:  # ddstable's Windows build is older than that call
        dds.SetMaxThreads(1)


@cache
def _load() -> ctypes.CDLL | None:
    for path in _candidates():
        try:
            dds = ctypes.CDLL(path)
        except OSError:  # built for another machine
            continue
        _allot_memory(dds)
        return dds
    return None


def available() -> bool:
    return _load() is not None


def call(function: str, *arguments: Any) -> None:
    dds = _load()
    if dds is None:
        raise Problem(MISSING)
    status = getattr(dds, function)(*arguments)
    if status != 1:
        message = ctypes.create_string_buffer(80)
        dds.ErrorMessage(status, message)
        raise Problem(f"The double-dummy solver failed: {message.value.decode()}")
