"""The post-mortem's verdicts on costly cards. Each can take seconds, so the card on show comes first."""

from collections.abc import Callable, Iterable

from sidedeck import Thought
from sidedeck_bridge.postmortem import Verdict


class SlipVerdicts:
    """A slip is known by its place in the play. `judge(place, quick, then)` starts the work on one.

    A quick verdict is asked for first, so that there are odds to read while a slow one is finished.
    """

    def __init__(self, judge: Callable[[int, bool, Callable[[Verdict], object]], Thought]) -> None:
        self.known: dict[int, str] = {}
        self._judge = judge
        self._waiting: list[int] = []  # the first is being judged
        self._thought: Thought | None = None

    def start(self, places: Iterable[int]) -> None:
        self._waiting = list(places)
        self._judge_first()

    def look_at(self, place: int) -> None:
        """If that card is waiting its turn, it is judged now, and then those that follow it."""
        if place in self._waiting[1:]:
            index = self._waiting.index(place)
            self.stop()
            self.start(self._waiting[index:] + self._waiting[:index])

    def stop(self) -> None:
        if self._thought:
            self._thought.cancel()

    def _judge_first(self) -> None:
        self._thought = None
        if self._waiting:
            place = self._waiting[0]
            self._thought = self._judge(place, place not in self.known, self._judged)

    def _judged(self, verdict: Verdict) -> None:
        self.known[self._waiting[0]] = verdict.words
        if verdict.final:
            del self._waiting[0]
        self._judge_first()
