"""Open, Save and Save As."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from sidedeck.play import files
from sidedeck.play.saves import SUFFIX
from sidedeck.play.session import Session
from sidedeck.problem import Problem
from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.overlay import Overlay
from sidedeck.ui.sheets.chooser import ChooserSheet
from sidedeck.ui.sheets.dialog import Dialog


class FileChooser:
    """Asks for a file, starting in the folder where the player last chose one."""

    def __init__(self, overlay: Overlay, open_link: Callable[[str], object]) -> None:
        self._overlay, self._open_link = overlay, open_link
        self.folder: Path | None = None

    def choose(
        self, title: str, suffixes: Sequence[str], then: Callable[[Path], object], name: str = ""
    ) -> None:
        def chosen(path: Path) -> None:
            self.folder = path.parent
            then(path)

        folder = self.folder or Path.home()
        self._overlay.show(ChooserSheet(title, folder, suffixes, chosen, name, self._open_link))


class FileActions:
    """Saves one match to a file of the player's. `path` is the file that it was opened from, if any."""

    def __init__(self, session: Session, overlay: Overlay, chooser: FileChooser, path: Path | None) -> None:
        self._session, self._overlay, self._chooser, self._path = session, overlay, chooser, path
        self._saved_changes = 0 if path else None  # `Match.changes` when the file was last up to date
        self._stamp = path and files.stamp(path)  # how the file stood then

    def save(self, then: Action = lambda: None) -> None:
        """If the file has been changed or moved since, the player is asked for a name again."""
        if self._path and files.stamp(self._path) == self._stamp:
            self._write(then, self._path)
        else:
            self.save_as(then)

    def save_as(self, then: Action = lambda: None) -> None:
        name = self._path.stem if self._path else self._session.game.id
        if self._path and self._path.parent.is_dir():
            self._chooser.folder = self._path.parent
        self._chooser.choose("Save as", (SUFFIX,), partial(self._write, then), name)

    def offer_copy(self, then: Action) -> None:
        """Call `then`, after offering to save the match if it is unfinished and its file is out of date."""
        session = self._session
        if not session.in_progress or session.match.changes == self._saved_changes:
            then()
            return
        if session.cannot_save:
            words = "The autosave cannot be written, so quitting will lose the latest moves."
        elif session.is_kept:
            words = "Sidedeck keeps this game either way, to continue later."
        else:
            words = "It is unfinished, and without a file it will be lost."
        buttons: dict[str, Action | None] = {
            "Save a copy": partial(self.save, then),
            "No": then,
            "Cancel": None,
        }
        self._overlay.show(Dialog("Save a copy to a file?", words, buttons))

    def _write(self, then: Action, path: Path) -> None:
        match = self._session.match
        try:
            match.save(path)
        except OSError as error:
            raise Problem(f"{path.name} cannot be written: {files.cause(error)}.") from None
        self._path, self._stamp, self._saved_changes = path, files.stamp(path), match.changes
        self._overlay.show_remark(f"Saved as {path.name}.")
        then()
