"""The screen: what is drawn in each phase, and what follows each move.

The sheets are imported when they are first shown, so that the table appears sooner.
"""

from collections.abc import Callable
from functools import partial

from sidedeck import Colour, Item, Problem, Result, Screen, Table
from sidedeck_blackjack.coach.counting import Count
from sidedeck_blackjack.coach.grading import Advice
from sidedeck_blackjack.rules import House, Outcome, View
from sidedeck_blackjack.rules.house import OPTIONS
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen import controls, felt, hands, words
from sidedeck_blackjack.screen.analyses import Analyses
from sidedeck_blackjack.screen.bars import draw_odds, hint_words
from sidedeck_blackjack.screen.coaching import Coach
from sidedeck_blackjack.screen.layout import SMALLEST, Layout, lay_out
from sidedeck_blackjack.screen.settings import DRILL_SPEED, SETTINGS
from sidedeck_blackjack.screen.timing import Timing
from sidedeck_blackjack.screen.wager import Wager

_AFTER_THE_FRAME = 0.03  # seconds; for work that the player should not wait on
_ROUNDS_TO_A_QUIZ = 3
_BUTTONS = 4  # how many of the menu's items are also on the felt


class BlackjackScreen(Screen[View]):
    help = words.HELP
    offers = (*SETTINGS, DRILL_SPEED, *OPTIONS)  # the rules' options hold the player's custom table
    smallest = SMALLEST

    def opened(self) -> None:
        self._soon = partial(self.after, _AFTER_THE_FRAME)
        self.coach = Coach(
            self.notes,
            self.preferences,
            think=self.think,
            remark=self.remark,
            soon=self._soon,
            totals=self.totals,
            add_to_totals=self.add_to_totals,
        )
        self.analyses = Analyses(self.preferences, self.think)
        self.wager = Wager(self.view)
        self.timing = Timing(self.view, self.view)
        self._hint_asked = False
        self._last_quiz_round = self.view.round.number
        self._pause_drills: Callable[[], object] = lambda: None
        self.coach.resume(self.view)
        if self.view.actions:
            self._soon(self._request_advice)

    # Drawing

    def draw(self, table: Table) -> None:
        view, layout = self.view, lay_out(table)
        felt.draw_legend(table, layout, view.house)
        felt.draw_terms(table, layout, view.house, self.menu()[:_BUTTONS])
        controls.draw_dock(table, layout)
        with table.later(self.timing.end):
            felt.draw_shoe(table, layout, view, self.preferences["count"] == "shown")
        with table.later(0 if view.actions else self.timing.end):
            controls.draw_bankroll(table, layout, view.bankroll)
        height = 36 if layout.narrow else 64
        table.area(*layout.bankroll, 140, height, click=self.show_statistics, tip="Statistics (F4)")
        self._draw_controls(table, layout)
        if view.round.hands and not self.wager.touched:
            self._draw_round(table, layout)
        else:
            invitation = words.invitation(view, self.wager.amount)
            felt.draw_message(table, layout, "Place your bet", invitation, Colour.TEXT)
            hands.draw_wager(table, layout, self.wager.amount, view.round.number + 1)

    def _draw_controls(self, table: Table, layout: Layout) -> None:
        view, advice = self.view, self._shown_advice
        for action, key in words.KEYS.items():  # even with no button, so that the rules can say why not
            table.key(key, partial(self.play, action))
        if view.actions:
            hint = advice.action(self.coach.standard) if advice else None
            controls.draw_actions(table, layout, view, self.play, hint, advice.values if advice else {})
            too_soon = partial(self.play, f"bet {dollars(view.round.bet)}")
            table.key("space", too_soon)
            table.key("Return", partial(self.play, hint) if self._hint_asked and hint else too_soon)
        elif view.below_minimum:
            with table.later(self.timing.end):
                controls.draw_no_bet(table, layout, view, self._change_table, self.new_game)
        else:
            controls.draw_betting(table, layout, view, self.wager, self._add_chip, self._deal)

    def _draw_round(self, table: Table, layout: Layout) -> None:
        view, advice = self.view, self._shown_advice
        headline, detail = words.message(view)
        if self._hint_asked:
            detail = "Enter takes the hint."
        elif self.timing.shuffled and not detail:
            detail = "The cards have been shuffled."
        if layout.narrow and advice and not advice.decision.insuring:
            headline, note = hint_words(view, advice, self.coach.standard)
            detail = note or detail
        wait = 0 if self._hint_asked else self.timing.end
        with table.later(wait):
            colour = Colour.TEXT if view.actions else hands.gain_colour(view.round.won)
            felt.draw_message(table, layout, headline, detail, colour)
        hands.draw_dealer(table, layout, view, self.timing)
        hands.draw_hands(table, layout, view.round, self.timing)
        if view.actions and self._shows_odds and not layout.narrow:
            with table.later(wait):
                draw_odds(table, layout, view, advice, self.coach.standard)

    def draw_remark(self, table: Table, text: str) -> None:
        felt.draw_remark(table, lay_out(table), text)

    @property
    def _shows_odds(self) -> bool:
        return self._hint_asked or self.preferences["odds"]

    @property
    def _shown_advice(self) -> Advice | None:
        return self.coach.advice(self.view) if self._shows_odds else None

    # Playing

    def _add_chip(self, amount: int) -> None:
        self.wager.add(amount)
        self.sound("chip")

    def _deal(self) -> None:
        view = self.view
        due = view.round.number >= self._last_quiz_round + _ROUNDS_TO_A_QUIZ and not view.shuffle_due
        if due and self.preferences["count"] == "quiz":
            from sidedeck_blackjack.screen.sheets.count_quiz import CountQuiz

            self._last_quiz_round = view.round.number
            self.show(CountQuiz(Count.of(view)))
        else:
            self.play(f"bet {dollars(self.wager.amount)}")

    def moved(self, move: str, seat: int, before: View) -> None:
        view, helped = self.view, bool(before.actions) and self._shows_odds
        if helped:
            self.assist()
        self.wager, self.timing, self._hint_asked = Wager(view), Timing(before, view), False
        self.analyses.cancel()
        if not view.round.hands:  # the player has changed table
            return
        self.coach.moved(before, move.strip().lower(), view, helped)
        if self.timing.shuffled:
            self.sound("shuffle")
        for delay in self.timing.cards.values():
            self.sound("deal", delay)
        if view.actions:
            self._soon(self._request_advice)
        else:
            self._round_ended(view)

    def _round_ended(self, view: View) -> None:
        won = view.round.won
        self.record("won" if won > 0 else "lost" if won < 0 else "drawn", f"{view.house.name} rounds")
        if view.round.hand.outcome in (Outcome.BLACKJACK, Outcome.EVEN_MONEY):
            self.sound("charge", self.timing.end)
        elif won:
            self.sound("win" if won > 0 else "lose", self.timing.end)

    def finished(self, result: Result) -> None:
        """Rounds are counted as they end, so going broke adds nothing."""

    def hidden(self) -> None:
        self._pause_drills()

    def ask_hint(self) -> None:
        if not self.view.actions:
            raise Problem("Deal first: a hint is for a hand in play.")
        self._hint_asked = True
        self.analyses.cancel()
        self._request_advice()

    def _request_advice(self) -> None:
        self.coach.request_advice(self.view)

    # Sheets

    def menu(self) -> list[Item]:
        return [
            Item("Tables", self._change_table, "t"),
            Item("Coach", self._show_coach_settings, "o"),
            Item("Chart", self._show_chart, "c"),
            Item("Drills", self._show_drills, "l"),
            Item("History", self._show_history, "i"),
        ]

    def new_game(self) -> None:
        self._choose_table(lambda house: self.start(house._asdict()), new_game=True)

    def _change_table(self) -> None:
        if self.view.broke:
            self.new_game()
        else:
            self._choose_table(self._walk_to, new_game=False)

    def _walk_to(self, house: House) -> None:
        if house != self.view.house:
            self.play(f"table {house.code}")

    def _choose_table(self, then: Callable[[House], object], new_game: bool) -> None:
        from sidedeck_blackjack.screen.sheets.tables import Tables

        self.show(Tables(self.view, self.preferences, self.analyses, self.form, then, new_game))

    def _show_coach_settings(self) -> None:
        self.form("Coach", SETTINGS, self.preferences.update, self.preferences)

    def _show_chart(self) -> None:
        from sidedeck_blackjack.screen.sheets.chart import Chart

        self.show(Chart(self.view, self.analyses, self._show_index_plays))

    def _show_index_plays(self) -> None:
        from sidedeck_blackjack.screen.sheets.index_plays import IndexPlays

        self.show(IndexPlays(self.view.house, self.analyses, self.preferences))

    def _show_drills(self) -> None:
        from sidedeck_blackjack.screen.sheets.drills import Drills

        drills = Drills(self.view.house, self.analyses, self.preferences, self.after)
        self._pause_drills = drills.pause
        self.show(drills)

    def _show_history(self) -> None:
        from sidedeck_blackjack.screen.sheets.history import HistorySheet

        self.show(HistorySheet(self.coach.history, self.view.round.number))

    def show_statistics(self) -> None:
        from sidedeck_blackjack.screen.sheets.statistics import Statistics

        ledger, lifetime, show_tally = self.coach.ledger, self.coach.lifetime, super().show_statistics
        self.show(Statistics(self.view, ledger, lifetime, self.analyses, self._show_history, show_tally))
