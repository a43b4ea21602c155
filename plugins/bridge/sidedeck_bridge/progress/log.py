"""The hands that have been played: a file of JSON lines that is only ever added to.

So keeping a hand costs the same however many there are, and two windows can share the file. Each line has an
`id`. One with a `board` begins that hand's entry afresh, as after an undo, and any other adds to it.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from sidedeck import Problem
from sidedeck_bridge.rules import SEAT_NAMES, Board
from sidedeck_bridge.rules.records import UNREADABLE, board_from

NAME = "hands.jsonl"
YOU = "You"  # the player's name in the seat that the person held


def add(path: Path, *lines: Mapping[str, Any]) -> None:
    """Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # The line feed comes first, so that a line cut short by a full disk cannot spoil the next.
    text = "".join("\n" + json.dumps(line, separators=(",", ":")) for line in lines)
    with path.open("ab") as file:
        file.write(text.encode())


def entries(path: Path, size: int = -1) -> list[dict[str, Any]]:
    """Oldest first, from the first `size` bytes. A damaged line is passed over."""
    try:
        with path.open("rb") as file:
            content = file.read(size)
    except FileNotFoundError:
        return []
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from None
    found: dict[str, dict[str, Any]] = {}
    for text in content.splitlines():
        with suppress(*UNREADABLE):
            line = json.loads(text)
            if "board" in line:
                found[line["id"]] = line
            else:
                found[line["id"]].update(line)
    return list(found.values())


def boards(path: Path, size: int) -> Iterator[Board]:
    """Newest first, tagged with their date, their game and the person's seat."""
    for entry in reversed(entries(path, size)):
        with suppress(Problem, *UNREADABLE):
            date = entry["when"][:10].replace("-", ".")
            tags = ("Event", str(entry["game"])), ("Date", date), (SEAT_NAMES[entry["player"]], YOU)
            yield board_from(entry["board"])._replace(tags=tags)
