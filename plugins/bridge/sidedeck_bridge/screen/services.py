"""What the screen's parts need of the host, as plain callbacks."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sidedeck import Colour, Problem, Sheet, Table, Thought

SUFFIXES = (".pbn", ".lin")

Action = Callable[[], object]


class Services(NamedTuple):
    """Each is the `Screen` method of that name."""

    think: Callable[..., Thought]
    show: Callable[[Sheet], None]
    ask: Callable[..., None]
    form: Callable[..., None]
    choose_file: Callable[..., None]
    remark: Callable[[str], None]

    def wait_for(self, title: str, work: str, *arguments: Any, then: Callable[[Any], object]) -> None:
        """Think under a sheet that says what is going on, and that Esc cancels."""
        self.show(_Waiting(self, title, work, arguments, then))


class _Waiting(Sheet):
    def __init__(
        self,
        services: Services,
        title: str,
        work: str,
        arguments: tuple[Any, ...],
        then: Callable[[Any], object],
    ) -> None:
        self._title, self._then, self._ask = title, then, services.ask
        self._thought = services.think("sidedeck_bridge.attempt:attempt", work, *arguments, then=self._done)

    def draw(self, table: Table) -> None:
        left, top = self.frame(table, self._title, 500, 42)
        table.text("One moment…", left, top + 21, colour=Colour.MUTED, anchor="w")
        table.button("Cancel", left + 440, top + 21, self.cancel, "Escape", width=120)

    def cancel(self) -> None:
        self._thought.cancel()
        self.close()

    def _done(self, value: Any) -> None:
        self.close()
        if isinstance(value, Problem):
            self._ask("That did not work", str(value))
        else:
            self._then(value)
