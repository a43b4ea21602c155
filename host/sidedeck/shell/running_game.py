"""One open game: its session and its screen, and the owner of everything that they take."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sidedeck.play.autosave import Autosave
from sidedeck.play.bot_turns import BotTurns
from sidedeck.play.saves import SUFFIX
from sidedeck.play.session import Session
from sidedeck.play.storage import Storage, Store
from sidedeck.plugins import Game
from sidedeck.plugins.discovery import resolve
from sidedeck.problem import Problem
from sidedeck.shell.file_actions import FileActions, FileChooser
from sidedeck.shell.sounds import GameSounds
from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.canvas.surface import Surface
from sidedeck.ui.clock import Clock
from sidedeck.ui.context import ScreenContext
from sidedeck.ui.overlay import Overlay
from sidedeck.ui.screen import OUT_OF_TURN, Screen, announce
from sidedeck.ui.sheets.menu import Item


class WindowServices(NamedTuple):
    """What a window lends to whichever game is open in it."""

    surface: Surface
    storage: Storage
    settings: Store
    overlay: Overlay
    chooser: FileChooser
    run: Callable[[Action], object]  # runs an action, and then draws
    post: Callable[[Action], object]  # the same, from any thread
    defer: Callable[[Action], object]  # the same, once the present action has returned
    switch_to: Callable[[Game, Autosave | None], object]  # replaces this game with another match
    open_save: Callable[[Game, Path], object]
    show_earlier_games: Callable[[Game], None]
    leave: Action
    key_help: Callable[[], str]
    mistake: Callable[[str], object]  # reports a slip by the game's author


def screen_class(game: Game) -> type[Screen[Any]]:
    screen: type[Screen[Any]] = resolve(game.screen, Screen) if game.screen else Screen
    return screen


class RunningGame:
    """Joins a game's `Session` to its `Screen`. It begins paused.

    `autosave` holds the match, and is None for a game with no rules. `path` is the player's file that the
    match came from, if any.
    """

    def __init__(
        self, game: Game, autosave: Autosave | None, path: Path | None, services: WindowServices
    ) -> None:
        self.game, self._services, self._overlay = game, services, services.overlay
        self._in_view = self._closed = False
        self._drawn_changes = 0  # `Match.changes` at the last frame
        kind = screen_class(game)
        # The game's timers wait under the host's sheets. The session's go on, so it has a clock of its own.
        self._game_clock = Clock(services.surface.canvas, services.run)
        self._session_clock = Clock(services.surface.canvas, services.run)
        self.session = Session(
            game, services.storage, autosave, kind.offers, services.post, self._session_clock.after
        )
        self.sounds = GameSounds(
            services.settings,
            services.mistake,
            lambda line: services.post(partial(self._overlay.show_remark_once, line)),
        )
        self.files = FileActions(self.session, self._overlay, services.chooser, path)
        self._owner = ExitStack()
        for part in self.sounds, self.session, self._session_clock, self._game_clock:
            self._owner.callback(part.close)
        context = ScreenContext(
            self.session,
            self._overlay,
            self._game_clock,
            self.sounds,
            choose_file=services.chooser.choose,
            show_earlier_games=partial(services.show_earlier_games, game),
            key_help=services.key_help,
            start=lambda match: self._defer_if_open(partial(services.switch_to, game, match)),
            leave=partial(self._defer_if_open, services.leave),
        )
        self.screen = self._widget_screen(context, game.widget) if game.widget else kind(context)

    def _widget_screen(self, context: ScreenContext, factory: str) -> Screen[Any]:
        from sidedeck.shell.widgets.screen import WidgetScreen

        screen = WidgetScreen(context, self._services.surface, factory)
        self._owner.callback(screen.close)
        return screen

    @property
    def title(self) -> str:
        """For the bar. A game of widgets may have set one of its own."""
        return (self.game.widget and getattr(self.screen, "title", "")) or self.game.title

    def close(self) -> None:
        self._closed = True
        self._owner.close()

    def resume(self) -> None:
        self._in_view = self.sounds.in_view = True
        self._session_clock.resume()
        self.session.resume()
        self._pause_or_resume_timers()

    def pause(self) -> None:
        self._in_view = self.sounds.in_view = False
        self.sounds.hush()
        self._game_clock.pause()
        self._session_clock.pause()
        self.session.pause()

    @property
    def overrides_shown(self) -> bool:
        """Whether the screen has its own `shown`. If not, showing the window needs no new frame."""
        return type(self.screen).shown is not Screen.shown

    def call_shown(self) -> None:
        # It is looked up on the class, since a game may have an attribute of its own called `shown`.
        type(self.screen).shown(self.screen)

    def take_position_change(self) -> bool:
        """Whether a move has been made or undone since this was last asked."""
        before = self._drawn_changes
        self._drawn_changes = self.session.match.changes if self.session.has_match else 0
        return self._drawn_changes != before

    def save(self) -> None:
        self.session.save()

    def after_frame(self) -> None:
        """Save, and prompt the bots. Call it after each frame that was drawn without a fault."""
        self.save()
        self._pause_or_resume_timers()
        if bots := self.session.bots:
            settings = None if self.session.result.finished else self.screen.robot(self.session.turn)
            bots.prompt(settings, self._bot_delay, self.play_for_bot)
            if settings is None:
                self._let_a_bot_ponder(bots)

    def _let_a_bot_ponder(self, bots: BotTurns) -> None:
        match = self.session.match
        seat = None if match.result.finished else match.rules.pondering_seat(match.state)
        if seat is not None and (settings := self.screen.robot(seat)) is not None:
            bots.ponder(seat, settings)

    def play_for_bot(self, move: str) -> None:
        try:
            moved = self.session.play(move, self.screen.seat, by_person=False)
        except Problem as refusal:
            raise RuntimeError(f"The bot's move {move!r} was refused: {refusal}") from None
        announce(self.screen, moved)
        playing = not self.session.result.finished
        if self._overlay.remark in OUT_OF_TURN and playing and self.screen.robot(self.session.turn) is None:
            self._overlay.show_remark("")

    def _bot_delay(self) -> float | None:
        return None if self._overlay.sheets else self.screen.robot_delay(self.session.turn)

    def _pause_or_resume_timers(self) -> None:
        sheets = self._overlay.sheets
        if sheets and sheets[-1].stops_timers:
            self._game_clock.pause()
        elif self._in_view:
            self._game_clock.resume()

    def _defer_if_open(self, action: Action) -> None:
        """Act once the present action has returned, unless this game has been closed by then."""
        self._services.defer(lambda: self._closed or action())

    def offer_to_save(self, then: Action) -> None:
        """Call `then`, after offering to save a copy if the screen asks for that or the autosave fails."""
        if self.screen.offers_to_save or self.session.cannot_save:
            self.files.offer_copy(then)
        else:
            then()

    def _choose_file_to_open(self) -> None:
        self._services.chooser.choose("Open", (SUFFIX, *self.screen.suffixes), self.open_file)

    def open_file(self, path: Path | str) -> None:
        """Open a file or, given a string, a link. If it raises `Problem`, the game in progress is kept."""
        if isinstance(path, str):
            self.screen.open_link(path)
        elif path.suffix.lower() in self.screen.suffixes:
            self.screen.open_file(path)
        else:
            self._services.open_save(self.game, path)

    def menu(self) -> list[list[Item]]:
        """The game's groups of menu items. All but the last have the same keys in every game."""
        screen, session = self.screen, self.session
        games = [Item("New game", partial(self.offer_to_save, screen.new_game), "F2")]
        aids = []
        if session.has_match:
            if session.is_kept:
                games.append(Item("Earlier games", screen.show_earlier_games))
            games += [
                Item("Open…", partial(self.offer_to_save, self._choose_file_to_open), "Ctrl+o"),
                Item("Save", self.files.save, "Ctrl+s"),
                Item("Save as…", self.files.save_as, "Ctrl+Shift+s"),
            ]
            if session.match.rules.undo:
                aids.append(Item("Undo", screen.undo, "Ctrl+z"))
        if self.game.bot or type(screen).ask_hint is not Screen.ask_hint:
            aids.append(Item("Hint", screen.ask_hint, "F3"))
        if not self.game.widget:
            aids.append(Item("Statistics", screen.show_statistics, "F4"))
        return [games, aids, list(screen.menu())]
