"""What a command and the resident copy say to each other. A request is "VERSION VERB DETAILS".

| Verb | Details | Answer |
| toggle, show, hide, quit | | "" |
| rescan (for new plugins), home (leave the game) | | "" |
| start | a `StartRequest` in JSON | "", why it was refused, or "opening N" while a long save is read |
| opening | that N | the same |
| status | | [the hotkey, why there is none, whether the tray icon shows] in JSON |
| describe | | a `StartRequest` in JSON that would bring back this copy as it is |

A copy that the caller should replace does nothing, and answers `OUTDATED`. With no version, any copy obeys.
"""

import json
import re
from typing import NamedTuple

from sidedeck import __version__
from sidedeck.system.program import code_changed

OUTDATED = "outdated"
OPENING = "opening"


class StartRequest(NamedTuple):
    """What the command line asks for."""

    hidden: bool = False
    hotkey: str | None = None  # for this run only
    game: str | None = None
    file: str | None = None
    seed: int | None = None

    def encode(self) -> str:
        return json.dumps(self._asdict())

    @classmethod
    def decode(cls, text: str) -> "StartRequest":
        """A field that this version does not know is left out."""
        return cls(**{name: value for name, value in json.loads(text).items() if name in cls._fields})


def parse(request: str) -> tuple[str, str]:
    """The verb and the details. The verb is `OUTDATED` if this copy should make way for the caller."""
    verb, _, details = request.partition(" ")
    if not verb[:1].isdigit():
        return verb, details
    if _numbers(verb) > _numbers(__version__) or code_changed():
        return OUTDATED, ""
    return parse(details)


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]
