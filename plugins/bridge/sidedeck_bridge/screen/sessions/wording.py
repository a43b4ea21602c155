"""Results in words and figures."""

from sidedeck import Colour
from sidedeck_bridge.rules import CARDS, SEATS, Board, call_label
from sidedeck_bridge.rules.in_play import BoardInPlay


def signed(value: float, places: int = 0) -> str:
    return f"{value:+,.{places}f}".replace("-", "−") if round(value, places) else "0"


def figure(scoring: str, result: float | None, unit: bool = False) -> str:
    """`62%`, `+5` or `−0.4`; with its `unit`, `62.5%` or `+5 IMPs`."""
    if result is None:
        return "…"
    if scoring == "matchpoints":
        return f"{result:.1f}%" if unit else f"{result:.0f}%"
    number = signed(result, 1).removesuffix(".0")
    return f"{number} IMP{'s' * (number[1:] != '1')}" if unit else number


def even(scoring: str) -> int:
    """The result that neither gains nor loses."""
    return 50 if scoring == "matchpoints" else 0


def ink_of(scoring: str, result: float | None) -> str:
    if result is None or round(result, 1) == even(scoring):
        return Colour.TEXT
    return Colour.GOOD if result > even(scoring) else Colour.BAD


def short_contract(board: Board) -> str:
    """`4♠X S`."""
    contract = board.contract
    if contract is None:
        return "Passed" if board.passed_out else "–"
    bid = call_label(f"{contract.level}{contract.strain}")
    return f"{bid}{'X' * contract.doubled} {SEATS[contract.declarer]}"


def difference(hand: BoardInPlay, place: int) -> str:
    """At that place in a lesson's script. `4D` is a bid in the auction, and a card after it."""
    teachers, own = hand.script[place], dict(hand.differences)[place]
    if place >= len(hand.board.calls):
        return f"You chose the {CARDS[own].label}. The teacher leads the {CARDS[teachers].label}."
    return f"You chose {call_label(own)}. The teacher's call is {call_label(teachers)}."
