"""Boards in PBN and LIN files, and in hand viewer links."""

import gc
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from io import StringIO
from pathlib import Path

from sidedeck import Problem, write_file
from sidedeck_bridge.files.lin import read_lin
from sidedeck_bridge.files.lin_writing import lin_changes, write_lin
from sidedeck_bridge.files.links import decode_links
from sidedeck_bridge.files.pbn import read_pbn
from sidedeck_bridge.files.pbn_writing import pbn_changes, write_pbn
from sidedeck_bridge.files.reading import Fault, Reading, harmless
from sidedeck_bridge.rules import Board

__all__ = [
    "Fault",
    "Reading",
    "check_source",
    "check_target",
    "decode",
    "is_link",
    "name_of",
    "parse",
    "read",
    "save",
    "write",
    "write_lin",
    "write_pbn",
]

LARGEST_FILE = 100_000_000
_GLANCE = 500_000  # characters in which the window looks for a first deal
_PBN_DEAL = re.compile(r"\[\s*+deal\b", re.IGNORECASE)
_LIN_DEAL = re.compile(r"\bmd\s*+\|", re.IGNORECASE)
_LIN_START = re.compile(r"\s*+[A-Za-z]{2}\|")
_LINK_START = re.compile(r"\s*+(?:https?://|www\.)", re.IGNORECASE)

# Each format's writer, and what says how it changes the boards.
_FORMATS = {".pbn": (write_pbn, pbn_changes), ".lin": (write_lin, lin_changes)}


def is_link(source: str | Path) -> bool:
    if not isinstance(source, str) or not _LINK_START.match(source):
        return False
    return not os.path.exists(source)  # noqa: PTH110  Path.exists raises on a very long name


def name_of(source: str | Path) -> str:
    """What to call a file or a link in a message."""
    return "the link" if is_link(source) else str(source)


def parse(text: str) -> Reading:
    """The boards of PBN, LIN or links, whatever their file is called."""
    with ExitStack() as undo:
        if gc.isenabled():  # it would search the growing list of boards again and again, and find nothing
            gc.disable()
            undo.callback(gc.enable)
        text = harmless(StringIO(text, newline=None).read())
        return _reader_for(text)()


def _reader_for(text: str) -> Callable[[], Reading]:
    # A name or a comment in one format can look like the other's deal.
    if _PBN_DEAL.search(text) and not _LIN_START.match(text):
        return partial(read_pbn, text)
    if _LIN_DEAL.search(lin := decode_links(text)):
        return partial(read_lin, lin)
    if _LINK_START.match(text):
        raise Problem("it holds no deal. Links are never fetched, so only a hand viewer link will do")
    raise Problem("it holds no deal in PBN or LIN")


def decode(content: bytes) -> str:
    """PBN's standard is Latin-1, and most programs now write UTF-8."""
    from bs4 import UnicodeDammit  # not before it is needed: it takes 75 ms

    return UnicodeDammit(content, user_encodings=["utf-8", "cp1252", "latin-1"]).unicode_markup or ""


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem(f"Cannot read {name}: {error.strerror}.") from None
    except Problem as error:
        raise Problem(f"Cannot read {name}: {error}.") from None


def _content(path: Path, most: int) -> bytes:
    if path.stat().st_size > LARGEST_FILE:
        raise Problem(f"it is over the limit of {LARGEST_FILE // 1_000_000} MB")
    with path.open("rb") as file:
        return file.read(most)


def read(source: str | Path) -> Reading:
    """The boards of a file or a link, and whatever was wrong in it."""
    with _reading(name_of(source)):
        return parse(str(source) if is_link(source) else decode(_content(Path(source), LARGEST_FILE)))


def check_source(source: str | Path) -> None:
    """Refuse at a glance a file, or pasted text, that `read` or `parse` would refuse."""
    pasted = isinstance(source, str) and not is_link(source)
    with _reading("what was pasted" if pasted else name_of(source)):
        if isinstance(source, str):
            _reader_for(source[:_GLANCE])
        elif source.is_fifo():  # opening it would wait for a writer
            raise Problem("it is a pipe")
        else:  # without its zero bytes, UTF-16 shows enough too
            _reader_for(_content(source, _GLANCE).replace(b"\0", b"").decode("latin-1"))


def check_target(path: Path, source: str | Path = "") -> None:
    """Refuse a file that cannot be written, or that is `source` by any path, before the work is done."""
    try:
        if source and not is_link(source) and path.exists() and path.samefile(source):
            raise Problem(f"Cannot write {path}: it is the file being read. Choose another name.")
    except OSError:  # a source that is missing is reported when it is read
        pass
    if not os.access(path.parent, os.W_OK) or os.path.isdir(path):  # noqa: PTH112
        raise Problem(f"Cannot write {path}: its folder is missing or read-only, or it is a folder itself.")
    # The mode counts as well as access, since an administrator has access to everything.
    if os.path.exists(path) and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):  # noqa: PTH110
        raise Problem(f"Cannot write {path}: it is read-only.")


def write(path: str | Path, boards: Sequence[Board]) -> list[str]:
    """Write PBN or LIN, as the name says. Returns a sentence for each thing that the format changed."""
    if (suffix := Path(path).suffix.lower()) not in _FORMATS:
        raise Problem(f"Cannot write {path}: its name must end in .pbn or .lin.")
    writer, changes = _FORMATS[suffix]
    save(path, writer(boards).encode())
    return changes(boards)


def save(path: str | Path, content: bytes) -> None:
    try:
        write_file(Path(path), content)
    except OSError as error:
        raise Problem(f"Cannot write {path}: {error.strerror}.") from None
