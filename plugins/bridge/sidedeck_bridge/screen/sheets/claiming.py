"""Asking how many tricks are claimed."""

from collections.abc import Callable

from sidedeck import Option
from sidedeck_bridge.rules import SIDE_NAMES, Board, View, side

_ABOUT = (
    "A claim stands if it is safe against any play, with no guess to make. "
    "You keep any trick that no play could lose."
)


def ask_claim(deal: View, form: Callable[..., None], send: Callable[[str], object]) -> None:
    board = Board((), contract=deal.contract, cards=deal.cards)  # an outcome needs no hands
    left = board.tricks_left
    names = {0: "Concede", left: f"All {left}" if left > 1 else "The last"}
    choices = {
        tricks: f"{names.get(tricks, f'{tricks} of {left}')}: {_outcome(board, tricks)}"
        for tricks in range(left + 1)
    }
    field = Option("tricks", f"Tricks for {SIDE_NAMES[side(deal.turn)]}", left, choices)
    form("Claim", [field], lambda values: send(f"CLAIM {values['tricks']}"), text=_ABOUT, ok="Claim")


def _outcome(board: Board, tricks: int) -> str:
    """Only the claimer's worst case, since which other tricks cannot be lost depends on the hidden hands."""
    contract, result = board.contract, board.after_claim(tricks).result
    assert contract and result is not None
    over = result - contract.target
    outcome = f"made +{over}" if over > 0 else f"down {-over}" if over else "made"
    if tricks == board.tricks_left:
        return outcome
    declaring = side(board.turn) == side(contract.declarer)
    return f"{outcome} at least" if (over >= 0) == declaring else f"{outcome} at most"
