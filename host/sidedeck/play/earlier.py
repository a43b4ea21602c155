"""Earlier games: the matches that another has displaced from a game's autosave."""

import os
from contextlib import suppress
from pathlib import Path
from time import localtime, strftime, time
from typing import NamedTuple

from sidedeck.play import files, saves
from sidedeck.play.files import Stamp
from sidedeck.play.saves import SUFFIX, Saved
from sidedeck.problem import Problem

MOST_FINISHED = 100  # finished matches kept for each game. Only the player removes an unfinished one.
_FINISHED = " finished"  # marks a finished game in its file's name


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
        path = files.move(self._autosave, self._path_for(self._autosave.stat().st_mtime, finished))
        if finished:  # it is the latest, even if the clock has been put back
            others = [game.path for game in self.newest_first() if game.path != path]
            for old in [other for other in others if _FINISHED in other.name][MOST_FINISHED - 1 :]:
                with suppress(OSError):
                    old.unlink()

    def _path_for(self, when: float, finished: bool) -> Path:
        self._folder.mkdir(parents=True, exist_ok=True)
        date = strftime("%Y-%m-%d %H.%M.%S", localtime(when))
        path = self._folder / f"{date}{_FINISHED if finished else ''}{SUFFIX}"
        return files.free_name(path, "game") if path.exists() else path

    def continuation(self, match_id: str, stamp: Stamp) -> Path | None:
        """Where that match is, if it has been played on since its file had this stamp."""
        games = self.newest_first()
        if any(game.stamp == stamp for game in games):
            return None
        for game in games:
            with suppress(Problem):
                if game.stamp > stamp and saves.read_header(game.path).id == match_id:
                    return game.path
        return None

    def remove(self, stamp: Stamp) -> None:
        """Delete the game with this stamp, if it is here."""
        for game in self.newest_first():
            if game.stamp == stamp:
                game.path.unlink(missing_ok=True)
                return
