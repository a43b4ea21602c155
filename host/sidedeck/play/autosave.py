"""The match that a game continues with, kept up to date after every move."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from sidedeck.play import saves
from sidedeck.play.match import Match
from sidedeck.play.rules import Rules
from sidedeck.play.saves import SUFFIX, Damaged, Journal
from sidedeck.play.storage import Storage
from sidedeck.problem import Problem


class Autosave:
    def __init__(self, storage: Storage, game: str) -> None:
        self._storage, self._game = storage, game
        path = storage.autosave(game)
        self._journal = Journal(path) if path else None
        self._resumed: Match[Any] | None = None

    def resume(self, rules: type[Rules[Any]]) -> Match[Any] | None:
        """The stored match. A file that cannot be used is set aside, and the player is told."""
        if self._journal is None or not self._storage.has_autosave(self._game):
            return None
        path = self._journal.path
        try:
            self._resumed = Match.open(self._game, rules, path)
        except Problem as problem:
            why = str(problem)
            if isinstance(problem, Damaged) and problem.salvage:
                with suppress(Problem):
                    self._resumed = Match.resume(self._game, rules, problem.salvage)
                    why += " The game goes on from just before that line."
            if problem.__cause__ and not isinstance(problem.__cause__, Problem):  # perhaps the game's fault
                import traceback

                why += f" The traceback is in {self._storage.log(self._game, traceback.format_exc())}."
            if not self._storage.set_aside(
                path, why, "damaged" if isinstance(problem, Damaged) else "unread"
            ):
                self._journal = None
        return self._resumed

    def keep(self, match: Match[Any]) -> None:
        if (journal := self._journal) is None:
            return match.autosave(None)
        try:
            if match is not self._resumed:  # a new match: the one that it replaces can still be opened
                if _worth_keeping(journal.path):
                    journal.path.replace(journal.path.with_suffix(f".previous{SUFFIX}"))
                self._resumed = match
            match.autosave(journal)
        except OSError as error:
            return self._storage.wrote(journal.path, error)
        return self._storage.wrote(journal.path)


def _worth_keeping(path: Path) -> bool:
    try:
        saved = saves.read(path)
    except Problem:
        return path.exists()
    return bool(saved.moves) or saved.checkpoint is not None
