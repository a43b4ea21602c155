"""Who sits where."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from sidedeck import Option, Problem
from sidedeck_spite_malice.levels import DIFFICULTY, MALICE, SPITE

HUMAN, COMPUTER = "Human", "Computer"
LONGEST_NAME = 20
CODES, PASSING = "Secret codes", "Just pass the keyboard"
PRIVACY = Option("privacy", "Hiding your hands", CODES, (CODES, PASSING))


class Seat(NamedTuple):
    name: str
    kind: str
    difficulty: str
    spite: str
    malice: str

    @property
    def human(self) -> bool:
        return self.kind == HUMAN


def _field_of_seat(field: Option, number: int) -> Option:
    """In a form, a seat's other fields are indented under its name."""
    label = field.label if field.name == "name" else f"     {field.label}"
    return field._replace(name=f"{field.name}{number}", label=label)


# A field for each part of each seat: name1, kind1, ... malice2.
_SEAT_FIELDS = [
    _field_of_seat(field, number)
    for number, kind in ((1, HUMAN), (2, COMPUTER))
    for field in (
        Option("name", f"Player {number}", f"Player {number}"),
        Option("kind", "Played by", kind, (HUMAN, COMPUTER)),
        DIFFICULTY,
        SPITE,
        MALICE,
    )
]
FIELDS = [*_SEAT_FIELDS, PRIVACY]


def applies(name: str, values: Mapping[str, Any]) -> bool:
    """Whether a form should show this field, given the values that it now holds."""
    if name == PRIVACY.name:
        return bool(values["kind1"] == values["kind2"] == HUMAN)
    part, number = name[:-1], name[-1]
    return part not in (DIFFICULTY.name, SPITE.name, MALICE.name) or values[f"kind{number}"] == COMPUTER


def values_of(*sources: Mapping[str, Any]) -> dict[str, Any]:
    """Each field from the last source that has a valid value for it."""
    values = {field.name: field.default for field in FIELDS}
    for source in sources:
        for field in FIELDS:
            with suppress(KeyError, Problem):
                field.check(source[field.name])
                values[field.name] = source[field.name]
    return values


class Seats:
    """The two players. The screen and its parts share one of these, so all see a change at once."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.assign(values)

    def assign(self, values: Mapping[str, Any]) -> None:
        """`values` has an entry for each of `FIELDS`."""
        seats = [Seat(*(values[f"{part}{number}"] for part in Seat._fields)) for number in (1, 2)]
        self._seats = [seat._replace(name=" ".join(seat.name.split())[:LONGEST_NAME]) for seat in seats]
        self.names = [seat.name for seat in self._seats]
        self.people = [number for number, seat in enumerate(seats) if seat.human]  # their seats
        self.use_codes = self.two_people and values[PRIVACY.name] == CODES

    def __getitem__(self, number: int) -> Seat:
        return self._seats[number]

    @property
    def two_people(self) -> bool:
        return len(self.people) == 2

    @property
    def difficulties(self) -> list[str | None]:
        """Each seat's, with None for a person."""
        return [None if seat.human else seat.difficulty for seat in self._seats]


def check_names(values: Mapping[str, Any]) -> None:
    first, second = (" ".join(values[name].split()) for name in ("name1", "name2"))
    if not (first and second):
        raise Problem("Each player needs a name.")
    if max(len(first), len(second)) > LONGEST_NAME:
        raise Problem(f"A name can have at most {LONGEST_NAME} characters.")
    if first == second:
        raise Problem("The players need different names.")
