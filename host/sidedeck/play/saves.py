"""The save file: a header, then one line of JSON for each thing that happened.

docs/files.md gives the format.
"""

import json
import os
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeGuard

from sidedeck.play import files
from sidedeck.play.steps import Steps, finish
from sidedeck.problem import Problem

FORMAT = 1
SUFFIX = ".sidedeck"
LIMIT = 20_000_000  # bytes
_LONGEST_HEADER = 1_000_000  # characters
_MOST_BLANK_LINES = 1000  # before the header

# The names of the host's own notes.
RESULT = "sidedeck.result"
UNCOUNTED = "sidedeck.uncounted"
STAKES = "sidedeck.stakes"

TOTALS = "sidedeck.totals"  # the category of a count that adds amounts, and has no outcome

# How far an autosave's match has got. It is in the header, so it can be read without loading the game.
NEW, PLAYING, FINISHED = "new", "playing", "finished"

Record = Sequence[object]  # one line after the header


def new_id() -> str:
    return os.urandom(6).hex()


class Count(NamedTuple):
    """One change to the statistics: the result with this `id` is counted, or taken back."""

    id: str
    outcome: str
    category: str
    assisted: bool
    change: int  # 1, or -1 to take the result back
    stake: str  # names the game or round that it decides, alike in every copy of the match
    amounts: Mapping[str, float] = {}  # what it adds to the game's totals, if its category is `TOTALS`

    @classmethod
    def new(cls, outcome: str, category: str, assisted: bool, stake: str = "") -> Self:
        return cls(new_id(), str(outcome), str(category), assisted, 1, stake or new_id())

    @classmethod
    def adding(cls, amounts: Mapping[str, float], stake: str = "") -> Self:
        if not are_amounts(amounts := dict(amounts)):
            raise ValueError(f"Totals take names and finite numbers, not {amounts!r:.80}.")
        return cls.new("", TOTALS, False, stake)._replace(amounts=amounts)


def are_amounts(value: object) -> TypeGuard[dict[str, float]]:
    return isinstance(value, dict) and all(
        isinstance(name, str) and isinstance(amount, int | float) and abs(amount) < 1e300
        for name, amount in value.items()
    )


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
    results: Sequence[tuple[int, Count]] = ()  # each with the number of `moves` that led to it
    uncounted: Sequence[Count] = ()  # what the statistics may not hold yet
    status: str = PLAYING  # NEW until a person has moved
    id: str = ""  # tells the match from another with the same seed. Copies share it.
    stakes: Mapping[str, str] = {}  # by category: the `Count.stake` of the next result


class Damaged(Problem):
    """`salvage` is the match up to the last whole line, if no more than the file's end is missing."""

    salvage: Saved | None = None


def read(path: Path) -> Saved:
    """Raises `Problem`, naming the file and what is wrong with it."""
    return finish(reading(path))


def read_header(path: Path) -> Saved:
    """Only the first line: the game, its options, the seed and the status."""
    with closing(_lines(path)) as lines:
        return _header(path, lines)[0]


def reading(path: Path) -> Steps[Saved]:
    with closing(_lines(path)) as lines:
        header, expected = _header(path, lines)
        body = _Body(header)
        for number, line in lines:
            yield
            if not line:
                continue
            expected -= 1
            if not body.add(_parse(line)):
                damage = Damaged(f"{path.name} is damaged at line {number}.")
                if any(rest for _, rest in lines):
                    raise damage
                if expected <= 0:
                    damage.salvage = body.saved
                    raise damage
    if expected > 0:
        raise Damaged(f"{path.name} is damaged: its end is missing.")
    return body.saved


def _lines(path: Path) -> Generator[tuple[int, str], None, None]:
    """Numbered and stripped. The first is cut short, so that junk with no line ends is not read whole."""
    try:
        if path.stat().st_size > LIMIT:
            raise Problem(f"{path.name} is over {LIMIT // 10**6} MB, too large to be a saved game.")
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            for number in range(1, _MOST_BLANK_LINES):
                if header := file.readline(_LONGEST_HEADER).strip():
                    yield number, header
                    yield from enumerate(map(str.strip, file), number + 1)
                    return
    except OSError as error:
        raise Problem(f"{path} cannot be read: {files.cause(error)}.") from None


def _header(path: Path, lines: Iterator[tuple[int, str]]) -> tuple[Saved, int]:
    """The match before any move, and the least number of lines that follow."""
    match header := _parse(next(lines, (0, ""))[1]):
        case {"sidedeck": int(newer)} if newer > FORMAT:
            raise Problem(f"{path.name} was saved by a newer version of Sidedeck.")
        case {"sidedeck": 1, "game": str(game), "version": int(version), "options": dict(options),
              "seed": int(seed), "lines": int(least)}:  # fmt: skip
            status, match_id = str(header.get("status", PLAYING)), str(header.get("id", ""))
            return Saved(game, version, options, seed, status=status, id=match_id), least
    raise Damaged(f"{path.name} is damaged, or is not a saved game.")


def _parse(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


class _Body:
    """Follows the lines after the header, to arrive at the match as it was left."""

    def __init__(self, header: Saved) -> None:
        self._saved = header
        self._moves: list[str] = []
        self._notes: dict[str, Any] = {}
        self._results: list[tuple[int, Count]] = []

    @property
    def saved(self) -> Saved:
        notes = self._notes.copy()
        owed, stakes = notes.pop(UNCOUNTED, None), notes.pop(STAKES, None)
        return self._saved._replace(
            moves=tuple(self._moves),
            notes=notes,
            results=tuple(self._results),
            uncounted=tuple(filter(None, map(_count, owed))) if isinstance(owed, list) else (),
            stakes={name: str(stakes[name]) for name in stakes} if isinstance(stakes, dict) else {},
        )

    def add(self, record: object) -> bool:
        """False if it is no line of a save."""
        match record:
            case ["move", str(move)]:
                self._moves.append(move)
            case ["undo", int(count)] if 0 < count <= len(self._moves):
                del self._moves[-count:]
                while self._results and self._results[-1][0] > len(self._moves):
                    self._results.pop()
            case ["note", name, value] if name == RESULT and (result := _count(value)):
                self._results.append((len(self._moves), result))
            case ["note", str(name), value]:
                self._notes[name] = value
            case ["assisted", bool(assisted)]:
                self._saved = self._saved._replace(assisted=assisted)
            case ["checkpoint", int(draws), state]:
                self._saved = self._saved._replace(checkpoint=state, draws=draws)
                self._moves, self._results = [], []
            case _:
                return False
        return True


def _count(value: object) -> Count | None:
    match value:
        case [str(name), str(outcome), str(category), bool(assisted), 1 | -1 as change, *rest]:
            stake = str(rest[0]) if rest else name
            amounts = rest[1] if rest[1:] and are_amounts(rest[1]) else {}
            return Count(name, outcome, category, assisted, int(change), stake, amounts)
    return None


def _text(records: Iterable[object]) -> str:
    return "".join(json.dumps(record, separators=(",", ":")) + "\n" for record in records)


def write(path: Path, saved: Saved, sync: bool = True) -> None:
    records: list[Record] = [["note", *note] for note in saved.notes.items()]
    if saved.uncounted:
        records.append(["note", UNCOUNTED, saved.uncounted])
    if saved.stakes:
        records.append(["note", STAKES, saved.stakes])
    if saved.assisted:
        records.append(["assisted", True])
    if saved.checkpoint is not None:
        records.append(["checkpoint", saved.draws, saved.checkpoint])
    written = 0
    for moves, result in saved.results:
        records += (["move", move] for move in saved.moves[written:moves])
        records.append(["note", RESULT, result])
        written = moves
    records += (["move", move] for move in saved.moves[written:])
    header = {
        "sidedeck": FORMAT,
        "game": saved.game,
        "version": saved.version,
        "options": saved.options,
        "seed": saved.seed,
        "lines": len(records),
    }
    if saved.id:
        header["id"] = saved.id
    if saved.status != PLAYING:
        header["status"] = saved.status
    files.write_file(path, _text([header, *records]), sync=sync)


def append(path: Path, records: Iterable[Record]) -> None:
    """In one write, so that a kill cannot part a move from its result."""
    with path.open("ab") as file:
        file.write(_text(records).encode())
