"""Reading a convention card from a file."""

from pathlib import Path

from sidedeck import Problem
from sidedeck_bridge.bidding import PRESETS, ConventionCard, parse_convention_card
from sidedeck_bridge.files import decode

LARGEST = 100_000  # bytes


def read_card(path: Path) -> ConventionCard:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST + 1)
    except FileNotFoundError:
        raise Problem(f"{str(path)!r} is neither a preset ({', '.join(PRESETS)}) nor a file.") from None
    except OSError as error:
        raise Problem(f"{path.name} cannot be read: {error.strerror}.") from None
    if len(content) > LARGEST:
        raise Problem(f"{path.name} is over the limit of {LARGEST:,} bytes for a convention card.")
    try:
        return parse_convention_card(decode(content))
    except Problem as problem:
        raise Problem(f"{path.name}: {problem}") from None
