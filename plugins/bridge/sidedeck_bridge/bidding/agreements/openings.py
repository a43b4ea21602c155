"""The first bid of an auction."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.values import preferred_to
from sidedeck_bridge.bidding.calls import ONE_NOTRUMP, PASS, TWO_NOTRUMP, bid
from sidedeck_bridge.bidding.meaning import FORCING, GAME_FORCE, JUDGED, RARE, USUAL, Rule, say
from sidedeck_bridge.bidding.needs import (
    BALANCED,
    HAS_SHORTAGE,
    UNBALANCED,
    Need,
    hcp,
    honours,
    length,
    longest,
    playing_tricks,
    points,
)
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import CLUBS, DIAMONDS, HEARTS, MAJORS, MINORS, SPADES, SUITS_DOWN


def openings(at: Position) -> Iterator[Rule]:
    card = at.card
    yield from _strongest(at)
    yield say(TWO_NOTRUMP, "Natural", hcp(*card.two_notrump_range), BALANCED, kind="notrump", leeway=0)
    yield say(ONE_NOTRUMP, "Natural", hcp(*card.notrump_range), BALANCED, kind="notrump", leeway=0)
    if card.twos != "weak":
        yield from _strong_twos(at)
    yield from _one_of_a_suit(at)
    if len(at.history) < 3:
        yield from _pre_empts(at)
    yield say(PASS, "No opening bid", hcp(0, 11))
    if card.notrump_range[0] == 13:  # a balanced twelve has no rebid
        yield say(PASS, "No opening bid", hcp(12, 12), BALANCED)


def _strongest(at: Position) -> Iterator[Rule]:
    def opening(use: int, *needs: Need) -> Rule:
        call, name = bid(2, DIAMONDS if at.card.twos == "benjamin" else CLUBS), "Strong and artificial"
        return say(call, name, *needs, force=GAME_FORCE, kind="strongest", artificial=True, use=use, leeway=0)

    yield opening(USUAL, hcp(at.card.two_notrump_range[1] + 1))
    yield opening(RARE, hcp(22), UNBALANCED)
    if at.card.twos == "weak":
        yield opening(RARE, hcp(19), points(22), playing_tricks(9))
    else:
        yield opening(RARE, hcp(19), playing_tricks(10))


def _strong_twos(at: Position) -> Iterator[Rule]:
    for suit in SUITS_DOWN:
        for use, needs in (
            (USUAL, (hcp(16, 21), length(suit, 6), playing_tricks(8))),
            (RARE, (hcp(20, 21), length(suit, 5), playing_tricks(8))),
        ):
            rule = say(bid(2, suit), "Strong two", *needs, longest(suit), force=FORCING, use=use, leeway=0)
            if at.card.twos == "benjamin":
                name = "Benjamin, a strong two in any suit"
                yield rule._replace(call=bid(2, CLUBS), name=name, kind="benjamin", artificial=True)
            elif suit != CLUBS:
                yield rule._replace(kind="strong two")


def _one_of_a_suit(at: Position) -> Iterator[Rule]:
    def opening(suit: int, *needs: Need, use: int = USUAL) -> Rule:
        # Partner builds everything on an opening, so judgement may add a light one but take none away.
        return say(bid(1, suit), "Natural", *needs, kind="one of a suit", use=use, leeway=int(use == JUDGED))

    strength = points(12, 24), hcp(11, 21)
    flat = hcp(12 if at.card.strong_notrump else at.card.rebid_range[0], 19), BALANCED
    for suit in SUITS_DOWN:
        long = length(suit, 5), *preferred_to(suit, SUITS_DOWN)
        yield opening(suit, *strength, *long, UNBALANCED)
        yield opening(suit, *flat, *long)
        yield opening(suit, hcp(12, 12), *long, use=RARE)
        if len(at.history) == 2:
            yield opening(suit, hcp(10, 11), *long, length(suit, 5, 5), honours(suit, 2), use=RARE)
        yield opening(suit, points(12, 24), hcp(10, 10), *long, honours(suit, 2), HAS_SHORTAGE, use=RARE)
        if len(at.history) < 3:
            yield opening(suit, hcp(11, 11), *long, honours(suit, 2), use=JUDGED)
    if at.card.five_card_majors:
        no_major = length(HEARTS, 0, 4), length(SPADES, 0, 4)
        for hand in (flat, (hcp(12, 21), UNBALANCED)):
            yield opening(DIAMONDS, *hand, length(DIAMONDS, 4, 4), longest(DIAMONDS), *no_major)
            yield opening(CLUBS, *hand, length(CLUBS, 3, 4), length(DIAMONDS, 0, 3), *no_major)
        yield opening(DIAMONDS, *flat, length(DIAMONDS, 3, 3), length(CLUBS, 2, 2), *no_major, use=RARE)
        return
    # With 4-4-4-1: the suit below a red singleton, or the middle suit with a black one.
    for short, suit in ((SPADES, DIAMONDS), (HEARTS, DIAMONDS), (DIAMONDS, CLUBS), (CLUBS, HEARTS)):
        yield opening(suit, hcp(12, 21), length(short, 1, 1), length(suit, 4, 4), longest(suit))
    order = HEARTS, SPADES, CLUBS, DIAMONDS
    for place, suit in enumerate(order):
        yield opening(suit, *flat, length(suit, 4, 4), *(length(other, 2, 3) for other in order[:place]))


def _pre_empts(at: Position) -> Iterator[Rule]:
    def pre_empt(level: int, suit: int, *needs: Need, use: int = USUAL) -> Rule:
        name = "Weak two" if level == 2 else "Pre-empt"
        return say(
            bid(level, suit),
            name,
            hcp(5, 10),
            *needs,
            kind="pre-empt",
            use=use,
            leeway=int(level > 2 or use > 0),
        )

    weak_twos = {"weak": (SPADES, HEARTS, DIAMONDS), "benjamin": MAJORS, "strong": ()}[at.card.twos]
    for suit in SUITS_DOWN:
        yield pre_empt(4, suit, length(suit, 8))
        if suit in MAJORS:
            yield pre_empt(4, suit, length(suit, 7), honours(suit, 2), HAS_SHORTAGE, use=JUDGED)
        if (
            suit not in weak_twos
            and not at.vulnerable
            and (len(at.history) == 2 or (weak_twos and suit in MINORS))
        ):
            yield pre_empt(3, suit, length(suit, 6, 6), honours(suit, 3), use=JUDGED)
        no_major = [length(major, 0, 3) for major in MAJORS if major != suit]
        for level in (3, 2) if suit in weak_twos else (3,):
            cards = length(suit, level + 4, level + 4)
            yield pre_empt(level, suit, cards, honours(suit, 2), *no_major)
            sides = [length(other, 0, 4) for other in MAJORS if other != suit]
            yield pre_empt(level, suit, cards, honours(suit, 1 + at.vulnerable), *sides, use=JUDGED)
