"""The match that a game continues with, kept up to date after every move.

Other windows may share the file. So it is written under a lock, and only after checking that it is as this
window left it. Whatever else it holds goes to the earlier games first.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from sidedeck.play import files, saves
from sidedeck.play.earlier import EarlierGames
from sidedeck.play.files import Stamp
from sidedeck.play.match import Match
from sidedeck.play.rules import Rules
from sidedeck.play.saves import FINISHED, NEW, PLAYING, UNCOUNTED, Damaged, Record, Saved
from sidedeck.play.statistics import Statistics
from sidedeck.play.steps import Steps
from sidedeck.play.storage import Storage
from sidedeck.problem import Problem

_MOST_APPENDED = 250_000  # bytes of old lines that may gather before the file is written afresh


class Autosave:
    """Keeps one match in its game's autosave, and that match's results in the statistics."""

    def __init__(self, storage: Storage, match: Match[Any], stamp: Stamp | None = None) -> None:
        """`stamp` is that of the autosave or earlier game that the match was read from."""
        self.match = match
        self.played = match.begun
        """Whether a person has moved in it. If not, it is not worth keeping when it is displaced."""
        self._storage, self._path = storage, storage.autosave(match.game)
        self._stamp = self._last_seen = stamp
        self._status: str | None = None  # as the autosave has it; None while the autosave is behind
        self.failing = False
        """Whether the last try at writing it failed."""
        self._append_limit = 0  # the size in bytes up to which the file may be appended to
        self._passed_on = 0  # how many of `match.uncounted` the statistics have been given
        self.statistics = Statistics(storage, match.game)

    @classmethod
    def loading(cls, storage: Storage, game: str, rules: type[Rules[Any]], path: Path) -> Steps[Self]:
        """Load the match in the autosave, or in an earlier game. Raises `Problem`."""
        stamp = files.stamp(path)
        saved = yield from saves.reading(path)
        autosave = cls(storage, (yield from Match.resuming(game, rules, saved, path.name)), stamp)
        autosave.played &= saved.status != NEW
        autosave.match.uncounted += saved.uncounted
        if path == autosave._path:
            autosave._status = saved.status
        return autosave

    @classmethod
    def resuming(cls, storage: Storage, game: str, rules: type[Rules[Any]]) -> Steps[Self | None]:
        """The stored match, if there is one. A file that cannot be used is set aside, with a notice."""
        for waiting in reversed(storage.unwritten):
            if isinstance(waiting, cls) and waiting.match.game == game:
                return waiting
        path = storage.autosave(game)
        if path is None or files.stamp(path) is None:
            return None
        try:
            return (yield from cls.loading(storage, game, rules, path))
        except Problem as problem:
            why, salvaged = str(problem), None
            if isinstance(problem, Damaged) and problem.salvage:
                with suppress(Problem):
                    salvaged = cls(storage, Match.resume(game, rules, problem.salvage))
                    why += " The game goes on from just before that line."
            if problem.__cause__ and not isinstance(problem.__cause__, Problem):  # perhaps the game's fault
                import traceback

                why += f" The traceback is in {storage.log(game, traceback.format_exc())}."
            storage.notices.set_aside(path, why, "damaged" if isinstance(problem, Damaged) else "unread")
            if salvaged:
                salvaged.save()
            return salvaged

    def written_elsewhere(self, again: bool = False) -> Saved | None:
        """The autosave's header, if another window has written it and this one has nothing unsaved.

        Each such writing is reported once, unless it is asked for `again`.
        """
        if self._path is None or self._status is None:
            return None
        seen, self._last_seen = self._last_seen, files.stamp(self._path)
        if self._last_seen != self._stamp and (again or self._last_seen != seen):
            with suppress(Problem):
                return saves.read_header(self._path)
        return None

    def continued_elsewhere(self) -> Path | None:
        """The earlier game in which another window left this match, after playing on in it."""
        if self._path is None or self._stamp is None:
            return None
        return EarlierGames(self._path).continuation(self.match.id, self._stamp)

    def save(self) -> None:
        """Store what has happened since the last call. After a failure, the next call stores it all.

        A result is written here, then in the statistics, and is then marked here as counted. So wherever the
        process is killed, resuming counts it exactly once.
        """
        match = self.match
        records = match.take_unsaved()
        if len(match.uncounted) > self._passed_on:
            self._write([*records, ["note", UNCOUNTED, match.uncounted]])
            self.statistics.add(match.uncounted)
            self._passed_on = len(match.uncounted)
        else:
            self._write(records)
        if match.uncounted and self.statistics.saved:
            match.uncounted, self._passed_on = [], 0
            self._write([["note", UNCOUNTED, []]])

    def close(self) -> None:
        """If the match could not be saved, it waits in memory, to be continued or written later."""
        if self._path and self.failing and self.played:
            self._last_seen = files.stamp(self._path)
            self._storage.unwritten.append(self)

    def write_late(self) -> bool:
        """Try again after closing. If another match has the autosave by now, this becomes an earlier game."""
        assert self._path
        if files.stamp(self._path) == self._last_seen:
            self.save()
            self._last_seen = files.stamp(self._path)
            return not self.failing
        with suppress(OSError):
            EarlierGames(self._path).add(self.match.saved)
            return True
        return False

    def _write(self, records: list[Record]) -> None:
        status = NEW if not self.played else FINISHED if self.match.result.finished else PLAYING
        if (path := self._path) is None or not (records or status != self._status):
            return
        status_before, self._status = self._status, None
        try:
            with files.locked(path.parent):
                stamp = files.stamp(path)
                as_we_left_it = stamp == self._stamp and status == status_before
                if stamp and as_we_left_it and stamp.size < self._append_limit:
                    self._append(path, records)
                else:
                    self._replace(path, stamp, status)
        except OSError as error:
            self.failing = True
            self._storage.notices.write_failed(path, error)
        else:
            self._status, self.failing = status, False
            self._storage.notices.write_worked(path)

    def _append(self, path: Path, records: list[Record]) -> None:
        try:
            saves.append(path, records)
        finally:  # even half a line is ours
            self._stamp = files.stamp(path)

    def _replace(self, path: Path, stamp: Stamp | None, status: str) -> None:
        """Write the file whole. `stamp` is how it now stands."""
        saved = self.match.saved._replace(uncounted=self.match.uncounted, status=status)
        earlier, ours = EarlierGames(path), self._stamp
        if stamp and stamp != ours:
            _displace(path, saved, earlier)
        saves.write(path, saved, sync=False)
        self._stamp = files.stamp(path)
        self._append_limit = _MOST_APPENDED + 2 * path.stat().st_size
        if ours and stamp != ours:  # this match was among the earlier games, and is the current one again
            earlier.remove(ours)


def _displace(path: Path, by: Saved, earlier: EarlierGames) -> None:
    """Move the autosave to the earlier games, unless nothing would be lost with it."""
    finished = False
    with suppress(Problem):  # what cannot be read is kept too
        header = saves.read_header(path)
        if header.status == NEW:
            return
        finished = header.status == FINISHED
        worth_reading = header.seed == by.seed and path.stat().st_size < 2 * _MOST_APPENDED
        if worth_reading and _what_was_played(saves.read(path)) == _what_was_played(by):
            return
    earlier.add_autosave(finished)


def _what_was_played(saved: Saved) -> tuple[object, ...]:
    """A value that is equal for two saves of the same position."""
    return saved.options, tuple(saved.moves), json.dumps([saved.checkpoint, saved.notes])


def stored_status(storage: Storage, game: str) -> str | None:
    """How far the game's stored match has got, found without loading the game. None if there is none."""
    path = storage.autosave(game)
    try:
        return saves.read_header(path).status if path else None
    except Problem:
        return None
