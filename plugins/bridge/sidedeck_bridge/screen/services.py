"""What the screen's parts need of the host, as plain callbacks."""

from collections.abc import Callable
from functools import partial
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

    def wait_for(
        self,
        title: str,
        work: str,
        *arguments: Any,
        then: Callable[[Any], object],
        refused: Callable[[str], object] | None = None,
    ) -> None:
        """Think under a sheet that says what is going on, and that Esc cancels.

        `refused` is given the reason if the work raises `Problem`. By default a dialog shows it.
        """

        def done(value: Any) -> None:
            sheet.close()
            if isinstance(value, Problem):
                (refused or partial(self.ask, "That did not work"))(str(value))
            else:
                then(value)

        sheet = _Waiting(title, self.think("sidedeck_bridge.attempt:attempt", work, *arguments, then=done))
        self.show(sheet)


class _Waiting(Sheet):
    def __init__(self, title: str, thought: Thought) -> None:
        self._title, self._thought = title, thought

    def draw(self, table: Table) -> None:
        left, top = self.frame(table, self._title, 500, 42)
        table.text("One moment…", left, top + 21, colour=Colour.MUTED, anchor="w")
        table.button("Cancel", left + 440, top + 21, self.cancel, "Escape", width=120)

    def cancel(self) -> None:
        self._thought.cancel()
        self.close()
