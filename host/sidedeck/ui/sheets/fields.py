"""The control that suits each kind of option."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from sidedeck.play.options import Option
from sidedeck.problem import Problem
from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.colour import Colour
from sidedeck.ui.sheets.line_editor import LineEditor
from sidedeck.ui.table import Table

_MOST_STEPPED = 12  # a range of more numbers than this is typed, and not stepped through

Edit = Callable[[Action], object]  # a field passes each change to its dialog, which makes it


class ButtonRow(NamedTuple):
    """A row of a dialog that is a button. `caption` is asked for at every frame."""

    label: str
    caption: Callable[[], str]
    do: Action


class Field(ABC):
    """One row of a dialog: a label, and a control that holds its value."""

    label: str

    @abstractmethod
    def draw(
        self, table: Table, x: float, y: float, width: float, height: float, focus: bool, edit: Edit
    ) -> None: ...

    def read(self) -> dict[str, Any]:
        """Its value, by its option's name. Raises `Problem` for one that the option does not allow."""
        return {}

    def read_or_default(self) -> dict[str, Any]:
        """As `read`, but a value that is not allowed reads as the option's default."""
        return self.read()

    def follow(self, values: Mapping[str, Any]) -> None:  # noqa: B027
        """Show its value in `values`. What is being typed is left alone."""


def make_field(row: Option | ButtonRow, values: Mapping[str, Any]) -> Field:
    if isinstance(row, ButtonRow):
        return _Button(row)
    value = values.get(row.name, row.default)
    if isinstance(row.default, bool):
        return _Switch(row, value)
    typed = row.choices is None or (isinstance(row.choices, range) and len(row.choices) > _MOST_STEPPED)
    return Entry(row, LineEditor(str(value))) if typed else _Choice(row, value)


class _Button(Field):
    def __init__(self, row: ButtonRow) -> None:
        self.label, self._row = row.label, row

    def draw(
        self, table: Table, x: float, y: float, width: float, height: float, focus: bool, edit: Edit
    ) -> None:
        do, key = partial(edit, self._row.do), "space" if focus else ""
        table.button(self._row.caption(), x, y, do, key, width=width, height=height, size=16, focus=focus)


class _Valued(Field):
    def __init__(self, option: Option, value: Any) -> None:
        self.label, self.option, self.value = option.label, option, value

    def read(self) -> dict[str, Any]:
        return {self.option.name: self.value}

    def follow(self, values: Mapping[str, Any]) -> None:
        self.value = values.get(self.option.name, self.value)

    def _setter(self, edit: Edit, value: Any) -> Action:
        return partial(edit, partial(setattr, self, "value", value))


class _Switch(_Valued):
    def draw(
        self, table: Table, x: float, y: float, width: float, height: float, focus: bool, edit: Edit
    ) -> None:
        flip = self._setter(edit, not self.value)
        table.area(x, y, width, height, click=flip)
        x += width / 2 - 26
        if self.value:
            word, ink, track, knob = "On", Colour.TEXT, Colour.ACCENT, Colour.INK
        else:
            word, ink, track, knob = "Off", Colour.MUTED, Colour.CONTROL, Colour.MUTED
        table.text(word, x - 38, y, 16, ink, anchor="e")
        outline = Colour.TEXT if focus else Colour.LINE
        table.panel(x, y, 52, 28, track, outline=outline, weight=1 + focus, radius=14)
        table.panel(x + (12 if self.value else -12), y, 18, 18, knob, radius=9, tag=id(self))
        if focus:
            for key in ("space", "Left", "Right"):
                table.key(key, flip)


class _Choice(_Valued):
    def draw(
        self, table: Table, x: float, y: float, width: float, height: float, focus: bool, edit: Edit
    ) -> None:
        choices = self.option.choices or ()
        values = list(choices)
        at = values.index(self.value) if self.value in values else 0
        previous, following = (self._setter(edit, values[(at + by) % len(values)]) for by in (-1, 1))
        _box(table, x, y, width, height, focus, Colour.CONTROL)
        caption = choices.get(self.value, self.value) if isinstance(choices, Mapping) else self.value
        table.text(str(caption), x, y, 16, fit=width - 64)
        table.area(x, y, width, height, click=following)
        for sign, side, do in (("‹", -1, previous), ("›", 1, following)):
            hovered = table.area(x + side * (width / 2 - 24), y, 48, height, click=do)
            ink = Colour.ACCENT if hovered else Colour.MUTED
            table.text(sign, x + side * (width / 2 - 18), y - 2, 24, ink, bold=True)
        if focus:
            for key, do in {"Left": previous, "Right": following, "space": following}.items():
                table.key(key, do)


class Entry(Field):
    """A line of text or a number."""

    def __init__(self, option: Option, line: LineEditor) -> None:
        self.label, self.option, self.line = option.label, option, line

    def read(self) -> dict[str, Any]:
        value: str | int = self.line.text
        if isinstance(self.option.default, int):
            with suppress(ValueError):
                value = int(self.line.text.replace(",", ""))
        self.option.check(value)
        return {self.option.name: value}

    def read_or_default(self) -> dict[str, Any]:
        try:
            return self.read()
        except Problem:
            return {self.option.name: self.option.default}

    def draw(
        self, table: Table, x: float, y: float, width: float, height: float, focus: bool, edit: Edit
    ) -> None:
        _box(table, x, y, width, height, focus, Colour.INSET)
        line, left, room = self.line, x - width / 2 + 12, width - 28
        text = "•" * len(line.text) if self.option.secret else line.text
        before, after = _around_caret(table, text[: line.caret], text[line.caret :], room)
        across, whole = table.measure(before, 16)[0], table.measure(before + after, 16)[0]
        if focus and line.selected and text:
            table.panel(left + whole / 2, y, whole + 4, 22, Colour.LINE, radius=3)
        table.text(before + after, left, y, 16, anchor="w")
        if focus:
            # The caret does not blink, since that would need a timer to run all the time.
            table.panel(left + across + 1, y, 2, 20, Colour.ACCENT, radius=0)
            table.typing(lambda typed: edit(partial(line.type, typed)))
            keys: dict[str, Action] = {
                "Ctrl+v": lambda: edit(partial(line.type, table.clipboard)),
                "Ctrl+a": partial(line.reset, line.text),
                "Delete": partial(edit, line.delete),
                "Left": partial(line.step, -1),
                "Right": partial(line.step, 1),
                "Home": partial(line.move, 0),
                "End": partial(line.move, len(line.text)),
            }
            for key, do in keys.items():
                table.key(key, do)


def _around_caret(table: Table, before: str, after: str, room: float) -> tuple[str, str]:
    """The text on each side of the caret, with its far ends cut off until it fits in `room`."""
    room_before = room - 40 * bool(after)
    while (across := table.measure(before, 16)[0]) > room_before and len(before) > 1:
        before = "…" + before[max(2, int(len(before) * (1 - room_before / across))) :]
    while (whole := table.measure(before + after, 16)[0]) > room and len(after) > 1:
        fitting = int(len(after) * max(0, room - across) / max(1, whole - across))
        after = after[: min(len(after) - 2, fitting)] + "…"
    return before, after


def _box(table: Table, x: float, y: float, width: float, height: float, focus: bool, fill: str) -> None:
    outline = Colour.ACCENT if focus else Colour.LINE
    table.panel(x, y, width, height, fill, outline=outline, weight=1 + focus, radius=8)
