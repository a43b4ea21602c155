"""What the readers share: reporting faults, and checking a record against the laws."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sidedeck import Problem
from sidedeck_bridge.rules import (
    CARDS,
    PACK,
    SEAT_NAMES,
    SUITS,
    Board,
    Deal,
    Hand,
    PlayChecker,
    parse_cards,
    sort_hand,
    suit_first,
)

# Files put the suit first, and some write a ten as 10.
WRITTEN_CARDS = {suit_first(card): card for card in PACK} | {suit + "10": CARDS["T" + suit] for suit in SUITS}

_COLOUR_CODE = re.compile("\x1b\\[[0-9;]*m")
# Control codes but tab and line feed, and the marks that reverse the direction of text.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class Fault(NamedTuple):
    """Something in a file that could not be read as it stands, and what was done about it."""

    line: int
    board: str
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}{f', board {self.board}' if self.board else ''}: {self.cause}"


class Reading(NamedTuple):
    boards: list[Board]
    faults: list[Fault]


def harmless(text: str) -> str:
    """The text without colour codes, and with a space for any other character that a terminal would obey."""
    return _CONTROL.sub(" ", _COLOUR_CODE.sub("", text))


def cause_and_effect(cause: Problem | str, effect: str) -> str:
    """A warning, from the first sentence of the cause."""
    return f"{str(cause).partition('. ')[0].rstrip('.')}, so {effect}"


class Lines:
    """Line numbers of places in a text. Faults come in order, so each count goes on from the last."""

    def __init__(self, text: str, ends: str = "\n") -> None:
        self._text, self._ends, self._place, self._line = text, ends, 0, 1

    def at(self, place: int) -> int:
        for end in self._ends:
            self._line += self._text.count(end, self._place, place)
            self._line -= self._text.count(end, place, self._place)
        self._place = place
        return self._line


def read_deal(texts: Sequence[str]) -> tuple[Deal, list[str]]:
    """Four hands by seat, and any warnings. Unknown hands are empty, unless the others leave no doubt."""
    hands: list[Hand] = []
    unread = []
    for name, text in zip(SEAT_NAMES, texts, strict=True):
        try:
            hands.append(parse_cards(text) if text.strip("-.?SHDC ") else ())
        except Problem as problem:
            hands.append(())
            unread.append((name, problem))
    dealt = sum(hands, ())
    if len(set(dealt)) != len(dealt):
        raise Problem(f"the {next(card for card in PACK if dealt.count(card) > 1).label} is dealt twice")
    if not dealt:
        raise Problem(str(unread[0][1]) if unread else "there is no deal")
    odd = [seat for seat in range(4) if len(hands[seat]) != 13]
    effect = "is taken to hold the rest of the pack" if len(odd) == 1 else "is left unknown"
    warnings = [cause_and_effect(problem, f"{name}'s hand {effect}") for name, problem in unread]
    for seat in odd:
        wrong = f"{SEAT_NAMES[seat]} has {len(hands[seat])} cards, not 13"
        if len(odd) == 1:
            if hands[seat]:
                warnings.append(cause_and_effect(wrong, f"that hand {effect}"))
            hands[seat] = sort_hand(set(PACK).difference(dealt).union(hands[seat]))
        elif hands[seat]:
            raise Problem(wrong)
    return tuple(hands), warnings


def play_cut_short(play: PlayChecker, problem: Problem) -> str:
    """The warning for a trick that cannot be read."""
    number = len(play.cards) // 4 + 1
    return f"at trick {number}, {cause_and_effect(problem, 'the play is left out from that trick on')}"


def result_left_out(play: PlayChecker, problem: Problem) -> str:
    effect = "the result is left out" if play.counted is None else "the tricks are counted from the cards"
    return cause_and_effect(problem, effect)
