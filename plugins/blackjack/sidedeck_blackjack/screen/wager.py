"""The bet that the player is making up."""

import re
from contextlib import suppress

from sidedeck import MalformedMove, Problem
from sidedeck_blackjack.rules import View
from sidedeck_blackjack.rules.game import bet_refusal
from sidedeck_blackjack.rules.money import cents, dollars

_STEPS = [100 * step * 10**zeros for zeros in range(6) for step in (1, 2, 5)] + [1500, 2500, 7500, 25_000]
_TYPED = re.compile(r"[0-9]{0,6}(\.[0-9]{0,2})?")

_FIRST_BET = 1000  # cents


class Wager:
    """It starts as the last bet. The first chip or digit replaces that, and later ones add to it."""

    text: str  # the dollars, as typed
    touched: bool  # whether the player has changed it

    def __init__(self, view: View) -> None:
        self._view = view
        self._least = 100 * view.house.min_bet
        self._most = min(100 * view.house.max_bet, view.bankroll)
        self._set(min(view.round.bet or max(self._least, _FIRST_BET), self._most))
        self.touched = False

    @property
    def amount(self) -> int:
        with suppress(MalformedMove):
            return cents(self.text)
        return 0

    def add(self, chip: int) -> None:
        amount = self.amount * self.touched + chip
        if amount > self._most:
            raise Problem(bet_refusal(self._view.house, self._view.bankroll, self._view.round, amount))
        self._set(amount)

    def affords(self, chip: int) -> bool:
        return self.amount * self.touched + chip <= self._most

    def type(self, character: str) -> None:
        if character == "\b":
            self.text, self.touched = self.text[:-1], True
        elif _TYPED.fullmatch(text := self.text * self.touched + character):
            self.text, self.touched = text, True

    def step(self, up: bool) -> None:
        """Go up or down to the next round figure within the limits."""
        allowed = [self._least, self._most, *(step for step in _STEPS if self._least < step < self._most)]
        if up:
            self._set(min((step for step in allowed if step > self.amount), default=self._most))
        else:
            self._set(max((step for step in allowed if step < self.amount), default=self._least))

    def clear(self) -> None:
        self.text, self.touched = "", True

    def _set(self, amount: int) -> None:
        self.text, self.touched = dollars(amount).removeprefix("$").replace(",", ""), True
