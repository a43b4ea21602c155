"""Boards and convention cards going to files and to the printer."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from sidedeck import Problem, print_pdf
from sidedeck_bridge import files, printing
from sidedeck_bridge.alerts import with_alerts
from sidedeck_bridge.bidding import ConventionCard
from sidedeck_bridge.rules import Board, counted
from sidedeck_bridge.screen.services import SUFFIXES, Action, Services
from sidedeck_bridge.screen.table.auction import Auction


def save_hand(services: Services, auction: Auction) -> None:
    save_boards(services, "Save this hand", auction.view.name, [_whole_board(auction)])


def save_boards(services: Services, title: str, name: str, boards: Sequence[Board]) -> None:
    def write(path: Path) -> None:
        services.remark(" ".join((f"Saved as {path.name}.", *files.write(path, boards))))

    services.choose_file(title, SUFFIXES, write, file_name(name, "played"))


def print_hand(services: Services, auction: Auction) -> None:
    about, name = "One page: the hands, auction, contract and play.", auction.view.name
    _offer(services, "Print this hand", about, name, printing.page(_whole_board(auction), name))


def print_card(services: Services, card: ConventionCard) -> None:
    about = "One page: every agreement, the opening bids, and the leads and signals."
    _offer(services, "Print this card", about, card.title, printing.card_page(card))


def print_records(services: Services, name: str, count: int, work: str, *arguments: Any) -> None:
    """`work` makes the PDF, which needs the solver."""
    about = f"{counted(count, 'board')}, 18 to a page, with the contracts that each seat can make."
    then = partial(_offer, services, "Print hand records", about, name)
    services.wait_for("Working out the makeable contracts", work, *arguments, then=then)


def _offer(services: Services, title: str, about: str, name: str, pdf: bytes) -> None:
    def write(path: Path) -> None:
        files.save(path, pdf)
        services.remark(f"Saved as {path.name}.")

    # Printing is not the default, since P and Enter is also how a player passes.
    buttons: dict[str, Action | None] = {
        "Save a PDF…": lambda: services.choose_file("Save a PDF", (".pdf",), write, file_name(name)),
        "Print": lambda: services.think(print_pdf, "Bridge", pdf, then=services.remark),
        "Cancel": None,
    }
    services.ask(title, about, buttons)


def file_name(title: str, after_file: str = "") -> str:
    """A name to offer. A title that is a file's name gets the word `after_file`, so as not to replace it."""
    stem, suffix = title[:-4], title[-4:]
    words = f"{stem[:40]} {after_file}" if suffix.lower() in SUFFIXES else title[:40]
    return " ".join("".join(letter if letter.isalnum() else " " for letter in words).split()) or "Boards"


def _whole_board(auction: Auction) -> Board:
    if auction.view.board is None:
        raise Problem("That would show the hidden hands. Finish this one first.")
    return with_alerts(auction.view.board, auction.agreed)
