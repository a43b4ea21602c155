"""Choosing a board from a file, and what to do with it."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from sidedeck import Colour, Pages, Sheet, Table
from sidedeck_bridge.listing import Listing
from sidedeck_bridge.rules import SEAT_NAMES, SOUTH, counted
from sidedeck_bridge.rules.in_play import Task
from sidedeck_bridge.screen.services import Action
from sidedeck_bridge.screen.widgets.controls import Button, after_closing, button_row
from sidedeck_bridge.screen.widgets.rows import HEADING, STEP, Cell, Column, Rows

_WIDTH, _SHOWN = 820, 11
_TASKS = (
    ("Bid and play", Task.WHOLE, "b"),
    ("Lesson", Task.LESSON, "l"),
    ("Play the contract", Task.PLAY, "p"),
)


class ListActions(NamedTuple):
    """A row is an index into the listing."""

    play: Callable[[int, Task, int], object]  # a row, the task and the person's seat
    review: Callable[[int, int], object]  # a row and the person's seat
    print: Callable[[int], object]
    export: Action
    other_file: Action
    show: Callable[[Sheet], object]
    played: Callable[[], Collection[int]]  # the keys of the rows that have been played


class BoardList(Sheet):
    def __init__(self, listing: Listing, actions: ListActions) -> None:
        self.listing, self._do = listing, actions
        self._rows = Rows(listing.length)
        self._seat = SOUTH
        self._contracts = listing.listed.is_log  # otherwise they would give the boards away
        # Enter and a double click act as this key.
        self._usual = "r" if listing.listed.is_log else "l" if listing.lessons else "b"
        self._sought = ""

    def resume(self, row: int, task: Task, player: int) -> None:
        self._rows.choose(row)
        self._seat = player
        if self._offers(task) and not self.listing.listed.is_log:
            self._usual = next((key for _, each, key in _TASKS if each is task), self._usual)

    def _offers(self, task: Task) -> bool:
        if task is Task.LESSON and self.listing.listed.is_log:
            return False
        return task is Task.WHOLE or self.listing.has_bidding

    def draw(self, table: Table) -> None:
        listing, chosen = self.listing, self._rows.chosen
        left, top = self.frame(table, listing.listed.name, _WIDTH, 504)
        room = 120 if listing.has_rooms else 0  # the width of that column
        columns = (
            Column("Board", 80),
            Column("Date" if listing.listed.is_log else "Table" if room else "", room),
            Column("Dealer", 84),
            Column("Vulnerable", 110),
            Column("Contract" if self._contracts else "The file has", 456 - room),
            Column("", 90),
        )
        tasks = self._tasks()
        begin = next(do for _, do, key in tasks if do and key == self._usual)
        self._rows.draw(table, left, top, _SHOWN, columns, partial(self._cells, self._do.played()), begin)
        y = top + HEADING + _SHOWN * STEP + 22
        where = f"{chosen + 1:,} of {counted(listing.length, 'board')}. Type a number to go to it."
        table.text(where, left, y, 15, Colour.MUTED, anchor="w")
        y += 24
        table.text(listing.row(chosen).people, left, y, 15, anchor="w", fit=_WIDTH)
        button_row(table, self._tools(), left, y + 36, 0, height=32)
        if listing.row(chosen).player is None:
            turn = partial(setattr, self, "_seat", (self._seat + 1) % 4)
            table.button(f"Sit {SEAT_NAMES[self._seat]}", left + 66, y + 88, turn, "s", width=132, size=16)
        button_row(table, tasks, left + _WIDTH, y + 88, 1, self._usual)
        table.key("Return", begin)
        table.typing(self._seek)

    def _cells(self, played: Collection[int], index: int) -> tuple[str | Cell, ...]:
        row = self.listing.row(index)
        about = row.result if self._contracts else row.contents
        mark = Cell("✓ Played" * (row.key in played), Colour.GOOD)
        return row.number or "–", row.room, row.dealer, row.vul, about or "–", mark

    def _tools(self) -> list[Button]:
        listing = self.listing
        tools: list[Button] = [
            ("Other file…", after_closing(self, self._do.other_file), "o"),
            ("Hand records…", partial(self._do.print, self._rows.chosen), "h"),
            ("Export all…", self._do.export, "e"),
        ]
        if listing.has_bidding and not listing.listed.is_log:
            label = "Hide contracts" if self._contracts else "Show contracts"
            tools.append((label, partial(setattr, self, "_contracts", not self._contracts), "c"))
        if listing.fault_count:
            tools.append((counted(listing.fault_count, "warning"), self._show_faults, "w"))
        return tools

    def _tasks(self) -> list[Button]:
        row = self._rows.chosen
        seat = self.listing.row(row).player
        if seat is None:
            seat = self._seat
        buttons: list[Button] = [
            (label, after_closing(self, partial(self._do.play, row, task, seat)), key)
            for label, task, key in _TASKS
            if self._offers(task)
        ]
        return [*buttons, ("Review", after_closing(self, partial(self._do.review, row, seat)), "r")]

    def _show_faults(self) -> None:
        rows = (
            f"Line {line:,} | {f'Board {board[:40]}: {cause}' if board else cause[0].upper() + cause[1:]}."
            for line, board, cause in self.listing.faults
        )
        self._do.show(Pages("What could not be read", "\n".join(rows)))

    def _seek(self, digit: str) -> None:
        """Digits add up to a board's number, and start afresh when no board has it."""
        for sought in (self._sought + digit, digit):
            if (index := self.listing.find(sought)) is not None:
                self._sought = sought
                self._rows.choose(index)
                return
