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
from sidedeck.ui.host import Host
from sidedeck.ui.overlay import Overlay
from sidedeck.ui.screen import Screen, announce
from sidedeck.ui.sheets.menu import Item


class Services(NamedTuple):
    """What a window lends to whichever game is open in it."""

    surface: Surface
    storage: Storage
    settings: Store
    overlay: Overlay
    chooser: FileChooser
    run: Callable[[Action], object]  # acts, and draws
    post: Callable[[Action], object]  # the same, from any thread
    defer: Callable[[Action], object]
    start: Callable[[Game, Autosave | None], object]
    open_save: Callable[[Game, Path], object]
    show_earlier_games: Callable[[Game], None]
    leave: Action
    key_help: Callable[[], str]
    mistake: Callable[[str], object]  # reports a slip by the game's author


def screen_class(game: Game) -> type[Screen[Any]]:
    screen: type[Screen[Any]] = resolve(game.screen, Screen) if game.screen else Screen
    return screen


class RunningGame:
    """It begins paused. `path` is the player's file that the match came from, if any."""

    def __init__(self, game: Game, autosave: Autosave | None, path: Path | None, services: Services) -> None:
        self.game, self._services, self._overlay = game, services, services.overlay
        self._in_view = self._closed = False
        kind = screen_class(game)
        # The game's timers wait under the host's sheets. The session's go on, so it has a clock of its own.
        self._clock, self._session_clock = (Clock(services.surface.canvas, services.run) for _ in range(2))
        self.session = Session(
            game, services.storage, autosave, kind.offers, services.post, self._session_clock.after
        )
        self.sounds = GameSounds(
            services.settings,
            services.mistake,
            lambda line: services.post(partial(self._overlay.say_once, line)),
        )
        self.files = FileActions(self.session, self._overlay, services.chooser, path)
        self._owner = ExitStack()
        for part in self.sounds, self.session, self._session_clock, self._clock:
            self._owner.callback(part.close)
        host = Host(
            self.session,
            self._overlay,
            self._clock,
            self.sounds,
            choose_file=services.chooser.choose,
            show_earlier_games=partial(services.show_earlier_games, game),
            key_help=services.key_help,
            start=lambda match: self._once_idle(partial(services.start, game, match)),
            leave=partial(self._once_idle, services.leave),
        )
        self.screen = self._widget_screen(host, game.widget) if game.widget else kind(host)

    def _widget_screen(self, host: Host, factory: str) -> Screen[Any]:
        from sidedeck.shell.widgets.screen import WidgetScreen

        screen = WidgetScreen(host, self._services.surface, factory)
        self._owner.callback(screen.close)
        return screen

    def close(self) -> None:
        self._closed = True
        self._owner.close()

    def resume(self) -> None:
        self._in_view = self.sounds.in_view = True
        self._session_clock.resume()
        self.session.resume()
        self._pace_timers()

    def pause(self) -> None:
        self._in_view = self.sounds.in_view = False
        self.sounds.hush()
        self._clock.pause()
        self._session_clock.pause()
        self.session.pause()

    @property
    def wants_shown(self) -> bool:
        """If not, showing the window need not wait for a frame."""
        return type(self.screen).shown is not Screen.shown

    def tell_shown(self) -> None:
        # From the class, since a game may have an attribute of that name.
        type(self.screen).shown(self.screen)

    def drawn(self) -> None:
        """Call it after each frame that was drawn without a fault."""
        self.session.save()
        self._pace_timers()
        if bots := self.session.bots:
            settings = None if self.session.result.finished else self.screen.robot(self.session.turn)
            bots.prompt(settings, self._bot_delay, self.play_for_bot)
            if settings is None:
                self._let_a_bot_ponder(bots)

    def _let_a_bot_ponder(self, bots: BotTurns) -> None:
        match = self.session.match
        seat = None if match.result.finished else match.rules.next_turn(match.state)
        if seat is not None and (settings := self.screen.robot(seat)) is not None:
            bots.ponder(seat, settings)

    def play_for_bot(self, move: str) -> None:
        try:
            moved = self.session.play(move, self.screen.seat, by_person=False)
        except Problem as refusal:
            raise RuntimeError(f"The bot's move {move!r} was refused: {refusal}") from None
        announce(self.screen, moved)

    def _bot_delay(self) -> float | None:
        return None if self._overlay.sheets else self.screen.robot_delay(self.session.turn)

    def _pace_timers(self) -> None:
        sheets = self._overlay.sheets
        if sheets and sheets[-1].stops_timers:
            self._clock.pause()
        elif self._in_view:
            self._clock.resume()

    def _once_idle(self, action: Action) -> None:
        self._services.defer(lambda: self._closed or action())

    def before_ending(self, then: Action) -> None:
        """Go on, after offering to save a copy if the game wishes that."""
        if self.screen.offers_to_save:
            self.files.offer_copy(then)
        else:
            then()

    def open_file(self, path: Path | str) -> None:
        """A string is a link. Raises `Problem`, and then the game in progress is kept."""
        if isinstance(path, str):
            self.screen.open_link(path)
        elif path.suffix.lower() in self.screen.suffixes:
            self.screen.open_file(path)
        else:
            self._services.open_save(self.game, path)

    def menu(self) -> list[list[Item]]:
        """The same keys do the same things in every game."""
        screen, session = self.screen, self.session
        games = [Item("New game", partial(self.before_ending, screen.new_game), "F2")]
        aids = []
        if session.has_match:
            choose = partial(
                self._services.chooser.choose, "Open", (SUFFIX, *screen.suffixes), self.open_file
            )
            if session.is_kept:
                games.append(Item("Earlier games", partial(self._services.show_earlier_games, self.game)))
            games += [
                Item("Open…", partial(self.before_ending, choose), "Ctrl+o"),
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
