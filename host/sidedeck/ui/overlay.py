"""What lies over the table: a stack of sheets, of which the top one shows, and a passing remark."""

from collections.abc import Iterator
from contextlib import contextmanager

from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.clock import Clock, Timer
from sidedeck.ui.sheets.sheet import Sheet

_READING_SPEED = 16  # characters a second


class Overlay:
    """`changed` asks for a frame."""

    def __init__(self, clock: Clock, changed: Action) -> None:
        self._clock, self._changed = clock, changed
        self._sheets: list[Sheet] = []
        self.remark = ""
        self._said: set[str] = set()
        self._fading: Timer | None = None

    @property
    def sheets(self) -> list[Sheet]:
        self._sheets = [sheet for sheet in self._sheets if not sheet.closed]
        return self._sheets

    def show(self, sheet: Sheet) -> None:
        sheet.closed = False
        self.say("")  # the remark was about the table
        self._sheets.append(sheet)
        self._changed()

    def say(self, text: str, seconds: float = 3) -> None:
        """Make a remark, which stays for `seconds` longer than it takes to read."""
        if self._fading:
            self._fading.cancel()
        self.remark = text
        self._fading = self._clock.after(seconds + len(text) / _READING_SPEED, self._fade) if text else None

    def say_once(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self.say(text)

    def clear(self) -> None:
        for sheet in self._sheets:
            sheet.closed = True
        self._sheets = []
        self.say("")

    @contextmanager
    def cleared_unless_it_fails(self) -> Iterator[None]:
        """The block starts with nothing over the table. If it raises, what was there comes back."""
        sheets, remark, self._sheets = self._sheets, self.remark, []
        self.say("")
        try:
            yield
        except BaseException:
            self._sheets = sheets
            self.say(remark)
            raise
        for sheet in sheets:
            sheet.closed = True

    def _fade(self) -> None:
        self.remark = ""
        self._changed()
