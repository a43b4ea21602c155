"""A choice that a player or an embedding program makes."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sidedeck.problem import Problem


class Option(NamedTuple):
    """A switch, a whole number or a line of text, according to its default.

    `choices` limits it to a range, to a list, or to the keys of a mapping from values to captions.
    """

    name: str
    label: str
    default: bool | int | str
    choices: Sequence[Any] | Mapping[Any, str] | None = None
    secret: bool = False

    def check(self, value: object) -> None:
        if isinstance(self.choices, range):
            wanted = f"a whole number from {self.choices[0]:,} to {self.choices[-1]:,}"
        elif self.choices is not None:
            wanted = "one of " + ", ".join(map(repr, self.choices))
        else:
            wanted = {bool: "True or False", int: "a whole number", str: "text"}[type(self.default)]
        if type(value) is not type(self.default) or (self.choices is not None and value not in self.choices):
            raise Problem(f"{self.label} ({self.name}) must be {wanted}, not {value!r}.")


def with_defaults(offered: Sequence[Option], chosen: Mapping[str, Any]) -> dict[str, Any]:
    """A checked value for every option: the chosen one, else its default."""
    known = {option.name: option for option in offered}
    for name, value in chosen.items():
        if name not in known:
            raise Problem(f"There is no option {name!r}. The options are: {', '.join(known) or 'none'}.")
        known[name].check(value)
    return {option.name: chosen.get(option.name, option.default) for option in offered}
