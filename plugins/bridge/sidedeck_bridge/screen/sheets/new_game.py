"""New Game: one list of what to play, with the few settings that the chosen game has."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from sidedeck import Chance, Colour, Option, Problem, Sheet, Store, Table
from sidedeck_bridge.dealing.orders import EXAMPLE, TOPICS, parse_order
from sidedeck_bridge.rules import SEAT_NAMES, SEATS, SOUTH, Board
from sidedeck_bridge.rules.match import BOARDS, SEAT, SESSIONS, STYLE, boards_move, new_session
from sidedeck_bridge.rules.session import dealt_boards
from sidedeck_bridge.screen.services import Action, Services
from sidedeck_bridge.screen.widgets.controls import button_row, stepper
from sidedeck_bridge.screen.widgets.rows import STEP, Column, Rows

_WIDTH, _LIST = 760, 300
_DAILY_BOARDS = 8
_OWN = "own"
_DEALS = Option(
    "deals",
    "Deals",
    "any",
    {"any": "Any", **{name: topic.title for name, topic in TOPICS.items()}, _OWN: "To your own order…"},
)
_KEYS = {BOARDS.name: ("Left", "Right"), SEAT.name: ("s",), _DEALS.name: ("d",)}


class _Game(NamedTuple):
    title: str
    about: str
    fields: tuple[Option, ...] = ()


_ALL = (BOARDS, SEAT, _DEALS)
_GAMES = {
    "bid": _Game("Rubber", "Option 1. Bid and play as South, rubber after rubber."),
    "choose": _Game(
        "Rubber, choosing the contract",
        "Option 2. See all four hands, name the contract, and play two hands or all four.",
    ),
    "chicago": _Game(
        "Chicago", "Four deals, with a bonus for each game. Part scores carry on, as in a rubber."
    ),
    "teams": _Game(
        "Teams", "Robots play your cards at another table, and the difference is scored in IMPs.", _ALL
    ),
    "pairs": _Game(
        "Pairs", "Matchpoints against eight tables that differ in system and level, as a club's do.", _ALL
    ),
    "daily": _Game(
        "Boards of the day", f"{_DAILY_BOARDS} boards at pairs, as South. They are the same for everyone."
    ),
    "bidding": _Game(
        "Practise bidding", "Only the auction, with a verdict on each call and on the contract.", _ALL
    ),
    "declaring": _Game(
        "Practise declaring", "The robots bid, and you take declarer's seat.", (BOARDS, _DEALS)
    ),
    "defending": _Game(
        "Practise defending", "The robots bid, and you take a defender's seat.", (BOARDS, _DEALS)
    ),
    "file": _Game("Boards from a file…", "Last night's club boards or a teacher's lessons, in PBN or LIN."),
    "enter": _Game("Enter a hand…", "Click or type a deal from a newspaper, to bid, play or analyse."),
}

Start = Callable[..., object]  # `Screen.start`


class NewGame(Sheet):
    """`elsewhere` has the actions of the entries that start no match themselves: `file` and `enter`.

    `warning` says what becomes of the game in progress.
    """

    def __init__(
        self,
        services: Services,
        preferences: Store,
        style: str,
        notrump: str,
        warning: str,
        start: Start,
        elsewhere: Mapping[str, Action],
    ) -> None:
        self._services, self._preferences, self._notrump = services, preferences, notrump
        self._warning, self._start, self._elsewhere = warning, start, elsewhere
        self._rows = Rows(len(_GAMES), list(_GAMES).index(style))
        self._values = {field.name: _remembered(preferences, field) for field in _ALL}

    def draw(self, table: Table) -> None:
        height = len(_GAMES) * STEP
        left, top = self.frame(table, "New game", _WIDTH, height + 72)
        titles = [(game.title,) for game in _GAMES.values()]
        columns = [Column("", _LIST)]
        self._rows.draw(table, left, top + 4, len(_GAMES), columns, titles.__getitem__, self._begin)
        game, x = list(_GAMES.values())[self._rows.chosen], left + _LIST + 28
        table.text(game.title.rstrip("…"), x, top + 16, 20, Colour.ACCENT, bold=True, anchor="w")
        table.text(game.about, x, top + 40, anchor="nw", wrap=left + _WIDTH - x)
        for row, field in enumerate(game.fields):
            y, keys, value = top + 150 + 48 * row, _KEYS[field.name], self._values[field.name]
            table.text(field.label, x, y, anchor="w")
            key_labels = " ".join(map(table.key_label, keys))
            table.text(key_labels, left + _WIDTH - 274, y, 15, Colour.MUTED, anchor="e")
            caption = field.choices[value] if isinstance(field.choices, Mapping) else str(value)
            stepper(table, caption, left + _WIDTH - 130, y, 260, partial(self._step, field), keys)
        y = top + height + 50
        table.text(self._warning, left, y, 15, Colour.MUTED, anchor="w")
        buttons = [("Start", self._begin, "Return"), ("Cancel", self.cancel, "Escape")]
        button_row(table, buttons, left + _WIDTH, y, 1, "Return")

    def _step(self, field: Option, by: int) -> None:
        choices = list(field.choices or ())
        self._values[field.name] = choices[(choices.index(self._values[field.name]) + by) % len(choices)]

    def _begin(self) -> None:
        self.close()
        name = list(_GAMES)[self._rows.chosen]
        if name in self._elsewhere:
            self._elsewhere[name]()
        elif name == "daily":
            today = time.strftime("%Y-%m-%d")
            boards = dealt_boards(_DAILY_BOARDS, Chance(f"boards of {today}"))
            self._start_with("pairs", SOUTH, f"Boards of {time.strftime('%d %b %Y').lstrip('0')}", boards)
        elif name in SESSIONS:
            self._preferences.update(self._values)
            self._begin_session(name)
        else:
            self._start({STYLE.name: name})

    def _begin_session(self, style: str) -> None:
        deals = self._values[_DEALS.name]
        player = SEATS.index(self._values[SEAT.name]) if SEAT in _GAMES[style].fields else SOUTH
        if deals in TOPICS:
            self._deal(style, player, TOPICS[deals].title, TOPICS[deals].by_dealer(player, self._notrump))
        elif deals == _OWN:
            self._ask_orders(style, player)
        else:
            self._start({STYLE.name: style, BOARDS.name: self._values[BOARDS.name], SEAT.name: SEATS[player]})

    def _ask_orders(self, style: str, player: int, refusal: str = "") -> None:
        names = list(SEAT_NAMES)
        if SEAT in _GAMES[style].fields:
            names[player] += " (you)"
        fields = [Option(f"order {seat}", name, "") for seat, name in zip(SEATS, names, strict=True)]

        def ordered(orders: dict[str, str]) -> None:
            for field in fields:
                try:
                    parse_order(orders[field.name])
                except Problem as problem:
                    raise Problem(f"{field.label}: {problem}.") from None
            self._preferences.update(orders)
            ask_again = partial(self._ask_orders, style, player)
            self._deal(style, player, "to order", [list(orders.values())] * 4, ask_again)

        text = f"Points, shape and lengths, such as {EXAMPLE}. An empty order takes any hand."
        values = {field.name: _remembered(self._preferences, field) for field in fields}
        self._services.form("Deal to order", fields, ordered, values, refusal or text, "Deal")

    def _deal(
        self,
        style: str,
        player: int,
        topic: str,
        orders: list[list[str]],
        refused: Callable[[str], object] | None = None,
    ) -> None:
        then = partial(self._start_with, style, player, f"{SESSIONS[style][0]}, {topic}")
        work = "sidedeck_bridge.dealing.to_order:boards_to_order"
        count = self._values[BOARDS.name]
        self._services.wait_for("Dealing", work, orders, count, then=then, refused=refused)

    def _start_with(self, style: str, player: int, title: str, boards: list[Board]) -> None:
        self._start({STYLE.name: style}, moves=[boards_move(new_session(style, boards, player, title))])


def _remembered(preferences: Store, field: Option) -> Any:
    try:
        field.check(value := preferences.get(field.name, field.default))
    except Problem:
        return field.default
    return value
