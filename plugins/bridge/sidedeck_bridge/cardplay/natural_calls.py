"""What calls suggest in nearly any system, for auctions whose agreements we do not know."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sidedeck_bridge.bidding.calls import game_in, level_of
from sidedeck_bridge.rules import BID_RANK, DOUBLE, PASS, REDOUBLE, STRAINS, contract_of, partner
from sidedeck_bridge.rules.encoding import CLUBS, HEARTS, MAJORS, NOTRUMP, SUITS_DOWN


class Sign(NamedTuple):
    """One thing that a call suggests. `meaning` is a key of `MEANINGS`."""

    meaning: str
    seats: tuple[int, ...]
    suits: tuple[int, ...] = SUITS_DOWN


class Reading(NamedTuple):
    signs: list[Sign]
    named: list[list[int]]  # by seat: the suits that it bid naturally, once for each time


class Bid(NamedTuple):
    seat: int
    level: int
    strain: int
    jump: bool


Suggestion = tuple[str, Sequence[int] | None]  # a meaning, of each of these suits or of the whole hand
Suggestions = Iterator[Suggestion]


def _opening(bid: Bid) -> Suggestions:
    suit, others = [bid.strain], [other for other in SUITS_DOWN if other != bid.strain]
    if bid.strain == NOTRUMP:
        if bid.level <= 2:
            yield f"opens {bid.level}NT", None
            yield "balanced", SUITS_DOWN
    elif bid.level == 1:
        yield "opens one club" if bid.strain == CLUBS else "opens one", None
        yield ("club opened", "diamond opened", "major opened", "major opened")[bid.strain], suit
        yield "passed over", [other for other in others if other in MAJORS or bid.strain == CLUBS]
    elif bid.level > 2 or bid.strain in MAJORS:
        yield "pre-empts", None
        yield "weak two" if bid.level == 2 else "pre-empt", suit
        yield "good suit", suit
        yield "passed over", others
    elif bid.strain == CLUBS:
        yield "opens two clubs", None


def _entry(bid: Bid, theirs: set[int]) -> Suggestions:
    """The first action of the side that did not open."""
    if bid.strain == NOTRUMP and bid.jump:
        yield "two-suiter", [suit for suit in SUITS_DOWN if suit not in theirs][-2:]
    elif bid.strain == NOTRUMP:
        yield "overcalls in no-trump", None
        yield "balanced", SUITS_DOWN
        yield "stopper", sorted(theirs)
    elif bid.strain in theirs:
        yield "two-suiter", [suit for suit in MAJORS if suit not in theirs]
    else:
        yield "pre-empts" if bid.jump else "overcalls one" if bid.level == 1 else "overcalls higher", None
        yield "jump overcall" if bid.jump else "overcall" if theirs else "overcall of no-trump", [bid.strain]
        yield "good suit", [bid.strain]


def _strength(bid: Bid, bids: list[Bid], first: bool, raises: bool) -> Suggestions:
    """The strength that a later bid shows. `first` is true if it is this player's first action."""
    opener = bids[0].seat
    if not first:
        if bid.jump and bid.level < 4:
            yield "opener jumps" if bid.seat == opener else "jumps later", None
        elif bid.seat == opener and (bid.level, bid.strain) == (1, NOTRUMP):
            yield "rebids 1NT", None
    elif opener != partner(bid.seat):
        yield "advances", None
    elif bids[0].level == 1 and bids[0].strain != NOTRUMP:
        if raises or (bid.level, bid.strain) == (1, NOTRUMP):
            yield "limits the hand", None
        else:
            yield "responds one" if bid.level == 1 else "responds higher", None


def _later(bid: Bid, bids: list[Bid], named: list[list[int]], theirs: set[int], final: int) -> Suggestions:
    """A bid by a side that has already spoken. `named` lists each seat's natural suits so far."""
    mine, partners, suit = named[bid.seat], named[partner(bid.seat)], [bid.strain]
    if bid.strain == NOTRUMP:
        if bid.level <= 3:
            yield "fairly balanced", SUITS_DOWN
            yield "stopper", sorted(theirs)
            yield "no support", [major for major in MAJORS if major in partners and major != final]
    elif bid.strain in theirs and bid.strain != final:
        if partners:
            yield "cue-bid support", partners[:1]
    elif bid.level >= 4 and bid.strain != final and not theirs:
        yield "control", suit
    elif bid.strain in partners and bid.strain not in mine:
        known_long = partner(bid.seat) == bids[0].seat or bids[0].seat % 2 != bid.seat % 2
        long = (known_long and partners[0] == bid.strain in MAJORS) or partners.count(bid.strain) > 1
        yield "raise of a long suit" if long else "raise", suit
    elif bid.strain in mine:
        yield "supported suit again" if bid.strain in partners else "suit rebid", suit
    elif bid.level == 1:
        yield "new suit at one", suit
    elif bid.strain == final:
        yield "new suit, later trumps", suit
    else:
        yield "new major" if bid.strain in MAJORS else "new minor", suit


def _other_call(call: str, seat: int, bids: list[Bid], acted: set[int], theirs: set[int]) -> Suggestions:
    """A pass, double or redouble. `acted` is the seats that have not only passed."""
    if not bids:
        yield "does not open", None
        yield "no pre-empt", SUITS_DOWN
        return
    last, unbid = bids[-1], [suit for suit in SUITS_DOWN if all(bid.strain != suit for bid in bids)]
    if call == REDOUBLE:
        yield "redoubles", None
    elif call == DOUBLE and seat in acted:
        yield "doubles later", None
    elif call == DOUBLE and partner(seat) in acted:
        yield "doubles in reply", None
        yield "major for a double", [suit for suit in unbid if suit in MAJORS]
    elif call == DOUBLE and len(bids) > 2 and last.strain != NOTRUMP and len(theirs) != 1:
        yield "doubled for the lead", [last.strain]
    elif call == DOUBLE:
        yield "doubles first", None
        if theirs:
            yield "short for a double", sorted(theirs)
            yield "support for a double", unbid
    elif seat in acted or last.level > 3 or len(bids) > 3:
        return
    elif partner(seat) not in acted:
        yield "stays out" if len(bids) == 1 else "stays out again", None
        if last.level == 1:
            yield "no overcall", unbid
    elif bids[0][:2] == (partner(seat), 1) and bids[0].strain != NOTRUMP:
        yield "passes the opening" if len(bids) == 1 else "passes the overcall", None
    else:
        yield "passes partner", None


def _after_no_trump(bid: Bid, bids: list[Bid]) -> bool:
    """Whether this is the cheap reply to partner's natural no-trump, which is Stayman or a transfer."""
    last = bids[-1]
    opened = all(earlier.seat % 2 != bid.seat % 2 or earlier.level == 2 for earlier in bids[:-1])
    asks = (last.seat, last.level + 1, last.strain) == (partner(bid.seat), bid.level, NOTRUMP)
    return opened and asks and bid.level <= 3 and bid.strain <= HEARTS


def _final_contract(bids: list[Bid], doubled: bool) -> Iterator[Sign]:
    """What the final contract suggests about each side's strength and fit, however it was reached."""
    final = bids[-1]
    side = (final.seat % 2, final.seat % 2 + 2)
    rivals = [bid for bid in bids if bid.seat not in side]
    game = final.level >= level_of(game_in(final.strain))
    height = "slam" if final.level >= 6 else "game" if game else "part score"
    if final.strain == NOTRUMP:
        yield Sign(f"no-trump {height}", side)
        yield from (Sign("no major fit", side, (suit,)) for suit in MAJORS)
    else:
        pushed = doubled or any(bid.level >= final.level - 1 for bid in rivals)
        yield Sign(f"contested {height}" if pushed else height, side)
        big = final.level >= 3 and (pushed or final.strain not in MAJORS)
        yield Sign("big fit" if big else "fit" if final.level > 2 else "low fit", side, (final.strain,))
        yield Sign("trump honours", side, (final.strain,))
        yield from (Sign("no major fit", side, (suit,)) for suit in MAJORS if final.strain not in MAJORS)
    if rivals and rivals[-1].strain not in (NOTRUMP, final.strain) and len(rivals) > 1:
        last = rivals[-1]
        yield Sign(
            "big fit" if last.level > 2 else "low fit", (last.seat % 2, last.seat % 2 + 2), (last.strain,)
        )


class _AuctionReader:
    """Follows an auction, call by call. `final` is the strain in which it will end."""

    def __init__(self, final: int) -> None:
        self.found: list[Sign] = []
        self.bids: list[Bid] = []
        self.named: list[list[int]] = [[], [], [], []]
        self.acted: set[int] = set()
        self._final, self._rank = final, -1
        self._asked: Bid | None = None  # Stayman or a transfer, while it awaits its answer

    def read_call(self, seat: int, call: str) -> None:
        theirs = {*self.named[(seat + 1) % 4], *self.named[(seat + 3) % 4]}
        if call in BID_RANK:
            bid = Bid(seat, int(call[0]), STRAINS.index(call[1:]), BID_RANK[call] - self._rank > 5)
            if self._read(bid, theirs) and bid.strain != NOTRUMP:
                self.named[seat].append(bid.strain)
            self.bids.append(bid)
            self._rank = BID_RANK[call]
        else:
            self._note(seat, _other_call(call, seat, self.bids, self.acted, theirs))
        if call != PASS:
            self.acted.add(seat)

    def _note(self, seat: int, suggestions: Iterable[Suggestion]) -> None:
        for meaning, suits in suggestions:
            parts = [SUITS_DOWN] if suits is None else [(suit,) for suit in suits]
            self.found += (Sign(meaning, (seat,), part) for part in parts)

    def _read(self, bid: Bid, theirs: set[int]) -> bool:
        """Note what a bid suggests. Returns whether it shows the strain that it names."""
        seat, bids = bid.seat, self.bids
        if not bids:
            self._note(seat, _opening(bid))
            return bid.level != 2 or bid.strain in MAJORS
        if _after_no_trump(bid, bids):
            self._asked = bid
            return False
        if (asked := self._asked) and asked.seat == partner(seat):
            self._asked = None
            return self._read_answer(asked, bid)
        if self.acted & {seat, partner(seat)}:
            raises = bid.strain in self.named[partner(seat)]
            self._note(seat, _later(bid, bids, self.named, theirs, self._final))
            self._note(seat, _strength(bid, bids, seat not in self.acted, raises))
        else:
            self._note(seat, _entry(bid, theirs))
        return bid.strain == self._final or (bid.strain not in theirs and (bid.level < 4 or bool(theirs)))

    def _read_answer(self, asked: Bid, bid: Bid) -> bool:
        if asked.strain == CLUBS:
            major = bid.strain in MAJORS
            self._note(bid.seat, [("answers Stayman", [bid.strain]) if major else ("denies a major", MAJORS)])
            return major
        if bid.strain == asked.strain + 1:
            self._note(asked.seat, [("transfer", [bid.strain])])
            self.named[asked.seat] += [bid.strain] * 2
        return False

    def read_unbid_suits(self) -> None:
        """The suits that a bidder never named say something too."""
        for seat in sorted(self.acted):
            for suit in SUITS_DOWN:
                if suit not in self.named[seat] and suit != self._final:
                    self._note(
                        seat, [("major never named" if suit in MAJORS else "minor never named", [suit])]
                    )


def read_auction(dealer: int, calls: Sequence[str]) -> Reading:
    contract = contract_of(dealer, calls)
    if contract is None:
        return Reading([], [[], [], [], []])
    reader = _AuctionReader(STRAINS.index(contract.strain))
    for place, call in enumerate(calls):
        reader.read_call((dealer + place) % 4, call)
    reader.read_unbid_suits()
    return Reading([*reader.found, *_final_contract(reader.bids, bool(contract.doubled))], reader.named)
