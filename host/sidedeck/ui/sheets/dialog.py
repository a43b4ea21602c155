"""Questions and forms. Return takes the default, Esc cancels, and Up and Down move between fields."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from sidedeck.play.options import Option
from sidedeck.problem import Problem
from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.colour import Colour
from sidedeck.ui.sheets.fields import ButtonRow, Entry, Field, make_field
from sidedeck.ui.sheets.line_editor import LineEditor
from sidedeck.ui.sheets.sheet import Sheet
from sidedeck.ui.table import Table

_MOST_HEIGHT = 520  # inside the frame
_STEPS = {"Up": -1, "Shift+Tab": -1, "WheelUp": -1, "Down": 1, "Tab": 1, "WheelDown": 1}
_LONGEST = 900  # characters; a longer message is cut short

Applies = Callable[[str, Mapping[str, Any]], bool]  # whether a field shows, given the values as they stand


class Dialog(Sheet):
    """Some words, some fields, and buttons, of which the first is the default.

    A button closes the dialog and acts. If its action raises `Problem`, the dialog stays and shows why.
    `cancelled` is called on Esc. `changed` gets a field's name and value at each change, and must put it in
    `values`: switches and choices then follow those, since a key such as F10 may change them too.
    """

    stops_timers = True

    def __init__(
        self,
        title: str,
        text: str = "",
        buttons: Mapping[str, Action | None] | None = None,
        fields: Sequence[Option | ButtonRow] = (),
        values: Mapping[str, Any] | None = None,
        changed: Callable[[str, Any], object] | None = None,
        applies: Applies | None = None,
        cancelled: Action | None = None,
    ) -> None:
        self.title, self.text = title, text if len(text) < _LONGEST else text[:_LONGEST] + "…"
        self.buttons = dict(buttons or {"OK": None})
        self.fields: list[Field] = [make_field(each, values or {}) for each in fields]
        self.error = ""
        self._followed = values if changed else None
        self._changed, self._applies, self._cancelled = changed, applies, cancelled
        self._row = 0  # the row that has the focus. The buttons are the row after the last field.
        self._button = 0  # which button has the focus, when their row does
        self._first = 0  # the top row that shows, when not all fit

    @property
    def values(self) -> dict[str, Any]:
        """Every field's value. Raises `Problem` if one that shows holds what its option does not allow."""
        values = self._values_so_far()
        for row, each in enumerate(self._rows):
            try:
                each.read()
            except Problem:
                self._row = row
                raise
        return values

    def _values_so_far(self) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for each in self.fields:
            values |= each.read_or_default()
        return values

    @property
    def _rows(self) -> list[Field]:
        """The fields that show."""
        if self._applies is None:
            return self.fields
        values = self._values_so_far()
        return [
            each
            for each in self.fields
            if all(self._applies(name, values) for name in each.read_or_default())
        ]

    def cancel(self) -> None:
        self.close()
        if self._cancelled:
            self._cancelled()

    def draw(self, table: Table) -> None:
        if self._followed is not None:
            for each in self.fields:
                each.follow(self._followed)
        rows = self._rows
        self._row = min(self._row, len(rows))
        width = self.room(table, 620 if self.fields or len(self.text) > 200 else 500)
        text_height = table.measure(self.text, wrap=width)[1] + 16 if self.text else 0
        error_height = table.measure(self.error, 16, wrap=width)[1] + 8 if self.error else 0
        room = _MOST_HEIGHT - text_height - error_height - 56
        step = max(32, min(46, room / max(1, len(rows))))
        shown = min(len(rows), max(1, int(room / step + 0.01)))
        left, top = self.frame(table, self.title, width, text_height + shown * step + error_height + 56)
        colour = Colour.MUTED if self.fields else Colour.TEXT
        table.text(self.text, left, top, colour=colour, anchor="nw", wrap=width)
        self._draw_fields(table, left, top + text_height, width, step, shown)
        top += text_height + shown * step
        table.text(self.error, left, top + 6, 16, Colour.BAD, anchor="nw", wrap=width)
        if shown < len(rows):
            place = f"{self._first + 1}–{self._first + shown} of {len(rows)}  ↑ ↓"
            table.text(place, left, top + error_height + 35, 15, Colour.MUTED, anchor="w")
        self._draw_buttons(table, left + width, top + error_height + 35, width)
        # Where a secret is typed twice, Return goes from the first field to the second.
        secrets = self._secrets()
        if self._row in secrets and (again := secrets.get(self._row + 1)) and not again.text:
            table.key("Return", partial(self._focus, self._row + 1))

    def _draw_fields(
        self, table: Table, left: float, top: float, width: float, step: float, shown: int
    ) -> None:
        rows, control = self._rows, min(300, 0.52 * width)
        row = min(self._row, len(rows) - 1)
        self._first = max(0, min(max(self._first, row - shown + 1), row, len(rows) - shown))
        for key, by in _STEPS.items():
            table.key(key, partial(self._focus, (self._row + by) % (len(rows) + 1)))
        for place, row in enumerate(range(self._first, self._first + shown)):
            y, each = top + (place + 0.5) * step, rows[row]
            table.area(left + width / 2, y, width, step, click=partial(self._focus, row))
            colour = Colour.ACCENT if row == self._row else Colour.TEXT
            table.text(each.label, left, y, colour=colour, anchor="w", fit=width - control - 16)
            x, height = left + width - control / 2, min(36, step - 4)
            each.draw(table, x, y, control, height, row == self._row, partial(self._edit, row))

    def _draw_buttons(self, table: Table, right: float, y: float, room: float) -> None:
        labels = list(self.buttons)
        focused = self._row == len(self._rows) and len(labels) > 1
        default = self._button if focused else 0
        widths = [max(table.button_width(label, "Return"), 110) for label in labels]
        squeeze = min(1, (room - 10 * (len(labels) - 1)) / sum(widths))
        for index, label in reversed(list(enumerate(labels))):
            cancels = index == len(labels) - 1 and self.buttons[label] is None
            primary = index == default
            key = "Return" if primary else "Escape" if cancels else ""
            width, press = widths[index] * squeeze, partial(self._press, label)
            focus = primary and focused and bool(self._rows)
            table.button(label, right - width / 2, y, press, key, width=width, primary=primary, focus=focus)
            right -= width + 10
        table.key("Escape", self.cancel)
        if focused:
            table.key("Left", partial(self._step_button, -1))
            table.key("Right", partial(self._step_button, 1))
            if not self._rows:
                table.key("Tab", partial(self._step_button, 1))

    def _step_button(self, by: int) -> None:
        self._button = (self._button + by) % len(self.buttons)

    def _secrets(self) -> dict[int, LineEditor]:
        """The fields whose text is hidden, by row."""
        entries = ((row, each) for row, each in enumerate(self._rows) if isinstance(each, Entry))
        return {row: each.line for row, each in entries if each.option.secret}

    def _focus(self, row: int) -> None:
        self._row = row

    def _edit(self, row: int, change: Action) -> None:
        edited, self._row, self.error = self._rows[row], row, ""
        try:
            change()
            if edited in self._rows:  # rows above it may have come or gone
                self._row = self._rows.index(edited)
            if self._changed:
                for name, value in edited.read().items():
                    self._changed(name, value)
        except Problem as problem:
            self.error = str(problem)

    def _press(self, label: str) -> None:
        if (action := self.buttons[label]) is None:
            self.cancel()
            return
        try:
            action()
        except Problem as problem:
            self.error = str(problem)
            secrets = self._secrets()
            if secrets and len(secrets) == len(self._rows):  # hidden text cannot be corrected, so clear it
                self._row = 0
                for line in secrets.values():
                    line.reset("")
        else:
            self.close()


def form(
    title: str,
    fields: Sequence[Option | ButtonRow],
    then: Callable[[dict[str, Any]], object],
    values: Mapping[str, Any] | None = None,
    text: str = "",
    ok: str = "OK",
    applies: Applies | None = None,
    cancelled: Action | None = None,
) -> Dialog:
    """A dialog that hands its values to `then`."""
    buttons: dict[str, Action | None] = {ok: lambda: then(dialog.values), "Cancel": None}
    dialog: Dialog = Dialog(title, text, buttons, fields, values, applies=applies, cancelled=cancelled)
    return dialog
