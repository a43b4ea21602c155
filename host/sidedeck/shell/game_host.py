"""What fills a window or a frame: one game at a time, or the home screen."""

import tkinter as tk
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

from sidedeck.play import opening
from sidedeck.play.autosave import Autosave
from sidedeck.play.rules import Result
from sidedeck.play.saves import Saved
from sidedeck.play.session import Session
from sidedeck.play.steps import finish
from sidedeck.play.storage import Storage
from sidedeck.plugins import Game
from sidedeck.plugins.discovery import PluginRegistry
from sidedeck.problem import Problem
from sidedeck.shell.chrome import Chrome
from sidedeck.shell.faults import Faults
from sidedeck.shell.file_actions import FileChooser
from sidedeck.shell.home import Home
from sidedeck.shell.loop import ActionLoop
from sidedeck.shell.match_reader import MatchReader
from sidedeck.shell.menu import Resident, SettingChange, resident_items, setting_items
from sidedeck.shell.running_game import RunningGame, WindowServices, screen_class
from sidedeck.shell.settings import SETTINGS, TEMPOS, style_of
from sidedeck.system.memory import release_memory
from sidedeck.ui.canvas.frame import Frame
from sidedeck.ui.canvas.inputs import Action, Place
from sidedeck.ui.canvas.surface import Surface
from sidedeck.ui.canvas.viewport import HEIGHT, WIDTH
from sidedeck.ui.mailbox import Mailbox
from sidedeck.ui.overlay import Overlay
from sidedeck.ui.screen import Screen
from sidedeck.ui.sheets.dialog import Dialog
from sidedeck.ui.sheets.menu import Item
from sidedeck.ui.sheets.sheet import LEAST_TABLE, Sheet
from sidedeck.workers.helper import wait_for_killed

_KEY_ADVICE = "Write one such as 'a', 'Enter', 'Left' or 'Ctrl+Z'."


class GameHost:
    """Owns one canvas, and the game or home screen that is drawn on it.

    Timers, bots and sound run only while the canvas is mapped. `resident` is None for a guest in another
    application, which has no home screen. `on_leave` is called whenever a game is left.
    """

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
        self.faults = Faults(storage, guest=not resident)
        self.running: RunningGame | None = None
        self.visible = self.closed = False
        self.can_leave = True  # whether the menu has Leave, or a guest's Quit
        self.may_switch_to: Callable[[Saved], bool] = lambda header: True
        """Whether to switch to a different match that another window played while this one was hidden."""
        self._home: Home | None = None
        self._loop = ActionLoop(self._draw, self._show_refusal, self._game_failed)
        with ExitStack() as owner:
            self.surface = Surface(
                parent, owner, self._describe, self._run_unless_stale, self.redraw, reopens=not resident
            )
            self.mailbox = Mailbox(parent)
            # On closing, these are called last to first.
            steps = (
                self.mailbox.close,
                wait_for_killed,
                storage.save_again,
                self._close_game,
                self._loop.close,
            )
            for step in steps:
                owner.callback(step)
            self._owner = owner.pop_all()
        self.canvas = canvas = self.surface.canvas
        self.overlay = Overlay(self.surface.clock, self.redraw)
        self.chrome = Chrome(self.overlay, self._menu)
        self.chooser = FileChooser(self.overlay, self._open_link)
        self._reader = MatchReader(
            storage,
            self._loop,
            canvas,
            self.surface.clock,
            self.overlay,
            self._switch_to,
            waiting=self._show_home_if_empty,
            failed=self._opening_failed,
        )
        self._owner.callback(self._reader.close)
        self.when_read = self._reader.when_read
        canvas.bind("<Map>", lambda _: self.resume())
        canvas.bind("<Unmap>", lambda _: self.pause())
        for arrival in "<FocusIn>", "<Enter>":
            canvas.bind(arrival, lambda _: self.catch_up(), add=True)

    @property
    def game(self) -> Game | None:
        return self.running.game if self.running else None

    @property
    def session(self) -> Session | None:
        return self.running.session if self.running else None

    @property
    def result(self) -> Result:
        return self.running.screen.result if self.running else Result()

    @property
    def sheets(self) -> list[Sheet]:
        return self.overlay.sheets

    @property
    def smallest(self) -> Place:
        """The least table, in units, on which the game or the home screen and our own sheets all fit."""
        width, height = type(content).smallest if (content := self._content) else (WIDTH, HEIGHT)
        return max(width, LEAST_TABLE[0]), max(height, LEAST_TABLE[1])

    @property
    def _content(self) -> Screen[Any] | Home | None:
        return self.running.screen if self.running else self._home

    # Opening and leaving

    def open(
        self,
        game: str | Game,
        *,
        file: Path | str | None = None,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        fresh: bool = False,
    ) -> None:
        """Open a game. Its stored match goes on, unless `fresh`, a seed or other options ask for a new one.

        A `file` that is a string is a link. Raises `Problem` for a bad name, file, seed or option, and then
        everything is as it was.
        """
        record, faults_before = self.registry.record(game), self.faults.count
        try:
            self._loop.run_or_raise(partial(self._open, record, file, seed, options, fresh))
        except Problem:
            raise
        except (Exception, SystemExit):
            self._opening_failed(record)
            if not self.resident:
                raise  # to the program that embeds it
        if self.faults.count > faults_before:  # it failed as it opened, or in its first frame
            raise Problem(" ".join(self.faults.message.split()))

    def _open(
        self,
        game: Game,
        file: Path | str | None,
        seed: int | None,
        options: Mapping[str, Any] | None,
        fresh: bool,
    ) -> None:
        if self.running and game == self.game and not fresh and seed is None and options is None:
            self.catch_up(returning=True)
            if file:
                self.running.open_file(file)
        elif isinstance(file, Path) and file.suffix.lower() not in screen_class(game).suffixes:
            self._reader.open_save(game, file)
        else:
            steps = opening.stored_or_new(self.storage, game, seed, options, fresh)
            if self.resident:
                self._reader.read(game, steps, partial(self._switch_to, game, file=file))
            else:  # `embed` returns an open game
                self._switch_to(game, finish(steps), file=file)

    def _open_link(self, link: str) -> None:
        if self.running:
            self.running.open_file(link)

    def _switch_to(
        self, game: Game, autosave: Autosave | None, path: Path | None = None, file: Path | str | None = None
    ) -> None:
        """The new game takes the old one's place only once it has opened, and has read `file`."""
        if self.running:
            self.running.save()
        with self.overlay.cleared_unless_it_fails(), ExitStack() as on_failure:
            new = RunningGame(game, autosave, path, self._services())
            on_failure.callback(new.close)
            if self.visible:
                new.resume()
            new.screen.opened()
            if file:
                new.open_file(file)
            if self.visible:
                new.call_shown()
            on_failure.pop_all()
        self._close_game(for_new_match=game == self.game)
        self.running = new

    def _services(self) -> WindowServices:
        return WindowServices(
            self.surface,
            self.storage,
            self.settings,
            self.overlay,
            self.chooser,
            run=self._run_unless_stale,
            post=self.post,
            defer=self._loop.defer,
            switch_to=self._switch_to,
            open_save=self._reader.open_save,
            show_earlier_games=self._reader.show_earlier_games,
            leave=self.leave,
            key_help=self.chrome.key_help,
            mistake=self._report_mistake,
        )

    def leave(self) -> None:
        """Exit the game, and release all that it took."""

        def save_and_leave() -> None:
            if self.running:
                self.running.save()
            self._leave(self.result)

        self.run(save_and_leave)

    def ask_to_leave(self) -> None:
        """Leave, after any offer to save a copy."""
        if running := self.running:
            self.overlay.clear()
            self.run(partial(running.offer_to_save, running.screen.leave))

    def _leave(self, result: Result) -> None:
        game = self.game
        self.overlay.clear()
        self._close_game()
        if self.resident:
            self._show_home(game)
        self._on_leave(result)

    def _show_home(self, chosen: Game | None) -> None:
        if self.resident:
            self._home = Home(
                self.registry,
                self.storage,
                self.overlay,
                chosen,
                open_game=lambda game, fresh: self.open(game, fresh=fresh),
                show_earlier_games=self._reader.show_earlier_games,
                chord=self.resident.chord,
            )

    def _show_home_if_empty(self, chosen: Game) -> None:
        if not (self.running or self._home):
            self._show_home(chosen)

    def _close_game(self, for_new_match: bool = False) -> None:
        running, self.running, self._home = self.running, None, None
        if running:
            running.close()
        if self.closed:
            return
        self.surface.clear()
        if not for_new_match:  # which needs the same pictures
            self.surface.free_unused()
            if running and self.resident:
                self.chrome.note = ""  # the first start's note names the other games, and so is now wrong
                self.surface.clock.after(0.05, release_memory)

    # Showing and hiding

    def resume(self) -> None:
        """Go on from where `pause` stopped."""
        if not (self.visible or self.closed):
            self.catch_up(returning=True)
            self.visible = True
            self.surface.clock.resume()
            if running := self.running:
                running.resume()
                if running.overrides_shown:
                    self.run(running.call_shown)

    def pause(self) -> None:
        """Stop sound, speech, thinking and every timer."""
        if self.visible and not self.closed:
            self.visible = False
            self.chrome.note = ""
            if self.running:
                self.running.pause()
            self.surface.pause()
            if self.running:
                self.run(self.running.screen.hidden)

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._owner.close()
            self.overlay.clear()

    def catch_up(self, returning: bool = False) -> bool:
        """Take in what other windows on this folder have written. Returns True if the match was replaced.

        `returning` says that this window is being shown again, and so may switch to a different match.
        """
        if self.closed:
            return False
        before = dict(self.settings)
        self.settings.refresh()
        running = self.running
        if running and (path := running.session.newer_autosave(returning, self.may_switch_to)):
            self.run(partial(self._reader.continue_from, running.game, path))
            return True
        if dict(self.settings) != before:
            self.redraw()
        return False

    # Acting and drawing

    def run(self, action: Action) -> None:
        """Act, draw and save. A `Problem` becomes a remark, and any other exception closes the game."""
        self._loop.run(action)

    def post(self, action: Action) -> None:
        """`run`, from any thread."""
        self.mailbox.post(partial(self.run, action))

    def defer(self, action: Action) -> None:
        self._loop.defer(action)

    def redraw(self) -> None:
        self._loop.redraw()

    def show(self, sheet: Sheet) -> None:
        self.overlay.show(sheet)

    def change_setting(self, name: str, value: Any) -> None:
        self.settings[name] = value
        if self.running and not self.settings["sound"]:
            self.running.sounds.hush()

    def _run_unless_stale(self, action: Action) -> None:
        """Run an input or a game's timer, unless another window has played on since this position."""
        if self._loop.busy or not self.catch_up() or isinstance(action, SettingChange):
            self.run(action)

    def _show_refusal(self, reason: str) -> None:
        self.overlay.show_remark(reason)

    def _draw(self) -> None:
        """What follows every action: a frame, the save, the bots' next move, and any notice about files."""
        surface, running = self.surface, self.running
        surface.tempo = TEMPOS[self.settings["animation"]] if self.visible else 0
        surface.configure(style_of(self.settings), self.smallest, self.chrome.height)
        if running and running.take_position_change():
            surface.scene.hurry()
        surface.draw()
        if running:
            running.after_frame()
        if notices := self.storage.notices.take():
            self.show(Dialog("Please note", "\n\n".join(notices)))
            self._draw()
        elif self.resident:
            self.resident.changed()

    def _describe(self, frame: Frame) -> None:
        """The surface calls this to learn what a frame holds."""
        self.chrome.draw(frame, self._content, self.running.title if self.running else None)
        for key in frame.unknown_keys:
            # The menu shows the boss key, which need not be a key that a table can take.
            is_boss_key = self.resident and key == self.resident.chord()
            if not is_boss_key:
                self._report_mistake(f"{key!r} is not a key. {_KEY_ADVICE}")

    def _menu(self) -> list[list[Item]]:
        running, resident = self.running, self.resident
        general, exits = setting_items(self.settings, self.change_setting, self.overlay, resident), []
        if running:
            general.append(Item("Help", running.screen.show_help, "F1"))
            if self.can_leave:
                exits.append(Item("Leave" if resident else "Quit", self.ask_to_leave, "Ctrl+w"))
        if resident:
            exits += resident_items(resident, self.defer, running.offer_to_save if running else self.run)
        return [*(running.menu() if running else ()), general, exits]

    # Faults

    def _report_mistake(self, mistake: str) -> None:
        if self.faults.note_mistake(mistake):
            self.post(partial(self.overlay.show_remark, mistake))

    def _game_failed(self) -> None:
        """Close the game before it is saved, so that its autosave stays one that can be drawn."""
        if self.closed or (game := self.game) is None:
            raise  # not a game's fault
        message, result = self.faults.record(game), Result()
        with suppress(Exception):
            result = self.result
        self._leave(result)
        if not self.closed:
            if (autosave := self.storage.autosave(game.id)) and autosave.exists():
                message += "\n\nThe game's last good save is kept."
            self.show(Dialog("Something went wrong", message))
            self._draw()

    def _opening_failed(self, game: Game) -> str:
        """Report the exception that is being handled. Whatever was open before stays open."""
        message = self.faults.record(game)
        self._show_home_if_empty(game)
        self.show(Dialog("Something went wrong", message))
        return message
