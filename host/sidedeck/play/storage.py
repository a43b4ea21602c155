"""Where things are kept between runs: settings, statistics, autosaves and tracebacks."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from sidedeck.play import files
from sidedeck.play.options import Option
from sidedeck.play.saves import SUFFIX
from sidedeck.problem import Problem


class Storage:
    """With no folder, everything stays in memory. `notices` collects what the player must be told."""

    def __init__(self, data: Path | None = None, config: Path | None = None) -> None:
        self.data = data
        self.config = config or data
        self.notices: list[str] = []
        self._unwritable: set[Path] = set()
        self.behind: dict[Path, Store] = {}  # those whose files could not be written
        self._in_memory: dict[str, Store] = {}

    def store(self, name: str, offers: Sequence[Option] = ()) -> "Store":
        """A file of settings."""
        if self.config is None:
            return self._in_memory.setdefault(name, Store(self, None, offers))
        path = self.config / f"{name}.json"
        return self.behind.get(path) or Store(self, path, offers)

    def statistics(self, game: str, verify: Callable[[object], None]) -> "Store":
        if self.data is None:
            return self.store(f"statistics/{game}")
        path = self.data / "statistics" / f"{game}.json"
        return self.behind.get(path) or Store(self, path, verify=verify)

    def catch_up(self) -> None:
        for store in list(self.behind.values()):
            store.update({})

    def autosave(self, game: str) -> Path | None:
        return self.data and self.data / "saves" / f"{game}{SUFFIX}"

    def has_autosave(self, game: str) -> bool:
        path = self.autosave(game)
        return path is not None and os.path.exists(path)  # noqa: PTH110  Path's raises if it may not look

    def set_aside(self, path: Path, why: str, mark: str = "damaged") -> bool:
        """Move a file that cannot be used out of the way, and say so. False if it cannot be moved."""
        try:
            self.notices.append(f"{why} It is kept as {files.set_aside(path, mark)}.")
        except OSError as error:
            self.notices.append(f"{why} It stays where it is ({files.cause(error)}), and is not written to.")
            return False
        return True

    def wrote(self, path: Path, error: OSError | None = None) -> None:
        """Report the first of a run of failures to write `path`."""
        if error is None:
            self._unwritable.discard(path)
        elif path not in self._unwritable:
            self._unwritable.add(path)
            self.notices.append(
                f"{path} cannot be written: {files.cause(error)}. "
                "You can play on, and Sidedeck will keep trying to save."
            )

    def log(self, game: str, traceback: str) -> Path | None:
        """Keep a traceback, if there is anywhere to keep it."""
        if self.data is None:
            return None
        try:
            files.write_file(path := self.data / "logs" / f"{game}.log", traceback)
        except OSError:
            return None
        return path


class Store(Mapping[str, Any]):
    """A small JSON object that is saved as it changes. Each of `offers` reads as its default until set."""

    def __init__(
        self,
        storage: Storage,
        path: Path | None,
        offers: Sequence[Option] = (),
        verify: Callable[[object], None] = lambda values: None,
    ) -> None:
        self._storage, self._path = storage, path
        self._offers = {option.name: option for option in offers}
        self._defaults = {option.name: option.default for option in offers}
        self._values: dict[str, Any] = {}
        self._verify = verify
        self.reload()

    def reload(self) -> None:
        """Take in what another window on the same folder has written."""
        if (path := self._path) is None or path in self._storage.behind:
            return
        try:
            values = json.loads(path.read_bytes())
            if not isinstance(values, dict):
                raise ValueError("it is not a JSON object")
            self._verify(values)
        except (FileNotFoundError, NotADirectoryError):
            return
        except (OSError, ValueError, RecursionError) as error:
            if not self._storage.set_aside(path, f"{path.name} is damaged: {files.cause(error)}."):
                self._path = None
            return
        for name, value in values.items():
            try:
                self._check(name, value)
                self._values[name] = value
            except Problem as problem:
                self._storage.notices.append(f"In {path}: {problem} Its default is used.")

    def _check(self, name: str, value: object) -> None:
        if name in self._offers:
            self._offers[name].check(value)

    def __getitem__(self, name: str) -> Any:
        return self._values[name] if name in self._values else self._defaults[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._defaults | self._values)

    def __len__(self) -> int:
        return len(self._defaults | self._values)

    def __setitem__(self, name: str, value: Any) -> None:
        self.update({name: value})

    def update(self, values: Mapping[str, Any]) -> None:
        for name, value in values.items():
            self._check(name, value)
        self._values.update(values)
        if self._path is not None:
            try:
                files.write_file(self._path, json.dumps(self._values) + "\n", sync=False)
                self._storage.wrote(self._path)
                self._storage.behind.pop(self._path, None)
            except OSError as error:
                self._storage.wrote(self._path, error)
                self._storage.behind[self._path] = self
