"""The home screen: a tile for each game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from sidedeck.plugins import Game
from sidedeck.ui.colour import Colour
from sidedeck.ui.sheets.dialog import Dialog
from sidedeck.ui.sheets.pages import Pages
from sidedeck.ui.table import Table

if TYPE_CHECKING:
    from sidedeck.shell.game_host import GameHost

_ACROSS, _TALL, _GAP = 4, 392, 20


class Home:
    def __init__(self, host: GameHost, chosen: str | None) -> None:
        self._host = host
        self._games = [plugin.game for plugin in host.registry.plugins.values()]
        self._saved = {game.id for game in self._games if host.storage.has_autosave(game.id)}
        self._chosen = next((index for index, game in enumerate(self._games) if game.id == chosen), 0)

    def draw(self, table: Table, chord: str) -> None:
        middle, y = table.width / 2, table.height / 2 + 6
        table.text("Choose a game" if self._games else "No game is installed", middle, y - 254, 32, bold=True)
        first = self._chosen - self._chosen % _ACROSS
        shown = self._games[first : first + _ACROSS]
        width = min(284, (table.width - 48 + _GAP) / max(1, min(_ACROSS, len(self._games))) - _GAP)
        for place, game in enumerate(shown):
            x = middle + (place - (len(shown) - 1) / 2) * (width + _GAP)
            self._draw_tile(table, first + place, game, x, y - 10, width)
            table.key(str(place + 1), partial(self._host.open, game.id))
        for key, by in {"Left": -1, "Right": 1, "Tab": 1, "Shift+Tab": -1}.items():
            table.key(key, partial(self._choose, self._chosen + by))
        if len(self._games) > _ACROSS:
            onward = first + _ACROSS if first + _ACROSS < len(self._games) else 0
            table.button("More games", table.width - 124, y - 254, partial(self._choose, onward), "Next")
        tip = chord and f"{chord} hides Sidedeck and brings it back, from any application."
        table.text(tip, middle, y + 220, 17, Colour.MUTED, fit=table.width - 48)
        if failures := self._host.registry.failures:
            name, reason = failures[0]
            words = (
                f"{name} did not load: {' '.join(reason.split())}"
                if len(failures) == 1
                else f"These plugins did not load: {', '.join(each.name for each in failures)}"
            )
            width = min(table.width - 200, table.measure(words, 16)[0] + 4)
            table.text(words, middle - 64, y + 260, 16, Colour.BAD, fit=width)
            table.button(
                "Details", middle + width / 2 + 8, y + 260, self._explain, "d", width=116, height=34, size=16
            )

    def _draw_tile(self, table: Table, index: int, game: Game, x: float, y: float, width: float) -> None:
        chosen, saved = index == self._chosen, game.id in self._saved
        play = partial(self._host.open, game.id)
        hot = table.area(x, y, width, _TALL, click=play)
        outline = Colour.ACCENT if chosen else Colour.MARKING if hot else Colour.LINE
        table.panel(x, y, width, _TALL, outline=outline, weight=1 + chosen, radius=18)
        cards = game.cards[:5] or (None, None)
        spread = min(46, (width - 140) / max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            table.card(card, x + (place - (len(cards) - 1) / 2) * spread, y - 90, 108)
        table.text(game.title, x, y + 24, 24, bold=True, fit=width - 28)
        blurb = game.blurb if len(game.blurb) < 90 else game.blurb[:88] + "…"
        table.text(blurb, x, y + 46, 15, Colour.MUTED, anchor="n", wrap=width - 28)
        room, new, narrow = width - 32, 84 * saved, width < 260
        key = "Return" * (chosen and not (saved and narrow))
        verb = "Continue" if saved else "Play"
        table.button(verb, x - new / 2, y + 158, play, key, width=room - new, primary=chosen)
        again = partial(self._begin_again, game)
        if saved:
            table.button("New", x + room / 2 - 39, y + 158, again, "F2" * chosen, width=78)
        if chosen:
            table.key("Return", play)

    def _choose(self, index: int) -> None:
        self._chosen = index % max(1, len(self._games))

    def _begin_again(self, game: Game) -> None:
        buttons = {"Start": partial(self._host.open, game.id, fresh=True), "Cancel": None}
        self._host.show(
            Dialog(f"New game of {game.title}", "The game in progress will be abandoned.", buttons)
        )

    def _explain(self) -> None:
        reasons = (f"# {name}\n\n{' '.join(reason.split())}" for name, reason in self._host.registry.failures)
        self._host.show(Pages("Plugins that did not load", "\n\n".join(reasons)))
