"""The computer's remarks, spoken and captioned."""

from collections.abc import Callable

from sidedeck import Notes, Store, Table
from sidedeck_spite_malice.rules import View
from sidedeck_spite_malice.screen.alarm import After, Alarm
from sidedeck_spite_malice.screen.caption import draw_quotation, draw_speech
from sidedeck_spite_malice.screen.layout import Layout
from sidedeck_spite_malice.screen.seats import Seats
from sidedeck_spite_malice.talk import PATIENCE, Remarks, jibes, occasion_of

LONG_WAIT = 30  # seconds that a person may take before the computer remarks on it


class Voice:
    """`view` gives the position as it now stands. The other callbacks are the screen's of the same names."""

    def __init__(
        self,
        seats: Seats,
        preferences: Store,
        notes: Notes,
        view: Callable[[], View],
        *,
        after: After,
        say: Callable[[str], object],
        hush: Callable[[], object],
        speaking: Callable[[], bool],
        remark: Callable[[str], object],
    ) -> None:
        self._seats, self._preferences, self._notes, self._view = seats, preferences, notes, view
        self._say, self._hush, self._speaking, self._remark = say, hush, speaking, remark
        self._lines = Remarks(preferences["heard"].split())
        self._caption_alarm, self._wait_alarm = Alarm(after), Alarm(after)
        self._last_spoke: int | None = None  # the turn of its last comment on the play
        self._caption_seat = 0  # the seat that the caption came from
        self.caption = ""

    def comment(self) -> None:
        """Remark on the last move, or on the deal, if there is anything to say."""
        self.restart_wait()
        if (seat := self._speaker) is None:
            return
        view, malice = self._view(), self._seats[seat].malice
        if noticed := occasion_of(view, seat):
            spoke = self.speak(*noticed, interrupt=view.result.finished)
        elif malice in PATIENCE and self._silent_for(PATIENCE[malice]) and self._may_speak():
            line = self._lines.any_line(malice, jibes(view, seat), self._seats[1 - seat].name)
            spoke = self._utter(seat, line)
        else:
            return
        if spoke and view.last:
            self._last_spoke = view.turns

    def restart_wait(self) -> None:
        """Start again the wait after which the computer remarks on a person's slowness."""
        view = self._view()
        self._wait_alarm.cancel()
        if self._seats.people == [view.turn] and not view.result.finished:
            self._wait_alarm.set(LONG_WAIT, lambda: self.speak("waiting"))

    def refuse(self, occasion: str, reason: str) -> None:
        """The table says why something cannot be done, and the computer adds its opinion."""
        self._remark(reason)
        # Only a rule is worth reading aloud. Whose cards or whose turn it is can be seen.
        self.speak(occasion, interrupt=True, preface=reason if occasion == "illegal" else "")

    def speak(self, occasion: str, rank: str = "", *, interrupt: bool = False, preface: str = "") -> bool:
        """Returns whether it found something to say. The `preface` is spoken, but not captioned."""
        if (seat := self._speaker) is None or not self._may_speak(interrupt):
            return False
        line = self._lines.line(self._seats[seat].malice, occasion, self._seats[1 - seat].name, rank)
        return self._utter(seat, line, preface)

    def clear_caption(self) -> None:
        self.caption = ""

    def draw(self, table: Table, layout: Layout) -> None:
        if (speaker := self._speaker) is None:
            return
        box, hush = layout.speech, layout.hush
        label = "Speak up" if self._silenced else "Shut up!"
        table.button(label, hush.x, hush.y, self._shut_up, "x", width=hush.width, height=hush.height, size=16)
        if hush.bottom > box.top:  # they share a row
            box = box.ending_at(hush.left - 6)
        if table.plain:
            draw_quotation(table, box, self.caption)
        else:
            malice = self._seats[self._caption_seat if self.caption else speaker].malice
            draw_speech(table, box, self.caption, malice, silenced=self._silenced)

    def _utter(self, seat: int, line: str, preface: str = "") -> bool:
        if line:
            name = "" if self._seats.people else f"{self._seats[seat].name}: "
            self.caption, self._caption_seat = f"{name}“{line}”", seat
            self._caption_alarm.set(6 + len(line) / 10, self.clear_caption)
            self._preferences["heard"] = " ".join(self._lines.heard)
        if (words := f"{preface} {line}".strip()) and self._preferences["speech"]:
            self._say(words)
        return bool(line)

    def _shut_up(self) -> None:
        """Silence it for the rest of this game, or let it speak again."""
        self._notes["silenced"] = not self._silenced
        self.clear_caption()
        self._hush()

    def _may_speak(self, interrupt: bool = False) -> bool:
        return not self._silenced and (interrupt or not self._speaking())

    def _silent_for(self, turns: int) -> bool:
        """An undo can go back to before its last comment, and then it is free to speak."""
        return self._last_spoke is None or not 0 <= self._view().turns - self._last_spoke < turns

    @property
    def _silenced(self) -> bool:
        return self._notes.get("silenced") is True

    @property
    def _speaker(self) -> int | None:
        """The computer's seat or, of two computers, the seat of the one that moved last."""
        if people := self._seats.people:
            return None if self._seats.two_people else 1 - people[0]
        view = self._view()
        return view.last.seat if view.last else view.turn
