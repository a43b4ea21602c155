"""Boards in PBN and LIN files."""

import re
from collections.abc import Callable, Sequence
from io import StringIO
from pathlib import Path

from sidedeck import Problem, write_file
from sidedeck_bridge.files.lin import read_lin
from sidedeck_bridge.files.pbn import read_pbn
from sidedeck_bridge.files.reading import Fault, Reading
from sidedeck_bridge.files.writing import fits_lin, write_lin, write_pbn
from sidedeck_bridge.rules import Board

__all__ = [
    "Fault",
    "Reading",
    "fits_lin",
    "parse",
    "read",
    "save",
    "write",
    "write_lin",
    "write_pbn",
    "writer_for",
]

LARGEST_FILE = 100_000_000
_PBN_DEAL = re.compile(r"\[\s*+deal\b", re.IGNORECASE)
_LIN_DEAL = re.compile(r"\bmd\s*+\|", re.IGNORECASE)
_LIN_START = re.compile(r"\s*+[A-Za-z]{2}\|")


def parse(text: str) -> Reading:
    """The boards of PBN or LIN text, whatever its file is called."""
    # A name or a comment in one format can look like the other's deal.
    if _PBN_DEAL.search(text) and not _LIN_START.match(text):
        return read_pbn(text)
    if _LIN_DEAL.search(text):
        return read_lin(text)
    raise Problem("it holds no deal in PBN or LIN")


def decode(content: bytes) -> str:
    """PBN's standard is Latin-1, and most programs now write UTF-8."""
    from bs4 import UnicodeDammit  # not before it is needed: it takes 75 ms

    text = UnicodeDammit(content, user_encodings=["utf-8", "cp1252", "latin-1"]).unicode_markup
    return StringIO(text, newline=None).read()


def read(path: str | Path) -> Reading:
    """The good boards of a file, and what is wrong with each of the others."""
    path = Path(path)
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise Problem(f"it is over the limit of {LARGEST_FILE // 1_000_000} MB")
        with path.open("rb") as file:
            return parse(decode(file.read(LARGEST_FILE)))
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from None
    except Problem as error:
        raise Problem(f"Cannot read {path}: {error}.") from None


def writer_for(path: str | Path) -> Callable[[Sequence[Board]], str]:
    try:
        return {".pbn": write_pbn, ".lin": write_lin}[Path(path).suffix.lower()]
    except KeyError:
        raise Problem(f"Cannot write {path}: its name must end in .pbn or .lin.") from None


def write(path: str | Path, boards: Sequence[Board]) -> None:
    """Write PBN or LIN, as the name says."""
    save(path, writer_for(path)(boards).encode())


def save(path: str | Path, content: bytes) -> None:
    try:
        write_file(Path(path), content)
    except OSError as error:
        raise Problem(f"Cannot write {path}: {error.strerror}.") from None
