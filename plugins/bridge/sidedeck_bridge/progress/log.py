"""The hands that have been played: a file of JSON lines that is only ever added to.

So keeping a hand costs the same however many there are, and two windows can share the file. Each line has an
`id`, and a hand's entry is all of its lines together, the later ones overriding the earlier.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from sidedeck import Problem
from sidedeck_bridge.alerts import with_meanings
from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.rules import SEAT_NAMES, Board
from sidedeck_bridge.rules.records import UNREADABLE, board_from
from sidedeck_bridge.settings import conditions, settings_for

NAME = "hands.jsonl"
YOU = "You"  # the player's name in the seat that the person held
_SYSTEM_TAGS = ("BidSystemNS", "BidSystemEW")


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
            found.setdefault(line["id"], {}).update(line)
    return [entry for entry in found.values() if "board" in entry and not entry.get("undone")]


def boards(path: Path, size: int) -> Iterator[Board]:
    """Newest first, tagged with their date, their game, the person's seat and the systems."""
    for entry in reversed(entries(path, size)):
        with suppress(Problem, *UNREADABLE):
            date = entry["when"][:10].replace("-", ".")
            tags = ("Event", str(entry["game"])), ("Date", date), (SEAT_NAMES[entry["player"]], YOU)
            systems = (system.replace("\n", "; ") for system in entry.get("systems") or ())
            yield board_from(entry["board"])._replace(tags=(*tags, *zip(_SYSTEM_TAGS, systems, strict=False)))


def seat_of(board: Board) -> int:
    """The person's, on one of `boards`."""
    return next(seat for seat, name in enumerate(SEAT_NAMES) if (name, YOU) in board.tags)


def agreed_on(board: Board) -> Conditions | None:
    """The agreements by which one of `boards` was bid; None if its auction came from a file."""
    systems = [value.replace("; ", "\n") for name, value in board.tags if name in _SYSTEM_TAGS]
    with suppress(Problem, *UNREADABLE):
        return conditions(board.view(0, humans=(seat_of(board),)), settings_for(systems))
    return None


def explained(board: Board) -> Board:
    """One of `boards`, with a note on each call of what it meant by the cards of that day."""
    return with_meanings(board, agreed_on(board))
