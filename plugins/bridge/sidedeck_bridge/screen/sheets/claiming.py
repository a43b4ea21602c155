"""Asking how many tricks are claimed."""

from collections.abc import Callable

from sidedeck import Option
from sidedeck_bridge.rules import SIDE_NAMES, Board, View, side


def ask_claim(deal: View, form: Callable[..., None], send: Callable[[str], object]) -> None:
    board = Board((), contract=deal.contract, cards=deal.cards)  # an outcome needs no hands
    left = board.tricks_left
    names = {0: "Concede", left: f"All {left}" if left > 1 else "The last"}

    def caption(tricks: int) -> str:
        # Which conceded tricks cannot be lost depends on the hidden hands, so only the worst case is told.
        assert deal.contract
        over = (board.after_claim(tricks).result or 0) - deal.contract.target
        outcome = f"made +{over}" if over > 0 else f"down {-over}" if over else "made"
        return f"{names.get(tricks, f'{tricks} of {left}')}: {outcome}" + " at worst" * (tricks < left)

    choices = {tricks: caption(tricks) for tricks in range(left + 1)}
    field = Option("tricks", f"Tricks for {SIDE_NAMES[side(deal.turn)]}", left, choices)
    text = (
        "A claim stands if it is safe against any play, with no guess to make. "
        "You keep any trick that no play could lose."
    )
    form("Claim", [field], lambda values: send(f"CLAIM {values['tricks']}"), text=text, ok="Claim")
