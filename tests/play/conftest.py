import errno
from contextlib import contextmanager
from pathlib import Path

import pytest


@pytest.fixture
def full_disk(monkeypatch):
    """Within `with full_disk():`, no file can be opened for writing."""
    open_file = Path.open

    def refuse(path, mode="r", *arguments, **keywords):
        if "r" not in mode:
            raise OSError(errno.ENOSPC, "No space left on device")
        return open_file(path, mode, *arguments, **keywords)

    @contextmanager
    def full():
        with monkeypatch.context() as patch:
            patch.setattr(Path, "open", refuse)
            yield

    return full
