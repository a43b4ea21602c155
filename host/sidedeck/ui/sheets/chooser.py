"""Choosing a file. Tk's own dialog would stay on the screen after the boss key, and leaves state behind."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from sidedeck.links import is_link
from sidedeck.play import files
from sidedeck.play.options import Option
from sidedeck.problem import Problem
from sidedeck.ui.colour import Colour
from sidedeck.ui.sheets.fields import Entry
from sidedeck.ui.sheets.line_editor import LineEditor
from sidedeck.ui.sheets.listing import Listing
from sidedeck.ui.sheets.sheet import Sheet
from sidedeck.ui.table import Table

_WIDTH = 680


class ChooserSheet(Sheet):
    """Asks for a file to save to if it is given a `name` to suggest, and otherwise for one to open.

    `then` gets the path. If it raises `Problem` or `OSError`, the sheet stays and shows why.
    """

    stops_timers = True

    def __init__(
        self,
        title: str,
        folder: Path,
        suffixes: Sequence[str],
        then: Callable[[Path], object],
        name: str = "",
        open_link: Callable[[str], object] | None = None,
    ) -> None:
        self._title, self._suffixes, self._then, self._saving = title, tuple(suffixes), then, bool(name)
        self._line = LineEditor(longest=4096)
        self._entry = Entry(Option("name", "Name", ""), self._line)
        self._name, self._open_link = name, open_link
        self._error = ""
        self._replacing: Path | None = None  # a file that exists, and that the player has been warned of
        self._enter(folder)

    def _enter(self, folder: Path) -> None:
        self._folder, rows = folder, ["../"] * (folder.parent != folder)
        self._line.reset(self._name)
        try:
            with os.scandir(folder) as entries:
                names = [entry.name + "/" * entry.is_dir() for entry in entries if entry.name[0] != "."]
        except OSError as error:
            names, self._error = [], f"{folder} cannot be listed: {files.cause(error)}."
        wanted = (name for name in names if name.lower().endswith(("/", *self._suffixes)))
        rows += sorted(wanted, key=lambda name: (name[-1] != "/", name.casefold()))
        self._listing = Listing(rows, shown=10, step=31, selected=self._selected, clicked=self._clicked)

    def draw(self, table: Table) -> None:
        width = self.room(table, _WIDTH)
        left, top = self.frame(table, self._title, width, 506)
        table.text(str(self._folder), left, top + 8, 16, Colour.MUTED, anchor="w", fit=width - 130)
        for name, y in self._listing.draw(table, left, top + 30, width):
            label = "↑  Up one folder" if name == "../" else name
            ink = Colour.MUTED if name[-1] == "/" else Colour.TEXT
            table.text(label, left + 16, y, 16, ink, anchor="w", fit=width - 32)
        top += self._listing.height + 66
        table.text("Name", left, top, anchor="w")
        self._entry.draw(table, left + width / 2 + 35, top, width - 70, 38, True, self._edit)
        note, ink = (self._error, Colour.BAD) if self._error else (self._suffix_note(), Colour.MUTED)
        table.text(note, left, top + 28, 16, ink, anchor="nw", wrap=width)
        key = "Ctrl+r" if self._replacing else "Return"  # a held Return must not replace a file
        verb = "Replace" if self._replacing else "Save" if self._saving else "Open"
        table.button(verb, left + width - 235, top + 110, self._accept, key, width=190, primary=True)
        table.button("Cancel", left + width - 65, top + 110, self.cancel, "Escape", width=130)

    def _suffix_note(self) -> str:
        if not self._saving:
            return ""
        first, *others = self._suffixes
        unless = f", unless you type {' or '.join(others)}" if others else ""
        return f"The name will end in {first}{unless}."

    def _edit(self, change: Callable[[], object]) -> None:
        self._error, self._replacing = "", None
        change()

    def _selected(self, name: str) -> None:
        self._edit(partial(self._line.reset, name))

    def _clicked(self, name: str, again: bool) -> None:
        if again or name[-1] == "/":
            self._accept()

    def _accept(self) -> None:
        self._error = ""
        try:
            if not (name := self._line.text.strip()):
                raise Problem("Choose a file, or type its name.")
            if is_link(name) and self._open_link and not self._saving:
                self._open_link(name)
                return self.close()
            # Path's own methods raise on "~nobody", and on a loop of links.
            path = Path(os.path.realpath(self._folder / os.path.expanduser(name)))  # noqa: PTH111
            if path.is_dir():
                return self._enter(path)
            if path.suffix.lower() not in self._suffixes and (self._saving or not path.exists()):
                path = path.with_name(path.name + self._suffixes[0])
            if self._saving and path.exists() and path != self._replacing:
                self._replacing = path
                raise Problem(f"{path.name} already exists. Replace it, or type another name.")
            self._then(path)
        except Problem as problem:
            self._error = str(problem)
        except OSError as error:
            self._error = f"{name} cannot be {'written' if self._saving else 'read'}: {files.cause(error)}."
        else:
            self.close()
