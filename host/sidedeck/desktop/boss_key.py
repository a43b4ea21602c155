"""The chord that the resident program holds. Asking for one may take long, so a thread does it."""

from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Thread

from sidedeck.desktop.chord import Chord
from sidedeck.desktop.interface import Action, Desktop, Hotkey
from sidedeck.problem import Problem

Outcome = Callable[[str], object]  # given the reason for a refusal, or ""


class BossKey:
    """`post` has Tk's thread make a call, as it does `pressed` and every outcome.

    Wishes wait for `begin`, and go one at a time: two at once would find the chord taken by each other.
    """

    def __init__(self, desktop: Desktop, post: Callable[[Action], object], pressed: Action) -> None:
        self._desktop, self._post, self._pressed = desktop, post, pressed
        self._hotkey: Hotkey | None = None
        self.chord: Chord | None = None
        self._wishes: deque[tuple[Chord, Outcome]] = deque()
        self._busy = True
        self.refusal = ""

    @property
    def keys(self) -> str:
        """What to press, or "" if nothing would work."""
        hotkey = self._hotkey
        return hotkey.keys if hotkey else ""

    def choose(self, chord: Chord, outcome: Outcome) -> None:
        """If the new chord is refused, the old one is taken again: Plasma will not hold both at once."""
        self._wishes.append((chord, outcome))
        if not self._busy:
            self.begin()

    def begin(self) -> None:
        self._busy = bool(self._wishes)
        if self._wishes:
            Thread(target=self._ask, args=self._wishes.popleft(), name="hotkey", daemon=True).start()

    def close(self) -> None:
        hotkey, self._hotkey = self._hotkey, None
        if hotkey:
            hotkey.close()

    def _ask(self, chord: Chord, outcome: Outcome) -> None:
        old, refusal = self.chord if self.keys else None, ""
        if chord != old:
            self.close()
            refusal = self._take(chord)
            if refusal and old:
                self._take(old)
        self._post(partial(self._answered, refusal, outcome))

    def _take(self, chord: Chord) -> str:
        """Returns why not, if it is refused."""
        try:
            self._hotkey = self._desktop.hotkey(chord, partial(self._post, self._pressed))
        except Problem as problem:
            return str(problem)
        except Exception as error:  # or starting would never finish
            return f"The desktop's hotkey failed: {error!r}"
        self.chord = chord
        return ""

    def _answered(self, refusal: str, outcome: Outcome) -> None:
        self.refusal = refusal
        self.begin()
        outcome(refusal)
