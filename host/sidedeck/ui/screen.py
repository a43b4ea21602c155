"""The base of every game's screen."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from sidedeck.play.options import Option
from sidedeck.play.rules import Result, Rules
from sidedeck.ui.sheets.dialog import Dialog, form
from sidedeck.ui.sheets.pages import Pages
from sidedeck.ui.sheets.statistics import StatisticsSheet

if TYPE_CHECKING:
    from sidedeck.play.bot import Hint
    from sidedeck.play.match import Notes
    from sidedeck.play.storage import Store
    from sidedeck.ui.clock import Timer
    from sidedeck.ui.sheets.menu import Item
    from sidedeck.ui.sheets.sheet import Sheet
    from sidedeck.ui.sitting import Sitting
    from sidedeck.ui.table import Table
    from sidedeck.workers.worker import Thought

View = TypeVar("View")


class Screen(ABC, Generic[View]):
    """Draws a view and sends moves. Only `draw` must be written.

    Each match gets a new screen. The table is drawn again after every action, and an action that raises
    `Problem` has its message shown as a remark. All that a screen takes here is given back when it closes.
    """

    help: str = ""  # blank lines part paragraphs; "# Title" is a heading; "term | meaning" is a row
    offers: ClassVar[Sequence[Option]] = ()  # defaults and checks for `preferences`
    suffixes: ClassVar[Sequence[str]] = ()  # other kinds of file that `open_file` reads, such as ".pbn"
    offers_to_save: ClassVar[bool] = False  # before New, Open, Leave and Quit

    hint: Hint | None = None  # the bot's advice, until the next move

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting

    # What a game may write

    @abstractmethod
    def draw(self, table: Table) -> None:
        """Describe the whole table, and what answers to keys and clicks. Change nothing here."""

    def opened(self) -> None:
        """Called once, before the first frame, in place of `__init__`."""

    def moved(self, move: str, seat: int, before: View) -> None:
        """`seat` has played `move`. The place for sounds and remarks."""

    def refused(self, move: str, reason: str) -> None:
        self.remark(reason)

    def undone(self) -> None:
        """Moves were taken back."""

    def hinted(self, hint: Hint) -> None:
        self.remark(f"Try {hint.move}. {hint.reason}".strip())

    def finished(self, result: Result) -> None:
        """The match has just ended."""
        self.record("drawn" if result.winner is None else "won" if result.winner == 0 else "lost")

    def hidden(self) -> None:
        """The game has been put away for now."""

    def robot(self, seat: int) -> Mapping[str, Any] | None:
        """The settings of the bot that plays `seat`, or None for a person. It may change at any moment."""
        return {} if seat and self._sitting.game.bot else None

    def adviser(self) -> Mapping[str, Any]:
        """The settings of the bot that gives hints."""
        return {}

    def robot_delay(self, seat: int) -> float | None:
        """The least seconds between the last move and this bot's. None holds it, as an open sheet does."""
        return 0.6

    @property
    def seat(self) -> int:
        """Whose view is drawn."""
        return self.turn if self.robot(self.turn) is None else 0

    def menu(self) -> Sequence[Item]:
        """The game's own lines in the menu."""
        return ()

    def new_game(self) -> None:
        """What New Game does: ask for the options, if there are any, and start."""
        match = self._sitting.match
        abandons = match and match.begun and not match.result.finished and not self.offers_to_save
        warning = "The game in progress will be abandoned." if abandons else ""
        if match and match.rules.offers:
            self.form("New game", match.rules.offers, self.start, match.rules.options, warning, "Start")
        elif warning:
            self.ask("New game", warning, {"Start": self.start, "Cancel": None})
        else:
            self.start()

    def open_file(self, path: Path) -> None:
        """Read a file that has one of `suffixes`. Raises `Problem`."""
        raise NotImplementedError("A screen with suffixes must have open_file.")

    def show_help(self) -> None:
        self.show(Pages(self._sitting.game.title, self.help + self._sitting.host.surround.key_help()))

    def show_statistics(self) -> None:
        self.show(StatisticsSheet(self._sitting.statistics))

    def draw_remark(self, table: Table, text: str) -> None:
        table.bubble(text, table.width / 2, -6, anchor="n")

    # The match

    @property
    def view(self) -> View:
        view: View = self._sitting.view(self.seat)
        return view

    @property
    def rules(self) -> Rules[Any]:
        return self._sitting.played.rules

    @property
    def turn(self) -> int:
        return self.rules.turn(self._sitting.played.state)

    @property
    def moves(self) -> Sequence[str]:
        """The legal moves, if it is the turn of `seat`."""
        return self.rules.moves(self._sitting.played.state) if self.turn == self.seat else ()

    @property
    def result(self) -> Result:
        """A game with no rules can write its own."""
        return self._sitting.match.result if self._sitting.match else Result()

    @property
    def notes(self) -> Notes:
        """JSON values saved with this match. A value is saved when it is assigned."""
        return self._sitting.played.notes

    @property
    def preferences(self) -> Store:
        """JSON values kept from match to match. A value is saved when it is assigned."""
        return self._sitting.preferences

    def history(self, seat: int) -> list[tuple[str, View]]:
        """Each move since the last checkpoint, with `seat`'s view after it. The first move is empty."""
        match = self._sitting.played
        views = (match.rules.view(state, seat) for state in match.states)
        return list(zip(["", *match.moves], views, strict=True))

    def play(self, move: str, *, out_of_turn: bool = False) -> bool:
        """Make a person's move. If the rules refuse it, or it is a bot's turn, `refused` is told why."""
        return self._sitting.play(move, out_of_turn)

    def undo(self) -> None:
        """Take back the last move that a person made, and every bot's move since."""
        self._sitting.undo()

    def ask_hint(self) -> None:
        """Ask the bot what it would do in this seat. `hinted` gets the answer."""
        self._sitting.robots.advise()

    def assist(self) -> None:
        """Count the next recorded result as assisted. Undo and hints do so by themselves."""
        self._sitting.played.assist()

    def record(self, outcome: str, category: str = "") -> None:
        """Count an outcome, such as `won`, in the statistics."""
        self._sitting.record(outcome, category)

    def start(
        self,
        options: Mapping[str, Any] | None = None,
        *,
        moves: Sequence[str] = (),
        notes: Mapping[str, Any] | None = None,
    ) -> None:
        """Begin a new match, on a new screen, once this action ends. The options default to this match's."""
        self._sitting.start(options, moves, notes or {})

    def leave(self) -> None:
        """Exit once this action ends."""
        self._sitting.host.defer(self._sitting.host.leave)

    # The host

    def remark(self, text: str) -> None:
        """Show a line for a few seconds, or until the player's next move."""
        self._sitting.host.surround.remark(text)

    def sound(self, tune: str, delay: float = 0) -> None:
        """Play a stock tune or a line of notes. `delay` keeps step with `Table.later`."""
        if self._sitting.audible:
            self._sitting.speaker.play(tune, delay * self._sitting.host.surface.tempo)

    def say(self, text: str) -> None:
        """Speak with the system's voice, if there is one and sound is on."""
        if self._sitting.audible:
            self._sitting.speaker.say(text)

    @property
    def speaking(self) -> bool:
        return self._sitting.speaker.speaking

    def hush(self) -> None:
        self._sitting.speaker.hush()

    def after(self, seconds: float, do: Callable[[], object]) -> Timer:
        """Act later. The timer has `cancel()`, and does not run while the game is hidden."""
        return self._sitting.clock.after(seconds, do)

    def think(
        self, work: str | Callable[..., Any], *arguments: Any, then: Callable[[Any], object]
    ) -> Thought:
        """Call `work` (a module's function, or `"module:name"`) in the bots' process; `then` gets its value.

        Arguments and value must pickle. The thought has `cancel()`.
        """
        return self._sitting.thinker.think(work, arguments, then)

    def show(self, sheet: Sheet) -> None:
        self._sitting.host.show(sheet)

    def ask(
        self, title: str, text: str, buttons: Mapping[str, Callable[[], object] | None] | None = None
    ) -> None:
        """A question. The first button is the default, and one that maps to None only closes it."""
        self.show(Dialog(title, text, buttons))

    def form(
        self,
        title: str,
        fields: Sequence[Option],
        then: Callable[[dict[str, Any]], object],
        values: Mapping[str, Any] | None = None,
        text: str = "",
        ok: str = "OK",
    ) -> None:
        """Ask for a value for each field. If `then` raises `Problem`, the form stays and shows why."""
        self.show(form(title, fields, then, values, text, ok))

    def choose_file(
        self, title: str, suffixes: Sequence[str], then: Callable[[Path], object], name: str = ""
    ) -> None:
        """Choose a file to open or, given a `name` to suggest, to save."""
        self._sitting.filing.choose(title, suffixes, then, name)
