"""Practice, with no money at stake."""

from functools import partial
from random import Random

from sidedeck import Colour, Sheet, Table
from sidedeck_blackjack.coach.chart import ROWS, Row
from sidedeck_blackjack.coach.decision import Values, best, pip_name
from sidedeck_blackjack.coach.drills import CountingShoe
from sidedeck_blackjack.rules import House
from sidedeck_blackjack.rules.hand import PIPS, hi_lo, total
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.coaching import Coach
from sidedeck_blackjack.screen.controls import table_actions
from sidedeck_blackjack.screen.sheets.counting import CountAnswer

_WIDTH, _HEIGHT = 720, 476
_HANDS = {
    "Hard": ROWS["hard"],
    "Soft": ROWS["soft"],
    "Pairs": ROWS["pair"],
    "Mixed": [row for rows in ROWS.values() for row in rows],
}
_KEYS = {"Hard": "a", "Soft": "o", "Pairs": "i", "Mixed": "m", "Counting": "c"}


class HandDrill:
    """A hand and an upcard, to be played by the chart. A right answer brings the next at once."""

    def __init__(self, house: House, coach: Coach, rows: list[Row], random: Random) -> None:
        self._house, self._coach, self._rows, self._random = house, coach, rows, random
        self.question = coach.weak_hands.ask(rows, random)
        self.marks: list[bool] = []
        self._verdict, self._missed = "", False

    def draw(self, table: Table, x: float, top: float) -> None:
        if (analysis := self._coach.analysis) is None:
            table.text("Working out the chart…", x, top + 110, 19, Colour.MUTED)
            return
        question, values = self.question, analysis.chart[self.question.cell]
        table.text(f"You: {total(question.cards)}", x - 110, top + 24, 17, bold=True)
        table.text("Dealer", x + 140, top + 24, 17, bold=True)
        for card, at in zip((*question.cards, question.upcard), (-136, -84, 140), strict=True):
            tag = ("drill", len(self.marks) - self._missed, at)
            table.card(card, x + at, top + 122, 110, tag=tag, origin=(x + at + 30, top + 122))
        colour = Colour.BAD if self._missed else Colour.GOOD if self._verdict else Colour.MUTED
        table.text(
            self._verdict or "What does the chart say?", x, top + 256, 19, colour, bold=True, fit=_WIDTH
        )
        actions = table_actions(self._house)
        for place, action in enumerate(actions):
            answer = partial(self._answer, values, action) if action in values and not self._missed else None
            middle = x + 142 * (place - (len(actions) - 1) / 2)
            shown = self._missed and action == best(values)
            label, key = action.capitalize(), words.KEYS[action]
            do = self._next if shown else answer
            table.button(label, middle, top + 314, do, key, width=134, height=48, primary=shown)
        if self._missed:
            table.button("Next", x, top + 391, self._next, "Return", width=180)

    def _answer(self, values: Values, action: str) -> None:
        question, better = self.question, best(values)
        self.marks.append(action == better)
        self._coach.weak_hands.mark(*question.cell, right=action == better)
        held = question.row if question.row.kind == "pair" else total(question.cards)
        rule = f"{better} on {held} against {pip_name(PIPS[question.upcard])}"
        if action == better:
            self._next()
            self._verdict = f"Right: {rule}. And this one?"
        else:
            self._verdict = f"No: {rule}. To {action} costs {values[better] - values[action]:.1%} of the bet."
            self._missed = True

    def _next(self) -> None:
        self.question = self._coach.weak_hands.ask(self._rows, self._random, self.question)
        self._verdict, self._missed = "", False


class CountDrill:
    """Cards come a few at a time, and the count runs on through the shoe."""

    def __init__(self, house: House, random: Random) -> None:
        self.shoe = CountingShoe(house.decks, random)
        self._answer = CountAnswer(self.shoe.count)
        self._marks: list[bool] = []

    @property
    def marks(self) -> list[bool]:
        return self._marks if self._answer.right is None else [*self._marks, self._answer.right]

    def draw(self, table: Table, x: float, top: float) -> None:
        start = "A fresh shoe: start from 0." if self.shoe.fresh else "Count on."
        table.text(f"{start}  2 to 6 are +1; tens and aces are −1.", x, top + 20, 17, Colour.MUTED)
        for place, card in enumerate(self.shoe.dealt):
            at = x + 108 * (place - (len(self.shoe.dealt) - 1) / 2)
            tag = ("count", len(self._marks), place)
            with table.later(0.06 * place):
                table.card(card, at, top + 112, 94, tag=tag, origin=(at + 30, top + 112))
            if self._answer.right is not None:
                table.text(words.signed(hi_lo(card)), at, top + 198, 19, Colour.ACCENT, bold=True)
        self._answer.draw(table, x, top + 227, self._next, "Next")

    def _next(self) -> None:
        self._marks, running = self.marks, self.shoe.count.running
        self.shoe.deal()
        self._answer = CountAnswer(self.shoe.count, 0 if self.shoe.fresh else running)


class Drills(Sheet):
    def __init__(self, house: House, coach: Coach) -> None:
        random = Random()
        self.drills: dict[str, HandDrill | CountDrill] = {
            name: HandDrill(house, coach, rows, random) for name, rows in _HANDS.items()
        }
        self.drills["Counting"] = CountDrill(house, random)
        self.chosen = "Hard"
        coach.request_chart()

    def draw(self, table: Table) -> None:
        left, top = self.frame(table, "Drills", _WIDTH, _HEIGHT)
        step = (_WIDTH + 8) / len(self.drills)
        tab = partial(table.button, width=step - 8, height=38, size=16)
        for place, name in enumerate(self.drills):
            x, choose = left - 4 + step * (place + 0.5), partial(setattr, self, "chosen", name)
            tab(name, x, top + 19, choose, _KEYS[name], primary=name == self.chosen)
        drill, y = self.drills[self.chosen], top + _HEIGHT - 21
        drill.draw(table, left + _WIDTH / 2, top + 64)
        if drill.marks:
            table.text(
                f"{sum(drill.marks)} of {len(drill.marks)} right", left, y, 17, Colour.MUTED, anchor="w"
            )
        table.button("Close", left + _WIDTH - 60, y, self.cancel, "Escape", width=120)
