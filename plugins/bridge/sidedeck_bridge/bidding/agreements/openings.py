"""The first bid of an auction."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.calls import PASS, bid
from sidedeck_bridge.bidding.meaning import GAME_FORCE, JUDGED, RESORT, ROUND, Meaning, say
from sidedeck_bridge.bidding.needs import (
    BALANCED,
    UNBALANCED,
    hcp,
    honours,
    length,
    longer,
    longest,
    playing_tricks,
    points,
)
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import CLUBS, DIAMONDS, HEARTS, MAJORS, NOTRUMP, SPADES, SUITS_DOWN


def notrump_range(at: Position) -> tuple[int, int]:
    return (12, 14) if at.modern else (13, 15)


def openings(at: Position) -> Iterator[Meaning]:
    """Open the longest suit: the higher of two five-card suits, and of four-card suits hearts, then
    spades, then clubs. With 4-4-4-1 and short hearts, open 1♦. In third seat a good suit may be opened light.
    In modern Acol an expert may shade a suit opening by a point, or choose between four-card suits.
    """
    # Partner builds everything on an opening, so judgement has little say.
    for row in _openings(at):
        natural_suit = row.cue in ("one of a suit", "pre-empt")
        yield row._replace(stretch=int(at.modern and (natural_suit or row.call == PASS)))


def _openings(at: Position) -> Iterator[Meaning]:
    strong = say(
        bid(2, CLUBS), "Strong and artificial", hcp(23), force=GAME_FORCE, cue="two clubs", artificial=True
    )
    yield strong
    yield strong._replace(
        name="Game in hand", needs=(hcp(19), points(22), playing_tricks(9 if at.modern else 10))
    )
    if at.modern:
        yield strong._replace(name="Game in hand", needs=(hcp(21), points(23), UNBALANCED))
    yield say(bid(2, NOTRUMP), "Natural", hcp(20, 22), BALANCED, cue="notrump")
    yield say(bid(1, NOTRUMP), "Natural", hcp(*notrump_range(at)), BALANCED, cue="notrump")
    if not at.modern:
        for suit in (SPADES, HEARTS, DIAMONDS):
            for name, needs in (
                ("Strong two", [hcp(16, 22), points(18), length(suit, 6), playing_tricks(8)]),
                ("Too good to open one", [hcp(21, 22), length(suit, 5)]),
            ):
                yield say(bid(2, suit), name, *needs, longest(suit), force=ROUND, cue="strong two")
    if len(at.said) < 3:
        yield from _pre_empts(at)
    yield from _one_of_a_suit(at)
    yield say(PASS, "No opening bid", hcp(0, 11 if at.modern else 12))


def _pre_empts(at: Position) -> Iterator[Meaning]:
    least = 5 if at.vulnerable else 4
    for suit in SUITS_DOWN:
        yield say(
            bid(4, suit), "Pre-empt", hcp(least, 10), points(least + 3), length(suit, 8), cue="pre-empt"
        )
        good = honours(suit, 1 + at.vulnerable)
        yield say(
            bid(3, suit),
            "Weak pre-empt",
            hcp(least, 9),
            points(least + 2),
            length(suit, 7, 7),
            good,
            cue="pre-empt",
        )
        if at.modern:
            yield from _bold_pre_empts(at, suit)
        if at.modern and suit != CLUBS:
            shape = length(suit, 6, 6), *(length(major, 0, 4) for major in MAJORS if major != suit)
            yield say(bid(2, suit), "Weak two", hcp(5, 10), points(6, 11), *shape, good, cue="pre-empt")


def _bold_pre_empts(at: Position, suit: int) -> Iterator[Meaning]:
    def bold(level: int, cards: int, most: int) -> Meaning:
        needs = hcp(5, most), length(suit, cards), honours(suit, 2)
        return say(bid(level, suit), "A bold pre-empt", *needs, cue="pre-empt", use=JUDGED)

    yield bold(4, 7, 11) if suit in MAJORS else bold(5, 8, 11)
    if not at.vulnerable and (suit == CLUBS or len(at.said) == 2):
        yield bold(3, 6, 9)


def _one_of_a_suit(at: Position) -> Iterator[Meaning]:
    strength = points(12, 24), hcp(10, 22)
    cue = "one of a suit"
    for suit in SUITS_DOWN:
        higher = [longer(suit, other) for other in SUITS_DOWN if other > suit]
        yield say(bid(1, suit), "Natural", *strength, length(suit, 5), longest(suit), *higher, cue=cue)
    yield say(
        bid(1, DIAMONDS),
        "Natural",
        *strength,
        length(DIAMONDS, 4, 4),
        length(HEARTS, 1, 1),
        longest(DIAMONDS),
        cue=cue,
    )
    for suit in (HEARTS, SPADES, CLUBS, DIAMONDS):
        four = length(suit, 4, 4), longest(suit)
        yield say(bid(1, suit), "Natural", *strength, *four, UNBALANCED, cue=cue)
        yield say(bid(1, suit), "Natural", hcp(notrump_range(at)[1] + 1, 19), *four, BALANCED, cue=cue)
    if len(at.said) == 2:
        for suit in SUITS_DOWN:
            good = length(suit, 5), honours(suit, 2)
            yield say(bid(1, suit), "Light in third seat", hcp(10, 11), *good, cue=cue, use=RESORT)
