"""Reading Portable Bridge Notation: the import format of versions 1.0 to 2.1."""

import re
from collections.abc import Iterator

from sidedeck import Card, Problem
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
    left_of,
    parse_call,
    parse_contract,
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
                game.setdefault(key, previous[key]._replace(place=game["auction"].place))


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
        cards: tuple[Card, ...] = ()
        result = None
        if contract:
            play = self._play(hands, contract)
            cards, result = tuple(play.cards), play.result(self._result(contract))
            # A caret marks a result that a director has ruled.
            if result not in (None, *play.outcomes) and not self._value("result").startswith("^"):
                raise Problem(f"the result is {result} tricks, which the cards played do not allow")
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
        for place, line in self.game[key].data if key in self.game else ():
            self.place = place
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
        omitted = self._omitted_passes(opener, tuple(calls))
        placed = tuple((place + omitted, note) for place, note in notes.items())
        return opener if calls else dealer, (PASS,) * omitted + tuple(calls), placed

    def _contract(self, dealer: int, calls: tuple[str, ...]) -> Contract | None:
        value = self._value("contract")
        stated = None if value in ("", "PASS", "P", "AP") else parse_contract(value, dealer)
        bid = contract_of(dealer, calls)
        if not auction_over(calls):
            declarer = self._seat("declarer")
            return stated._replace(declarer=declarer) if stated and declarer is not None else None
        if stated and (bid is None or bid.name != stated.name):
            raise Problem(f"the contract is {value}, but the auction ends in {bid.name if bid else PASS}")
        declarer = self._seat("declarer")
        if bid is None or declarer is None:
            return bid
        if side(declarer) != side(bid.declarer):
            raise Problem(f"{SEAT_NAMES[declarer]} is declarer, but the auction ends in {bid.label}")
        # A caret marks an accepted lead out of turn, which makes the other partner declarer.
        return bid._replace(declarer=declarer) if self._value("declarer")[0] == "^" else bid

    def _omitted_passes(self, dealer: int, calls: tuple[str, ...]) -> int:
        """Some archives start at the opening bid. Declarer and the opening leader then tell who made it."""
        bid, declarer = contract_of(dealer, calls), self._seat("declarer")
        if bid is None or declarer is None or calls[0] == PASS or not auction_over(calls):
            return 0
        confirmed = self._seat("play") == left_of(declarer) and self._value("declarer")[0] != "^"
        return (declarer - bid.declarer) % 4 if confirmed else 0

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
    cards = [written_card(word) if word.strip("-") else None for word in row[:4]]
    for _ in range(4):
        card, hand = cards[(play.turn - first) % 4], play.held[play.turn]
        if card not in hand:
            # Some programs do not keep to the columns, but the deal tells whose each card is.
            card = next((other for other in cards if other in hand), card)
            if card not in hand and None in cards and any(card in held for held in play.held):
                return False
        if card is None:
            return False
        play.add(card)
    return True
