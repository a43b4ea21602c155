"""Open, Save and Save As."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sidedeck.play import files
from sidedeck.play.match import Match
from sidedeck.play.saves import SUFFIX
from sidedeck.problem import Problem
from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.sheets.chooser import Chooser

if TYPE_CHECKING:
    from sidedeck.ui.sitting import Sitting


class FileActions:
    def __init__(self, sitting: Sitting, path: Path | None) -> None:
        self._sitting, self._path = sitting, path
        self._saved_at = 0 if path else None  # `Match.changes` when the named file was last in step

    def choose(
        self, title: str, suffixes: Sequence[str], then: Callable[[Path], object], name: str = ""
    ) -> None:
        host = self._sitting.host

        def chosen(path: Path) -> None:
            host.folder = path.parent
            then(path)

        host.show(Chooser(title, host.folder or Path.home(), suffixes, chosen, name))

    def open(self) -> None:
        self.choose("Open", (SUFFIX, *self._sitting.screen.suffixes), self.read)

    def read(self, path: Path) -> None:
        """Raises `Problem`, and then the game in progress is kept."""
        sitting = self._sitting
        if path.suffix.lower() in sitting.screen.suffixes:
            sitting.screen.open_file(path)
        else:
            match = Match.open(sitting.game.id, type(sitting.played.rules), path)
            sitting.host.defer(partial(sitting.host.sit, sitting.game, match, path))

    def save(self, then: Action = lambda: None) -> None:
        if self._path:
            self._write(then, self._path)
        else:
            self.save_as(then)

    def save_as(self, then: Action = lambda: None) -> None:
        name = self._path.stem if self._path else self._sitting.game.id
        self.choose("Save as", (SUFFIX,), partial(self._write, then), name)

    def offer(self, then: Action) -> None:
        """Offer to save an unfinished match that has changed, if the game wishes, and go on."""
        match, screen = self._sitting.match, self._sitting.screen
        if (
            screen.offers_to_save
            and match
            and match.begun
            and not match.result.finished
            and match.changes != self._saved_at
        ):
            buttons: dict[str, Action | None] = {
                "Save": partial(self.save, then),
                "Don't save": then,
                "Cancel": None,
            }
            screen.ask(
                "Save this game?", "It is unfinished, and no file of yours has its latest moves.", buttons
            )
        else:
            then()

    def _write(self, then: Action, path: Path) -> None:
        match = self._sitting.played
        try:
            match.save(path)
        except OSError as error:
            raise Problem(f"{path.name} cannot be written: {files.cause(error)}.") from None
        self._path, self._saved_at = path, match.changes
        self._sitting.screen.remark(f"Saved as {path.name}.")
        then()
