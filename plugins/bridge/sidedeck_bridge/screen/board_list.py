"""Choosing a board from a file."""

from collections.abc import Callable
from functools import partial

from sidedeck import Colour, Sheet, Table
from sidedeck_bridge.files.listing import Listing
from sidedeck_bridge.rules import counted
from sidedeck_bridge.screen.rows import HEADING, STEP, Column, Rows

_WIDTH, _SHOWN = 760, 11
_COLUMNS = (
    Column("Board", 80),
    Column("Table", 90),
    Column("Dealer", 84),
    Column("Vulnerable", 110),
    Column("Contract", 396),
)

Action = Callable[[], object]


class BoardList(Sheet):
    """`take` is given the index of a board, and `bid`, `play` or `review`."""

    def __init__(
        self, listing: Listing, take: Callable[[int, str], object], show_faults: Action, other_file: Action
    ) -> None:
        self._listing, self._take = listing, take
        self._show_faults, self._other_file = show_faults, other_file
        self._rows = Rows(listing.size)
        self._sought = ""

    def draw(self, table: Table) -> None:
        listing, chosen = self._listing, self._rows.chosen
        left, top = self.frame(table, listing.name, _WIDTH, 478)
        self._rows.draw(table, left, top, _SHOWN, _COLUMNS, self._cells)
        y = top + HEADING + _SHOWN * STEP + 22
        table.text(listing.row(chosen).people, left, y, 15, anchor="w", fit=_WIDTH)
        where = f"{chosen + 1:,} of {counted(listing.size, 'board')}. Type a number to go to that board."
        table.text(where, left, y + 34, 15, Colour.MUTED, anchor="w")
        if listing.fault_count:
            label = counted(listing.fault_count, "warning")
            table.button(
                label, left + _WIDTH - 90, y + 34, self._show_faults, "w", width=180, height=30, size=15
            )
        self._draw_buttons(table, left, y + 86)
        table.typing(self._seek)

    def _cells(self, index: int) -> tuple[str, ...]:
        row = self._listing.row(index)
        return row.number or "–", row.room, row.dealer, row.vul, row.result or "–"

    def _draw_buttons(self, table: Table, left: float, y: float) -> None:
        table.button("Other file…", left + 80, y, self._another, "o", width=160)
        for index, (label, key) in enumerate((("Bid", "b"), ("Play", "p"), ("Review", "r"))):
            x = left + _WIDTH - 450 + 130 * index
            table.button(label, x, y, partial(self._open, label.lower()), key, width=120, primary=not index)
        table.button("Cancel", left + _WIDTH - 60, y, self.cancel, "Escape", width=120)
        table.key("Return", partial(self._open, "bid"))

    def _another(self) -> None:
        self.close()
        self._other_file()

    def _open(self, purpose: str) -> None:
        self.close()
        self._take(self._rows.chosen, purpose)

    def _seek(self, digit: str) -> None:
        """Digits add up to a board's number, and start afresh when no board has it."""
        for sought in (self._sought + digit, digit):
            if (index := self._listing.find(sought)) is not None:
                self._sought = sought
                self._rows.choose(index)
                return
