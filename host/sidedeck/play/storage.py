"""Where things are kept between runs: settings, statistics, autosaves and tracebacks."""

import errno
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from sidedeck.play import files
from sidedeck.play.options import Option
from sidedeck.play.saves import SUFFIX
from sidedeck.problem import Problem

_WHOLE_DISK = (errno.ENOSPC, errno.EDQUOT, errno.EROFS)

Edit = Callable[[dict[str, Any]], object]  # changes a store's values in place


class Notices:
    """What the player has yet to be told about the files."""

    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._unwritable: dict[Path, int | None] = {}  # each with its error number

    def add(self, notice: str) -> None:
        self._waiting.append(notice)

    def take(self) -> list[str]:
        waiting, self._waiting = self._waiting, []
        return waiting

    def set_aside(self, path: Path, why: str, mark: str = "damaged") -> bool:
        """Move a file that cannot be used out of the way, and say so. False if it cannot be moved."""
        try:
            self.add(f"{why} It is kept as {files.move(path, files.free_name(path, mark))}.")
        except OSError as error:
            self.add(f"{why} It stays where it is ({files.cause(error)}), and is not written to.")
            return False
        return True

    def write_failed(self, path: Path, error: OSError) -> None:
        """Only the first of a run of failures is reported, and a full disk only for its first file."""
        same_disk = error.errno in _WHOLE_DISK and error.errno in self._unwritable.values()
        told, self._unwritable[path] = path in self._unwritable, error.errno
        if not (told or same_disk):
            self.add(
                f"{path} cannot be written: {files.cause(error)}. "
                "You can play on, and Sidedeck will keep trying to save."
            )

    def write_worked(self, path: Path) -> None:
        self._unwritable.pop(path, None)


class Store(Mapping[str, Any]):
    """A small JSON object that is saved as it changes. Each of `offers` reads as its default until set.

    A change is made to the file as it then stands, so two windows on one folder keep each other's.
    """

    def __init__(
        self,
        path: Path | None,
        notices: Notices,
        unsaved: dict[Path, "Store"],
        offers: Sequence[Option] = (),
        verify: Callable[[object], None] = lambda values: None,
    ) -> None:
        """The store puts itself in `unsaved` while its file cannot be written."""
        self._path, self._notices, self._unsaved, self._verify = path, notices, unsaved, verify
        self._offers = {option.name: option for option in offers}
        self._defaults = {option.name: option.default for option in offers}
        self._values: dict[str, Any] = {}
        self._overrides: dict[str, Any] = {}
        self._content = b"{}"  # the file, as it was last read or written
        self._edits: list[Edit] = []  # those that the file lacks
        self.refresh()

    def __getitem__(self, name: str) -> Any:
        if name in self._overrides:
            return self._overrides[name]
        return self._values[name] if name in self._values else self._defaults[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._defaults | self._values)

    def __len__(self) -> int:
        return len(self._defaults | self._values)

    def __setitem__(self, name: str, value: Any) -> None:
        self.update({name: value})

    def update(self, values: Mapping[str, Any]) -> None:
        changes = dict(values)
        self._check(changes)
        for name in changes:
            self._overrides.pop(name, None)
        self.edit(lambda stored: stored.update(changes))

    def override(self, values: Mapping[str, Any]) -> None:
        """Use these in this window only, until they are next set. They are not saved."""
        self._check(values)
        self._overrides.update(values)

    def edit(self, edit: Edit) -> None:
        """`edit` is made again if another window has written the file meanwhile."""
        edit(self._values)
        if self._path:
            self._edits.append(edit)
            self.save()

    @property
    def saved(self) -> bool:
        return not self._edits

    def save(self) -> None:
        if (path := self._path) is None or self.saved:
            return
        try:
            with files.locked(path.parent):
                self.refresh()
                if self._path:
                    content = json.dumps(self._values).encode() + b"\n"
                    files.write_file(path, content, sync=False)
                    self._content = content
        except OSError as error:
            self._notices.write_failed(path, error)
            self._unsaved[path] = self
        else:
            self._edits.clear()
            self._notices.write_worked(path)
            self._unsaved.pop(path, None)

    def refresh(self) -> None:
        """Take in what another window on the same folder has written."""
        if (path := self._path) is None:
            return
        try:
            if (content := path.read_bytes()) == self._content:
                return
            values = json.loads(content)
            if not isinstance(values, dict):
                raise ValueError("it is not a JSON object")
            self._verify(values)
        except (FileNotFoundError, NotADirectoryError):
            return
        except (OSError, ValueError, RecursionError) as error:
            if not self._notices.set_aside(path, f"{path.name} is damaged: {files.cause(error)}."):
                self._path = None
            return
        self._content, self._values = content, {}
        for name, value in values.items():
            try:
                self._check({name: value})
                self._values[name] = value
            except Problem as problem:
                self._notices.add(f"In {path}: {problem} Its default is used.")
        for edit in self._edits:
            edit(self._values)

    def _check(self, values: Mapping[str, Any]) -> None:
        for name in values.keys() & self._offers:
            self._offers[name].check(values[name])


class Unwritten(Protocol):
    def write_late(self) -> bool:
        """False if it still cannot be written."""


class Storage:
    """The folders of one window. With none, everything stays in memory."""

    def __init__(self, data: Path | None = None, config: Path | None = None) -> None:
        self.data = data
        self.config = config or data
        self.notices = Notices()
        self._unsaved: dict[Path, Store] = {}
        self.unwritten: list[Unwritten] = []
        """The matches that were closed while they could not be saved, oldest first."""
        self._in_memory: dict[str, Store] = {}

    def store(self, name: str, offers: Sequence[Option] = ()) -> Store:
        """A file of settings."""
        return self._open(self.config, name, offers=offers)

    def statistics(self, game: str, verify: Callable[[object], None]) -> Store:
        return self._open(self.data, f"statistics/{game}", verify=verify)

    def _open(self, folder: Path | None, name: str, **checks: Any) -> Store:
        if folder is None:
            return self._in_memory.setdefault(name, Store(None, self.notices, self._unsaved, **checks))
        path = folder / f"{name}.json"
        if path in self._unsaved:
            return self._unsaved[path]
        return Store(path, self.notices, self._unsaved, **checks)

    def save_again(self) -> None:
        """Try again all that could not be written."""
        for store in list(self._unsaved.values()):
            store.save()
        while self.unwritten and self.unwritten[0].write_late():
            del self.unwritten[0]

    def autosave(self, game: str) -> Path | None:
        return self.data and self.data / "saves" / f"{game}{SUFFIX}"

    def log(self, game: str, traceback: str) -> Path | None:
        """Keep a traceback, if there is anywhere to keep it."""
        if self.data is None:
            return None
        try:
            files.write_file(path := self.data / "logs" / f"{game}.log", traceback)
        except OSError:
            return None
        return path
