"""The session so far, board by board, with the boards that cost most."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sidedeck import Colour, Sheet, Table
from sidedeck_bridge.rules import counted, side
from sidedeck_bridge.rules.in_play import Stage
from sidedeck_bridge.screen.services import Action
from sidedeck_bridge.screen.sessions.other_tables import OtherTables
from sidedeck_bridge.screen.sessions.wording import even, figure, ink_of, signed
from sidedeck_bridge.screen.widgets.controls import Button, after_closing, button_row
from sidedeck_bridge.screen.widgets.rows import HEADING, STEP, Cell, Column, Rows

_WIDTH, _MOST_SHOWN, _WORST = 780, 12, 3


class ScorecardActions(NamedTuple):
    go: Callable[[int], object]  # to the board with that index
    save: Action
    print: Action
    new_game: Action
    next_part: Action | None  # of a long file


class Scorecard(Sheet):
    def __init__(self, tables: OtherTables, actions: ScorecardActions) -> None:
        self._tables, self._do = tables, actions
        session = tables.session
        over = len(session.played) == len(session.hands)
        self._rows = Rows(len(session.hands), next(iter(self._costliest() if over else ()), session.current))

    def _costliest(self) -> list[int]:
        results = {index: self._tables.traveller(index).result for index in self._tables.session.played}
        lost = {
            index: result
            for index, result in results.items()
            if result is not None and result < even(self._tables.scoring)
        }
        return sorted(lost, key=lost.__getitem__)[:_WORST]

    def draw(self, table: Table) -> None:
        tables, session = self._tables, self._tables.session
        shown = min(_MOST_SHOWN, len(session.hands))
        height = HEADING + shown * STEP
        left, top = self.frame(table, session.title, _WIDTH, height + 108)
        columns = (
            Column("Board", 80),
            Column("Contract", 400),
            Column("Score", 90, "e"),
            Column("%" if tables.scoring == "matchpoints" else "IMPs", 80, "e"),
            Column("", 130),
        )
        cells = partial(self._cells, self._costliest())
        self._rows.draw(table, left, top, shown, columns, cells, double=self._go)
        y, played = top + height + 28, session.played
        waiting = sum(not tables.traveller(index).complete for index in played)
        about = f"{len(played)} of {counted(len(session.hands), 'board')} played"
        about += f". Results are still coming in for {waiting}." if waiting else ""
        table.text(about, left, y, 16, Colour.MUTED, anchor="w")
        if played:
            table.text(tables.standing, left + _WIDTH - 144, y, 21, Colour.ACCENT, bold=True, anchor="e")
        tools: list[Button] = [
            ("Save", self._do.save if played else None, "s"),
            ("Hand records", self._do.print if played else None, "h"),
        ]
        button_row(table, tools, left, y + 58, 0)
        button_row(table, self._ways_on(), left + _WIDTH, y + 58, 1, "Return")
        table.key("F6", self.cancel)

    def _ways_on(self) -> list[Button]:
        session, index = self._tables.session, self._rows.chosen
        label = "See the board" if index in session.played else "Play the board"
        buttons: list[Button] = [(label, self._go, "Return")]
        if len(session.played) == len(session.hands):
            label = "Next boards" if self._do.next_part else "New game"
            buttons.append((label, after_closing(self, self._do.next_part or self._do.new_game), "n"))
        return [*buttons, ("Close", self.cancel, "Escape")]

    def _go(self) -> None:
        self.close()
        self._do.go(self._rows.chosen)

    def _cells(self, costliest: list[int], index: int) -> tuple[str | Cell, ...]:
        hand = self._tables.session.hands[index]
        if hand.stage is not Stage.OVER:
            state = "Begun" if hand.progress > hand.given else "Not played yet"
            return hand.board.number, Cell(state, Colour.MUTED), "", "", ""
        traveller = self._tables.traveller(index)
        own, result = traveller.own, traveller.result
        mark = "◄ Cost most" if index in costliest[:1] else "◄ Costly"
        return (
            hand.board.number,
            (own or hand.board).headline,
            signed(own.score_for(side(hand.player))) if own else "…",
            Cell(figure(hand.scoring, result), ink_of(hand.scoring, result)),
            Cell(mark if index in costliest else "", Colour.BAD),
        )
