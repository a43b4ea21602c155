"""The screen: what is drawn in each phase, and what follows each move."""

from functools import partial
from typing import Any

from sidedeck import Colour, Item, Problem, Result, Screen, Table
from sidedeck_blackjack.coach.decision import best
from sidedeck_blackjack.coach.drills import Count
from sidedeck_blackjack.rules import Outcome, View
from sidedeck_blackjack.rules.house import OPTIONS
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen import controls, felt, hands, words
from sidedeck_blackjack.screen.bars import draw_odds
from sidedeck_blackjack.screen.coaching import SETTINGS, Coach
from sidedeck_blackjack.screen.layout import MIDDLE, Layout
from sidedeck_blackjack.screen.sheets.chart import Chart
from sidedeck_blackjack.screen.sheets.counting import CountQuiz
from sidedeck_blackjack.screen.sheets.drills import Drills
from sidedeck_blackjack.screen.sheets.statistics import Statistics
from sidedeck_blackjack.screen.sheets.tables import Tables
from sidedeck_blackjack.screen.timing import Timing
from sidedeck_blackjack.screen.wager import Wager

_AFTER_THE_FRAME = 0.03  # seconds; for work that the player should not wait on
_ROUNDS_TO_A_QUIZ = 3


class BlackjackScreen(Screen[View]):
    help = words.HELP
    offers = (*SETTINGS, *OPTIONS)  # the rules' options hold the player's custom table

    def opened(self) -> None:
        self.coach = Coach(self.notes, self.preferences, lambda: self.view, self.think, self.remark)
        self.wager = Wager(self.view)
        self.timing = Timing(self.view, self.view)
        self._asked = False
        self._quizzed = self.view.round.number
        if self.view.actions:
            self.after(_AFTER_THE_FRAME, self.coach.request_advice)

    def draw(self, table: Table) -> None:
        view, layout = self.view, Layout.of(table)
        felt.draw_legend(table, layout, view.house)
        felt.draw_terms(table, layout, view.house, self.menu())
        controls.draw_dock(table, layout)
        with table.later(self.timing.end):
            felt.draw_shoe(table, layout, view, self._count if self.preferences["count"] == "shown" else None)
        with table.later(0 if view.actions else self.timing.end):
            controls.draw_sum(table, layout.left, layout.dock, "Bankroll", view.bankroll, "w")
        table.area(*layout.bankroll, 140, 64, click=self.show_statistics, tip="Statistics (F4)")
        self._draw_controls(table, layout)
        if view.round.hands and not self.wager.touched:
            self._draw_round(table, layout)
        else:
            felt.draw_message(table, layout, "Place your bet", words.invitation(view, self.wager.amount))
            hands.draw_wager(table, layout, self.wager.amount, view.round.number + 1)

    def _draw_controls(self, table: Table, layout: Layout) -> None:
        view = self.view
        for action, key in words.KEYS.items():  # with or without a button, so that the rules can say why not
            table.key(key, partial(self.play, action))
        if view.actions:
            controls.draw_actions(table, layout, view, self.play, self._best)
            too_soon = partial(self.play, f"bet {dollars(view.round.bet)}")
            table.key("space", too_soon)
            table.key("Return", partial(self.play, self._best) if self._asked and self._best else too_soon)
        elif view.broke:
            with table.later(self.timing.end):
                controls.draw_broke(table, layout, view, self.new_game)
        else:
            controls.draw_betting(table, layout, view, self.wager, self._add_chip, self._deal)

    def _draw_round(self, table: Table, layout: Layout) -> None:
        view = self.view
        headline, detail = words.message(view)
        if self._asked:
            detail = "Enter takes the hint."
        elif self.timing.shuffled and not detail:
            detail = "The cards have been shuffled."
        wait = 0 if self._asked else self.timing.end
        with table.later(wait):
            colour = Colour.TEXT if view.actions else hands.gain_colour(view.round.won)
            felt.draw_message(table, layout, headline, detail, colour)
        hands.draw_dealer(table, layout, view.round, self.timing)
        hands.draw_hands(table, layout, view.round, self.timing)
        if view.actions and self._shows_odds:
            with table.later(wait):
                draw_odds(table, layout, view, self.coach.advice)

    def draw_remark(self, table: Table, text: str) -> None:
        """A remark covers the words printed on the felt, so that it hides no card."""
        layout = Layout.of(table)
        table.bubble(text, layout.x, layout.legend, wrap=MIDDLE - 28, size=16, width=MIDDLE, height=52)

    @property
    def _shows_odds(self) -> bool:
        return self._asked or self.preferences["odds"]

    @property
    def _best(self) -> str | None:
        return best(advice) if self._shows_odds and (advice := self.coach.advice) else None

    @property
    def _count(self) -> Count:
        return Count(self.view.running_count, sum(self.view.unseen))

    def _add_chip(self, amount: int) -> None:
        self.wager.add(amount)
        self.sound("chip")

    def _deal(self) -> None:
        view = self.view
        due = view.round.number >= self._quizzed + _ROUNDS_TO_A_QUIZ and not view.shuffle_due
        if due and self.preferences["count"] == "quiz":
            self._quizzed = view.round.number
            self.show(CountQuiz(self._count))
        else:
            self.play(f"bet {dollars(self.wager.amount)}")

    def moved(self, move: str, seat: int, before: View) -> None:
        view = self.view
        if before.actions and self._shows_odds:
            self.assist()
        self.wager, self.timing, self._asked = Wager(view), Timing(before, view), False
        self.coach.cancel_requests()
        if before.actions:
            self.coach.grade(before, move)
        if self.timing.shuffled:
            self.sound("shuffle")
        for delay in self.timing.cards.values():
            self.sound("deal", delay)
        if view.actions:
            self.after(_AFTER_THE_FRAME, self.coach.request_advice)
        else:
            self._round_ended(view)

    def _round_ended(self, view: View) -> None:
        won = view.round.won
        self.coach.ledger.add_round(view)
        self.record("won" if won > 0 else "lost" if won < 0 else "drawn", f"{view.house.name} rounds")
        if view.round.hand.outcome in (Outcome.BLACKJACK, Outcome.EVEN_MONEY):
            self.sound("charge", self.timing.end)
        elif won:
            self.sound("win" if won > 0 else "lose", self.timing.end)

    def finished(self, result: Result) -> None:
        """Rounds are counted as they end, so going broke adds nothing."""

    def ask_hint(self) -> None:
        if not self.view.actions:
            raise Problem("Deal first: a hint is for a hand in play.")
        self._asked = True
        self.coach.request_advice()

    def menu(self) -> list[Item]:
        return [
            Item("Tables", self.new_game, "t"),
            Item("Coach", lambda: self.form("Coach", SETTINGS, self._set_coach, self.preferences), "o"),
            Item("Chart", lambda: self.show(Chart(self.view.house, self.coach)), "c"),
            Item("Drills", lambda: self.show(Drills(self.view.house, self.coach)), "l"),
        ]

    def _set_coach(self, values: dict[str, Any]) -> None:
        self.preferences.update(values)
        self.coach.request_advice()

    def new_game(self) -> None:
        self.show(Tables(self.view, self.preferences, self.coach, self.form, self.start))

    def show_statistics(self) -> None:
        self.show(Statistics(self.view, self.coach, super().show_statistics))
