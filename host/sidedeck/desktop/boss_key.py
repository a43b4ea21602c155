"""The chord that the resident program holds. Asking for one may take long, so a thread does it."""

from collections.abc import Callable
from functools import partial
from threading import Thread

from sidedeck.desktop.chord import Chord
from sidedeck.desktop.interface import Action, Desktop, Hotkey
from sidedeck.problem import Problem

Outcome = Callable[[str], object]  # given the reason for a refusal, or ""


class BossKey:
    """`post` has Tk's thread make a call, as it does `pressed` and every outcome."""

    def __init__(self, desktop: Desktop, post: Callable[[Action], object], pressed: Action) -> None:
        self._desktop, self._post, self._pressed = desktop, post, pressed
        self._hotkey: Hotkey | None = None
        self._chord: Chord | None = None
        self._asked = 0
        self.refusal = ""

    @property
    def keys(self) -> str:
        """What to press, or "" if nothing would work."""
        return self._hotkey.keys if self._hotkey else ""

    def choose(self, chord: Chord, outcome: Outcome) -> None:
        """The old chord is kept unless the new one is granted."""
        self._asked += 1
        if self.keys and chord == self._chord:
            outcome("")
        else:
            Thread(target=self._ask, args=[self._asked, chord, outcome], name="hotkey", daemon=True).start()

    def close(self) -> None:
        hotkey, self._hotkey = self._hotkey, None
        if hotkey:
            hotkey.close()

    def _ask(self, number: int, chord: Chord, outcome: Outcome) -> None:
        try:
            hotkey = self._desktop.hotkey(chord, partial(self._post, self._pressed))
        except Problem as problem:
            self._post(partial(self._refused, str(problem), outcome))
        else:
            self._post(partial(self._granted, number, chord, hotkey, outcome))

    def _refused(self, reason: str, outcome: Outcome) -> None:
        self.refusal = reason
        outcome(reason)

    def _granted(self, number: int, chord: Chord, hotkey: Hotkey, outcome: Outcome) -> None:
        if number != self._asked:
            hotkey.close()
            outcome("Another hotkey has been chosen since.")
            return
        self.close()
        self._hotkey, self._chord, self.refusal = hotkey, chord, ""
        outcome("")
