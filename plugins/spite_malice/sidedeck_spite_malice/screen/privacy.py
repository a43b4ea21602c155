"""Keeping two people at one screen from seeing each other's hand.

A hand lies face down until its owner turns it over, and they may guard it with a secret code too.
A code stays with its seat for the whole game, even while the computer plays there.
"""

import os
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from sidedeck import Card, Notes, Option, Problem
from sidedeck_spite_malice.rules import HAND, View
from sidedeck_spite_malice.screen.seats import Seats

_CODE = Option("code", "Secret code", "", secret=True)
_AGAIN = Option("again", "The same again", "", secret=True)


def _normalised(code: str) -> str:
    return code.strip().casefold()


def _digest(code: str, salt: str) -> str:
    from hashlib import pbkdf2_hmac  # it loads OpenSSL, which most games never need

    digest = pbkdf2_hmac("sha256", _normalised(code).encode(), ascii(salt).encode(), 50_000)
    return f"{salt}:{digest.hex()}"


class Privacy:
    """Decides which cards of a hand may be shown. The codes' hashes are kept in the match's `notes`."""

    def __init__(self, seats: Seats, notes: Notes, form: Callable[..., object]) -> None:
        self._seats, self._notes, self._form = seats, notes, form
        self._unlocked: int | None = None  # the seat whose code was last given
        self.face_up: set[str] = set()  # the places of the hand that its owner has turned over

    def has_code(self, seat: int) -> bool:
        return f"code{seat + 1}" in self._notes

    def is_locked(self, seat: int) -> bool:
        return seat != self._unlocked and (self.has_code(seat) or self._seats.use_codes)

    def visible_hand(self, view: View) -> list[Card | None]:
        """The view's hand, with None for each card that must stay face down."""
        shown = () if self.is_locked(view.seat) else self.face_up if self._seats.two_people else HAND
        return [card if place in shown else None for place, card in zip(HAND, view.hand, strict=True)]

    def turn_all_over(self, view: View) -> None:
        self.face_up.update(view.available)

    def lock(self) -> None:
        self._unlocked = None
        self.face_up.clear()

    def lock_if_shared(self) -> None:
        """Lock the hand if there is a second person, who may be about to look."""
        if self._seats.two_people:
            self.lock()

    def unlock(self, seat: int, then: Callable[[], object] = lambda: None) -> None:
        """Call `then` at once if this seat is unlocked, and otherwise when its code has been given."""
        if not self.is_locked(seat):
            then()
        elif self.has_code(seat):
            title = f"{self._seats[seat].name}, enter your code"
            self._form(title, [_CODE], partial(self._check_code, seat, then))
        else:
            self._choose_code(seat, partial(self._admit, seat, then))

    def choose_codes(self) -> None:
        """Have two people choose the codes that they lack, one after the other."""
        lacking = [seat for seat in range(2) if not self.has_code(seat)]
        if self._seats.use_codes and lacking:
            self._choose_code(lacking[0], self.choose_codes)

    def _choose_code(self, seat: int, then: Callable[[], object]) -> None:
        def chosen(values: Mapping[str, Any]) -> None:
            if not values["code"].strip().isalnum():
                raise Problem("A code is made of letters and digits.")
            if _normalised(values["code"]) != _normalised(values["again"]):
                raise Problem("The two do not match. Type the same code in both.")
            self._notes[f"code{seat + 1}"] = _digest(values["code"], os.urandom(16).hex())
            then()

        text = "Letters and digits. You will enter it at each of your turns, to see your hand."
        self._form(f"{self._seats[seat].name}, choose a code", [_CODE, _AGAIN], chosen, text=text)

    def _check_code(self, seat: int, then: Callable[[], object], values: Mapping[str, Any]) -> None:
        kept = str(self._notes[f"code{seat + 1}"])
        if _digest(values["code"], kept.partition(":")[0]) != kept:
            raise Problem("That is not the code.")
        self._admit(seat, then)

    def _admit(self, seat: int, then: Callable[[], object]) -> None:
        self.lock()
        self._unlocked = seat
        then()
