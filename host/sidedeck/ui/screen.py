"""The base of every game's screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from sidedeck.play.bot import Hint
from sidedeck.play.match import Notes
from sidedeck.play.options import Option
from sidedeck.play.rules import IllegalMove, Result, Rules
from sidedeck.play.session import Moved
from sidedeck.play.storage import Store
from sidedeck.problem import Problem
from sidedeck.ui.canvas.viewport import HEIGHT, WIDTH
from sidedeck.ui.clock import Timer
from sidedeck.ui.context import ScreenContext
from sidedeck.ui.sheets.dialog import Dialog, form
from sidedeck.ui.sheets.menu import Item
from sidedeck.ui.sheets.pages import Pages
from sidedeck.ui.sheets.sheet import Sheet
from sidedeck.ui.sheets.statistics import StatisticsSheet
from sidedeck.ui.table import Table
from sidedeck.workers.worker import Thought

View = TypeVar("View")

_NOT_YOUR_TURN, _NO_HINT_NOW = "It is not your turn.", "A hint is for your own turn."
OUT_OF_TURN = (_NOT_YOUR_TURN, _NO_HINT_NOW)  # remarks that stop being true when the person's turn comes


class Screen(ABC, Generic[View]):
    """Draws a view and sends moves. Only `draw` must be written.

    Each match gets a new screen. The table is drawn again after every action, and an action that raises
    `Problem` has its message shown as a remark. All that a screen takes here is given back when it closes.
    """

    help: str = ""  # blank lines part paragraphs; "# Title" is a heading; "term | meaning" is a row
    offers: ClassVar[Sequence[Option]] = ()  # defaults and checks for `preferences`
    suffixes: ClassVar[Sequence[str]] = ()  # other kinds of file that `open_file` reads, such as ".pbn"
    offers_to_save: ClassVar[bool] = False  # a copy in a file, before New, Open, Leave and Quit
    smallest: ClassVar[tuple[float, float]] = (WIDTH, HEIGHT)  # the least table that `draw` can lay out

    hint: Hint | None = None  # the bot's advice, until the next move

    def __init__(self, context: ScreenContext) -> None:
        # Mangled names, so that a game's own attributes cannot clash with them.
        self.__context, self.__session = context, context.session

    # What a game may override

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
        """The match has just ended. With only one seat, a match that has no winner is lost."""
        drawn = result.winner is None and not self.__is_solo
        own_seat = 0 if self.robot(0) is None else self.seat
        self.record("drawn" if drawn else "won" if result.winner == own_seat else "lost")

    @property
    def __is_solo(self) -> bool:
        """True if the game has one seat, which is so when its rules do not define `turn`."""
        return self.__session.has_match and type(self.rules).turn is Rules.turn

    def hidden(self) -> None:
        """The game has been put away for now."""

    def shown(self) -> None:
        """The game has come into view, for the first time or after being hidden."""

    def robot(self, seat: int) -> Mapping[str, Any] | None:
        """The settings of the bot that plays `seat`, or None for a person. It may change at any moment."""
        return {} if seat and self.__session.game.bot else None

    def adviser(self) -> Mapping[str, Any]:
        """The settings of the bot that gives hints."""
        return {}

    def robot_delay(self, seat: int) -> float | None:
        """The least seconds between the last move and this bot's. None holds it, as an open sheet does."""
        return 0.6

    @property
    def seat(self) -> int:
        """The seat whose view is drawn. On a bot's turn it is 0, or 1 if the person plays second."""
        if self.robot(turn := self.turn) is None:
            return turn
        return 0 if self.__is_solo or self.robot(0) is None or self.robot(1) is not None else 1

    def menu(self) -> Sequence[Item]:
        """The game's own lines in the menu."""
        return ()

    def new_game(self) -> None:
        """What New Game does: ask for the options, if there are any, and start."""
        session = self.__session
        warning = "" if self.offers_to_save else session.new_game_warning
        if session.has_match and self.rules.offers:
            self.form("New game", self.rules.offers, self.start, self.rules.options, warning, "Start")
        elif warning:
            self.ask("New game", warning, {"Start": self.start, "Cancel": None})
        else:
            self.start()

    def open_file(self, path: Path) -> None:
        """Read a file that has one of `suffixes`. Raises `Problem`."""
        raise NotImplementedError("A screen with suffixes must have open_file.")

    def open_link(self, link: str) -> None:
        """Read a link that was given in place of a file. The host never fetches it. Raises `Problem`."""
        raise Problem(f"{self.__session.game.title} opens no links.")

    def show_help(self) -> None:
        self.show(Pages(self.__session.game.title, self.help + self.__context.key_help()))

    def show_statistics(self) -> None:
        self.show(StatisticsSheet(self.__session.statistics))

    def show_earlier_games(self) -> None:
        self.__context.show_earlier_games()

    def draw_remark(self, table: Table, text: str) -> None:
        table.bubble(text, table.width / 2, -6, anchor="n")

    # The match

    @property
    def view(self) -> View:
        view: View = self.__session.view(self.seat)
        return view

    @property
    def rules(self) -> Rules[Any]:
        return self.__session.match.rules

    @property
    def turn(self) -> int:
        return self.__session.turn

    @property
    def moves(self) -> Sequence[str]:
        """The legal moves, if it is the turn of `seat`."""
        return self.rules.moves(self.__session.match.state) if self.turn == self.seat else ()

    @property
    def result(self) -> Result:
        """How the match stands. A game with no rules can override this."""
        return self.__session.result

    @cached_property  # unlike `property`, this lets a game assign an attribute of the same name
    def seed(self) -> int:
        """The match's seed. `start(seed=self.seed)` deals the same cards again."""
        return self.__session.match.seed

    @property
    def notes(self) -> Notes:
        """JSON values saved with this match. A value is saved when it is assigned."""
        return self.__session.match.notes

    @property
    def preferences(self) -> Store:
        """JSON values kept from match to match. A value is saved when it is assigned."""
        return self.__session.preferences

    @property
    def folder(self) -> Path | None:
        """A folder for the game's own files, which may not exist yet. None if nothing may be written."""
        return self.__session.folder

    def history(self, seat: int) -> list[tuple[str, View]]:
        """Each move since the last checkpoint, with `seat`'s view after it. The first move is empty."""
        match = self.__session.match
        views = (match.rules.view(state, seat) for state in match.states)
        return list(zip(["", *match.moves], views, strict=True))

    def play(self, move: str, *, out_of_turn: bool = False) -> bool:
        """Make a person's move. If the rules refuse it, or it is a bot's turn, `refused` is told why."""
        self.remark("")
        try:
            if not (out_of_turn or self.result.finished or self.robot(self.turn) is None):
                raise IllegalMove(_NOT_YOUR_TURN)
            moved = self.__session.play(move, self.seat, by_person=True)
        except Problem as refusal:
            self.refused(move, str(refusal) or "That move is not allowed.")
            return False
        announce(self, moved)
        return True

    def undo(self) -> None:
        """Take back the last move that a person made, every bot's move since, and what they recorded."""
        self.__session.undo(is_person=lambda seat: self.robot(seat) is None)
        self.remark("")
        self.hint = None
        self.undone()

    def ask_hint(self) -> None:
        """Ask the bot what it would do in this seat. `hinted` gets the answer."""
        if (bots := self.__session.bots) is None:
            raise Problem("This game gives no hints.")
        if self.result.finished or self.robot(self.turn) is not None:
            raise Problem(_NO_HINT_NOW)
        bots.ask_hint(self.adviser(), self.__take_hint)
        self.__context.overlay.show_remark("Thinking…", 30)

    def __take_hint(self, hint: Hint) -> None:
        self.assist()
        self.remark("")
        self.hint = hint
        self.hinted(hint)

    def assist(self) -> None:
        """Count the next recorded result as assisted. Undo and hints do so by themselves."""
        self.__session.assist()

    def record(self, outcome: str, category: str = "") -> None:
        """Count an outcome, such as `won`, in the statistics. Undoing the latest move takes it back."""
        self.__session.record(outcome, category)

    def add_to_totals(self, amounts: Mapping[str, float]) -> None:
        """Add to figures that span every match, such as money won. It counts once, as `record` does."""
        self.__session.add_to_totals(amounts)

    def totals(self) -> dict[str, float]:
        return self.__session.totals

    def start(
        self,
        options: Mapping[str, Any] | None = None,
        *,
        moves: Sequence[str] = (),
        notes: Mapping[str, Any] | None = None,
        seed: int | None = None,
    ) -> None:
        """Begin a new match, on a new screen, once this action ends. The options default to this match's."""
        self.__context.start(self.__session.next_match(options, moves, notes or {}, seed))

    def leave(self) -> None:
        """Exit the game, once this action ends."""
        self.__context.leave()

    # What the host does for a game

    def remark(self, text: str) -> None:
        """Show a line for a few seconds, or until the player's next move."""
        self.__context.overlay.show_remark(text)

    def sound(self, tune: str | PathLike[str], delay: float = 0) -> None:
        """Play a stock tune, a line of notes or a WAV file. `delay` keeps step with `Table.later`."""
        self.__context.sounds.play(tune, delay)

    def say(self, text: str) -> None:
        """Speak with the system's voice, if there is one and sound is on."""
        self.__context.sounds.say(text)

    @property
    def speaking(self) -> bool:
        return self.__context.sounds.speaking

    def hush(self) -> None:
        self.__context.sounds.hush()

    def after(self, seconds: float, do: Callable[[], object]) -> Timer:
        """Act later. The timer has `cancel()`. It waits while the game is hidden or under a dialog."""
        return self.__context.clock.after(seconds, do)

    def every(self, seconds: float, do: Callable[[], object]) -> Timer:
        """Act at a steady rate, such as every 1/60 of a second, until the timer is cancelled."""
        return self.__context.clock.every(seconds, do)

    def think(
        self,
        work: str | Callable[..., Any],
        *arguments: Any,
        then: Callable[[Any], object],
        background: bool = False,
    ) -> Thought:
        """Call `work` (a module's function, or `"module:name"`) in the bots' process; `then` gets its value.

        Arguments and value must pickle. The thought has `cancel()`. In the `background` it runs in a second
        process, which gives way to the bots.
        """
        worker = self.__session.background_worker if background else self.__session.worker
        return worker.think(work, arguments, then)

    def show(self, sheet: Sheet) -> None:
        self.__context.overlay.show(sheet)

    def ask(
        self, title: str, text: str, buttons: Mapping[str, Callable[[], object] | None] | None = None
    ) -> None:
        """Ask a question. The first button is the default, and one that maps to None only closes it."""
        self.show(Dialog(title, text, buttons))

    def form(
        self,
        title: str,
        fields: Sequence[Option],
        then: Callable[[dict[str, Any]], object],
        values: Mapping[str, Any] | None = None,
        text: str = "",
        ok: str = "OK",
        *,
        applies: Callable[[str, Mapping[str, Any]], bool] | None = None,
        cancelled: Callable[[], object] | None = None,
    ) -> None:
        """Ask for a value for each field. If `then` raises `Problem`, the form stays and shows why.

        A field shows only while `applies(its name, the values as they stand)`.
        """
        self.show(form(title, fields, then, values, text, ok, applies, cancelled))

    def choose_file(
        self, title: str, suffixes: Sequence[str], then: Callable[[Path], object], name: str = ""
    ) -> None:
        """Choose a file to open or, given a `name` to suggest, to save."""
        self.__context.choose_file(title, suffixes, then, name)


def announce(screen: Screen[Any], moved: Moved) -> None:
    """Tell a screen of a move, a person's or a bot's, and of the end of the match if that was it."""
    screen.hint = None
    screen.moved(moved.move, moved.seat, moved.before)
    if moved.result.finished:
        screen.finished(moved.result)
