"""Counting practice: cards that come at a chosen speed, and a deck counted down against the clock."""

from collections.abc import Callable
from functools import partial
from random import Random

from sidedeck import Box, Card, Colour, Store, Table, Timer
from sidedeck_blackjack.coach.drills import Countdown, CountingShoe
from sidedeck_blackjack.coach.stored import stored_numbers
from sidedeck_blackjack.rules.hand import hi_lo
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.settings import SPEEDS, practice_ramp
from sidedeck_blackjack.screen.sheets.count_quiz import BET, RUNNING, TRUE, CountAnswer, tray_note
from sidedeck_blackjack.screen.tray import draw_tray

After = Callable[[float, Callable[[], object]], Timer]

_HOW_TO_COUNT = "2 to 6 are +1. Tens and aces are −1."
_COUNTDOWN_HELP = "\n".join(
    ["Count a deck, less two cards, as fast as you can.", _HOW_TO_COUNT, "Under 30 seconds is good."]
)
_NEW_BEST = "A new personal best!"
_QUICKEST = 7  # seconds; so that a key held down and a lucky guess cannot replace a real best
_CARD, _MIDDLE = 112, 96  # the card's width, and how far down its middle is
_FIELDS, _BUTTON = 196, 322  # how far down these are


class SpeedDrill:
    """A run of cards, one at a time, and then the questions. The count goes on through the shoe."""

    def __init__(self, decks: int, preferences: Store, after: After, random: Random) -> None:
        self._preferences, self._after = preferences, after
        self.shoe = CountingShoe(decks, random)
        self.marks: list[bool] = []
        self._answer: CountAnswer | None = None
        self._timer: Timer | None = None
        self._count_before = 0

    def pause(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def draw(self, table: Table, box: Box) -> None:
        shoe, answer = self.shoe, self._answer
        tray_x, middle = box.x + min(250, box.width / 2 - 36), box.top + _MIDDLE
        draw_tray(table, shoe.count, tray_x, middle, 64, 160, labelled=True)
        left = box.x - min(290, box.width / 2)
        beside = Box(left, box.top + 16, tray_x - 70 - left, 160)
        if answer is None:
            showing = shoe.run[-1] if self._timer else None
            _draw_card(table, showing, len(shoe.run), box.x, middle)
            if self._timer:
                text, label, do = _HOW_TO_COUNT, "Pause", self.pause
            else:
                count_on = f"Count on from {words.signed(self._count_before)}."
                text = "A fresh shoe: start from 0." if shoe.fresh else count_on
                label, do = "Go on" if shoe.run else "Start", self._start
            table.text(text, box.x, box.top + _FIELDS + 10, 17, Colour.MUTED)
            self._draw_speed(table, box.x, box.top + _FIELDS + 62)
        else:
            answer.draw(table, box.inset(top=_FIELDS))
            if answer.marks:
                _draw_run(table, shoe.run, beside)
                table.text(answer.working, beside.x, beside.bottom - 6, 16, Colour.MUTED, fit=beside.width)
            else:
                note = tray_note(shoe.count)
                table.text(note, left, middle, 17, Colour.MUTED, anchor="w", wrap=beside.width)
            label, do = ("Next", self._next) if answer.marks else ("Check", partial(self._check, answer))
        table.button(label, box.x, box.top + _BUTTON, do, "Return", width=180, primary=True)

    def _draw_speed(self, table: Table, x: float, y: float) -> None:
        place = SPEEDS.index(self._preferences["speed"])
        table.text(f"{SPEEDS[place]} cards a minute", x, y, 17, bold=True, fit=170)
        for label, key, by in (("Slower", "Down", -1), ("Faster", "Up", 1)):
            possible = 0 <= place + by < len(SPEEDS)
            do = partial(self._preferences.update, {"speed": SPEEDS[place + by]}) if possible else None
            table.button(label, x + 150 * by, y, do, key, width=112, height=36, size=16)

    def _start(self) -> None:
        """After a pause, the card that was showing is shown again."""
        if not self.shoe.run:
            self.shoe.deal()
        self._timer = self._after(60 / self._preferences["speed"], self._turn)

    def _turn(self) -> None:
        self._timer = None
        if self.shoe.run_over:
            ramp = practice_ramp(self._preferences)
            self._answer = CountAnswer(self.shoe.count, (RUNNING, TRUE, BET), self._count_before, ramp)
        else:
            self.shoe.deal()
            self._start()

    def _check(self, answer: CountAnswer) -> None:
        answer.check()
        self.marks.append(answer.right)

    def _next(self) -> None:
        self.shoe.begin_run()
        self._answer, self._count_before = None, self.shoe.count.running
        if not self.shoe.fresh:  # after a shuffle, the player must first read that the count is 0
            self._start()


class CountdownDrill:
    """The player turns the cards. Only a right count can set a personal best."""

    def __init__(self, preferences: Store, random: Random) -> None:
        self._preferences, self._random = preferences, random
        self.marks: list[bool] = []
        self._again()

    def pause(self) -> None:
        self.countdown.pause()

    @property
    def _best(self) -> float | None:
        return stored_numbers(self._preferences, "countdown").get("best")

    def draw(self, table: Table, box: Box) -> None:
        countdown, answer, middle = self.countdown, self._answer, box.top + _MIDDLE
        if self._best and not countdown.running:
            table.text("Your best", box.right - 54, middle - 44, 16, Colour.MUTED)
            table.text(f"{self._best:.1f} s", box.right - 54, middle - 16, 24, bold=True, fit=108)
            forget = partial(self._preferences.update, {"countdown": {}})
            table.button("Forget", box.right - 54, middle + 26, forget, width=96, height=32, size=15)
        if not countdown.over:
            self._draw_turning(table, box)
            return
        table.text("Time", box.left + 54, middle - 44, 16, Colour.MUTED)
        table.text(f"{countdown.seconds:.1f} s", box.left + 54, middle - 16, 24, bold=True, fit=108)
        for place, card in enumerate(countdown.held_back):
            table.card(card if answer.marks else None, box.x + 44 * (place - 0.5), middle - 14, 90)
        colour = Colour.GOOD if self._note == _NEW_BEST else Colour.MUTED
        table.text(self._note, box.x, middle + 70, 17, colour)
        answer.draw(table, box.inset(top=_FIELDS))
        label, do = ("Again", self._again) if answer.marks else ("Check", self._check)
        table.button(label, box.x, box.top + _BUTTON, do, "Return", width=180, primary=True)

    def _draw_turning(self, table: Table, box: Box) -> None:
        countdown, middle = self.countdown, box.top + _MIDDLE
        table.area(box.x, middle, 160, 170, click=countdown.turn)
        showing = countdown.cards[countdown.turned - 1] if countdown.running else None
        _draw_card(table, showing, countdown.turned, box.x, middle)
        if countdown.running:
            text, label = f"Card {countdown.turned} of {len(countdown.cards)}", "Next card"
        elif countdown.turned:
            text, label = "The clock is stopped.", "Go on"
        else:
            text, label = _COUNTDOWN_HELP, "Start"
        table.text(text, box.x, box.top + _BUTTON - 42, 17, Colour.MUTED, anchor="n", wrap=box.width)
        # Check has another place and another key, so one press too many does not answer the question.
        table.button(label, box.x, box.top + _FIELDS + 36, countdown.turn, "space", width=180, primary=True)
        if not countdown.running:
            table.key("Return", countdown.turn)

    def _check(self) -> None:
        self._answer.check()
        self.marks.append(self._answer.right)
        seconds = round(self.countdown.seconds, 2)
        if seconds < _QUICKEST:
            self._note = "Too quick to have been counted"
        elif self._answer.right and (self._best is None or seconds < self._best):
            self._note = _NEW_BEST
            self._preferences["countdown"] = {"best": seconds}

    def _again(self) -> None:
        self.countdown = Countdown(self._random)
        self._answer = CountAnswer(self.countdown.count, (RUNNING,))
        self._note = "Held back"


def _draw_card(table: Table, card: Card | None, number: int, x: float, y: float) -> None:
    """Each card lands a little to one side of the last, so that two alike are seen to be two."""
    table.card(card, x + (6 if number % 2 else -6) * bool(card), y, _CARD)


def _draw_run(table: Table, cards: list[Card], box: Box) -> None:
    """The cards that were counted, each above what it added."""
    lines = [cards] if len(cards) <= box.width / 24 else [cards[: len(cards) // 2], cards[len(cards) // 2 :]]
    width = 64 if len(lines) == 1 else 36
    for line, row in enumerate(lines):
        step = min(width + 4, (box.width - width) / (len(row) - 1))
        y = box.top + (52 if len(lines) == 1 else 14 + 72 * line)
        for place, card in enumerate(row):
            x = box.left + width / 2 + step * place
            table.card(card, x, y, width)
            below = x - width / 2 + min(step, width) / 2, y + 0.7 * width + 11
            table.text(words.signed(hi_lo(card)), *below, 15, Colour.ACCENT, bold=True)
