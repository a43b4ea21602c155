"""Boards coming from files, and going to files and to the printer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sidedeck import Pages, Problem, Screen
from sidedeck_bridge import files, printing
from sidedeck_bridge.files import Reading
from sidedeck_bridge.rules import Board
from sidedeck_bridge.rules.sitting import Outlook
from sidedeck_bridge.screen.boards import Boards

_MOST_FAULTS = 200
_READ_AT_ONCE = 100_000  # bytes; a larger file is read in the bots' process


class Paperwork:
    """`take` is given a board that the player chooses from a file, and what for."""

    def __init__(self, screen: Screen[Outlook], take: Callable[[Board, str], object]) -> None:
        self._screen, self._take = screen, take
        self._boards: Boards | None = None

    def open(self, path: Path) -> None:
        if path.is_file() and _READ_AT_ONCE < path.stat().st_size <= files.LARGEST_FILE:
            self._screen.remark(f"Reading {path.name}…")
            self._screen.think(files.read, path, then=partial(self._list, path.name))
        else:
            self._list(path.name, files.read(path))

    def choose_board(self) -> None:
        """From the file that was opened last, if there is one."""
        if self._boards:
            self._screen.show(self._boards)
        else:
            self._choose_file()

    def _choose_file(self) -> None:
        self._screen.choose_file("Open boards", self._screen.suffixes, self.open)

    def save(self) -> None:
        board = self._record()
        write = partial(self._written, lambda path: files.write(path, [board]))
        self._screen.choose_file("Save this hand", (".pbn", ".lin"), write, self._name)

    def print(self) -> None:
        board, screen = self._record(), self._screen
        write = partial(self._written, lambda path: files.save(path, printing.page(board)))
        buttons: dict[str, Callable[[], object] | None] = {
            "Print": lambda: screen.think(printing.send_to_printer, board, then=screen.remark),
            "Save a PDF…": lambda: screen.choose_file("Save a PDF", (".pdf",), write, self._name),
            "Cancel": None,
        }
        screen.ask("Print this hand", "One page: the hands, auction, contract and play.", buttons)

    @property
    def _name(self) -> str:
        return "".join(letter if letter.isalnum() else " " for letter in self._screen.view.name[:40]).strip()

    def _record(self) -> Board:
        if (board := self._screen.view.board) is None:
            raise Problem("That would show the hidden hands. Finish this one first.")
        return board

    def _written(self, write: Callable[[Path], object], path: Path) -> None:
        write(path)
        self._screen.remark(f"Saved as {path.name}.")

    def _list(self, name: str, reading: Reading) -> None:
        if not reading.boards:
            cause = f": {reading.faults[0]}" if reading.faults else ""
            raise Problem(f"There is no sound board in {name}{cause}.")
        rows = (
            f"Line {line:,} | Board {board[:40] or '?'}: {cause}."
            for line, board, cause in reading.faults[:_MOST_FAULTS]
        )
        faults = partial(self._screen.show, Pages("What could not be read", "\n".join(rows)))
        self._boards = Boards(name, reading, self._take, faults, self._choose_file)
        self._screen.remark("")
        self._screen.show(self._boards)
