"""The computer's remarks, spoken and captioned."""

from collections.abc import Callable

from sidedeck import Store, Table
from sidedeck_spite_malice.rules import View
from sidedeck_spite_malice.screen.alarm import After, Alarm
from sidedeck_spite_malice.screen.layout import Layout
from sidedeck_spite_malice.screen.seats import Seats
from sidedeck_spite_malice.talk import Remarks, occasion_of

LONG_THINK = 30  # seconds


class Voice:
    """`view` gives the position as it now stands. The other callbacks are the screen's of the same names."""

    def __init__(
        self,
        seats: Seats,
        preferences: Store,
        view: Callable[[], View],
        *,
        after: After,
        say: Callable[[str], object],
        speaking: Callable[[], bool],
        remark: Callable[[str], object],
    ) -> None:
        self._seats, self._preferences, self._view = seats, preferences, view
        self._say, self._speaking, self._remark = say, speaking, remark
        self._remarks = Remarks(preferences["heard"].split())
        self._caption_alarm, self._think_alarm = Alarm(after), Alarm(after)
        self.caption = ""

    def comment(self) -> None:
        """Remark on the last move, or on the deal, if there is anything to say."""
        view = self._view()
        self.time_the_think()
        if (speaker := self._speaker) is not None and (noticed := occasion_of(view, speaker)):
            self.speak(*noticed, interrupt=view.result.finished)

    def time_the_think(self) -> None:
        """Start again the wait after which the computer remarks on a person's slowness."""
        view = self._view()
        self._think_alarm.cancel()
        if self._seats.people == [view.turn] and not view.result.finished:
            self._think_alarm.set(LONG_THINK, lambda: self.speak("waiting"))

    def refuse(self, occasion: str, reason: str) -> None:
        """Say why something cannot be done. Between two people, it is a plain remark."""
        if self._speaker is None:
            self._remark(reason)
        else:
            self.speak(occasion, reason=reason, interrupt=True)

    def speak(self, occasion: str, rank: str = "", *, reason: str = "", interrupt: bool = False) -> None:
        seat = self._speaker
        if seat is None or (self._speaking() and not interrupt):
            return
        speaker, listener = self._seats[seat], self._seats[1 - seat]
        line = self._remarks.line(speaker.malice, occasion, listener.name, rank)
        self._preferences["heard"] = " ".join(self._remarks.heard)
        # The lines for these two occasions give the reason themselves.
        if words := (line or reason) if occasion in ("touch", "impatient") else f"{reason} {line}".strip():
            self.caption = f"“{words}”" if self._seats.people else f"{speaker.name}: “{words}”"
            self._caption_alarm.set(4 + len(words) / 12, self.clear_caption)
            if self._preferences["speech"]:
                self._say(words)

    def clear_caption(self) -> None:
        self.caption = ""

    def draw(self, table: Table, layout: Layout) -> None:
        if self.caption:
            room = layout.side - 30
            size = 17 if table.measure(self.caption, 17, wrap=room)[1] < 50 else 15
            table.bubble(self.caption, layout.middle, layout.caption + 4, anchor="n", wrap=room, size=size)

    @property
    def _speaker(self) -> int | None:
        """The computer's seat or, of two computers, the seat of the one that moved last."""
        if people := self._seats.people:
            return None if self._seats.two_people else 1 - people[0]
        view = self._view()
        return view.last.seat if view.last else view.turn
