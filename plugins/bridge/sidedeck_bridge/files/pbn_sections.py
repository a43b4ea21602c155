"""The words that follow an Auction or a Play tag: calls or cards, and the marks between them."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import islice, takewhile
from typing import Any

from sidedeck import Card, Problem
from sidedeck_bridge.files.pbn_games import MARKER
from sidedeck_bridge.files.reading import WRITTEN_CARDS
from sidedeck_bridge.rules import (
    PASS,
    SPELLINGS,
    PlayChecker,
    auction_over,
    check_call,
    parse_call,
    parse_card,
)

ALERTED = "*"
# The first characters of a reference to a note, a numbered annotation, a judgement and a comment.
_MARKS = "=$!?" + MARKER
_WORD = re.compile(r"=\d+=?|[$\0]\d+|[!?]+|\*+|\+|ALL\s+PASS|NO\s+BID|[^\s=$!?*+\0]+|\S")
# Any mark but the usual closing star, or a call in two words. Without one, splitting at spaces is quicker.
_NEEDS_REGEX = re.compile(r"[=$!?\0LO*+](?<!\n\*(?=\s*\Z))")
_BLANK = re.compile(r"_+|\.\.+|…")  # where a teacher leaves the next call to the pupil

# Each mark, after the place of its call or card: -1 before them all, and their number after.
Marks = list[tuple[int, str]]


class Section:
    def __init__(self, lines: str) -> None:
        self._lines = lines = lines.upper()
        self._has_marks = bool(_NEEDS_REGEX.search(lines))
        self.words = _WORD.findall(lines) if self._has_marks else lines.split()
        self.reached = 0  # the index of the word being read, so that a fault can be given its line
        self.marks: Marks = []

    @property
    def offset(self) -> int:
        """Where the word being read is, in the lines."""
        found = next(islice(_WORD.finditer(self._lines), self.reached, None), None)
        return found.start() if found else 0

    def _mark(self, place: int, end: int, index: int) -> None:
        """Comments that follow every other word are about the whole section."""
        if self.words[index][0] == MARKER and index >= self._last_comments:
            place = end
        self.marks.append((place, self.words[index]))

    @cached_property
    def _last_comments(self) -> int:
        comments = takewhile(lambda word: word[0] == MARKER, reversed(self.words))
        return len(self.words) - len(list(comments))


class AuctionSection(Section):
    skipped = 0  # dashes before the first call, which stand for the seats before the dealer's

    def read(self) -> tuple[str, ...]:
        """Raises `Problem` for a word that is no legal call."""
        calls: list[str] = []
        words = self.words
        ended = False
        for self.reached, word in enumerate(words):
            if call := SPELLINGS.get(word):
                if ended:
                    raise Problem(f"{word!r} follows a call that is left blank")
                if call != PASS:
                    check_call(calls, call)
                elif auction_over(calls):  # some writers add a fourth pass
                    continue
                calls.append(call)
            elif word[0] in _MARKS:
                self._mark(len(calls) - 1, len(calls), self.reached)
            elif word[0] == ALERTED:
                if calls and (self.reached < self._last_call or self._touches_last_call(calls)):
                    self.marks.append((len(calls) - 1, ALERTED))
            elif word == "+" or _BLANK.fullmatch(word):
                ended = True
            elif not word.strip("-–—"):
                self._dash(calls, self.reached < self._last_call)
            elif word == "AP" or word.split() == ["ALL", "PASS"]:
                while not auction_over(calls):
                    calls.append(PASS)
            elif word[0] == "^":
                raise Problem("the auction records an irregularity, which cannot be replayed")
            else:
                check_call(calls, call := parse_call(word))
                calls.append(call)
        return tuple(calls)

    @cached_property
    def _last_call(self) -> int:
        return max((index for index, word in enumerate(self.words) if word in SPELLINGS), default=-1)

    @cached_property
    def _spells_passes(self) -> bool:
        return PASS in map(SPELLINGS.get, self.words)

    def _touches_last_call(self, calls: list[str]) -> bool:
        """A star on the last call of an unfinished auction is an alert. One by itself ends the section."""
        follows = self.reached == self._last_call + 1 and not auction_over(calls)
        return follows and not self._lines[self.offset - 1].isspace()

    def _dash(self, calls: list[str], before_a_call: bool) -> None:
        """After the first call, a dash is a pass. If passes are spelled out, final dashes are only blanks."""
        if not calls:
            self.skipped += 1
        elif not auction_over(calls) and (before_a_call or not self._spells_passes):
            calls.append(PASS)


class PlaySection(Section):
    """Each row is a trick, in the same order of seats whoever led to it."""

    @property
    def first_card(self) -> Card | None:
        return next(filter(None, map(WRITTEN_CARDS.get, self.words)), None)

    @property
    def interrupted(self) -> bool:
        """A plus sign means that play will go on, so the Result tag gives only the tricks so far."""
        return "+" in self.words

    def read(self, play: PlayChecker, first: int) -> None:
        """`first` is the seat of the first column. Raises `Problem`, and `play` keeps the tricks before."""
        words, held = self.words, play.held
        places: Sequence[int] = range(len(words))
        if self._has_marks:
            places = [index for index in places if words[index][0] not in _MARKS]
            words = [words[index] for index in places]
        cards: list[Any] = [*map(WRITTEN_CARDS.get, words), None, None, None]  # padded for a short last row
        try:
            for start in range(0, len(words), 4):
                self.reached, leader = places[start], play.leader
                lead = start + (leader - first) % 4
                trick = cards[lead : start + 4] + cards[start:lead]
                if not (  # written out, because this is the reader's innermost loop
                    trick[0] in held[leader]
                    and trick[1] in held[leader - 3]
                    and trick[2] in held[leader - 2]
                    and trick[3] in held[leader - 1]
                ):
                    trick = _untidy_trick(play, words[start : start + 4], first)
                if trick:
                    play.add(trick)
                if len(trick) < 4:
                    if len(play.cards) < 52 and any(cards[start + 4 :]):
                        raise Problem("a card is missing")
                    break
        finally:
            if self._has_marks:
                self._find_marks(play.cards)

    def _find_marks(self, played: list[Card]) -> None:
        places, place = {card: place for place, card in enumerate(played)}, -1
        for index, word in enumerate(self.words):
            if word in WRITTEN_CARDS:
                place = places.get(WRITTEN_CARDS[word], len(played))
            elif word[0] in _MARKS:
                self._mark(place, len(played), index)


def _untidy_trick(play: PlayChecker, words: list[str], first: int) -> list[Card]:
    """A row that stops short, or that does not keep to the columns: the deal tells whose each card is."""
    if words[0] in "*+":
        return []
    if any(word[0] == "^" for word in words):
        raise Problem("the play records an irregularity, which cannot be replayed")
    row = [
        parse_card(word) if word.strip("-") else None
        for word in takewhile(lambda word: word not in "*+", words)
    ]
    row += [None] * (4 - len(row))
    trick: list[Card] = []
    for seat in ((play.leader + turn) % 4 for turn in range(4)):
        card = row[(seat - first) % 4]
        hand_is_known = play.held.count(play.held[seat]) == 1  # unknown hands share one set of cards
        if card not in play.held[seat] and hand_is_known:
            card = next((other for other in row if other in play.held[seat]), card)
        misplaced = card not in play.held[seat] and any(card in hand for hand in play.held)
        if card is None or (misplaced and None in row):  # the play stops within this trick
            break
        trick.append(card)
    return trick
