"""One match at the table, and the owner of everything that it takes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sidedeck.audio import Speaker
from sidedeck.play.autosave import Autosave
from sidedeck.play.match import Match
from sidedeck.play.statistics import Statistics
from sidedeck.plugins import Game
from sidedeck.plugins.discovery import resolve
from sidedeck.problem import Problem
from sidedeck.shell.file_actions import FileActions
from sidedeck.ui.clock import Clock
from sidedeck.ui.robots import Robots
from sidedeck.ui.screen import Screen
from sidedeck.ui.sheets.menu import Item
from sidedeck.workers.worker import Worker

if TYPE_CHECKING:
    from sidedeck.shell.game_host import GameHost


class Sitting:
    def __init__(
        self, host: GameHost, game: Game, match: Match[Any] | None, autosave: Autosave, path: Path | None
    ) -> None:
        self.host, self.game, self.match, self._autosave = host, game, match, autosave
        self._viewed: tuple[tuple[int, int], Any] | None = None
        self._settled: int | None = None  # `Match.changes` at the last position that was drawn
        self.screen: Screen[Any] = resolve(game.screen, Screen)(self)
        self.preferences = host.storage.store(f"games/{game.id}", self.screen.offers)
        self.robots, self.filing = Robots(self), FileActions(self, path)
        self.clock = Clock(host.surface.canvas, host.run)
        self.thinker = Worker(host.post, self.clock.after)
        self.speaker = Speaker(lambda line: host.post(partial(host.surround.remark_once, line)))
        self._owner = ExitStack()
        for close in (vars(self).clear, self.speaker.close, self.thinker.close, self.clock.close):
            self._owner.callback(close)
        self._owner.callback(self._save_again)

    def close(self) -> None:
        self._owner.close()

    def resume(self) -> None:
        self.clock.resume()
        self.thinker.resume()

    def pause(self) -> None:
        self.speaker.hush()
        self.clock.pause()
        self.thinker.pause()

    def save(self) -> None:
        if self.match:
            self._autosave.keep(self.match)
        self.host.storage.catch_up()

    def settle(self) -> None:
        """After an action has been drawn without a fault: so the autosave holds only good positions."""
        self.save()
        self._settled = self.match.changes if self.match else None
        if self.game.bot:
            self.robots.prompt()

    def _save_again(self) -> None:
        """A last try, in case the disk was full."""
        if self.match and self.match.changes == self._settled:
            self.save()

    @property
    def played(self) -> Match[Any]:
        if self.match is None:
            raise TypeError(f"{self.game.title} has no rules, so it has no match.")
        return self.match

    @property
    def audible(self) -> bool:
        return self.host.visible and bool(self.host.settings["sound"])

    @cached_property
    def statistics(self) -> Statistics:
        return Statistics(self.host.storage, self.game.id)

    def view(self, seat: int) -> Any:
        match = self.played
        if self._viewed is None or self._viewed[0] != (match.changes, seat):
            self._viewed = (match.changes, seat), match.rules.view(match.state, seat)
        return self._viewed[1]

    def play(self, move: str, out_of_turn: bool) -> bool:
        screen = self.screen
        self.host.surround.remark("")
        waiting = not (out_of_turn or self.played.result.finished or screen.robot(screen.turn) is None)
        if refusal := "It is not your turn." if waiting else self.move(move):
            screen.refused(move, refusal)
        return not refusal

    def move(self, move: str) -> str:
        """Returns why the rules refused it, if they did."""
        screen = self.screen
        seat, before = screen.turn, screen.view
        try:
            self.played.play(move)
        except Problem as refusal:
            return str(refusal) or "That move is not allowed."
        self._changed()
        position = self.played.changes
        screen.moved(move, seat, before)
        # `moved` may itself have played on.
        if self.played.result.finished and position == self.played.changes:
            screen.finished(self.played.result)
        return ""

    def undo(self) -> None:
        match, screen = self.played, self.screen
        if match.result.finished:
            raise Problem("The game is over.")
        movers = (match.rules.turn(state) for state in reversed(match.states[:-1]))
        match.undo(next((count for count, seat in enumerate(movers, 1) if screen.robot(seat) is None), 0))
        self.host.surround.remark("")
        self._changed()
        screen.undone()

    def _changed(self) -> None:
        self.screen.hint = None
        self.host.surface.scene.hurry()

    def record(self, outcome: str, category: str) -> None:
        self.statistics.record(outcome, category, bool(self.match and self.match.assisted))
        if self.match:
            self.match.assist(False)

    def start(
        self, options: Mapping[str, Any] | None, moves: Sequence[str], notes: Mapping[str, Any]
    ) -> None:
        match = None
        if self.match:
            rules = self.match.rules
            match = Match(self.game.id, type(rules)(rules.options if options is None else options))
            for name, value in notes.items():
                match.notes[name] = value
            for move in moves:
                match.play(move)
        self.host.defer(partial(self.host.sit, self.game, match))

    def menu(self) -> list[list[Item]]:
        """The same keys do the same things in every game."""
        screen, filing, match = self.screen, self.filing, self.match
        games = [Item("New game", partial(filing.offer, screen.new_game), "F2")]
        aids = []
        if match:
            games += [
                Item("Open…", partial(filing.offer, filing.open), "Ctrl+o"),
                Item("Save", filing.save, "Ctrl+s"),
                Item("Save as…", filing.save_as, "Ctrl+Shift+s"),
            ]
            if match.rules.undo:
                aids.append(Item("Undo", screen.undo, "Ctrl+z"))
        if self.game.bot or type(screen).ask_hint is not Screen.ask_hint:
            aids.append(Item("Hint", screen.ask_hint, "F3"))
        aids.append(Item("Statistics", screen.show_statistics, "F4"))
        return [games, aids, list(screen.menu())]
