"""Being asked for the Hi-Lo count: in a drill, or between hands."""

import re
from functools import partial
from typing import NamedTuple

from sidedeck import Box, Colour, Sheet, Table
from sidedeck_blackjack.coach.counting import Count, ramp_units
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.sheets.parts import footer, open_box
from sidedeck_blackjack.screen.tray import draw_tray

RUNNING, TRUE, BET = "Running count", "True count", "Bet, in units"


class Mark(NamedTuple):
    right: bool
    answer: str


class CountAnswer:
    """Some numbers to type or step, and then a mark under each. `marks` is empty until they are checked."""

    def __init__(self, count: Count, asked: tuple[str, ...], running: int = 0, ramp: str = "") -> None:
        self._count, self._asked, self._ramp = count, asked, ramp
        self._texts = {RUNNING: str(running), TRUE: "0", BET: "1"}
        self._focus(RUNNING)
        self.marks: dict[str, Mark] = {}

    @property
    def right(self) -> bool:
        return all(mark.right for mark in self.marks.values())

    @property
    def working(self) -> str:
        """How the true count comes about."""
        count = self._count
        running, true = words.signed(count.running), words.signed(count.true, 1)
        return f"{running} over {count.decks_left:.2f} decks left is {true}."

    def check(self) -> None:
        """A bet is marked against the player's own true count, if that was a fair one."""
        count, true = self._count, self._number(TRUE)
        units = ramp_units(self._ramp, true if count.allows(true) else count.true) if self._ramp else 0
        marks = {
            RUNNING: Mark(self._number(RUNNING) == count.running, words.signed(count.running)),
            TRUE: Mark(count.allows(true), words.signed(count.true, 1)),
            BET: Mark(self._number(BET) == units, str(units)),
        }
        self.marks = {field: marks[field] for field in self._asked}

    def draw(self, table: Table, box: Box) -> None:
        step = min(190, (box.width + 10) / len(self._asked))
        for place, field in enumerate(self._asked):
            x = box.x + step * (place - (len(self._asked) - 1) / 2)
            self._draw_field(table, field, x, box.top, step - 10)
        if not self.marks:
            place = self._asked.index(self._field)
            for key, by in {"Tab": 1, "Right": 1, "Shift+Tab": -1, "Left": -1}.items():
                table.key(key, partial(self._focus, self._asked[(place + by) % len(self._asked)]))
            for key, by in {"Up": 1, "Down": -1}.items():
                table.key(key, partial(self._step, self._field, by))
            table.typing(self._type)

    def _draw_field(self, table: Table, field: str, x: float, top: float, width: float) -> None:
        y, number, side = top + 44, self._number(field), min(42, width / 4)
        focus = not self.marks and field == self._field
        shown = "−" if self._texts[field] == "-" else str(number) if field == BET else words.signed(number)
        table.text(field, x, top + 8, 16, Colour.MUTED, fit=width)
        table.area(x, y, width, 42, click=partial(self._focus, field))
        outline = Colour.ACCENT if focus else Colour.LINE
        table.panel(x, y, width - 2 * side - 8, 42, Colour.INSET, outline=outline, weight=1 + focus)
        table.text(shown, x, y, 22, bold=True, fit=width - 2 * side - 14)
        for sign, by in (("−", -1), ("+", 1)):
            step = None if self.marks else partial(self._step, field, by)
            table.button(sign, x + by * (width - side) / 2, y, step, width=side, size=22)
        if mark := self.marks.get(field):
            verdict, colour = ("Right", Colour.GOOD) if mark.right else (f"No: {mark.answer}", Colour.BAD)
            table.text(verdict, x, top + 83, 18, colour, bold=True)

    def _number(self, field: str) -> int:
        return int(self._texts[field]) if self._texts[field].strip("+-") else 0

    def _focus(self, field: str) -> None:
        self._field, self._replace = field, True

    def _step(self, field: str, by: int) -> None:
        self._texts[field] = str(max(self._number(field) + by, 1 if field == BET else -99))
        self._focus(field)

    def _type(self, character: str) -> None:
        kept = "" if self._replace or character in "+-" else self._texts[self._field]
        text = kept[:-1] if character == "\b" else kept + character
        if re.fullmatch(r"[+-]?[0-9]{0,3}", text):
            self._texts[self._field], self._replace = text, False


class CountQuiz(Sheet):
    def __init__(self, count: Count) -> None:
        self._count, self._answer = count, CountAnswer(count, (RUNNING, TRUE))

    def draw(self, table: Table) -> None:
        box, answer = open_box(self, table, "What is the count?", 440, 330), self._answer
        draw_tray(table, self._count, box.right - 60, box.top + 80, 70, 156, labelled=True)
        text = answer.working if answer.marks else tray_note(self._count)
        table.text(text, box.left, box.top + 80, 17, Colour.MUTED, anchor="w", wrap=box.width - 150)
        answer.draw(table, box.inset(top=180))
        label, do = ("Play on", self.close) if answer.marks else ("Check", answer.check)
        table.button(label, box.x, footer(box), do, "Return", width=180, primary=True)


def tray_note(count: Count) -> str:
    shoe = "1 deck" if count.decks == 1 else f"{count.decks} decks"
    return f"The tray shows how much of {shoe} has gone. Divide by the decks left, and round either way."
