"""What everyone at the table knows before the first call."""

from typing import NamedTuple

from sidedeck_bridge.rules import Vulnerability

SYSTEMS = {"classic": "Classic Acol", "modern": "Modern Acol"}
LEVELS = {"beginner": "Beginner", "club": "Club", "expert": "Expert"}


class Conditions(NamedTuple):
    dealer: int = 0
    vulnerable: Vulnerability = (False, False)
    system: str = "classic"
    natural: frozenset[int] = frozenset()  # seats that answer Stayman and Blackwood, but start neither
    partscore: tuple[int, int] | None = None  # each side's points below the line; None at duplicate
