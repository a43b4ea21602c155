"""Boards coming from files and links, and going to files and to the printer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sidedeck import Pages, Problem, print_pdf
from sidedeck_bridge import files, printing
from sidedeck_bridge.files.listing import Listing, Source
from sidedeck_bridge.rules import Board
from sidedeck_bridge.rules.state import TableView
from sidedeck_bridge.screen.board_list import BoardList
from sidedeck_bridge.screen.services import Action, Services

SUFFIXES = (".pbn", ".lin")


class FileActions:
    """`take` is given a board that the player chooses from a file, and what for."""

    def __init__(self, services: Services, take: Callable[[Board, str], object]) -> None:
        self._services, self._take = services, take
        self._list: BoardList | None = None

    def open(self, source: Source) -> None:
        """What plainly holds no boards is refused at once. The reading is left to a helper process."""
        files.check_source(source)
        work = "sidedeck_bridge.files.listing:list_boards"
        self._services.wait_for("Reading the boards", work, source, then=self._listed)

    def paste(self, text: str) -> None:
        if not text.strip():
            raise Problem("Nothing is copied. A hand viewer link, PBN or LIN can be pasted here.")
        self.open(text)

    def choose_board(self) -> None:
        """From the file that was opened last, if there is one."""
        if self._list:
            self._services.show(self._list)
        else:
            self._choose_file()

    def _choose_file(self) -> None:
        self._services.choose_file("Open boards", SUFFIXES, self.open)

    def _listed(self, listing: Listing) -> None:
        rows = (
            f"Line {line:,} | Board {board[:40] or '?'}: {cause}." for line, board, cause in listing.faults
        )
        show_faults = partial(self._services.show, Pages("What could not be read", "\n".join(rows)))
        self._list = BoardList(listing, partial(self._chosen, listing), show_faults, self._choose_file)
        self._services.show(self._list)

    def _chosen(self, listing: Listing, index: int, purpose: str) -> None:
        work, where = "sidedeck_bridge.dealing.from_file:ready_board", (listing.source, listing.stamp, index)
        self._services.wait_for(
            "Fetching the board", work, *where, then=lambda board: self._take(board, purpose)
        )

    def save(self, view: TableView) -> None:
        write = partial(self._write, _whole_board(view))
        self._services.choose_file("Save this hand", SUFFIXES, write, _file_name(view))

    def _write(self, board: Board, path: Path) -> None:
        self._services.remark(" ".join((f"Saved as {path.name}.", *files.write(path, [board]))))

    def print(self, view: TableView) -> None:
        pdf, services = printing.page(_whole_board(view)), self._services
        buttons: dict[str, Action | None] = {
            "Print": partial(self._send_to_printer, pdf),
            "Save a PDF…": partial(
                services.choose_file, "Save a PDF", (".pdf",), partial(self._write_pdf, pdf), _file_name(view)
            ),
            "Cancel": None,
        }
        services.ask("Print this hand", "One page: the hands, auction, contract and play.", buttons)

    def _write_pdf(self, pdf: bytes, path: Path) -> None:
        files.save(path, pdf)
        self._services.remark(f"Saved as {path.name}.")

    def _send_to_printer(self, pdf: bytes) -> None:
        self._services.think(print_pdf, "Bridge", pdf, then=self._services.remark)


def _file_name(view: TableView) -> str:
    return "".join(letter if letter.isalnum() else " " for letter in view.name[:40]).strip()


def _whole_board(view: TableView) -> Board:
    if view.board is None:
        raise Problem("That would show the hidden hands. Finish this one first.")
    return view.board
