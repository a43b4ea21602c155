"""What lies over the table: a stack of sheets, of which the top one shows, and a remark that soon goes."""

from collections.abc import Iterator
from contextlib import contextmanager

from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.clock import Clock, Timer
from sidedeck.ui.sheets.sheet import Sheet

_READING_SPEED = 16  # characters a second


class Overlay:
    """Holds the open sheets and the remark. `Chrome` draws them, and `redraw` asks for that."""

    def __init__(self, clock: Clock, redraw: Action) -> None:
        self._clock, self._redraw = clock, redraw
        self._sheets: list[Sheet] = []
        self.remark = ""
        self._shown_once: set[str] = set()
        self._remark_timer: Timer | None = None

    @property
    def sheets(self) -> list[Sheet]:
        """The open sheets, from the bottom up."""
        self._sheets = [sheet for sheet in self._sheets if not sheet.closed]
        return self._sheets

    def show(self, sheet: Sheet) -> None:
        sheet.closed = False
        self.show_remark("")  # the remark was about the table, which the sheet now covers
        self._sheets.append(sheet)
        self._redraw()

    def show_remark(self, text: str, seconds: float = 3) -> None:
        """The remark stays for `seconds` longer than it takes to read. An empty one removes the last."""
        if self._remark_timer:
            self._remark_timer.cancel()
        self.remark = text
        seconds += len(text) / _READING_SPEED
        self._remark_timer = self._clock.after(seconds, self._end_remark) if text else None

    def show_remark_once(self, text: str) -> None:
        """Show a remark, unless this window has shown it before."""
        if text not in self._shown_once:
            self._shown_once.add(text)
            self.show_remark(text)

    def clear(self) -> None:
        for sheet in self._sheets:
            sheet.closed = True
        self._sheets = []
        self.show_remark("")

    @contextmanager
    def cleared_unless_it_fails(self) -> Iterator[None]:
        """The block starts with nothing over the table. If it raises, what was there comes back."""
        sheets, remark, self._sheets = self._sheets, self.remark, []
        self.show_remark("")
        try:
            yield
        except BaseException:
            self._sheets = sheets
            self.show_remark(remark)
            raise
        for sheet in sheets:
            sheet.closed = True

    def _end_remark(self) -> None:
        self.remark = ""
        self._redraw()
