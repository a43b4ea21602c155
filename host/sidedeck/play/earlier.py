"""Earlier games: the matches that another has displaced from a game's autosave."""

import os
from contextlib import suppress
from pathlib import Path
from time import localtime, strftime, time
from typing import NamedTuple

from sidedeck.play import files, saves
from sidedeck.play.files import Stamp
from sidedeck.play.saves import SUFFIX, Saved

MOST_FINISHED = 100  # are kept for each game. Only the player removes an unfinished one.
_FINISHED = " finished"  # in a file's name


class EarlierGame(NamedTuple):
    path: Path
    stamp: Stamp

    @property
    def last_played(self) -> float:
        """In seconds since 1970."""
        return self.stamp.written / 1e9


class EarlierGames:
    """Ordinary saves, in a folder beside the autosave. Nothing here is read until it is asked for."""

    def __init__(self, autosave: Path) -> None:
        self._autosave = autosave
        self._folder = autosave.parent / "earlier" / autosave.stem
        self._previous = autosave.with_suffix(f".previous{SUFFIX}")  # where 0.1 and 0.2 kept one

    def __bool__(self) -> bool:
        with suppress(OSError), os.scandir(self._folder) as entries:
            if any(entry.name.endswith(SUFFIX) for entry in entries):
                return True
        return files.stamp(self._previous) is not None

    def newest_first(self) -> list[EarlierGame]:
        paths = [self._previous]
        with suppress(OSError):
            paths += (path for path in self._folder.iterdir() if path.suffix == SUFFIX)
        games = (EarlierGame(path, stamp) for path in paths if (stamp := files.stamp(path)))
        return sorted(games, key=lambda game: game.stamp, reverse=True)

    def add(self, saved: Saved) -> None:
        saves.write(self._path_for(time(), finished=False), saved)

    def add_autosave(self, finished: bool) -> None:
        """Move the autosave here. Renaming keeps its date and its stamp."""
        files.move(self._autosave, self._path_for(self._autosave.stat().st_mtime, finished))
        if finished:
            for old in [game for game in self.newest_first() if _FINISHED in game.path.name][MOST_FINISHED:]:
                old.path.unlink()

    def _path_for(self, when: float, finished: bool) -> Path:
        self._folder.mkdir(parents=True, exist_ok=True)
        path = (
            self._folder / f"{strftime('%Y-%m-%d %H.%M.%S', localtime(when))}{_FINISHED * finished}{SUFFIX}"
        )
        return files.free_name(path, "game") if path.exists() else path

    def remove(self, stamp: Stamp) -> None:
        """Delete the game with this stamp, if it is here."""
        for game in self.newest_first():
            if game.stamp == stamp:
                game.path.unlink(missing_ok=True)
                return
