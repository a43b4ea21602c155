"""What the readers share: reporting faults, and checking a record against the laws."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sidedeck import Card, Problem
from sidedeck_bridge.rules import (
    CARDS,
    PACK,
    SEAT_NAMES,
    SUITS,
    Board,
    Contract,
    Deal,
    Hand,
    Trick,
    check_card,
    holding,
    parse_cards,
    side,
    sort_hand,
    suit_first,
    winning_place,
)

ALERT = "Alert"  # the note on a call that was alerted and not explained
# Files put the suit first, and some write a ten as 10.
WRITTEN_CARDS = {suit_first(card): card for card in PACK} | {suit + "10": CARDS["T" + suit] for suit in SUITS}

_CARDS_OF_SUIT = {suit: frozenset(holding(PACK, suit)) for suit in SUITS}
# Control codes but tab and line feed, and the marks that reverse the direction of text.
_COLOUR_CODE = re.compile("\x1b\\[[0-9;]*m")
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


def is_whole(hands: Sequence[Hand]) -> bool:
    return list(map(len, hands)) == [13] * 4 and len(set().union(*hands)) == 52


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
            warnings += [cause_and_effect(wrong, f"that hand {effect}")] * bool(hands[seat])
            hands[seat] = sort_hand(set(PACK).difference(dealt).union(hands[seat]))
        elif hands[seat]:
            raise Problem(wrong)
    return tuple(hands), warnings


class Play:
    """Follows a recorded play, many times faster than `Board.play` would."""

    def __init__(self, hands: Deal, contract: Contract) -> None:
        self.cards: list[Card] = []
        self.leader = contract.leader
        self._known = hands
        # Unknown hands share one set, since any of them may hold any card that is not accounted for.
        unseen = set() if all(hands) else set(PACK).difference(*hands)
        self.held = [set(hand) if hand else unseen for hand in hands]
        self._trump, self._declarers, self._won = contract.trump, side(contract.declarer), 0

    def add(self, trick: Sequence[Card]) -> None:
        """A trick, from its lead. Only the last may be short. An illegal card raises `Problem`."""
        seat, led = self.leader, trick[0][1]
        for card in trick:
            hand = self.held[seat % 4]
            if card not in hand or (
                card[1] != led and not hand.isdisjoint(_CARDS_OF_SUIT[led]) and self._known[seat % 4]
            ):
                self._refuse(tuple(trick[: seat - self.leader]), card)
            hand.remove(card)
            seat += 1
        self.cards += trick
        if len(trick) == 4:
            self.leader = (self.leader + winning_place(trick, self._trump)) % 4
            self._won += self.leader % 2 == self._declarers

    def _refuse(self, before: Hand, card: Card) -> None:
        trick = Trick(self.leader, before, self.leader)
        check_card(tuple(self.held[trick.turn]), trick, card)

    def cut_short(self, problem: Problem) -> str:
        """The warning for a trick that cannot be read."""
        number = len(self.cards) // 4 + 1
        return f"at trick {number}, {cause_and_effect(problem, 'the play is left out from that trick on')}"

    @property
    def counted(self) -> int | None:
        """Declarer's tricks, if every card was played."""
        return self._won if len(self.cards) == 52 else None

    def check_result(self, tricks: int, ruled: bool = False) -> None:
        """A director's ruling may give any number of tricks."""
        if not 0 <= tricks <= 13:
            raise Problem(f"declarer cannot take {tricks} tricks")
        if not ruled and not 0 <= tricks - self._won <= 13 - len(self.cards) // 4:
            raise Problem(f"the result is {tricks} tricks, which the cards played do not allow")

    def without_result(self, problem: Problem) -> str:
        """The warning for a stated result that cannot be used."""
        effect = "the result is left out" if self.counted is None else "the tricks are counted from the cards"
        return cause_and_effect(problem, effect)
