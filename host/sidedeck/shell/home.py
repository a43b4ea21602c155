"""The home screen: a tile for each game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sidedeck.play.autosave import stored_status
from sidedeck.play.earlier import EarlierGames
from sidedeck.play.saves import FINISHED, PLAYING
from sidedeck.play.session import displacement_warning
from sidedeck.play.storage import Storage
from sidedeck.plugins import Game
from sidedeck.plugins.discovery import Failure, PluginRegistry
from sidedeck.problem import Problem
from sidedeck.shell.chrome import draw_remark_over_bar
from sidedeck.ui.canvas.pictures import read_image
from sidedeck.ui.colour import Colour
from sidedeck.ui.overlay import Overlay
from sidedeck.ui.sheets.dialog import Dialog
from sidedeck.ui.sheets.pages import Pages
from sidedeck.ui.sheets.sheet import LEAST_TABLE
from sidedeck.ui.table import Table

_MOST_ACROSS = 4  # tiles on a page
_NARROWEST, _WIDEST, _TILE_HEIGHT, _GAP = 196, 284, 404, 20


class _Tile(NamedTuple):
    game: Game
    status: str | None  # of its stored match, if it has one
    has_earlier_games: bool


class Home:
    """The tile of the `chosen` game is highlighted at first.

    `open_game` gets a game and whether to begin a new match. `chord` gives the boss key, or "" if none works.
    """

    smallest = LEAST_TABLE

    def __init__(
        self,
        registry: PluginRegistry,
        storage: Storage,
        overlay: Overlay,
        chosen: Game | None,
        open_game: Callable[[Game, bool], object],
        show_earlier_games: Callable[[Game], object],
        chord: Callable[[], str],
    ) -> None:
        self._storage, self._overlay, self._chord = storage, overlay, chord
        self._open_game, self._show_earlier_games = open_game, show_earlier_games
        self._failures = list(registry.failures)
        self._tiles = [self._tile(plugin.game) for plugin in registry.plugins.values()]
        ids = [tile.game.id for tile in self._tiles]
        self._chosen = ids.index(chosen.id) if chosen and chosen.id in ids else 0

    def _tile(self, game: Game) -> _Tile:
        if game.picture:
            try:
                read_image(1, 1, game.picture)
            except Problem as problem:
                self._failures.append(Failure(f"{game.title}'s picture", str(problem)))
                game = game._replace(picture=None)
        autosave = self._storage.autosave(game.id)
        return _Tile(game, stored_status(self._storage, game.id), bool(autosave and EarlierGames(autosave)))

    def draw(self, table: Table) -> None:
        tiles, middle, y = self._tiles, table.width / 2, table.height / 2 + 6
        room = table.width - 48 + _GAP
        across = max(1, min(_MOST_ACROSS, len(tiles), int(room / (_NARROWEST + _GAP))))
        width, first = min(_WIDEST, room / across - _GAP), self._chosen - self._chosen % across
        heading = "Choose a game" if tiles else "No game is installed"
        if len(tiles) > across:
            onward = partial(self._choose, first + across if first + across < len(tiles) else 0)
            edge = (across * (width + _GAP) - _GAP) / 2
            table.text(heading, middle - edge, y - 254, 30, bold=True, anchor="w", fit=2 * edge - 170)
            table.button("More", middle + edge - 70, y - 254, onward, "Next", width=140)
        else:
            table.text(heading, middle, y - 254, 32, bold=True)
        shown = tiles[first : first + across]
        for place, tile in enumerate(shown):
            x = middle + (place - (len(shown) - 1) / 2) * (width + _GAP)
            self._draw_tile(table, tile, first + place == self._chosen, x, y - 12, width)
        for number, tile in enumerate(tiles[:9], 1):
            table.key(str(number), partial(self._play, tile))
        for key, by in {"Left": -1, "Right": 1, "Tab": 1, "Shift+Tab": -1}.items():
            table.key(key, partial(self._choose, self._chosen + by))
        if chord := self._chord():
            tip = f"{chord} hides Sidedeck and brings it back, from any application."
            if table.measure(tip, 17)[0] > table.width - 48:
                tip = f"{chord} hides it and brings it back."
            table.text(tip, middle, y + 222, 17, Colour.MUTED, fit=table.width - 48)
        if self._failures:
            self._draw_failures(table, y + 264)

    def draw_remark(self, table: Table, text: str) -> None:
        draw_remark_over_bar(table, text)

    def _draw_tile(self, table: Table, tile: _Tile, chosen: bool, x: float, y: float, width: float) -> None:
        game, play = tile.game, partial(self._play, tile)
        hovered = table.area(x, y, width, _TILE_HEIGHT, click=play, tag=("tile", game.id))
        outline = Colour.ACCENT if chosen else Colour.MARKING if hovered else Colour.LINE
        table.panel(x, y, width, _TILE_HEIGHT, outline=outline, weight=1 + chosen, radius=18)
        if game.picture and not table.plain:  # a picture would catch the eye
            table.picture(game.picture, x, y - 106, width - 40, 152)
        else:
            cards = game.cards[:5] or (None, None)
            spread = min(46, (width - 140) / max(1, len(cards) - 1))
            for place, card in enumerate(cards):
                table.card(card, x + (place - (len(cards) - 1) / 2) * spread, y - 106, 108)
        table.text(game.title, x, y, 24, bold=True, fit=width - 28)
        blurb = game.blurb if len(game.blurb) < 90 else game.blurb[:88] + "…"
        table.text(blurb, x, y + 20, 15, Colour.MUTED, anchor="n", wrap=width - 28)
        self._draw_buttons(table, tile, chosen, x, y + 165, width - 32)

    def _draw_buttons(self, table: Table, tile: _Tile, chosen: bool, x: float, y: float, room: float) -> None:
        """Only the chosen tile's buttons have keys."""
        play = partial(self._play, tile)
        play_key, new_key, earlier_key = ("Return", "F2", "e") if chosen else ("", "", "")
        if tile.has_earlier_games:
            earlier = partial(self._show_earlier_games, tile.game)
            table.button("Earlier games", x, y - 45, earlier, earlier_key, width=room, height=30, size=15)
        if tile.status == PLAYING:
            shown_key = play_key if room >= 228 else ""  # a narrow button has no room to name it
            table.button("Continue", x - 42, y, play, shown_key, width=room - 84, primary=chosen)
            table.button("New", x + room / 2 - 39, y, partial(self._ask_new, tile.game), new_key, width=78)
        else:
            table.button("Play", x, y, play, play_key, width=room, primary=chosen)
        if chosen:
            table.key("Return", play)

    def _draw_failures(self, table: Table, y: float) -> None:
        name, reason = self._failures[0]
        words = (
            f"{name} did not load: {' '.join(reason.split())}"
            if len(self._failures) == 1
            else f"These did not load: {', '.join(each.name for each in self._failures)}"
        )
        if len(self._failures) == 1 and table.measure(words, 13)[0] > table.width - 200:
            words = f"{name} did not load."  # the reason would be too small to read
        middle, width = table.width / 2, min(table.width - 200, table.measure(words, 16)[0] + 4)
        table.text(words, middle - 64, y, 16, Colour.BAD, fit=width)
        x = middle + width / 2 + 8
        table.button("Details", x, y, self._show_failures, "d", width=116, height=34, size=16)

    def _choose(self, index: int) -> None:
        self._chosen = index % max(1, len(self._tiles))

    def _play(self, tile: _Tile) -> None:
        self._open_game(tile.game, tile.status == FINISHED)

    def _ask_new(self, game: Game) -> None:
        buttons = {"Start": partial(self._open_game, game, True), "Cancel": None}
        self._overlay.show(Dialog(f"New game of {game.title}", displacement_warning(self._storage), buttons))

    def _show_failures(self) -> None:
        reasons = (f"# {name}\n\n{' '.join(reason.split())}" for name, reason in self._failures)
        self._overlay.show(Pages("Plugins that did not load", "\n\n".join(reasons)))
