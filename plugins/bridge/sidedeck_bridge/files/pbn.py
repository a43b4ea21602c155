"""Reading Portable Bridge Notation: the import format of versions 1.0 to 2.1."""

import re
from collections.abc import Iterator

from sidedeck import Problem
from sidedeck_bridge.files.pbn_games import Game, games
from sidedeck_bridge.files.reading import Fault, Lines, Play, Reading, whole_deal, written_card
from sidedeck_bridge.rules import (
    PASS,
    SEAT_NAMES,
    SEATS,
    SUITS,
    VULNERABILITIES,
    Board,
    Contract,
    Deal,
    Hand,
    auction_over,
    check_call,
    contract_of,
    parse_call,
    parse_holding,
    side,
)

# What a Board holds in fields of its own. Every other tag is carried along as text.
_FIELDS = {"board", "dealer", "vulnerable", "deal", "declarer", "contract", "result", "auction", "play"}
_OF_THE_DEAL = ("event", "site", "date", "stage", "board", "dealer", "vulnerable", "deal")

_SEATS = {name: seat for seat in range(4) for name in (SEATS[seat], SEAT_NAMES[seat].upper())}
_VULNERABLE = (
    {name.upper(): vul for name, vul in VULNERABILITIES.items()}
    | dict.fromkeys(("", "-", "LOVE"), (False, False))
    | {"BOTH": (True, True), "N-S": (True, False), "E-W": (False, True)}
)
_CONTRACT = re.compile(r"([1-7]) ?(NT?|[SHDC]) ?(X{0,2})")
_RESULT = re.compile(r"(NS|EW)? *([0-9]{1,2})(?: *(?:NS|EW) *[0-9]{1,2})?")
_WORD = re.compile(r"=\d+=|\$\d+|[!?]+|[*+]|[^\s=$!?*+]+|\S")


def read_pbn(text: str) -> Reading:
    reading, lines = Reading([], []), Lines(text)
    previous: Game = {}
    for game in games(text):
        _inherit(game, previous)
        previous = game
        record = _Record(game)
        try:
            reading.boards.append(record.board())
        except Problem as error:
            number = game["board"].value if "board" in game else ""
            reading.faults.append(Fault(lines.at(record.place), number or "", str(error).rstrip(".")))
    return reading


def _inherit(game: Game, previous: Game) -> None:
    for key, tag in game.items():
        if tag.value == "#":
            game[key] = tag._replace(value=previous[key].value if key in previous else "")
        elif tag.value and tag.value.startswith("##"):
            game[key] = tag._replace(value=tag.value[2:])
    # Some archives give the deal once, and only the bidding and play for the second table.
    if "auction" in game and "deal" not in game and "board" not in game:
        for key in _OF_THE_DEAL:
            if key in previous:
                game.setdefault(key, previous[key])


class _Record:
    """One game being understood. `place` follows the work, so that a fault is given its line."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.place = next(iter(game.values())).place

    def board(self) -> Board:
        if "{" in self.game:
            self.place = self.game["{"].place
            raise Problem("the comment that opens with { is never closed, and hides the rest of the file")
        first, hands = self._deal()
        opener = self._seat("auction")
        dealer = next(seat for seat in (self._seat("dealer"), opener, first) if seat is not None)
        vulnerable = self._value("vulnerable")
        if vulnerable not in _VULNERABLE:
            raise Problem(f"{vulnerable[:20]!r} is not a vulnerability: write None, NS, EW or All")
        dealer, calls, notes = self._auction(dealer if opener is None else opener, dealer)
        contract = self._contract(dealer, calls)
        cards, result = (), None
        if contract:
            play = self._play(hands, contract)
            cards, result = tuple(play.cards), play.result(self._result(contract))
        number = self.game["board"].value if self._value("board") else ""
        tags = tuple(
            (tag.name, tag.value)
            for key, tag in self.game.items()
            if key not in _FIELDS
            and tag.value not in (None, "", "?")
            and tag.name != "Note"
            and not (key.endswith("table") and key != "table")
        )
        vul = _VULNERABLE[vulnerable]
        return Board(hands, dealer, vul, calls, contract, cards, result, number or "", tags, notes)

    def _value(self, key: str) -> str:
        """A tag's value in capitals; empty if it is unknown."""
        tag = self.game.get(key)
        if tag is None:
            return ""
        self.place = tag.place
        if tag.value is None:
            raise Problem(f'the {tag.name} tag is not written as [{tag.name} "..."]')
        return "" if tag.value == "?" else tag.value.upper()

    def _words(self, key: str) -> Iterator[str]:
        for self.place, line in self.game[key].data if key in self.game else ():
            for word in _WORD.findall(line.upper()):
                if word in ("*", "+"):
                    return
                if word[0] == "^":
                    raise Problem(f"the {key} records an irregularity ({word[:2]}), which cannot be replayed")
                if word[0] not in "$!?":
                    yield word

    def _seat(self, key: str) -> int | None:
        value = self._value(key).lstrip("^")
        if value and value not in _SEATS:
            raise Problem(f"{value[:20]!r} in the {self.game[key].name} tag is not N, E, S or W")
        return _SEATS.get(value)

    def _deal(self) -> tuple[int, Deal]:
        value = self._value("deal")
        if not value:
            raise Problem("there is no deal")
        name, _, rest = value.partition(":")
        first, texts = _SEATS.get(name.strip()), rest.split()
        if first is None or len(texts) != 4:
            raise Problem("a deal is a seat, a colon and four hands, as in N:KQ3.AJ4.Q982.K72 ...")
        return first, whole_deal([_hand(texts[(seat - first) % 4]) for seat in range(4)])

    def _auction(self, opener: int, dealer: int) -> tuple[int, tuple[str, ...], tuple[tuple[int, str], ...]]:
        calls: list[str] = []
        notes = {}
        for word in self._words("auction"):
            if word == "-":  # a seat before the dealer's
                opener = opener if calls else (opener + 1) % 4
            elif word[0] == "=":
                if calls and (note := self.game.get(f"auction {word.strip('=')}")) and note.value:
                    notes[len(calls) - 1] = note.value
            elif word == "AP":
                while not auction_over(calls):
                    calls.append(PASS)
            else:
                call = parse_call(word)
                check_call(calls, call)
                calls.append(call)
        return opener if calls else dealer, tuple(calls), tuple(notes.items())

    def _contract(self, dealer: int, calls: tuple[str, ...]) -> Contract | None:
        declarer = self._seat("declarer")
        value = self._value("contract")
        stated = _CONTRACT.fullmatch(value)
        if not stated and value not in ("", "PASS", "P", "AP"):
            raise Problem(f"{value[:20]!r} is not a contract")
        strain = stated and ("NT" if stated[2] == "N" else stated[2])
        if auction_over(calls):
            bid = contract_of(dealer, calls)
            if stated and (bid is None or bid.name != f"{stated[1]}{strain}{stated[3]}"):
                raise Problem(f"the contract is {value}, but the auction ends in {bid.name if bid else PASS}")
            # A lead out of turn that is accepted makes the other partner declarer.
            swapped = bid and self._value("declarer") == "^" + SEATS[bid.dummy]
            return bid._replace(declarer=bid.dummy) if bid and swapped else bid
        if not stated or not strain or declarer is None:
            return None
        return Contract(int(stated[1]), strain, declarer, len(stated[3]))

    def _play(self, hands: Deal, contract: Contract) -> Play:
        """Each row is a trick, in the same order of seats whoever led to it."""
        play, first = Play(hands, contract), self._seat("play")
        row: list[str] = []
        for word in self._words("play"):
            if word[0] != "=":
                row.append(word)
            if len(row) == 4:
                if not _play_row(play, row, contract.leader if first is None else first):
                    return play
                row = []
        _play_row(play, row + ["-"] * 4, contract.leader if first is None else first)
        return play

    def _result(self, contract: Contract) -> int | None:
        value = self._value("result").lstrip("^")
        if not value:
            return None
        stated = _RESULT.fullmatch(value)
        if not stated:
            raise Problem(f"{value[:20]!r} is not a number of tricks")
        return 13 - int(stated[2]) if stated[1] == ("EW", "NS")[side(contract.declarer)] else int(stated[2])


def _hand(text: str) -> Hand:
    suits = text.split(".")
    if len(suits) != 4 and text != "-":
        raise Problem(f"the hand {text[:20]} has {len(suits)} suits, not 4")
    return sum(map(parse_holding, SUITS, suits), ())


def _play_row(play: Play, row: list[str], first: int) -> bool:
    """Play a trick as far as it is known, and say whether that was all of it."""
    for _ in range(4):
        word = row[(play.turn - first) % 4]
        if not word.strip("-"):
            return False
        play.add(written_card(word))
    return True
