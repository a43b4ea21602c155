"""Choosing a board from a file."""

from collections.abc import Callable
from functools import partial

from sidedeck import Colour, Sheet, Table
from sidedeck_bridge.files import Reading
from sidedeck_bridge.rules import SEAT_NAMES, Board, counted, vulnerability_name

_WIDTH, _ROWS, _STEP = 760, 10, 31
_COLUMNS = {  # the indent and width of each
    "Board": (16, 72),
    "Table": (96, 82),
    "Dealer": (186, 72),
    "Vulnerable": (266, 100),
    "Contract": (376, 370),
}

Action = Callable[[], object]


class Boards(Sheet):
    """`take` is given the board, and `bid`, `play` or `review`.

    `faults` shows what could not be read, and `other` asks for another file.
    """

    def __init__(
        self, name: str, reading: Reading, take: Callable[[Board, str], object], faults: Action, other: Action
    ) -> None:
        self._name, self._reading, self._take, self._faults, self._other = name, reading, take, faults, other
        self._chosen = self._first = 0
        self._sought = ""

    def draw(self, table: Table) -> None:
        boards = self._reading.boards
        left, top = self.frame(table, self._name, _WIDTH, 470)
        self._draw_rows(table, left, top)
        y = top + _ROWS * _STEP + 50
        table.text(_people(boards[self._chosen]), left, y, 15, anchor="w", fit=_WIDTH)
        where = f"{self._chosen + 1:,} of {counted(len(boards), 'board')}. Type a number to go to that board."
        table.text(where, left, y + 34, 15, Colour.MUTED, anchor="w")
        if len(boards) > _ROWS:
            for label, inset, by in (("↑", 66, -_ROWS), ("↓", 20, _ROWS)):
                table.button(
                    label, left + _WIDTH - inset, y + 34, partial(self._step, by), width=40, height=30
                )
        if faults := self._reading.faults:
            label = counted(len(faults), "warning")
            table.button(label, left + _WIDTH - 190, y + 34, self._faults, "u", width=180, height=30, size=15)
        self._draw_buttons(table, left, y + 86)
        steps = {"Up": -1, "Down": 1, "Prior": -_ROWS, "Next": _ROWS, "WheelUp": -3, "WheelDown": 3}
        for key, by in (steps | {"Home": -len(boards), "End": len(boards)}).items():
            table.key(key, partial(self._step, by))
        table.typing(self._seek)

    def _draw_rows(self, table: Table, left: float, top: float) -> None:
        boards, x = self._reading.boards, left + _WIDTH / 2
        for title, (indent, _) in _COLUMNS.items():
            table.text(title, left + indent, top + 8, 15, Colour.MUTED, anchor="w")
        top += 28
        table.panel(x, top + _ROWS * _STEP / 2, _WIDTH, _ROWS * _STEP + 8, Colour.WELL, radius=8)
        for index in range(self._first, min(self._first + _ROWS, len(boards))):
            y, chosen = top + (index - self._first + 0.5) * _STEP, index == self._chosen
            if table.area(x, y, _WIDTH - 8, _STEP, click=partial(self._choose, index)) or chosen:
                table.panel(x, y, _WIDTH - 8, _STEP, Colour.CONTROL, outline=Colour.ACCENT * chosen, radius=6)
            for text, (indent, room) in zip(_cells(boards[index]), _COLUMNS.values(), strict=True):
                table.text(text, left + indent, y, 16, bold=chosen, anchor="w", fit=room)

    def _draw_buttons(self, table: Table, left: float, y: float) -> None:
        table.button("Other file…", left + 80, y, self._another, "o", width=160)
        for index, (label, key) in enumerate((("Bid", "b"), ("Play", "p"), ("Review", "r"))):
            x = left + _WIDTH - 450 + 130 * index
            table.button(label, x, y, partial(self._open, label.lower()), key, width=120, primary=not index)
        table.button("Cancel", left + _WIDTH - 60, y, self.cancel, "Escape", width=120)
        table.key("Return", partial(self._open, "bid"))

    def _another(self) -> None:
        self.close()
        self._other()

    def _open(self, purpose: str) -> None:
        self.close()
        self._take(self._reading.boards[self._chosen], purpose)

    def _step(self, by: int) -> None:
        self._choose(self._chosen + by)

    def _choose(self, index: int, sought: str = "") -> None:
        self._chosen, self._sought = max(0, min(index, len(self._reading.boards) - 1)), sought
        self._first = min(self._chosen, max(self._first, self._chosen - _ROWS + 1))

    def _seek(self, digit: str) -> None:
        """Digits add up to a board's number, and start afresh when no board has it."""
        numbers = [board.number for board in self._reading.boards]
        for sought in (self._sought + digit, digit):
            begun = [index for index, number in enumerate(numbers) if number.startswith(sought)]
            if begun:
                self._choose(numbers.index(sought) if sought in numbers else begun[0], sought)
                return


def _people(board: Board) -> str:
    """The event and the players, as far as the file names them."""
    tags = {name.title(): value[:40] for name, value in board.tags}
    pairs = (" and ".join(filter(None, map(tags.get, SEAT_NAMES[pair::2]))) for pair in (0, 1))
    named = (f"{name}: {pair}" for name, pair in zip(("NS", "EW"), pairs, strict=True) if pair)
    return "  ·  ".join(filter(None, (tags.get("Event"), *named)))


def _cells(board: Board) -> tuple[str, ...]:
    contract = "Passed out" if board.passed_out else "–"
    if board.contract:
        contract = f"{board.contract.label}, {board.outcome}".rstrip(", ")
    tags = dict(board.tags)
    room = tags.get("Room") or tags.get("Table", "")
    return (
        board.number[:40] or "–",
        room[:40],
        SEAT_NAMES[board.dealer],
        vulnerability_name(board.vul),
        contract,
    )
