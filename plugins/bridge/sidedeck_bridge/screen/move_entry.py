"""The move that the player is typing, and what Enter makes of it."""

from contextlib import suppress

from sidedeck import Card, Hint, Problem
from sidedeck_bridge.rules import suit_first
from sidedeck_bridge.rules.in_play import Stage
from sidedeck_bridge.rules.state import TableView
from sidedeck_bridge.screen.table.contract_chooser import ContractChooser

_LONGEST = 24  # characters


class MoveEntry:
    def __init__(self, view: TableView) -> None:
        self.typed = ""
        self.chooser = ContractChooser(view)
        self._view = view

    def follow(self, view: TableView) -> None:
        """Call it whenever the position changes. What was typed ahead of a robot's move is kept."""
        self._view = view
        if view.stage is Stage.CHOICE:
            self.chooser = ContractChooser(view)

    def clear(self) -> None:
        self.typed = ""

    def type(self, letter: str) -> None:
        typed = self.typed[:-1] if letter == "\b" else self.typed + letter.upper()
        self.typed = typed.lstrip()[:_LONGEST]
        if self._view.stage is Stage.CHOICE:
            with suppress(Problem):
                self.chooser.take_typed(self.typed)

    def hinted(self, hint: Hint) -> None:
        self.clear()
        if self._view.stage is Stage.CHOICE:
            _, contract, declarer, _ = hint.move.split()
            self.chooser.take_typed(f"{contract} {declarer}")

    def move_on_enter(self, hint: Hint | None, forced_card: Card | None) -> str:
        """Empty if Enter has nothing to play."""
        if self._view.stage is Stage.CHOICE:
            return self.contract_move("ONE" if self._view.unscored else "TWO")
        if typed := self.typed.strip():
            return typed
        if hint:
            return hint.move
        return suit_first(forced_card) if forced_card else ""

    def contract_move(self, how_many_hands: str) -> str:
        """A contract that is mistyped is refused, and the one last understood is not played in its place."""
        typed, self.typed = self.typed.strip(), ""
        if typed:
            self.chooser.take_typed(typed)
        return self.chooser.move(how_many_hands)
