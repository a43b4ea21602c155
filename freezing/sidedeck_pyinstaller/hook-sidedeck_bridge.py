"""Bridge loads the double-dummy solver from another package's folder, and needs nothing else there."""

from contextlib import suppress
from ctypes import CDLL
from pathlib import PurePosixPath

from sidedeck_bridge.solver.library import packaged_libraries

binaries = []
for _name, _file in packaged_libraries().items():
    with suppress(OSError):  # it is for another platform
        CDLL(_file)
        binaries.append((_file, str(PurePosixPath(_name).parent)))
