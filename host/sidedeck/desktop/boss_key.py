"""The chords that the resident program holds. Asking for them may take long, so a thread does it."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Thread

from sidedeck.desktop.chord import Chords
from sidedeck.desktop.interface import Action, Desktop, Hotkey, Notify, Overhear
from sidedeck.problem import Problem

Outcome = Callable[[str], object]  # given the reason for a refusal, or ""


class BossKey:
    """`notify` is called on any thread. Each request's `outcome` is called on Tk's, through `post`.

    Requests wait for `begin`, and go one at a time: two at once would find the chord taken by each other.
    """

    def __init__(self, desktop: Desktop, post: Callable[[Action], object], notify: Notify) -> None:
        self._desktop, self._post, self._notify = desktop, post, notify
        self._hotkey: Hotkey | None = None
        self._requests: deque[tuple[Chords, Outcome]] = deque()
        self._busy = True
        self.chords: Chords | None = None  # the last that were granted
        self.refusal = ""

    @property
    def keys(self) -> str:
        """What to press, or "" if nothing would work."""
        hotkey = self._hotkey
        return hotkey.keys if hotkey else ""

    @property
    def overhear(self) -> Overhear | None:
        hotkey = self._hotkey
        return hotkey.overhear if hotkey else None

    def choose(self, chords: Chords, outcome: Outcome) -> None:
        """Ask for these chords. If they are refused, the old ones are taken again.

        The old ones are given up first, since Plasma will not hold both at once.
        """
        self._requests.append((chords, outcome))
        if not self._busy:
            self.begin()

    def begin(self, delay: float = 0) -> None:
        """Start on the next request, in `delay` seconds."""
        self._busy = bool(self._requests)
        if self._requests:
            Thread(
                target=self._ask, args=[*self._requests.popleft(), delay], name="hotkey", daemon=True
            ).start()

    def close(self) -> None:
        hotkey, self._hotkey = self._hotkey, None
        if hotkey:
            hotkey.close()

    def _ask(self, chords: Chords, outcome: Outcome, delay: float) -> None:
        time.sleep(delay)
        old, refusal = self.chords if self.keys else None, ""
        if chords != old:
            self.close()
            refusal = self._take(chords)
            if refusal and (old or chords.hide):
                self._take(old or Chords(chords.toggle))  # a hide key that is taken must not cost the hotkey
            self._notify("changed")
        self._post(partial(self._answered, refusal, outcome))

    def _take(self, chords: Chords) -> str:
        """Returns why not, if they are refused."""
        if chords.toggle == chords.hide:
            return f"{chords.hide} cannot be both the hotkey and the key that only hides."
        try:
            self._hotkey = self._desktop.hotkey(chords, self._notify)
        except Problem as problem:
            return str(problem)
        except Exception as error:  # a fault here must not stop the rest of the start
            return f"The desktop's hotkey failed: {error!r}"
        self.chords = chords
        return ""

    def _answered(self, refusal: str, outcome: Outcome) -> None:
        self.refusal = refusal
        self.begin()
        outcome(refusal)
