"""Stepping through a finished game."""

from collections.abc import Callable, Sequence
from functools import partial

from sidedeck import Colour, Table
from sidedeck_spite_malice.rules import View
from sidedeck_spite_malice.screen.alarm import After, Alarm
from sidedeck_spite_malice.screen.layout import Layout
from sidedeck_spite_malice.screen.status import Button
from sidedeck_spite_malice.screen.tableau import Hands
from sidedeck_spite_malice.screen.wording import report

_NOTCHES = 60  # places on the bar that can be clicked


class Replay:
    """`views` has each seat's view of every position. Only the hands of `open_seats` are shown."""

    def __init__(
        self,
        views: Sequence[Sequence[View]],
        open_seats: Sequence[int],
        *,
        after: After,
        pace: Callable[[], float],
        close: Callable[[], object],
    ) -> None:
        self._views, self._open_seats, self._pace, self._on_close = views, open_seats, pace, close
        self._last = len(views[0]) - 1
        self._turn_starts = [
            n for n, view in enumerate(views[0]) if view.last and view.last.seat != view.turn
        ]
        self._alarm = Alarm(after)
        self._go(0, playing=True)

    @property
    def view(self) -> View:
        return self._views[0][self._at]

    @property
    def hands(self) -> Hands:
        return {seat: self._views[seat][self._at].hand for seat in self._open_seats}

    @property
    def buttons(self) -> list[Button]:
        return [
            Button("Back", partial(self._go, self._at - 1), "Left"),
            Button("Pause" if self._playing else "Play", self._play_or_pause, "space"),
            Button("Next", partial(self._go, self._at + 1), "Right"),
            Button("Close", self._close, "Escape"),
        ]

    def draw(self, table: Table, layout: Layout, names: Sequence[str]) -> None:
        """The last move in words, over a bar that shows how far the replay has come."""
        at, last, box = self._at, self._last, layout.speech
        left, width, y = box.left + 8, box.width - 16, box.y + 14
        words = f"Move {at} of {last}: " * bool(at) + report(self.view, names)
        if table.measure(words, 14)[0] <= box.width:
            table.text(words, box.x, y - 24, 16, fit=box.width)
        else:
            table.text(words, box.x, y - 12, 14, anchor="s", wrap=box.width)
        table.panel(box.x, y, width, 6, Colour.LINE, radius=3)
        table.panel(left + width * at / last, y, 16, 16, Colour.ACCENT, radius=8)
        for notch in range(_NOTCHES + 1):
            go = partial(self._go, round(last * notch / _NOTCHES))
            table.area(left + width * notch / _NOTCHES, y, width / _NOTCHES, 30, click=go)
        for key, move in {
            "Up": max((n for n in self._turn_starts if n < at), default=0),
            "Down": min((n for n in self._turn_starts if n > at), default=last),
            "Home": 0,
            "End": last,
            "WheelUp": at - 1,
            "WheelDown": at + 1,
        }.items():
            table.key(key, partial(self._go, move))

    def _go(self, move: int, playing: bool = False) -> None:
        self._at = max(0, min(move, self._last))
        self._playing = playing and self._at < self._last
        self._alarm.cancel()
        if self._playing:
            self._alarm.set(self._pace(), partial(self._go, self._at + 1, True))

    def _play_or_pause(self) -> None:
        self._go(0 if self._at == self._last else self._at, playing=not self._playing)

    def _close(self) -> None:
        self._alarm.cancel()
        self._on_close()
