"""What fills a window or a frame: the game or the home screen, and the sheets laid over it."""

import gc
import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sidedeck.play.autosave import Autosave
from sidedeck.play.match import Match
from sidedeck.play.options import Option
from sidedeck.play.rules import Result, Rules
from sidedeck.play.storage import Storage
from sidedeck.plugins import Game
from sidedeck.plugins.discovery import PluginRegistry, resolve
from sidedeck.problem import Problem
from sidedeck.shell.chrome import Chrome
from sidedeck.shell.home import Home
from sidedeck.shell.settings import SETTINGS, TEMPOS
from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.canvas.surface import Surface
from sidedeck.ui.mailbox import Mailbox
from sidedeck.ui.sheets.dialog import Dialog
from sidedeck.ui.sheets.sheet import Sheet
from sidedeck.ui.sitting import Sitting


class Resident(NamedTuple):
    """What the resident program adds to a host. With it, leaving a game shows the home screen."""

    offers: Sequence[Option]  # its own settings, stored with ours
    settings: Action  # shows its settings dialog
    hide: Action
    quit: Action
    chord: Callable[[], str]  # the boss key, or "" if none works
    changed: Action  # after every action: the game or the settings may be different


class GameHost:
    """Everything that the player does goes through `run`. A host acts only while its canvas is mapped."""

    def __init__(
        self,
        parent: tk.Misc,
        storage: Storage,
        registry: PluginRegistry,
        resident: Resident | None = None,
        on_leave: Callable[[Result], object] = lambda result: None,
    ) -> None:
        self.storage, self.registry, self.resident, self._on_leave = storage, registry, resident, on_leave
        self.settings = storage.store("settings", (*SETTINGS, *(resident.offers if resident else ())))
        self.sitting: Sitting | None = None
        self.sheets: list[Sheet] = []
        self.folder: Path | None = None  # where the player last chose a file
        self.visible = self.closed = False
        self.fault = ""  # the traceback of the last game that failed
        self.home: Home | None = None
        self.surround = Chrome(self)
        self._blamed: Game | None = None  # whose fault an exception would be
        self._deferred: list[Action] | None = None  # not None while an action runs
        with ExitStack() as owner:
            self.surface = Surface(
                parent, owner, self.surround.paint, self.run, self.redraw, reopens=not resident
            )
            self.mailbox = Mailbox(parent)
            owner.callback(self.mailbox.close)
            owner.callback(storage.catch_up)
            owner.callback(self._rise)
            self._owner = owner.pop_all()
        self.canvas = self.surface.canvas
        self.canvas.bind("<Map>", lambda _: self.resume())
        self.canvas.bind("<Unmap>", lambda _: self.pause())

    @property
    def game(self) -> Game | None:
        return self.sitting.game if self.sitting else None

    @property
    def result(self) -> Result:
        return self.sitting.screen.result if self.sitting else Result()

    # Coming and going

    def open(
        self,
        game: str | Game,
        *,
        file: Path | None = None,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        fresh: bool = False,
    ) -> None:
        """Continue a game, or begin it: if it is `fresh`, is given a seed, or has no save with those options.

        Raises `Problem` for a bad name, file, seed or option, and then what was open stays open.
        """
        game = self.registry.record(game)
        again = fresh or seed is not None or options is not None
        if game == self.game and not again:
            if file:
                self.run(partial(self._read, file), raising=True)
            return
        self.run(partial(self._open, game, file, seed, options, fresh), raising=True, game=game)

    def _open(
        self, game: Game, file: Path | None, seed: int | None, options: Mapping[str, Any] | None, fresh: bool
    ) -> None:
        if game.rules is None:
            if file:
                raise Problem(f"{game.title} has no files.")
            return self.defer(partial(self.sit, game, None))
        rules, autosave = resolve(game.rules, Rules), Autosave(self.storage, game.id)
        wanted, match = rules(options), autosave.resume(rules)
        if file and file.suffix.lower() not in resolve(game.screen, object).suffixes:
            return self.defer(partial(self.sit, game, Match.open(game.id, rules, file), file, autosave))
        if match and options is None and seed is None:
            wanted = match.rules
        if fresh or not match or seed is not None or wanted.options != match.rules.options:
            match = Match(game.id, wanted, seed)
        self.defer(partial(self.sit, game, match, autosave=autosave))
        if file:
            self.defer(partial(self._read, file))
        return None

    def _read(self, file: Path) -> None:
        if self.sitting:
            self.sitting.filing.read(file)

    def sit(
        self, game: Game, match: Match[Any] | None, path: Path | None = None, autosave: Autosave | None = None
    ) -> None:
        self._rise(for_good=game != self.game)
        self._blamed = game
        self.sitting = Sitting(self, game, match, autosave or Autosave(self.storage, game.id), path)
        if self.visible:
            self.sitting.resume()
        self.sitting.screen.opened()

    def leave(self) -> None:
        """Exit the game, and release all that it took."""
        if self._deferred is None:
            return self.run(self.leave)
        if self.sitting:
            self.sitting.save()
        return self._left(self.result)

    def ask_to_leave(self) -> None:
        if sitting := self.sitting:
            self.sheets.clear()
            self.run(partial(sitting.filing.offer, sitting.screen.leave))

    def _left(self, result: Result) -> None:
        game = self.game
        self._rise()
        if self.resident:
            self.home = Home(self, game and game.id)
            self.surface.clock.after(0.05, gc.collect)
        self._on_leave(result)

    def _rise(self, for_good: bool = True) -> None:
        sitting, self.sitting, self.home = self.sitting, None, None
        self.sheets.clear()
        self.surround.remark("")
        if sitting:
            sitting.close()
        if not self.closed:
            self.surface.clear()
            if for_good:
                self.surface.forget()

    def resume(self) -> None:
        if not (self.visible or self.closed):
            self.visible = True
            self.surface.clock.resume()
            if self.sitting:
                self.sitting.resume()

    def pause(self) -> None:
        """Stop sound, speech, thinking and every timer."""
        if self.visible and not self.closed:
            self.visible = False
            if self.sitting:
                self.sitting.pause()
            self.surface.pause()
            if self.sitting:
                self.run(self.sitting.screen.hidden)

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._owner.close()

    # Acting

    def post(self, action: Action) -> None:
        """`run`, from any thread."""
        self.mailbox.post(partial(self.run, action))

    def defer(self, action: Action) -> None:
        """Do something that ends the game's screen, once the screen's own code has returned."""
        if self._deferred is None:
            self.run(action)
        else:
            self._deferred.append(action)

    def redraw(self) -> None:
        self.run(lambda: None)

    def run(self, action: Action, *, raising: bool = False, game: Game | None = None) -> None:
        """Act, draw and save. A `Problem` becomes a remark, unless `raising`; a fault closes the game."""
        if self.closed:
            return
        if game or self._deferred is None:
            self._blamed = game or self.game
        if self._deferred is not None:
            action()
            return
        self._deferred = queue = [action]
        problem = None
        try:
            while queue and not self.closed:
                try:
                    queue.pop(0)()
                except Problem as refusal:
                    problem = refusal
                    if not raising:
                        self.surround.remark(str(refusal))
            self._draw()
        except (Exception, SystemExit):
            if self._blamed is None or self.closed:
                raise
            self._crash(self._blamed, raising)
        finally:
            self._deferred = None
        if problem and raising:
            raise problem

    def _draw(self) -> None:
        if self.closed:
            return
        self.surface.tempo = TEMPOS[self.settings["animation"]] * self.visible
        self.surface.four_colour = self.settings["deck"] == "four"
        self.sheets[:] = [sheet for sheet in self.sheets if not sheet.closed]
        self.surface.draw()
        if self.sitting:
            self.sitting.settle()
        if self.storage.notices:
            self.show(Dialog("Please note", "\n\n".join(self.storage.notices)))
            self.storage.notices.clear()
            self._draw()
        elif self.resident:
            self.resident.changed()

    def _crash(self, game: Game, raising: bool) -> None:
        import logging  # only now: it would slow every launch
        import traceback

        trace = self.fault = traceback.format_exc()
        path = self.storage.log(game.id, trace)
        where = f"in {path}" if path else "in the 'sidedeck' log, by default standard error"
        cause = trace.strip().splitlines()[-1]
        message = f"{game.title} failed and was closed: {cause}\n\nThe traceback is {where}."
        if not (path and self.resident):
            logging.getLogger("sidedeck").error("%s\n%s", message, trace)
        if raising and not self.resident:
            raise  # to the program that opened it
        if self.game in (game, None):
            result = Result()
            with suppress(Exception):
                result = self.result
            self._left(result)
        if not self.closed:
            self.show(Dialog("Something went wrong", message + " The game's last good save is kept."))
            self._draw()
        if raising:
            raise Problem(" ".join(message.split()))

    # Showing

    def show(self, sheet: Sheet) -> None:
        sheet.closed = False
        self.surround.remark("")  # it was about the table
        self.run(partial(self.sheets.append, sheet))

    def change(self, name: str, value: Any) -> None:
        """Set one of the settings."""
        self.settings[name] = value
        if self.sitting and not self.settings["sound"]:
            self.sitting.speaker.hush()
