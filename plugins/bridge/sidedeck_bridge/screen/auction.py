"""The bidding box, and the calls made so far. Each call explains itself."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from sidedeck import Colour, Table
from sidedeck_bridge.bidding import explain
from sidedeck_bridge.rules import (
    BIDS,
    DOUBLE,
    EAST,
    NORTH,
    PASS,
    REDOUBLE,
    SEAT_NAMES,
    SOUTH,
    WEST,
    auction_rows,
    call_label,
    legal_calls,
)
from sidedeck_bridge.rules.sitting import Outlook
from sidedeck_bridge.screen.marks import call_slip
from sidedeck_bridge.screen.places import COLUMN, Places
from sidedeck_bridge.settings import conditions

_ACROSS, _DOWN = 62, 35


class Auction(NamedTuple):
    outlook: Outlook
    settings: Mapping[str, Any]

    def meaning(self, place: int, call: str) -> str:
        """Of `call` at that place in the auction, whether it was made or is only being considered."""
        deal, notes = self.outlook.deal, self.outlook.notes
        if notes is not None:
            return dict(notes).get(place, "The file does not explain it.")
        return explain(deal.calls[:place], call, conditions(deal, self.settings))

    def explained(self) -> str:
        """Every call so far, as rows for `Pages`."""
        deal = self.outlook.deal
        rows = (
            f"{SEAT_NAMES[(deal.dealer + place) % 4]}: {call_label(call)} | {self.meaning(place, call)}"
            for place, call in enumerate(deal.calls)
        )
        return "\n".join(" ".join(row.split()) for row in rows) or "No call has been made."

    def draw_calls(self, table: Table, places: Places, top: float, bottom: float) -> None:
        deal, step = self.outlook.deal, COLUMN / 4
        for column, seat in enumerate((WEST, NORTH, EAST, SOUTH)):
            table.text(SEAT_NAMES[seat], places.left + step * (column + 0.5), top + 10, 15, Colour.MUTED)
        room = bottom - top - 24
        rows = auction_rows(deal.dealer, deal.calls)[-int(room / 19) :]
        down = min(28, room / max(1, len(rows)))
        for row, line in enumerate(rows):
            for column, place in enumerate(line):
                if place is not None:
                    x, y, call = (
                        places.left + step * (column + 0.5),
                        top + 24 + down * (row + 0.5),
                        deal.calls[place],
                    )
                    hot = self._area(table, place, call, x, y, step, down, "made")
                    call_slip(table, call, x, y, step - 4, down - 3, lit=hot)

    def draw_latest(self, table: Table, places: Places) -> None:
        """Each robot's last call, in front of it."""
        deal = self.outlook.deal
        for place, call in list(enumerate(deal.calls))[-3:]:
            seat = (deal.dealer + place) % 4
            if seat != SOUTH:
                x, y = places.seat(seat)
                x, y = (x + 176, y - 18) if seat == NORTH else (x, y + 70)
                hot = self._area(table, place, call, x, y, 76, 40, "latest")
                call_slip(table, call, x, y, 76, 40, lit=hot)

    def draw_box(
        self, table: Table, places: Places, call: Callable[[str], object], typed: str, hinted: str
    ) -> None:
        calls = self.outlook.deal.calls
        legal = legal_calls(calls) if self.outlook.deal.turn == SOUTH else ()
        left, top = places.x - 2.5 * _ACROSS, places.y - 158
        table.panel(places.x, top + 144, 5 * _ACROSS + 12, 300, Colour.PANEL, radius=14)
        spots = [
            (bid, left + _ACROSS * (rank % 5 + 0.5), top + _DOWN * (rank // 5 + 0.5), _ACROSS, _DOWN)
            for rank, bid in enumerate(BIDS)
        ]
        for name, across, span in ((PASS, 1.5, 3), (DOUBLE, 3.5, 1), (REDOUBLE, 4.5, 1)):
            spots.append((name, left + _ACROSS * across, top + 7 * _DOWN + 23, _ACROSS * span, 42))
        for name, x, y, width, height in spots:
            hot = table.area(x, y, width, height, click=partial(call, name), tag=("box", name))
            call_slip(
                table,
                name,
                x,
                y,
                width - 4,
                height - 4,
                lit=hot or name in (typed, hinted),
                faded=name not in legal,
            )
        match table.hovered:
            case ("box", str(name)) if name in legal and not typed:
                typed = name
        if typed in legal:
            # Over North's hidden cards, where it covers nothing that the player needs.
            meaning = f"{call_label(typed)} – {self.meaning(len(calls), typed)}"
            table.bubble(meaning, places.x, 50, wrap=places.width - 60, size=16)

    def _area(
        self, table: Table, place: int, call: str, x: float, y: float, width: float, height: float, kind: str
    ) -> bool:
        tip = f"{call_label(call)} – {self.meaning(place, call)}" if table.hovered == (kind, place) else ""
        return table.area(x, y, width, height, tip=tip, tag=(kind, place))
