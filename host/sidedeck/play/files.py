"""Writing files so that neither a crash nor a mistake of ours can lose one."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sidedeck.system import this_system

_WAITS = (0.002, 0.01, 0.03, 0.06, 0.15)  # seconds, between tries at a file that is held


class Stamp(NamedTuple):
    """It changes when a file is written, but not when it is renamed."""

    written: int  # nanoseconds since 1970
    size: int
    inode: int


def write_file(path: Path, content: str | bytes, *, sync: bool = True) -> None:
    """Whatever happens, `path` holds either what it held or the whole of `content`.

    Without `sync` it does not wait for the disk, and only a power cut can undo that promise.
    A read-only file is refused, though its folder would let it be replaced.
    """
    path = Path(os.path.realpath(path))  # a link stays a link
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise PermissionError(errno.EACCES, "It is read-only", str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # a private file stays private
                draft.chmod(path.stat().st_mode)
            file.write(content.encode() if isinstance(content, str) else content)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        move(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def move(source: Path, target: Path) -> Path:
    """Rename, replacing any `target`. On Windows that fails while a virus scanner has either file open."""
    for wait in _WAITS:
        with suppress(PermissionError):
            return source.replace(target)
        time.sleep(wait)
    return source.replace(target)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other windows from writing in `folder`, so that reading a file and writing it are one step."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as file:
        with suppress(OSError):  # some network drives have no locks, and saving matters more
            this_system().lock(file.fileno())
        yield


def stamp(path: Path) -> Stamp | None:
    """None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp(status.st_mtime_ns, status.st_size, status.st_ino)


def free_name(path: Path, mark: str) -> Path:
    """NAME.MARK-N, beside `path`, with the first N that no file has."""
    names = (path.with_name(f"{path.stem}.{mark}-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def cause(error: Exception) -> str:
    """Why something failed, without an error number."""
    return str(getattr(error, "strerror", None) or error).rstrip(".")
