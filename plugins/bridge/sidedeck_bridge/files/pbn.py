"""Reading Portable Bridge Notation: the import format of versions 1.0 to 2.1, and what people make of it."""

from contextlib import suppress
from functools import lru_cache

from sidedeck import Problem
from sidedeck_bridge.files.pbn_games import (
    LINES,
    MALFORMED,
    MARKER,
    NAME,
    UNCLOSED,
    VALUE,
    Game,
    Tag,
    games,
    lift_comments,
)
from sidedeck_bridge.files.pbn_notes import Annotations, unescaped
from sidedeck_bridge.files.pbn_sections import AuctionSection, PlaySection, Section
from sidedeck_bridge.files.reading import (
    Fault,
    Lines,
    Reading,
    cause_and_effect,
    play_cut_short,
    read_deal,
    result_left_out,
)
from sidedeck_bridge.rules import (
    PASS,
    SEAT_NAMES,
    SPELLINGS,
    SUITS,
    Board,
    Contract,
    Deal,
    PlayChecker,
    Vulnerability,
    auction_over,
    contract_of,
    is_whole_deal,
    left_of,
    parse_contract,
    parse_holding,
    parse_seat,
    parse_tricks,
    parse_vulnerability,
    standard_conditions,
    vulnerability_label,
)

_OF_THE_DEAL = ("event", "site", "date", "stage", "board", "dealer", "vulnerable", "deal")
_MOST_MALFORMED = 5  # tags to warn of, in one game
_ABSENT: Tag = ("", "", "", "")
# A long file gives the same few values again and again.
_parse_contract = lru_cache(maxsize=512)(parse_contract)
_parse_seat = lru_cache(maxsize=32)(parse_seat)
_parse_vulnerability = lru_cache(maxsize=32)(parse_vulnerability)


def read_pbn(text: str) -> Reading:
    text, comments = lift_comments(text)
    reading, lines = Reading([], []), Lines(text, "\n\v")
    previous: dict[str, Tag] = {}
    standing: dict[str, Tag] = {}
    inherits = '"#' in text
    for game in games(text):
        if inherits or "deal" not in game.tags:
            _inherit(game.tags, previous, standing)
        previous, record = game.tags, _Record(game, text, comments)
        try:
            reading.boards.append(record.board())
        except Problem as problem:
            record.warn(problem, "the board is left out")
        for place, cause in record.warnings:
            reading.faults.append(Fault(lines.at(place), record.number, cause))
    return reading


def _inherit(tags: dict[str, Tag], previous: dict[str, Tag], standing: dict[str, Tag]) -> None:
    """`#` is the previous game's value. One that starts with `##` stands until the tag is given again."""
    for key, (name, value, _, lines) in tags.items():
        if value in ("#", "##"):
            tags[key] = name, previous.get(key, _ABSENT)[VALUE], "", lines
        elif value[:2] == "##":
            tags[key] = name, value[2:], "", lines
        if value[:2] == "##":
            standing[key] = name, tags[key][VALUE], "", ""
        elif value != "#":
            standing.pop(key, None)
    # Some archives give the deal once, and only the bidding and play for the second table.
    if "auction" in tags and "deal" not in tags and "board" not in tags:
        for key in _OF_THE_DEAL:
            if key in previous:
                tags.setdefault(key, (*previous[key][:3], ""))
    for key, tag in standing.items():
        tags.setdefault(key, tag)


class _Record:
    """One game being understood. Only a deal that cannot be read raises; the rest end in `warnings`."""

    def __init__(self, game: Game, text: str, comments: list[str]) -> None:
        self._game, self._tags, self._text = game, game.tags, text
        self._annotations = Annotations(game, comments)
        self._key = ""  # the tag being read, so that a warning can be given its line
        self.warnings: list[tuple[int, str]] = []  # each with its place in the text
        number = unescaped(game.tags.get("board", _ABSENT)[VALUE])
        self.number = "" if number == "?" else number

    def warn(self, cause: Problem | str, effect: str) -> None:
        self._report(cause_and_effect(cause, effect))

    def _report(self, warning: str, section: Section | None = None) -> None:
        tag, lines = self._game.place(self._text, self._key)
        self.warnings.append((lines + section.offset if section else tag, warning))

    def board(self) -> Board:
        if UNCLOSED in self._tags:
            self._key = UNCLOSED
            self.warn("the comment that opens with { is never closed", "the rest of the file is left out")
        first, hands = self._deal()
        for key in [key for key, tag in self._tags.items() if tag[MALFORMED]][:_MOST_MALFORMED]:
            self._key, name = key, self._tags[key][NAME]
            self.warn(f'the {name or "nameless"} tag is not written as [{name} "..."]', "it is left out")
        auction = AuctionSection(self._tags.get("auction", _ABSENT)[LINES])
        play = PlaySection(self._tags.get("play", _ABSENT)[LINES])
        dealer, calls = self._auction(auction, first)
        board = Board(hands, dealer, self._vul(), calls, number=self.number)
        board = self._with_play(self._with_contract(board, auction, play), play)
        return self._annotations.added_to(board, auction.marks, play.marks)

    def _value(self, key: str) -> str:
        """A tag's value in capitals; empty if it is unknown."""
        self._key = key
        value = self._tags.get(key, _ABSENT)[VALUE]
        return "" if value == "?" else value.strip().upper()

    def _ruled(self, key: str) -> bool:
        """A caret marks what an irregularity changed. Few programs read it, so we write a Ruled tag."""
        return self._value(key)[:1] == "^" or key in self._tags.get("ruled", _ABSENT)[VALUE].lower()

    def _seat(self, key: str) -> int | None:
        if value := self._value(key).lstrip("^"):
            try:
                return _parse_seat(value)
            except Problem as problem:
                self.warn(problem, f"the {key.title()} tag's value is left out")
                self._tags[key] = (self._tags[key][NAME], "", "", self._tags[key][LINES])
        return None

    def _deal(self) -> tuple[int, Deal]:
        """The seat of the first hand, and the hands by seat."""
        value = self._value("deal")
        if not value:
            malformed = self._tags.get("deal", _ABSENT)[MALFORMED]
            raise Problem('the Deal tag is not written as [Deal "..."]' if malformed else "there is no deal")
        name, _, rest = self._tags["deal"][VALUE].upper().partition(":")
        texts = rest.split()
        if len(texts) < 4:  # an unknown hand may be written as nothing at all, between single spaces
            texts = rest.rstrip().split(" ")
            texts += [""] * (4 - len(texts))
        if not rest or len(texts) != 4:
            raise Problem("a deal is a seat, a colon and four hands, as in N:KQ3.AJ4.Q982.K72 and three more")
        first = parse_seat(name)
        texts = [texts[(seat - first) % 4] for seat in range(4)]
        with suppress(Problem):  # the standard form, which is much quicker to read than the general one
            hands = tuple(sum(map(parse_holding, SUITS, text.split(".")), ()) for text in texts)
            if is_whole_deal(hands):
                return first, hands
        hands, warnings = read_deal(texts)
        for warning in warnings:
            self._report(warning)
        return first, hands

    def _usual(self, first: int = 0) -> tuple[int, Vulnerability]:
        """The dealer and vulnerability to fall back on."""
        numbered = self.number.isdecimal() and len(self.number) < 10
        return standard_conditions(int(self.number)) if numbered else (first, (False, False))

    def _vul(self) -> Vulnerability:
        try:
            if value := self._value("vulnerable"):
                return _parse_vulnerability(value)
            raise Problem("no vulnerability is given")
        except Problem as problem:
            vul = self._usual()[1]
            self.warn(problem, f"it is taken as {vulnerability_label(vul)}")
            return vul

    def _auction(self, section: AuctionSection, first: int) -> tuple[int, tuple[str, ...]]:
        """The dealer and the calls."""
        dealer, opener = self._seat("dealer"), self._seat("auction")
        try:
            calls = section.read()
        except Problem as problem:
            self._report(cause_and_effect(problem, "the auction is left out"), section)
            self._leave_out_auction(section)
            calls = ()
        if calls and opener is not None:
            caller = (opener + section.skipped) % 4
            if section.skipped and dealer == opener != caller:  # so those dashes were passes
                return opener, _after_passes(section.skipped, calls, section)
            if dealer not in (None, caller):
                cause = f"{SEAT_NAMES[caller]} calls first but is not the Dealer"
                self.warn(cause, "that seat is made dealer")
            return caller, calls
        if dealer is None:
            dealer = self._usual(first)[0] if opener is None else opener
            self.warn("no dealer is given", f"{SEAT_NAMES[dealer]} is made dealer")
        return dealer, _after_passes(section.skipped, calls, section) if calls else ()

    def _leave_out_auction(self, section: AuctionSection) -> None:
        section.marks.clear()
        self._annotations.keep_as_comment("auction")

    def _stated(self, declarer: int | None) -> Contract | None:
        """What the Contract tag says. Its declarer is a guess if `declarer` is None."""
        value = self._value("contract")
        if not value or _is_pass(value):
            return None
        try:
            return _parse_contract(value, declarer or 0)
        except Problem as problem:
            self.warn(problem, "the Contract tag is left out")
            return None

    def _with_contract(self, board: Board, auction: AuctionSection, play: PlaySection) -> Board:
        declarer, leader = self._seat("declarer"), self._seat("play")
        if declarer is None and leader is not None and not auction_over(board.calls):
            declarer = (leader - 1) % 4
        stated = self._stated(declarer)
        if not auction_over(board.calls):
            if _is_pass(self._value("contract")) and not board.calls:
                return board._replace(calls=(PASS,) * 4)
            if stated and declarer is None:
                self.warn("no declarer is given", "the contract is left out")
                self._annotations.keep_as_comment("contract")
                return board
            return board._replace(contract=stated)
        bid = contract_of(board.dealer, board.calls)
        if stated and (bid is None or bid.name != stated.name):
            cause = f"the contract is {stated.name}, but the auction ends in {bid.name if bid else PASS}"
            if declarer is not None and self._value("result"):
                self._key = "contract"
                self.warn(cause, "the auction is left out")
                self._leave_out_auction(auction)
                return board._replace(calls=(), contract=stated)
            self._key = "contract"
            self.warn(cause, "the auction is believed")
        elif bid and declarer is not None and declarer != bid.declarer:
            return self._with_other_declarer(board, bid, declarer, auction, play)
        return board._replace(contract=bid)

    def _with_other_declarer(
        self, board: Board, bid: Contract, declarer: int, auction: AuctionSection, play: PlaySection
    ) -> Board:
        """The Declarer tag contradicts the auction. The opening lead tells which to believe."""
        stated = bid._replace(declarer=declarer)
        if self._ruled("declarer") and declarer == bid.dummy:  # a lead out of turn was accepted
            return board._replace(contract=stated)
        cause = f"the Declarer tag says {SEAT_NAMES[declarer]}, but the auction ends in {bid.label}"
        leader = left_of(declarer)
        lead_agrees = self._seat("play") == leader and play.first_card in board.hands[leader]
        self._key = "declarer"
        if lead_agrees and board.calls[0] != PASS:  # some archives start at the opening bid
            self.warn(f"{cause} and the lead agrees with the tag", "passes are added before the first bid")
            calls = _after_passes((declarer - bid.declarer) % 4, board.calls, auction)
            return board._replace(calls=calls, contract=stated)
        self.warn(cause, "the auction is believed")
        return board._replace(contract=bid)

    def _with_play(self, board: Board, section: PlaySection) -> Board:
        contract, first = board.contract, self._seat("play")
        if contract is None:
            if section.first_card:
                self.warn("a card is played, but there is no contract", "the play is left out")
            if section.first_card or any(word[0] == MARKER for word in section.words):
                self._annotations.keep_as_comment("play")
            return board
        play = PlayChecker(board.hands, contract)
        try:
            section.read(play, contract.leader if first is None else first)
        except Problem as problem:
            self._report(play_cut_short(play, problem), section)
            section.marks[:] = [(place, mark) for place, mark in section.marks if mark[0] != MARKER]
            self._annotations.keep_as_comment("play")
        result = play.counted
        if not section.interrupted and (value := self._value("result").lstrip("^")):
            try:
                tricks = parse_tricks(value, contract)
                if not self._ruled("result"):  # a director may give any number
                    play.check_result(tricks)
                result = tricks
            except Problem as problem:
                self._report(result_left_out(play, problem))
                self._annotations.keep_as_comment("result")
        return board._replace(cards=tuple(play.cards), result=result)


def _is_pass(contract: str) -> bool:
    return SPELLINGS.get(contract) == PASS or contract in ("AP", "ALL PASS", "PASSED OUT")


def _after_passes(count: int, calls: tuple[str, ...], section: Section) -> tuple[str, ...]:
    """The calls with that many passes before them. The section's marks move along with their calls."""
    section.marks[:] = [(place + count if place >= 0 else place, mark) for place, mark in section.marks]
    calls = (PASS,) * count + calls
    return calls[:4] if calls[:4] == (PASS,) * 4 else calls
