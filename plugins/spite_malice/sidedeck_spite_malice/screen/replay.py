"""Stepping through a finished game."""

from collections.abc import Callable, Sequence
from functools import partial

from sidedeck import Colour, Table
from sidedeck_spite_malice.rules import View
from sidedeck_spite_malice.screen.alarm import After, Alarm
from sidedeck_spite_malice.screen.layout import Layout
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

    def draw(self, table: Table, layout: Layout, names: Sequence[str]) -> None:
        at, last, left, width = self._at, self._last, layout.right + 4, layout.side - 8
        y = layout.caption + 22
        table.text(f"Replay: move {at} of {last}", layout.middle, y, 16, Colour.MUTED)
        table.panel(layout.middle, y + 24, width, 6, Colour.PANEL, radius=3)
        table.panel(left + width * at / last, y + 24, 16, 16, Colour.ACCENT, radius=8)
        for notch in range(_NOTCHES + 1):
            go = partial(self._go, round(last * notch / _NOTCHES))
            table.area(left + width * notch / _NOTCHES, y + 24, width / _NOTCHES, 30, click=go)

        table.text(report(self.view, names), layout.middle, layout.status - 18, 18, bold=True, fit=width)
        for label, key, do, share in (
            ("Back", "Left", partial(self._go, at - 1), 0.22),
            ("Pause" if self._playing else "Play", "space", self._play_or_pause, 0.3),
            ("Next", "Right", partial(self._go, at + 1), 0.22),
            ("Close", "Escape", self._close, 0.26),
        ):
            across = share * width
            table.button(
                label, left + across / 2, layout.status + 17, do, key, width=across - 6, height=34, size=16
            )
            left += across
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
