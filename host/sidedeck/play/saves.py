"""The save file: a header, then one line of JSON for each thing that happened.

docs/architecture.md gives the format.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sidedeck.play import files
from sidedeck.problem import Problem

FORMAT = 1
SUFFIX = ".sidedeck"
LIMIT = 20_000_000  # bytes
_HISTORY = 250_000  # bytes; past this, a checkpoint takes the place of what led to it


class Saved(NamedTuple):
    """A match as stored. `moves` follow the `checkpoint`, or the start if there is none."""

    game: str
    version: int
    options: Mapping[str, Any]
    seed: int
    moves: Sequence[str] = ()
    checkpoint: Any = None
    draws: int = 0  # how often chance was used up to the checkpoint
    notes: Mapping[str, Any] = {}
    assisted: bool = False


class Damaged(Problem):
    """`salvage` is the match up to the last whole line, if no more than the file's end is missing."""

    salvage: Saved | None = None


def read(path: Path) -> Saved:
    """Raises `Problem`, naming the file and what is wrong with it."""
    try:
        if path.stat().st_size > LIMIT:
            raise Problem(f"{path.name} is over {LIMIT // 10**6} MB, too large to be a saved game.")
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise Problem(f"{path} cannot be read: {files.cause(error)}.") from None
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    match _parse(lines[0][1]) if lines else None:
        case {"sidedeck": int(newer)} if newer > FORMAT:
            raise Problem(f"{path.name} was saved by a newer version of Sidedeck.")
        case {"sidedeck": 1, "game": str(game), "version": int(version), "options": dict(options),
              "seed": int(seed), "lines": int(least)}:  # fmt: skip
            header = Saved(game, version, options, seed)
        case _:
            raise Damaged(f"{path.name} is damaged, or is not a saved game.")
    saved, unread = _follow(header, lines[1:])
    if len(lines) <= least:
        raise Damaged(f"{path.name} is damaged: its end is missing.")
    if unread:
        damage = Damaged(f"{path.name} is damaged at line {lines[-unread][0]}.")
        damage.salvage = saved if unread == 1 else None
        raise damage
    return saved


def _parse(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _follow(saved: Saved, lines: list[tuple[int, str]]) -> tuple[Saved, int]:
    """The match after each line up to the first bad one, and how many lines that leaves."""
    moves: list[str] = []
    notes: dict[str, Any] = {}
    unread = len(lines)
    for _, line in lines:
        match _parse(line):
            case ["move", str(move)]:
                moves.append(move)
            case ["undo", int(count)] if 0 < count <= len(moves):
                del moves[-count:]
            case ["note", str(name), value]:
                notes[name] = value
            case ["assisted", bool(assisted)]:
                saved = saved._replace(assisted=assisted)
            case ["checkpoint", int(draws), state]:
                saved, moves = saved._replace(checkpoint=state, draws=draws), []
            case _:
                break
        unread -= 1
    return saved._replace(moves=moves, notes=notes), unread


def _line(record: object) -> str:
    return json.dumps(record, separators=(",", ":")) + "\n"


def write(path: Path, saved: Saved, sync: bool = True) -> None:
    records: list[object] = [["note", *note] for note in saved.notes.items()]
    if saved.assisted:
        records.append(["assisted", True])
    if saved.checkpoint is not None:
        records.append(["checkpoint", saved.draws, saved.checkpoint])
    records += (["move", move] for move in saved.moves)
    header = {
        "sidedeck": FORMAT,
        "game": saved.game,
        "version": saved.version,
        "options": saved.options,
        "seed": saved.seed,
        "lines": len(records),
    }
    files.write_file(path, "".join(map(_line, [header, *records])), sync=sync)


class Journal:
    """The autosave. It only appends, so a move costs the same however long the match."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._size: int | None = None  # as we left it; None until we have written it whole

    @property
    def behind(self) -> bool:
        return self._size is None

    def append(self, records: Sequence[Sequence[object]]) -> bool:
        """False if the file must be written whole instead."""
        size, self._size = self._size, None
        if size is None or (size > _HISTORY and any(record[0] == "checkpoint" for record in records)):
            return False
        with self.path.open("ab") as file:
            if file.tell() != size:  # another window on the same folder has written it
                return False
            size += file.write("".join(map(_line, records)).encode())
        self._size = size
        return True

    def rewrite(self, saved: Saved) -> None:
        write(self.path, saved, False)
        self._size = self.path.stat().st_size
