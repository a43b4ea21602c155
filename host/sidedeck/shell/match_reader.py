"""Reading a stored match into the window, without keeping input waiting."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from sidedeck.play import opening
from sidedeck.play.autosave import Autosave
from sidedeck.play.earlier import EarlierGames
from sidedeck.play.steps import Steps
from sidedeck.play.storage import Storage
from sidedeck.plugins import Game
from sidedeck.problem import Problem
from sidedeck.shell.earlier_games import EarlierGamesSheet
from sidedeck.shell.loading import Loading
from sidedeck.shell.loop import ActionLoop
from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.clock import Clock
from sidedeck.ui.overlay import Overlay
from sidedeck.ui.sheets.dialog import Dialog


class SwitchTo(Protocol):
    def __call__(self, game: Game, autosave: Autosave | None, path: Path | None = None) -> None: ...


class MatchReader:
    """`switch_to` gets the match once it is read.

    `waiting` is called if that will take a while, and `failed` while an exception of the game's is handled.
    """

    def __init__(
        self,
        storage: Storage,
        loop: ActionLoop,
        clock: Clock,
        overlay: Overlay,
        switch_to: SwitchTo,
        waiting: Callable[[Game], object],
        failed: Callable[[Game], object],
    ) -> None:
        self._storage, self._loop, self._clock, self._overlay = storage, loop, clock, overlay
        self._switch_to, self._waiting, self._failed = switch_to, waiting, failed

    def open_save(self, game: Game, path: Path) -> None:
        """A file of the player's."""
        steps = opening.from_file(self._storage, game, path)
        self.read(game, steps, partial(self._switch_to, game, path=path))

    def take_up(self, game: Game, path: Path) -> None:
        """An autosave or an earlier game."""
        self.read(game, opening.from_our_own(self._storage, game, path), partial(self._switch_to, game))

    def show_earlier_games(self, game: Game) -> None:
        if (autosave := self._storage.autosave(game.id)) is None:
            raise Problem("Earlier games are not kept here, since this program has named no folder for them.")
        load, take_up = partial(opening.from_our_own, self._storage, game), partial(self.take_up, game)
        overlay, redraw = self._overlay, self._loop.redraw
        overlay.show(EarlierGamesSheet(EarlierGames(autosave), load, take_up, overlay, self._clock, redraw))

    def read(self, game: Game, steps: Steps[Any], then: Callable[[Any], object]) -> None:
        """A long save is read behind a sheet, and what is wrong with it is then said in a dialog."""

        def resume(work: Action) -> None:
            try:
                self._loop.call(work)
            except Problem as problem:
                self._overlay.show(Dialog("It cannot be opened", str(problem)))
            except (Exception, SystemExit):
                self._failed(game)

        loading = Loading(steps, then, self._clock, resume)
        loading.work()
        if not loading.closed:
            self._waiting(game)
            self._overlay.show(loading)
