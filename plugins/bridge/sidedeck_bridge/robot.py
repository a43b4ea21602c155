"""A robot: the bidder and the card player in one seat. This runs in the bots' process.

That process starts afresh whenever the table is shown, so each question imports only the part that it needs.
"""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from sidedeck import Bot, Hint
from sidedeck_bridge.rules import (
    SEATS,
    STRAINS,
    Board,
    Contract,
    View,
    counted,
    duplicate_score,
    partner,
    side,
    suit_first,
)
from sidedeck_bridge.rules.in_play import Stage
from sidedeck_bridge.rules.state import TableView
from sidedeck_bridge.settings import LEVEL, agreements, conditions

if TYPE_CHECKING:
    from sidedeck_bridge.bidding.choice import Choice


class Robot(Bot[TableView]):
    def choose(self, view: TableView, random: Random) -> str:
        if view.stage is Stage.AUCTION:
            return self.call(view.deal, random).call
        from sidedeck_bridge import cardplay

        match view.stage:
            case Stage.PLAY:
                agreed = agreements(view, self.settings)
                return suit_first(cardplay.choose(_on_play(view.deal), random, self._level, agreed))
            case Stage.CLAIM if view.board and view.claim is not None:
                ruling = cardplay.check_claim(view.board, view.board.chooser, view.claim, random)
                return f"DISPUTE {ruling.reason}" if ruling.tricks is None else f"AGREE {ruling.tricks}"
        return self.hint(view, random).move

    def hint(self, view: TableView, random: Random) -> Hint:
        """Always the expert's advice, and by what the hand on play could know."""
        deal = view.deal
        match view.stage:
            case Stage.AUCTION:
                call = self.call(deal, random, "expert")
                return Hint(call.call, call.reason)
            case Stage.PLAY:
                from sidedeck_bridge import cardplay

                card, reason = cardplay.advise(_on_play(deal), random, agreements(view, self.settings))
                return Hint(suit_first(card), reason)
            case Stage.CHOICE if view.board:
                return _best_contract(view.board, view.player)
        return Hint("NEXT", "This hand is over.")

    def ponder(self, view: TableView, random: Random) -> Iterator[object]:
        from sidedeck_bridge import cardplay

        return cardplay.ponder(view.deal, random, self._level, agreements(view, self.settings))

    def call(self, view: View, random: Random, level: str = "") -> "Choice":
        from sidedeck_bridge.bidding import choice

        hand = view.remaining(view.seat)
        return choice.choose(hand, view.calls, conditions(view, self.settings), random, level or self._level)

    @property
    def _level(self) -> str:
        return str(self.settings.get(LEVEL.name, LEVEL.default))


def _on_play(view: View) -> View:
    """The player's view, which may take in several seats, cut down to that of the hand that must play."""
    assert view.contract
    dummy = view.contract.dummy
    seat = view.contract.declarer if view.turn == dummy else view.turn
    shown = (seat, dummy) if view.cards else (seat,)
    hands = tuple(hand if holder in shown else None for holder, hand in enumerate(view.hands))
    return view._replace(seat=seat, hands=hands)


def _best_contract(board: Board, player: int) -> Hint:
    from sidedeck_bridge import solver

    if not solver.available():
        return Hint(f"CONTRACT 1NT {SEATS[player]} TWO", solver.MISSING)
    tricks = solver.table(board.hands)

    def worth(contract: Contract) -> tuple[int, int]:
        taken = tricks[contract.strain][contract.declarer]
        return duplicate_score(contract, taken, board.vul[side(player)]), contract.level

    ours = [
        Contract(level, strain, seat)
        for seat in (player, partner(player))
        for strain in STRAINS
        for level in range(1, 8)
    ]
    best = max(ours, key=worth)
    taken = tricks[best.strain][best.declarer]
    why = "is your side's best contract" if taken >= best.target else "loses least"
    reason = f"{best.label} {why}: it takes {counted(taken, 'trick')} with best play all round."
    return Hint(f"CONTRACT {best.name} {SEATS[best.declarer]} TWO", reason)
