"""Naming a contract with all four hands in sight: option 2, a replay, or a board from a file."""

import re
from functools import partial

from sidedeck import Colour, MalformedMove, Table
from sidedeck_bridge.rules import BIDS, SEATS, Contract, parse_call, parse_contract
from sidedeck_bridge.rules.state import TableView
from sidedeck_bridge.screen.table.column import rule
from sidedeck_bridge.screen.table.places import COLUMN, Places
from sidedeck_bridge.screen.widgets.tiles import call_tile

_DOUBLING = re.compile(r"^(\d *(?:NT|[CDHSN])) *([DR])")


class ContractChooser:
    def __init__(self, view: TableView) -> None:
        self.contract = view.deal.contract or Contract(1, "NT", view.player)

    def take_typed(self, typed: str) -> None:
        """A contract, with its declarer or without: `4S`, `3NX W`, `3NN`. Raises `MalformedMove`.

        After the bid, D and R double and redouble, as they do in the auction.
        """
        typed = _DOUBLING.sub(lambda found: found[1] + parse_call(found[2]), typed)
        try:
            self.contract = parse_contract(typed, self.contract.declarer)
        except MalformedMove:
            if typed[-1:] not in tuple(SEATS):
                raise
            self.contract = parse_contract(typed[:-1], SEATS.index(typed[-1]))

    def move(self, how_many: str) -> str:
        return f"CONTRACT {self.contract.name} {SEATS[self.contract.declarer]} {how_many}"

    def draw(self, table: Table, places: Places) -> None:
        contract, left = self.contract, places.left
        table.text(contract.label, left, 185, 19, Colour.ACCENT, bold=True, anchor="w", fit=COLUMN)
        across = COLUMN / 5
        for rank, bid in enumerate(BIDS):
            x, y = left + across * (rank % 5 + 0.5), 221 + 29 * (rank // 5)
            wanted = contract._replace(level=int(bid[0]), strain=bid[1:])
            hot = table.area(x, y, across, 29, click=partial(self._take, wanted))
            if wanted == contract:
                table.panel(x, y, across + 2, 31, Colour.TEXT, radius=7)
            call_tile(table, bid, x, y, across - 3, 26, lit=hot or wanted == contract)
        doubles = {name: contract._replace(doubled=times) for times, name in enumerate(("Plain", "X", "XX"))}
        self._switch(table, places, doubles, 434)
        rule(table, places, 460)
        table.text("Declarer", left, 477, 15, Colour.MUTED, anchor="w")
        self._switch(table, places, {SEATS[seat]: contract._replace(declarer=seat) for seat in range(4)}, 508)

    def _switch(self, table: Table, places: Places, choices: dict[str, Contract], y: float) -> None:
        across = COLUMN / len(choices)
        for index, (label, wanted) in enumerate(choices.items()):
            x, chosen = places.left + across * (index + 0.5), wanted == self.contract
            take = partial(self._take, wanted)
            table.button(
                label, x, y, take, width=across - 3, height=32, size=15, primary=chosen, focus=chosen
            )

    def _take(self, contract: Contract) -> None:
        self.contract = contract
