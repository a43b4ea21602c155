"""One match as it is being played: its moves, bots, undo, hints, autosave and statistics. No Tk."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sidedeck.play.autosave import Autosave
from sidedeck.play.bot_turns import After, BotTurns
from sidedeck.play.match import Match
from sidedeck.play.options import Option
from sidedeck.play.rules import Result
from sidedeck.play.saves import NEW, Count, Saved
from sidedeck.play.statistics import Row, Statistics
from sidedeck.play.storage import Storage
from sidedeck.plugins import Game
from sidedeck.problem import Problem
from sidedeck.workers.worker import Post, Worker


class Moved(NamedTuple):
    """What happened: `seat` played `move`, and `before` is what the viewer saw until then."""

    move: str
    seat: int
    before: Any
    result: Result  # how the match stood after it


class Session:
    """It begins paused. A game with no rules has no `autosave`, and so no match and no bots.

    `post` hands a function from any thread to the caller's own, and `after` runs one some seconds later.
    """

    def __init__(
        self,
        game: Game,
        storage: Storage,
        autosave: Autosave | None,
        preferences: Sequence[Option],
        post: Post,
        after: After,
    ) -> None:
        self.game, self.autosave, self._storage = game, autosave, storage
        self.folder = storage.data and storage.data / "kept" / game.id
        self.preferences = storage.store(f"games/{game.id}", preferences)
        self.worker, self.background_worker = Worker(post, after), Worker(post, after, "idle")
        self.bots = BotTurns(game.bot, autosave.match, self.worker, after) if game.bot and autosave else None
        self._statistics = autosave.statistics if autosave else Statistics(storage, game.id)
        self._view: tuple[tuple[int, int], Any] | None = None  # the last one made, by its position and seat
        self._saved_changes: int | None = None
        if autosave and autosave in storage.unwritten:
            storage.unwritten.remove(autosave)
            self._saved_changes = autosave.match.changes  # so that closing puts it back
        self._assisted = False  # for a game with no rules. A match keeps its own.

    @property
    def match(self) -> Match[Any]:
        if self.autosave is None:
            raise TypeError(f"{self.game.title} has no rules, so it has no match.")
        return self.autosave.match

    @property
    def has_match(self) -> bool:
        return self.autosave is not None

    @property
    def result(self) -> Result:
        return self.match.result if self.autosave else Result()

    @property
    def turn(self) -> int:
        return self.match.rules.turn(self.match.state)

    def view(self, seat: int) -> Any:
        match = self.match
        if self._view is None or self._view[0] != (match.changes, seat):
            self._view = (match.changes, seat), match.rules.view(match.state, seat)
        return self._view[1]

    def play(self, move: str, viewer: int, by_person: bool) -> Moved:
        """Raises `Problem` if the rules refuse the move, and then nothing has changed."""
        seat, before = self.turn, self.view(viewer)
        self.match.play(move)
        if self.autosave and by_person:
            self.autosave.played = True
        return Moved(move, seat, before, self.match.result)

    def undo(self, is_person: Callable[[int], bool]) -> None:
        """Take back the last move that a person made, and every bot's move since."""
        match = self.match
        if match.result.finished:
            raise Problem("The game is over.")
        movers = (match.rules.turn(state) for state in reversed(match.states[:-1]))
        match.undo(next((count for count, seat in enumerate(movers, 1) if is_person(seat)), 0))

    def record(self, outcome: str, category: str) -> None:
        if self.autosave:
            self.match.record(outcome, category)
        else:
            self._statistics.add([Count.new(outcome, category, self._assisted)])
            self._assisted = False

    def add_to_totals(self, amounts: Mapping[str, float]) -> None:
        if self.autosave:
            self.match.add_to_totals(amounts)
        else:
            self._statistics.add([Count.adding(amounts)])

    def assist(self) -> None:
        """Count the next recorded result as assisted."""
        if self.autosave:
            self.match.assist()
        else:
            self._assisted = True

    @property
    def statistics(self) -> list[Row]:
        return self._statistics.rows(self.match.uncounted if self.autosave else ())

    @property
    def totals(self) -> dict[str, float]:
        return self._statistics.totals(self.match.uncounted if self.autosave else ())

    @property
    def in_progress(self) -> bool:
        """Whether a person has moved in the match, and it is unfinished."""
        return self.autosave is not None and self.autosave.played and not self.result.finished

    @property
    def is_kept(self) -> bool:
        """Whether the match outlasts this session. A guest may have no folder to keep it in."""
        return self._storage.data is not None

    @property
    def cannot_save(self) -> bool:
        """Whether the last try at the autosave failed."""
        return self.autosave is not None and self.autosave.failing

    @property
    def new_game_warning(self) -> str:
        return displacement_warning(self._storage) if self.in_progress else ""

    def newer_autosave(self, returning: bool, accepts: Callable[[Saved], bool]) -> Path | None:
        """The file, if any, that another window has played on in and this session should give way to.

        A session follows its own match at any time. It follows a different one only when it is `returning`
        from being hidden, so two windows that are both in view can each have their own.
        """
        self.preferences.refresh()
        if self.autosave is None or (header := self.autosave.written_elsewhere(again=returning)) is None:
            return None
        same_match = (header.seed, header.options) == (self.match.seed, self.match.rules.options)
        if header.status != NEW and (same_match or (returning and accepts(header))):
            return self._storage.autosave(self.game.id)
        return self.autosave.continued_elsewhere()

    def next_match(
        self,
        options: Mapping[str, Any] | None,
        moves: Sequence[str],
        notes: Mapping[str, Any],
        seed: int | None,
    ) -> Autosave | None:
        """A new match, to follow this one. Raises `Problem` for bad options or moves."""
        if self.autosave is None:
            return None
        rules = self.match.rules
        match = Match(self.game.id, type(rules)(rules.options if options is None else options), seed)
        autosave = Autosave(self._storage, match)
        for name, value in notes.items():
            match.notes[name] = value
        for move in moves:
            match.play(move)
        return autosave

    def save(self) -> None:
        """Call it only once the position has been drawn, so that the autosave is always one that opens."""
        self._storage.save_again()
        if self.autosave:
            self.autosave.save()
            self._saved_changes = self.match.changes

    def resume(self) -> None:
        self.worker.resume()
        self.background_worker.resume()
        if self.bots:
            self.bots.resume()

    def pause(self) -> None:
        self.worker.pause()
        self.background_worker.pause()

    def close(self) -> None:
        try:
            if self.autosave and self.match.changes == self._saved_changes:
                self.save()  # a last try, in case the disk was full
                self.autosave.close()
        finally:
            self.worker.close()
            self.background_worker.close()


def displacement_warning(storage: Storage) -> str:
    fate = "kept under Earlier games" if storage.data else "abandoned"
    return f"The game in progress will be {fate}."
