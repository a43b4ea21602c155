"""The list of a game's earlier matches, to continue or delete."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import localtime, strftime

from sidedeck.play import files
from sidedeck.play.autosave import Autosave
from sidedeck.play.earlier import EarlierGame, EarlierGames
from sidedeck.play.steps import Steps
from sidedeck.problem import Problem
from sidedeck.shell.loading import advance
from sidedeck.ui.canvas.inputs import Action
from sidedeck.ui.clock import Clock
from sidedeck.ui.colour import Colour
from sidedeck.ui.overlay import Overlay
from sidedeck.ui.sheets.dialog import Dialog
from sidedeck.ui.sheets.listing import Listing
from sidedeck.ui.sheets.sheet import Sheet
from sidedeck.ui.table import Table

_NONE_YET = "None yet. When you start or open another game, the one that you were playing is kept here."


class EarlierGamesSheet(Sheet):
    """A row's summary needs its save to be loaded, so only the rows that show are read, between inputs.

    `continue_from` gets the path of the game that the player chooses.
    """

    stops_timers = True

    def __init__(
        self,
        games: EarlierGames,
        load: Callable[[Path], Steps[Autosave]],
        continue_from: Callable[[Path], object],
        overlay: Overlay,
        clock: Clock,
        redraw: Action,
    ) -> None:
        self._load, self._continue_from = load, continue_from
        self._overlay, self._clock, self._redraw = overlay, clock, redraw
        self._listing = Listing(games.newest_first(), shown=7, step=54, clicked=self._clicked)
        self._listing.choose(0)
        self._summaries: dict[EarlierGame, str] = {}
        self._reading = False

    def draw(self, table: Table) -> None:
        width, listing = self.room(table, 680), self._listing
        left, top = self.frame(table, "Earlier games", width, listing.height + 100 if listing.rows else 110)
        if not listing.rows:
            table.text(_NONE_YET, left, top, anchor="nw", wrap=width)
            self.close_button(table, left + width, top + 89)
            return
        position = f"{listing.index + 1:,} of {len(listing.rows):,}"
        table.text(position, left, top + 8, 16, Colour.MUTED, anchor="w")
        unread = []
        for game, y in listing.draw(table, left, top + 30, width):
            table.text(self._summaries.get(game, "…"), left + 16, y - 10, anchor="w", fit=width - 32)
            table.text(_date(game), left + 16, y + 13, 15, Colour.MUTED, anchor="w")
            if game not in self._summaries:
                unread.append(game)
        if unread and not self._reading:
            self._reading = True
            self._clock.after(0.001, partial(self._read, self._summarising(unread)))
        y, button = top + listing.height + 79, min(160, (width - 20) / 3)
        table.button("Delete", left + button / 2, y, self._ask_to_delete, "Delete", width=button)
        right = left + width - button / 2
        table.button("Continue", right - button - 10, y, self._continue, "Return", width=button, primary=True)
        table.button("Close", right, y, self.cancel, "Escape", width=button)

    def _summarising(self, games: list[EarlierGame]) -> Steps[None]:
        for game in games:
            yield
            try:
                match = (yield from self._load(game.path)).match
                self._summaries[game] = " ".join(str(match.rules.summary(match.state)).split())
            except Problem as problem:
                self._summaries[game] = str(problem).replace(game.path.name, "It")
            except Exception as error:  # the game's own fault, which must not hide the other rows
                self._summaries[game] = f"It cannot be described: {error!r}"

    def _read(self, steps: Steps[None]) -> None:
        known = len(self._summaries)
        self._reading = not (self.closed or advance(steps))
        if self._reading:
            self._clock.after(0.001, partial(self._read, steps))
        if len(self._summaries) > known:
            self._redraw()

    def _clicked(self, game: EarlierGame, again: bool) -> None:
        if again:
            self._continue()

    def _continue(self) -> None:
        self._continue_from(self._listing.chosen.path)

    def _ask_to_delete(self) -> None:
        game = self._listing.chosen
        words = f"{self._summaries.get(game, '')}\n{_date(game)}\n\nIt cannot be brought back."
        buttons = {"Delete": partial(self._delete, game), "Cancel": None}
        self._overlay.show(Dialog("Delete this game?", words.strip(), buttons))

    def _delete(self, game: EarlierGame) -> None:
        try:
            game.path.unlink(missing_ok=True)
        except OSError as error:
            raise Problem(f"It cannot be deleted: {files.cause(error)}.") from None
        self._listing.rows.remove(game)
        self._listing.choose(self._listing.index)


def _date(game: EarlierGame) -> str:
    when = localtime(game.last_played)
    return f"{when.tm_mday} {strftime('%B %Y, %H:%M', when)}"
