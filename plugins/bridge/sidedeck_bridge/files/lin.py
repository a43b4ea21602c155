"""Reading LIN, as Bridge Base Online writes single boards and whole matches: `command|value|` pairs."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from sidedeck import Card, Problem
from sidedeck_bridge.files.reading import (
    WRITTEN_CARDS,
    Fault,
    Lines,
    Reading,
    cause_and_effect,
    play_cut_short,
    read_deal,
    result_left_out,
)
from sidedeck_bridge.rules import (
    ALERT,
    EAST,
    NORTH,
    PASS,
    SEAT_NAMES,
    SOUTH,
    SPELLINGS,
    SUITS,
    WEST,
    Board,
    Comment,
    PlayChecker,
    auction_over,
    check_call,
    contract_of,
    is_whole_deal,
    parse_call,
    parse_card,
    parse_contract,
    parse_holding,
    parse_seat,
    parse_tricks,
    parse_vulnerability,
    split_calls,
)

ROOMS = {"o": "Open", "c": "Closed"}
SEATS_IN_ORDER = (SOUTH, WEST, NORTH, EAST)

_PAIR = re.compile(r"(?<![^\s|])([A-Za-z]{2})\s*+\|([^|]*+)\|?")
_FOUR_SUITS = re.compile(r"S(\w*?)H(\w*?)D(\w*?)C(\w*)")
_NUMBER = re.compile(r"[0-9]{1,9}")
_ALERT_MARK = re.compile(r"[!*]+")
_OPENING = ("vg", "pn", "qx", "md")  # the commands that can begin a board
_HEADING = ("ah", "sv")  # these may stand before the deal or after it
_USED = {*_OPENING, *_HEADING, "mb", "an", "pc", "mc", "nt", "at"}  # the rest say how to show the board


class _Pair(NamedTuple):
    command: str
    value: str
    place: int


def read_lin(text: str) -> Reading:
    reading, lines = Reading([], []), Lines(text)
    match: dict[str, str] = {}  # a match names its event and players once, before the first board
    for pairs in _records(text):
        heading = {pair.command: pair.value for pair in pairs}
        match |= {command: heading[command] for command in ("vg", "pn") if command in heading}
        named = _NUMBER.search(heading.get("ah", "")) or _NUMBER.search(heading.get("qx", ""))
        number = named[0] if named else ""
        record = _Record(pairs)
        try:
            board = record.board()
            reading.boards.append(board._replace(number=number, tags=_tags(match, heading.get("qx", ""))))
        except Problem as problem:
            record.warn(cause_and_effect(problem, "the board is left out"))
        reading.faults.extend(Fault(lines.at(place), number, cause) for place, cause in record.warnings)
    return reading


def _records(text: str) -> Iterator[list[_Pair]]:
    record: list[_Pair] = []
    dealt = False
    for found in _PAIR.finditer(text):
        command = found[1].lower()
        if dealt and command in _OPENING:
            cut = _next_heading(record, text, found.start())
            yield record[:cut]
            record, dealt = record[cut:], False
        if command in _USED:
            dealt |= command in ("md", "mb")
            record.append(_Pair(command, found[2].strip(), found.start()))
    if dealt:
        yield record


def _next_heading(record: list[_Pair], text: str, opening: int) -> int:
    """The index from which a record's last pairs head the next board, which opens at that place.

    They do if this board has such a pair already, or if they share a line with that board and not this.
    """
    cut = len(record)
    while record[cut - 1].command in _HEADING and cut > len(record) - len(_HEADING):
        command, _, place = record[cut - 1]
        deal = next((pair.place for pair in record if pair.command == "md"), place)
        repeated = any(pair.command == command for pair in record[: cut - 1])
        if not repeated and ("\n" in text[place:opening] or "\n" not in text[deal:place]):
            break
        cut -= 1
    return cut


def _tags(match: dict[str, str], table: str) -> tuple[tuple[str, str], ...]:
    room = ROOMS.get(table[:1].lower(), "")
    names = match.get("pn", "").split(",", 8)
    names = names[4:8] if room == "Closed" and len(names) >= 8 else names[:4]
    players = [(SEAT_NAMES[seat], name.strip()) for seat, name in zip(SEATS_IN_ORDER, names, strict=False)]
    event = match.get("vg", "").partition(",")[0]
    return tuple(tag for tag in [("Event", event), *players, ("Room", room)] if tag[1])


class _Record:
    """One board being understood. Only a deal that cannot be read raises; the rest end in `warnings`."""

    def __init__(self, pairs: list[_Pair]) -> None:
        self._pairs = pairs
        self._place = pairs[0].place  # of the pair being read, so that a warning can be given its line
        self._counts: dict[int, int] = {}  # the calls or cards so far, by the place of the pair
        self.warnings: list[tuple[int, str]] = []

    def warn(self, warning: str) -> None:
        self.warnings.append((self._place, warning))

    def board(self) -> Board:
        board = self._deal()
        for _, value in self._values("sv"):
            try:
                board = board._replace(vul=parse_vulnerability(value))
            except Problem as problem:
                self.warn(cause_and_effect(problem, "it is taken as Neither vulnerable"))
        try:
            board = self._bid(board)
        except Problem as problem:
            self.warn(cause_and_effect(problem, "the auction is left out, with any play"))
        else:
            board = self._played(board)
        return board._replace(comments=tuple(self._comments(board)))

    def _values(self, *commands: str) -> Iterator[tuple[str, str]]:
        for command, value, place in self._pairs:
            if command in commands:
                self._place = place
                yield command, value

    def _deal(self) -> Board:
        _, value = next(self._values("md"), ("", ""))
        if not value:
            raise Problem("there is no deal")
        texts = value.lstrip("0123456789").upper().rstrip(", ").split(",")
        if len(texts) > 4:
            raise Problem("a deal is the dealer's number, 1 to 4, then up to four hands from South's")
        dealer = NORTH
        if value[0] in "1234":
            dealer = SEATS_IN_ORDER[int(value[0]) - 1]
        else:
            self.warn("no dealer is given, so North is made dealer")
        texts += [""] * 4
        texts = [texts[SEATS_IN_ORDER.index(seat)] for seat in range(4)]
        with suppress(Problem):  # the usual form, which is much quicker to read than the general one
            found = filter(None, map(_FOUR_SUITS.fullmatch, texts))
            hands = tuple(sum(map(parse_holding, SUITS, suits.groups()), ()) for suits in found)
            if is_whole_deal(hands):
                return Board(hands, dealer)
        hands, warnings = read_deal(texts)
        for warning in warnings:
            self.warn(warning)
        return Board(hands, dealer)

    def _bid(self, board: Board) -> Board:
        calls: list[str] = []
        notes: dict[int, str] = {}
        for command, value in self._values("mb", "an"):
            if command == "an":
                if calls and value:
                    notes[len(calls) - 1] = value
            elif value[:1] == "-" and value[1:2].isdigit():  # a contract and its declarer, with no auction
                return board._replace(contract=parse_contract(value[1:-1], parse_seat(value[-1])))
            else:
                for word in [value] if value.upper() in SPELLINGS else _words(value):
                    if word == "!":
                        notes[len(calls) - 1] = ALERT
                    elif (call := parse_call(word)) != PASS or not auction_over(calls):
                        check_call(calls, call)
                        calls.append(call)
                self._counts[self._place] = len(calls)
        notes.pop(-1, None)
        contract = contract_of(board.dealer, calls) if auction_over(calls) else None
        return board._replace(calls=tuple(calls), contract=contract, notes=tuple(notes.items()))

    def _played(self, board: Board) -> Board:
        if board.contract is None:
            if any(self._values("pc")):
                cause = "a card is played, but the auction has reached no contract"
                self.warn(cause_and_effect(cause, "the play is left out"))
            return board
        play = PlayChecker(board.hands, board.contract)
        trick: list[Card] = []
        try:
            for _, value in self._values("pc"):
                trick.append(WRITTEN_CARDS.get(value) or parse_card(value))
                self._counts[self._place] = len(play.cards) + len(trick)
                if len(trick) == 4:
                    play.add(trick)
                    trick = []
            if trick:
                play.add(trick)
        except Problem as problem:
            self.warn(play_cut_short(play, problem))
        result = play.counted
        for _, value in self._values("mc"):
            try:
                # Not checked against the cards, since LIN has no other way to give a director's ruling.
                result = parse_tricks(value, board.contract)
            except Problem as problem:
                self.warn(result_left_out(play, problem))
        return board._replace(cards=tuple(play.cards), result=result)

    def _comments(self, board: Board) -> Iterator[Comment]:
        after, count = "Deal", 0
        for command, value, place in self._pairs:
            if command in ("mb", "pc"):
                after, made = ("Auction", board.calls) if command == "mb" else ("Play", board.cards)
                count = min(self._counts.get(place, len(made) + 1), len(made) + 1)
            elif command in ("nt", "at") and value:
                yield Comment(value, after, count - 1, "|")


def _words(calls: str) -> Iterator[str]:
    """Calls that may be run together, with `!` for each alert. A question mark asks for the next call."""
    for index, part in enumerate(_ALERT_MARK.split(calls.rstrip("? "))):
        if index:
            yield "!"
        yield from split_calls(part)
