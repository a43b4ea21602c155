"""Asking how many tricks are claimed."""

from collections.abc import Callable

from sidedeck import Option
from sidedeck_bridge.rules import SIDE_NAMES, Board, View, side


def ask_claim(deal: View, form: Callable[..., None], send: Callable[[str], object]) -> None:
    board = Board((), contract=deal.contract, cards=deal.cards)  # an outcome needs no hands
    left = board.tricks_left
    names = {0: "Concede", left: f"All {left}" if left > 1 else "The last"}
    choices = {
        tricks: f"{names.get(tricks, f'{tricks} of {left}')}: {board.after_claim(tricks).outcome}"
        for tricks in range(left + 1)
    }
    field = Option("tricks", f"Tricks for {SIDE_NAMES[side(deal.turn)]}", left, choices)
    text = "A claim stands if it is safe against any play, with no guess to make."
    form("Claim", [field], lambda values: send(f"CLAIM {values['tricks']}"), text=text, ok="Claim")
