"""A timer that can be set again."""

from collections.abc import Callable

from sidedeck import Timer

After = Callable[[float, Callable[[], object]], Timer]  # `Screen.after`


class Alarm:
    """Setting it cancels whatever it was waiting to do."""

    def __init__(self, after: After) -> None:
        self._after = after
        self._timer: Timer | None = None

    def set(self, seconds: float, do: Callable[[], object]) -> None:
        self.cancel()
        self._timer = self._after(seconds, do)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
