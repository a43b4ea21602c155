"""Work for a helper process whose refusal must reach the caller, not only the table's remark."""

from pkgutil import resolve_name
from typing import Any

from sidedeck import Problem


def attempt(work: str, *arguments: Any) -> Any:
    """The value of `"module:name"`, or the `Problem` that it raised."""
    try:
        return resolve_name(work)(*arguments)
    except Problem as problem:
        return problem
