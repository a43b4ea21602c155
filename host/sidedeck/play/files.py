"""Writing files so that neither a crash nor a mistake of ours can lose one."""

import os
from itertools import count
from pathlib import Path


def write_file(path: Path, content: str | bytes) -> None:
    """Whatever happens, `path` holds either what it held or the whole of `content`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Move a damaged file to a name that nothing has."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def cause(error: Exception) -> str:
    """Why something failed, without an error number."""
    return str(getattr(error, "strerror", None) or error).rstrip(".")
