"""One player's calls beside those that an expert robot would have made. Importing this brings in numpy."""

from random import Random

from sidedeck_bridge.bidding import Conditions, Shown, choice, explain, shown
from sidedeck_bridge.rules import (
    BID_RANK,
    PASS,
    SUIT_NAMES,
    Board,
    Hand,
    call_label,
    counted,
    holding,
    points,
)


def review_calls(board: Board, seat: int, agreed: Conditions) -> list[tuple[str, str]]:
    """For each call of `seat`: the call with its mark and its place, and the verdict.

    The mark is ✓ for the robot's own call, ✗ for one that misleads partner, and ? for any other.
    """
    hand, verdicts = board.hands[seat], []
    for place in range((seat - board.dealer) % 4, len(board.calls), 4):
        before, call = board.calls[:place], board.calls[place]
        best = choice.choose(hand, before, agreed, Random(place), "expert")
        if best.call == call:
            mark, verdict = "✓", f"The robot's call too. {best.reason}"
        else:
            told = _untruths(hand, shown(before, agreed)[seat], shown((*before, call), agreed)[seat])
            mark = "✗" if told else "?"
            meaning = explain(before, call, agreed).rstrip(".") + "."
            meaning += f" But the hand has {_listed(told)}." if told else ""
            verdict = f"{meaning} The robot would call {call_label(best.call)}. {best.reason}"
        verdicts.append((f"{mark} {call_label(call)}{_after(before)}", verdict))
    return verdicts


def _listed(things: list[str]) -> str:
    """`a, b and c`."""
    return ", ".join([*things[:-2], " and ".join(things[-2:])])


def _after(calls: tuple[str, ...]) -> str:
    """The call that was being answered, which tells one pass from another."""
    last = next((call for call in reversed(calls) if call != PASS), None)
    return f" after {call_label(last) if last in BID_RANK else last}" if last else ""


def _untruths(hand: Hand, before: Shown, after: Shown) -> list[str]:
    """Where the hand lies outside what this call showed. What earlier calls showed is not held against it."""
    facts = [(points(hand), "point", before.points, after.points)]
    facts += [
        (len(holding(hand, suit)), name, before.lengths[suit], after.lengths[suit])
        for suit, name in SUIT_NAMES.items()
    ]
    return [
        counted(held, noun)
        for held, noun, was, (least, most) in facts
        if was[0] <= held <= was[1] and not least <= held <= most
    ]
