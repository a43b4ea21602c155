"""Reading LIN, as Bridge Base Online writes single boards and whole matches: `command|value|` pairs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sidedeck import Card, Problem
from sidedeck_bridge.files.reading import Fault, Lines, Play, Reading, whole_deal, written_card
from sidedeck_bridge.rules import SEAT_NAMES, SOUTH, SUITS, Board, Hand, parse_call, parse_holding

ROOMS = {"o": "Open", "c": "Closed"}
VULNERABLE = {"o": (False, False), "n": (True, False), "e": (False, True), "b": (True, True)}
ALERT = "Alert"  # the note for a call that was alerted and not explained

_PAIR = re.compile(r"(?<![^\s|])([A-Za-z]{2})\s*+\|([^|]*+)\|?")
_SUIT = re.compile(r"([SHDC])([^SHDC]*)")
_NUMBER = re.compile(r"[0-9]{1,9}")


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
        except Problem as error:
            reading.faults.append(Fault(lines.at(record.place), number, str(error).rstrip(".")))
        else:
            reading.boards.append(board._replace(number=number, tags=_tags(match, heading.get("qx", ""))))
    return reading


def _records(text: str) -> Iterator[list[_Pair]]:
    record: list[_Pair] = []
    dealt = False
    for found in _PAIR.finditer(text):
        command = found[1].lower()
        if dealt and command in ("vg", "pn", "qx", "md"):
            yield record
            record, dealt = [], False
        if command in ("vg", "pn", "qx", "md", "ah", "sv", "mb", "an", "pc", "mc"):
            dealt |= command in ("md", "mb")
            record.append(_Pair(command, found[2].strip(), found.start()))
    if dealt:
        yield record


def _tags(match: dict[str, str], table: str) -> tuple[tuple[str, str], ...]:
    room = ROOMS.get(table[:1].lower(), "")
    names = match.get("pn", "").split(",", 8)
    names = names[4:8] if room == "Closed" and len(names) >= 8 else names[:4]
    players = [(SEAT_NAMES[(SOUTH + place) % 4], name.strip()) for place, name in enumerate(names)]
    event = match.get("vg", "").partition(",")[0]
    return tuple(tag for tag in [("Event", event), *players, ("Room", room)] if tag[1])


class _Record:
    """One board being understood. `place` follows the work, so that a fault is given its line."""

    def __init__(self, pairs: list[_Pair]) -> None:
        self.pairs = pairs
        self.place = pairs[0].place

    def board(self) -> Board:
        board = self._deal()
        notes: dict[int, str] = {}
        for command, value in self._values("sv", "mb", "an"):
            if command == "sv":
                vul = VULNERABLE.get(value.lower().strip("0-") or "o")
                if vul is None:
                    raise Problem(f"{value[:20]!r} is not a vulnerability: write o, n, e or b")
                board = board._replace(vul=vul)
            elif command == "mb":
                if value.endswith("!"):
                    notes[len(board.calls)] = ALERT
                board = board.call(parse_call(value.rstrip("!")))
            elif board.calls and value:
                notes[len(board.calls) - 1] = value
        return self._played(board._replace(notes=tuple(notes.items())))

    def _values(self, *commands: str) -> Iterator[tuple[str, str]]:
        for command, value, place in self.pairs:
            if command in commands:
                self.place = place
                yield command, value

    def _deal(self) -> Board:
        _, value = next(self._values("md"), ("", ""))
        if not value:
            raise Problem("there is no deal")
        texts = value[1:].upper().rstrip(", ").split(",")
        if value[0] not in "1234" or len(texts) > 4:
            raise Problem("a deal is the dealer's number, 1 to 4, then up to four hands from South's")
        texts += [""] * 4
        hands = whole_deal([_hand(texts[(seat - SOUTH) % 4]) for seat in range(4)])
        return Board(hands, (SOUTH + int(value[0]) - 1) % 4)

    def _played(self, board: Board) -> Board:
        if board.contract is None:
            if any(self._values("pc")):
                raise Problem("a card is played, but the auction has reached no contract")
            return board
        play, claimed = Play(board.hands, board.contract), None
        trick: list[Card] = []
        for command, value in self._values("pc", "mc"):
            if command == "pc":
                trick.append(written_card(value))
                if len(trick) == 4:
                    play.add(trick)
                    trick = []
            elif _NUMBER.fullmatch(value):
                claimed = int(value)
            else:
                raise Problem(f"{value[:20]!r} is not a number of tricks")
        if trick:
            play.add(trick)
        return board._replace(cards=tuple(play.cards), result=play.result(claimed))


def _hand(text: str) -> Hand:
    text = "".join(text.split())
    if len(text) > 30 or text[:1] not in SUITS:
        raise Problem(f"{text[:30]!r} is not a hand, such as SKQ3HAJ4DQ982CK72")
    suits = _SUIT.findall(text)
    return sum((parse_holding(suit, ranks) for suit in SUITS for name, ranks in suits if name == suit), ())
