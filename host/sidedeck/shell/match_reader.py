"""Reading a stored match into the window, without keeping input waiting."""

import tkinter as tk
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
    reading, `failed` is called while that exception is being handled, and returns what it told the player.
    """

    def __init__(
        self,
        storage: Storage,
        loop: ActionLoop,
        widget: tk.Misc,
        clock: Clock,
        overlay: Overlay,
        switch_to: SwitchTo,
        waiting: Callable[[Game], object],
        failed: Callable[[Game], str],
    ) -> None:
        self._storage, self._loop, self._clock, self._overlay = storage, loop, clock, overlay
        self._switch_to, self._waiting, self._failed = switch_to, waiting, failed
        # This one runs while the window is hidden too, since a command may be waiting for the reading to end.
        self._slices = Clock(widget, lambda call: call())
        self._slices.resume()
        self._watchers: dict[Loading[Any], list[Callable[[str], object]]] = {}  # of each long reading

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
            refusal = "The opening was cancelled." if loading.closed else ""
            try:
                self._loop.run_or_raise(work)
            except Problem as problem:
                self._overlay.show(Dialog("It cannot be opened", refusal := str(problem)))
            except (Exception, SystemExit):
                refusal = self._failed(game)
            if loading.closed:
                for watcher in self._watchers.pop(loading, ()):
                    watcher(refusal)

        loading = Loading(steps, then, self._slices, run_slice)
        loading.work()
        if not loading.closed:
            self._watchers[loading] = []
            self._waiting(game)
            self._overlay.show(loading)

    def when_read(self, watcher: Callable[[str], object]) -> None:
        """Once the latest reading has ended, which may be now, tell `watcher` why it was refused, or ""."""
        if unfinished := [watchers for loading, watchers in self._watchers.items() if not loading.closed]:
            unfinished[-1].append(watcher)
        else:
            watcher("")

    def close(self) -> None:
        self._slices.close()
