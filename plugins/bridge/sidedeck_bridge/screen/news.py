"""What one move has changed at the table, and so what is to be said and heard."""

from typing import NamedTuple

from sidedeck_bridge.rules import Trick, counted, side
from sidedeck_bridge.rules.in_play import Stage
from sidedeck_bridge.rules.state import TableView

SLAM = "C5 E5 G5 C6:2 G5 C6 E6:4"
RUBBER = "G4 C5 E5 G5:2 E5 G5:2 - A5 B5 C6:4"
DEFEAT = "G4:2 F#4:2 F4:2 E4:5"

_OTHER_HAND = ("NEXT", "GO", "BACK", "LAST", "OPEN", "REPLAY")


class News(NamedTuple):
    move: str
    before: TableView
    after: TableView

    @property
    def other_hand(self) -> bool:
        """True if the move put another hand on the table, and was no call, card or claim."""
        return self._word in _OTHER_HAND

    @property
    def hand_ended(self) -> bool:
        return self.after.stage is Stage.OVER and self.before.stage is not Stage.OVER and not self.other_hand

    @property
    def trick_ended(self) -> bool:
        trick = self._trick_played_to
        return trick is not None and len(trick.cards) == 4

    @property
    def remark(self) -> str:
        rest = self.move.partition(" ")[2]
        if self._word == "DISPUTE":
            return rest
        if self._word == "AGREE" and rest not in ("", str(self.before.claim)):
            return f"You keep {counted(int(rest), 'trick')} that no play could lose."
        if self._dealt and not self.other_hand:
            return "Everyone passed, so the cards are dealt again."
        return ""

    @property
    def sound(self) -> str:
        """For a new deal, or a defender's ruff."""
        if self._dealt:
            return "deal"
        trick, contract = self._trick_played_to, self.after.deal.contract
        if trick is None or contract is None:
            return ""
        seat, card = trick.plays[-1]
        ruffed = card.suit == contract.trump and card.suit != trick.cards[0].suit
        return "beep" if ruffed and side(seat) != side(contract.declarer) else ""

    @property
    def closing_tune(self) -> str:
        """For a hand that has ended. A slam that ends the rubber earns both tunes."""
        view, board = self.after, self.after.board
        if not self.hand_ended or board is None or board.contract is None or board.result is None:
            return ""
        if board.result < board.contract.target:
            return DEFEAT
        earned = {SLAM: board.contract.level >= 6, RUBBER: view.rubber.finished and not view.unscored}
        return " -:2 ".join(notes for notes, due in earned.items() if due)

    @property
    def _word(self) -> str:
        return self.move.partition(" ")[0].upper()

    @property
    def _dealt(self) -> bool:
        return self.after.number != self.before.number and self.after.stage is not Stage.OVER

    @property
    def _trick_played_to(self) -> Trick | None:
        """None unless the move was a card."""
        deal, played = self.after.deal, len(self.before.deal.cards)
        if self.other_hand or self.before.stage is not Stage.PLAY or len(deal.cards) != played + 1:
            return None
        return deal.tricks[played // 4]
