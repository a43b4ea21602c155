"""The bidding box, and the calls made so far. Each call explains itself."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple

from sidedeck import Colour, Table
from sidedeck_bridge.alerts import ALERT_MARK, alerts_among
from sidedeck_bridge.bidding import Conditions, artificial_calls, explain
from sidedeck_bridge.rules import (
    AUCTION_COLUMNS,
    BIDS,
    DOUBLE,
    PASS,
    REDOUBLE,
    SEAT_NAMES,
    Board,
    auction_rows,
    call_label,
    legal_calls,
    side,
)
from sidedeck_bridge.rules.state import TableView
from sidedeck_bridge.screen.table.places import COLUMN, Places
from sidedeck_bridge.screen.widgets.tiles import call_tile
from sidedeck_bridge.settings import agreements

_ACROSS, _DOWN = 62, 35
_artificial_calls = lru_cache(maxsize=1)(artificial_calls)  # every frame asks about the same auction


class Auction(NamedTuple):
    view: TableView
    settings: Mapping[str, Any]

    @property
    def agreed(self) -> Conditions | None:
        return agreements(self.view, self.settings)

    @property
    def alerted(self) -> Collection[int]:
        """The places of the artificial calls or, in a file's auction, of those with a note."""
        calls = self.view.deal.calls
        if calls and (agreed := self.agreed):
            return _artificial_calls(calls, agreed)
        return alerts_among(self.view.notes or (), len(calls))

    def of_table(self, board: Board, settings: Mapping[str, Any] | None) -> "Auction":
        """The same deal's auction at another table: by robots with those settings, or else from a file."""
        deal = self.view.deal._replace(calls=board.calls, contract=board.contract, cards=board.cards)
        notes = board.notes if settings is None else None
        return Auction(self.view._replace(deal=deal, board=board, notes=notes, bidders=()), settings or {})

    def meaning(self, place: int, call: str) -> str:
        """Of `call` at that place in the auction, whether it was made or is only being considered."""
        if agreed := self.agreed:
            return explain(self.view.deal.calls[:place], call, agreed)
        note = dict(self.view.notes or ()).get(place)
        if note is None:
            return "The file does not explain it." if place < len(self.view.deal.calls) else ""
        from sidedeck_bridge.commentary import with_signs  # only now, to keep launching quick

        return with_signs(note)

    def explained(self) -> str:
        """Every call so far, as rows for `Pages`."""
        deal, rows = self.view.deal, []
        for place, call in enumerate(deal.calls):
            caller, meaning = SEAT_NAMES[(deal.dealer + place) % 4], self.meaning(place, call)
            rows.append(f"{caller}: {self._label(place, call)} | {' '.join(meaning.split())}")
        return "\n".join(rows) or "No call has been made."

    def draw_calls(self, table: Table, middle: float, top: float, bottom: float) -> None:
        """As many of the latest rounds as fit."""
        deal, alerted, step = self.view.deal, self.alerted, COLUMN / 4
        xs = [middle + step * (column - 1.5) for column in range(4)]
        for x, seat in zip(xs, AUCTION_COLUMNS, strict=True):
            ink = Colour.BAD if deal.vul[side(seat)] else Colour.MUTED
            table.text(SEAT_NAMES[seat], x, top + 10, 15, ink)
        room = max(19, bottom - top - 24)
        rows = auction_rows(deal.dealer, deal.calls)[-int(room / 19) :]
        down = min(28, room / max(1, len(rows)))
        for row, line in enumerate(rows):
            y = top + 24 + down * (row + 0.5)
            for x, place in zip(xs, line, strict=False):
                if place is not None:
                    call, hot = deal.calls[place], self._area(table, place, x, y, step, down, "made")
                    call_tile(table, call, x, y, step - 4, down - 3, lit=hot, alerted=place in alerted)

    def draw_latest(self, table: Table, places: Places) -> None:
        """Each robot's last call, in front of it."""
        deal, alerted = self.view.deal, self.alerted
        for place, call in list(enumerate(deal.calls))[-3:]:
            seat = (deal.dealer + place) % 4
            if seat != self.view.player or not self.view.bidders:
                x, y = places.seat(seat)
                x, y = (x, y + 70) if places.position(seat) % 2 else (x + 176, y - 18)
                hot = self._area(table, place, x, y, 76, 40, "latest")
                call_tile(table, call, x, y, 76, 40, lit=hot, alerted=place in alerted)

    def draw_box(
        self, table: Table, places: Places, call: Callable[[str], object], typed: str, hinted: str
    ) -> str:
        """Returns the meaning of the call that is typed or pointed at, if there is one."""
        calls = self.view.deal.calls
        legal = legal_calls(calls) if self.view.deal.turn == self.view.player else ()
        left, top = places.x - 2.5 * _ACROSS, places.y - 158
        table.panel(places.x, top + 144, 5 * _ACROSS + 12, 300, Colour.PANEL, radius=14)
        spots = [
            (bid, left + _ACROSS * (rank % 5 + 0.5), top + _DOWN * (rank // 5 + 0.5), _ACROSS, _DOWN)
            for rank, bid in enumerate(BIDS)
        ]
        for name, across, span in ((PASS, 1.5, 3), (DOUBLE, 3.5, 1), (REDOUBLE, 4.5, 1)):
            spots.append((name, left + _ACROSS * across, top + 7 * _DOWN + 23, _ACROSS * span, 42))
        pointed = typed
        for name, x, y, width, height in spots:
            hot = table.area(x, y, width, height, click=partial(call, name), tag=("box", name))
            if hot and not typed:
                pointed = name
            lit = name in (pointed, hinted)
            call_tile(table, name, x, y, width - 4, height - 4, lit=lit, faded=name not in legal)
        return self._caption(len(calls), pointed) if pointed in legal else ""

    def _caption(self, place: int, call: str) -> str:
        meaning = self.meaning(place, call)
        return meaning and f"{self._label(place, call)} – {meaning}"

    def _label(self, place: int, call: str) -> str:
        return call_label(call) + ALERT_MARK * (place in self.alerted)

    def _area(
        self, table: Table, place: int, x: float, y: float, width: float, height: float, kind: str
    ) -> bool:
        tip = self._caption(place, self.view.deal.calls[place]) if table.hovered == (kind, place) else ""
        return table.area(x, y, width, height, tip=tip, tag=(kind, place))
