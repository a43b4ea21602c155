"""The control that suits each kind of option."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from sidedeck.play.options import Option
from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.colour import Colour
from sidedeck.ui.table import Table

Edit = Callable[[Action], object]  # makes a change on behalf of a field


class Link(NamedTuple):
    """A row of a dialog that is a button. `caption` is asked for at every frame."""

    label: str
    caption: Callable[[], str]
    do: Action


class Field(ABC):
    label: str

    @abstractmethod
    def draw(
        self, table: Table, x: float, y: float, width: float, height: float, focus: bool, edit: Edit
    ) -> None: ...

    def read(self) -> dict[str, Any]:
        return {}


def field(row: Option | Link, values: Mapping[str, Any]) -> Field:
    if isinstance(row, Link):
        return _Button(row)
    value = values.get(row.name, row.default)
    if isinstance(row.default, bool):
        return _Switch(row, value)
    typed = row.choices is None or (isinstance(row.choices, range) and len(row.choices) > 12)
    return Entry(row, str(value)) if typed else _Choice(row, value)


class _Button(Field):
    def __init__(self, link: Link) -> None:
        self.label, self._link = link.label, link

    def draw(
        self, table: Table, x: float, y: float, width: float, height: float, focus: bool, edit: Edit
    ) -> None:
        do = partial(edit, self._link.do)
        table.button(
            self._link.caption(), x, y, do, "space" * focus, width=width, height=height, size=16, focus=focus
        )


class _Valued(Field):
    def __init__(self, option: Option, value: Any) -> None:
        self.label, self.option, self.value = option.label, option, value

    def read(self) -> dict[str, Any]:
        return {self.option.name: self.value}

    def _setter(self, edit: Edit, value: Any) -> Action:
        return partial(edit, partial(setattr, self, "value", value))

    def _box(
        self, table: Table, x: float, y: float, width: float, height: float, focus: bool, fill: str
    ) -> None:
        table.panel(
            x,
            y,
            width,
            height,
            fill,
            outline=Colour.ACCENT if focus else Colour.LINE,
            weight=1 + focus,
            radius=8,
        )


class _Switch(_Valued):
    def draw(
        self, table: Table, x: float, y: float, width: float, height: float, focus: bool, edit: Edit
    ) -> None:
        flip = self._setter(edit, not self.value)
        table.area(x, y, width, height, click=flip)
        x += width / 2 - 26
        table.text(
            "On" if self.value else "Off",
            x - 38,
            y,
            16,
            Colour.TEXT if self.value else Colour.MUTED,
            anchor="e",
        )
        table.panel(
            x,
            y,
            52,
            28,
            Colour.ACCENT if self.value else Colour.CONTROL,
            outline=Colour.TEXT if focus else Colour.LINE,
            weight=1 + focus,
            radius=14,
        )
        table.panel(
            x + (12 if self.value else -12),
            y,
            18,
            18,
            Colour.INK if self.value else Colour.MUTED,
            radius=9,
            tag=id(self),
        )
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
        back, on = (self._setter(edit, values[(at + by) % len(values)]) for by in (-1, 1))
        self._box(table, x, y, width, height, focus, Colour.CONTROL)
        caption = choices.get(self.value, self.value) if isinstance(choices, Mapping) else self.value
        table.text(str(caption), x, y, 16, fit=width - 64)
        table.area(x, y, width, height, click=on)
        for sign, side, do in (("‹", -1, back), ("›", 1, on)):
            hot = table.area(x + side * (width / 2 - 24), y, 48, height, click=do)
            table.text(
                sign,
                x + side * (width / 2 - 18),
                y - 2,
                24,
                Colour.ACCENT if hot else Colour.MUTED,
                bold=True,
            )
        if focus:
            for key, do in {"Left": back, "Right": on, "space": on}.items():
                table.key(key, do)


class Entry(_Valued):
    """A line of text or a number. What it starts with is selected, so typing replaces it."""

    longest = 200
    selected = True

    def read(self) -> dict[str, Any]:
        value = self.value
        if isinstance(self.option.default, int):
            with suppress(ValueError):
                value = int(value.replace(",", ""))
        self.option.check(value)
        return {self.option.name: value}

    def draw(
        self, table: Table, x: float, y: float, width: float, height: float, focus: bool, edit: Edit
    ) -> None:
        self._box(table, x, y, width, height, focus, "#06140f")
        shown = "•" * len(self.value) if self.option.secret else self.value
        while (across := table.measure(shown, 16)[0]) > width - 28:
            shown = "…" + shown[max(2, int(len(shown) * (1 - (width - 28) / across))) :]
        left = x - width / 2 + 12
        if focus and self.selected and shown:
            table.panel(left + across / 2, y, across + 4, 22, Colour.LINE, radius=3)
        table.text(shown, left, y, 16, anchor="w")
        if focus:
            table.panel(
                left + across + 2, y, 2, 20, Colour.ACCENT, radius=0
            )  # steady: blinking would wake us
            table.typing(lambda typed: edit(partial(self._type, typed)))
            table.key("Ctrl+v", lambda: edit(partial(self._type, table.clipboard)))
            table.key("Ctrl+a", partial(setattr, self, "selected", True))
            table.key("Delete", lambda: edit(partial(self._type, "")))
            for key in ("Right", "End"):
                table.key(key, partial(setattr, self, "selected", False))

    def _type(self, typed: str) -> None:
        kept = "" if self.selected else self.value
        self.value = (
            kept[:-1]
            if typed == "\b"
            else (kept + "".join(filter(str.isprintable, typed[: self.longest])))[: self.longest]
        )
        self.selected = False
