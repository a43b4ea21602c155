"""Flash cards: a hand and an upcard, to be played by the chart or by its index."""

from collections.abc import Sequence
from functools import partial
from random import Random

from sidedeck import Box, Colour, Table
from sidedeck_blackjack.coach.chart import Column, Row, best_of
from sidedeck_blackjack.coach.decision import best, pip_name
from sidedeck_blackjack.coach.drills import Question, WeakHands, index_question
from sidedeck_blackjack.rules import House
from sidedeck_blackjack.rules.hand import PIPS, total
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.analyses import Analyses
from sidedeck_blackjack.screen.controls import table_actions
from sidedeck_blackjack.screen.corrections import index_rule, instruction
from sidedeck_blackjack.screen.sheets.parts import BUTTON, draw_waiting


class HandDrill:
    """A right answer brings the next hand at once. With no `rows`, it drills the index plays."""

    def __init__(
        self, house: House, analyses: Analyses, weak_hands: WeakHands, rows: Sequence[Row], random: Random
    ) -> None:
        self._house, self._analyses, self._weak_hands = house, analyses, weak_hands
        self._rows, self._random = rows, random
        self._question: Question | None = None
        self.marks: list[bool] = []
        self._verdict, self._missed = "", False

    def pause(self) -> None:
        """Nothing here runs against the clock."""

    @property
    def question(self) -> Question:
        """The first is chosen only when it is needed, since the index plays must be known by then."""
        self._question = self._question or self._ask()
        return self._question

    @property
    def better(self) -> str:
        """The right answer to the question."""
        question = self.question
        if (play := question.index_play) is None:
            return best(self._column[question.row])
        if question.true_count >= play.threshold:
            return play.action
        return play.otherwise or best_of(self._column[question.row], ("hit", "stand"))

    @property
    def _column(self) -> Column:
        return self._analyses.charts[self._house][PIPS[self.question.upcard]]

    def draw(self, table: Table, box: Box) -> None:
        if self._house not in (self._analyses.charts if self._rows else self._analyses.index_plays):
            draw_waiting(table, box, "the chart" if self._rows else "the index plays")
            return
        question, play, wide = self.question, self.question.index_play, box.width > 600
        table.text(f"You: {total(question.cards)}", box.x - 90, box.top + 16, 17, bold=True)
        table.text("Dealer", box.x + 110, box.top + 16, 17, bold=True)
        for card, across in zip((*question.cards, question.upcard), (-116, -64, 110), strict=True):
            tag, (x, y) = ("drill", len(self.marks) - self._missed, across), (box.x + across, box.top + 108)
            table.card(card, x, y, 104, tag=tag, origin=(x + 30, y))
        ask = "What does the chart say?"
        if play:
            ask = f"The true count is {words.signed(question.true_count)}."
        table.text(ask, box.x, box.top + 204, 19, bold=True)
        colour = Colour.BAD if self._missed else Colour.GOOD
        table.text(self._verdict, box.x, box.top + 242, 17, colour, wrap=box.width)

        actions = self._choices()
        rows = [actions] if wide or len(actions) < 4 else [actions[:2], actions[2:]]
        for line, row in enumerate(rows):
            step, y = min(146, (box.width + 8) / len(row)), box.top + 294 + (BUTTON + 6) * line
            for place, action in enumerate(row):
                self._draw_button(table, action, box.x + step * (place - (len(row) - 1) / 2), y, step - 8)
        if self._missed:
            table.key("Return", self._next)

    def _choices(self) -> list[str]:
        if play := self.question.index_play:
            choices = (play.action, play.otherwise) if play.otherwise else (play.action, "hit", "stand")
            return [action for action in words.KEYS if action in choices]
        return table_actions(self._house)

    def _draw_button(self, table: Table, action: str, x: float, y: float, width: float) -> None:
        """After a miss, only the right answer can be pressed, and that brings the next hand."""
        allowed = self.question.index_play or action in self._column[self.question.row]
        shown = self._missed and action == self.better
        do = self._next if shown else partial(self._answer, action) if allowed and not self._missed else None
        table.button(action.capitalize(), x, y, do, words.KEYS[action], width=width, primary=shown)

    def _answer(self, action: str) -> None:
        question, better = self.question, self.better
        self.marks.append(action == better)
        held = question.row if question.row.kind == "pair" else total(question.cards)
        hand = f"{held} against {pip_name(PIPS[question.upcard])}"
        if play := question.index_play:
            rule, cost = index_rule(play, hand), ""
        else:
            values = self._column[question.row]
            rule = instruction(better, hand)
            cost = f"\nTo {action} costs {values[better] - values[action]:.1%} of the bet."
            self._weak_hands.mark(*question.cell, right=action == better)
        if action == better:
            self._next()
            self._verdict = f"Right: {rule}."
        else:
            self._verdict, self._missed = f"No: {rule}.{cost}", True

    def _next(self) -> None:
        self._question, self._verdict, self._missed = self._ask(), "", False

    def _ask(self) -> Question:
        if self._rows:
            return self._weak_hands.ask(self._rows, self._random, self._question)
        return index_question(self._analyses.index_plays[self._house], self._random, self._question)
