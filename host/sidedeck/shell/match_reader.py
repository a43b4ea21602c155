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
    """Reads saves, and passes each match to `switch_to` once it is read.

    `waiting` is called if the reading will take a while. If the game's own code raises during a long
    reading, `failed` is called while that exception is being handled.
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
        """Open a copy of the match in a file that the player chose."""
        steps = opening.from_file(self._storage, game, path)
        self.read(game, steps, partial(self._switch_to, game, path=path))

    def continue_from(self, game: Game, path: Path) -> None:
        """Go on with the match in the autosave, or in one of the earlier games."""
        self.read(game, opening.from_storage(self._storage, game, path), partial(self._switch_to, game))

    def show_earlier_games(self, game: Game) -> None:
        if (autosave := self._storage.autosave(game.id)) is None:
            raise Problem("Earlier games are not kept here, since this program has named no folder for them.")
        sheet = EarlierGamesSheet(
            EarlierGames(autosave),
            load=partial(opening.from_storage, self._storage, game),
            continue_from=partial(self.continue_from, game),
            overlay=self._overlay,
            clock=self._clock,
            redraw=self._loop.redraw,
        )
        self._overlay.show(sheet)

    def read(self, game: Game, steps: Steps[Any], then: Callable[[Any], object]) -> None:
        """Do `steps`, and give their result to `then`.

        A short save is read at once, and an error in it is raised here. A long one is read behind a sheet
        after this has returned, so an error in it is shown in a dialog.
        """

        def run_slice(work: Action) -> None:
            try:
                self._loop.run_or_raise(work)
            except Problem as problem:
                self._overlay.show(Dialog("It cannot be opened", str(problem)))
            except (Exception, SystemExit):
                self._failed(game)

        loading = Loading(steps, then, self._clock, run_slice)
        loading.work()
        if not loading.closed:
            self._waiting(game)
            self._overlay.show(loading)
