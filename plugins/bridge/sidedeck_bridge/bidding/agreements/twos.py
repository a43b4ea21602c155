"""Bidding after an opening at the two level or higher."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements import slams
from sidedeck_bridge.bidding.agreements.values import preferred_to
from sidedeck_bridge.bidding.calls import DOUBLE, PASS, THREE_NOTRUMP, TWO_NOTRUMP, bid, level_of, strain_of
from sidedeck_bridge.bidding.meaning import FORCING, FREE, GAME_FORCE, JUDGED, RARE, RESORT, STOP, Rule, say
from sidedeck_bridge.bidding.needs import (
    BALANCED,
    HAS_SHORTAGE,
    UNBALANCED,
    about,
    aces,
    feature,
    hcp,
    honours,
    length,
    longest,
    playing_tricks,
    points,
    support,
)
from sidedeck_bridge.bidding.position import ME, PARTNER, Position
from sidedeck_bridge.rules.encoding import DIAMONDS, HEARTS, MAJORS, MINORS, SPADES, SUITS_DOWN, SUITS_UP


def to_the_strongest_opening(at: Position) -> Iterator[Rule]:
    """After 2♣, or the Benjamin 2♦, the next step is the negative."""
    negative = at.heard.call + 1
    if at.ours:
        yield say(negative, "Negative", hcp(0, 7), force=GAME_FORCE, kind="negative reply", artificial=True)
    for suit in SUITS_DOWN:
        call = at.cheapest(suit, jump=at.cheapest(suit) == negative)
        if suit not in at.theirs and level_of(call) < 5:
            needs = hcp(8), length(suit, 5), *preferred_to(suit, SUITS_DOWN)
            yield say(call, "Positive", *needs, force=GAME_FORCE, leeway=0)
    if at.ours:
        no_suit = (length(suit, 0, 4) for suit in SUITS_UP)
        yield say(TWO_NOTRUMP, "Positive, with no long suit", hcp(8), *no_suit, force=GAME_FORCE)
    else:
        yield say(DOUBLE, "Values, with no suit to show", hcp(8), kind="penalties")
        yield say(PASS, "Negative", hcp(0, 7))


def after_a_negative(at: Position) -> Iterator[Rule]:
    if not at.ours:
        return
    least = at.card.two_notrump_range[1] + 1
    yield say(TWO_NOTRUMP, "Natural, and may be passed", hcp(least, 24), BALANCED, kind="notrump", leeway=0)
    yield say(THREE_NOTRUMP, "Natural", hcp(25), BALANCED, kind="notrump rebid", leeway=0)
    for suit in SUITS_DOWN:
        natural = say(at.cheapest(suit), "Natural", force=GAME_FORCE, kind="game force", leeway=0)
        yield natural._replace(shape=(length(suit, 5), *preferred_to(suit, SUITS_DOWN)))
    for suit in (HEARTS, SPADES):
        three_suits = length(suit, 4), longest(suit), HAS_SHORTAGE
        yield say(at.cheapest(suit), "Natural", *three_suits, force=GAME_FORCE, use=RARE, leeway=0)


def with_nothing(at: Position) -> Iterator[Rule]:
    """Forced to bid again after a negative, a worthless hand with no support marks time."""
    if at.heard.kind == "game force" and at.ours:
        yield say(TWO_NOTRUMP, "Waiting", hcp(0, 4), length(at.strain, 0, 2), force=GAME_FORCE, leeway=0)


def to_benjamin(at: Position) -> Iterator[Rule]:
    if at.ours:
        name = "A relay, waiting to hear the suit"
        yield say(bid(2, DIAMONDS), name, force=FORCING, kind="relay", artificial=True, leeway=0)


def after_a_relay(at: Position) -> Iterator[Rule]:
    for suit in SUITS_DOWN if at.ours else ():
        best = preferred_to(suit, SUITS_DOWN)
        if suit in MAJORS:
            yield say(
                bid(3, suit), "Nearly game in hand", length(suit, 6), playing_tricks(9), force=GAME_FORCE
            )
        yield say(at.cheapest(suit), "Natural", length(suit, 6), *best, leeway=0)
        yield say(at.cheapest(suit), "Natural", length(suit, 5), *best, use=RARE, leeway=0)


def to_a_strong_two(at: Position) -> Iterator[Rule]:
    if not at.ours:
        return
    suit = strain_of(at.heard.call)
    fit = length(suit, 3)
    yield say(bid(3, suit), "Positive raise", support(suit, 8), hcp(6), fit, aces(1), force=GAME_FORCE)
    if suit in MAJORS:
        yield say(bid(4, suit), "Raise with no ace", support(suit, 6, 12), hcp(5, 12), fit, aces(0, 0))
    yield say(TWO_NOTRUMP, "Negative", hcp(0, 7), force=FORCING, artificial=True)
    for other in SUITS_DOWN:
        if other != suit:
            needs = hcp(8), length(other, 5), longest(other)
            yield say(at.cheapest(other), "Positive", *needs, force=GAME_FORCE, leeway=0)
    yield say(THREE_NOTRUMP, "Positive, with no long suit", hcp(8, 12))
    yield say(bid(3, suit), "Positive raise", hcp(13), length(suit, 1), force=GAME_FORCE, use=RARE)


def to_a_pre_empt(at: Position) -> Iterator[Rule]:
    """The player who pre-empts has said everything, and partner decides."""
    if not at.ours or at.level > 3:
        return
    suit, level = at.strain, at.level
    trumps = 8 - at.partner.least[suit]
    yield from slams.slams(at)
    if suit in MAJORS:
        game = bid(4, suit)
        yield say(game, "To play", support(suit, 19 - level), hcp(11), length(suit, trumps), leeway=3)
        yield say(game, "To play", support(suit, 5), hcp(0), length(suit, trumps + 2), leeway=4)
        yield say(game, "To play", support(suit, 13), hcp(8), length(suit, trumps + 1), use=JUDGED)
    for other in MAJORS:
        if other != suit and other not in at.theirs and at.cheapest(other) <= bid(4, other):
            force = FORCING if level_of(at.cheapest(other)) < 4 else FREE
            cards = length(other, 5 if force == FORCING else 6)
            yield say(
                at.cheapest(other), "Natural", points(17), hcp(14), cards, honours(other, 2), force=force
            )
    if level == 2 and at.opener == PARTNER and not at.in_game:
        for other in MINORS:
            if other != suit:
                misfit = points(18), hcp(16), length(other, 5), length(suit, 0, 1)
                yield say(bid(3, other), "Natural", *misfit, force=FORCING)
        asks = points(15), hcp(14), length(suit, 2)
        yield say(TWO_NOTRUMP, "Asks for a feature", *asks, force=FORCING, kind="enquiry", artificial=True)
    yield say(THREE_NOTRUMP, "To play", about(17), hcp(15), length(suit, 2), *at.guards, force=STOP)
    yield say(THREE_NOTRUMP, "To play", hcp(19), *at.guards, force=STOP, use=RARE)
    if suit in MINORS:
        yield say(bid(5, suit), "To play", support(suit, 18), hcp(13), length(suit, trumps), leeway=3)
        yield say(bid(5, suit), "To play", hcp(0), length(suit, trumps + 2), UNBALANCED, use=JUDGED)
    if level == 2 or suit in MINORS:
        needs = points(6, 15), hcp(3, 14), length(suit, 3)
        yield say(bid(level + 1, suit), "Raises the pre-empt", *needs, force=STOP)
    yield say(PASS, "No game", about(0, 17), length(suit, 0, trumps + 1 if suit in MAJORS else 13))
    yield say(PASS, "No game", use=RESORT)


def after_an_enquiry(at: Position) -> Iterator[Rule]:
    if not at.ours:
        return
    suit = at.named[ME][0]
    for other in SUITS_UP:
        if other != suit:
            needs = hcp(8, 10), feature(other)
            yield say(bid(3, other), "Maximum", *needs, force=GAME_FORCE, kind="feature", artificial=True)
    yield say(THREE_NOTRUMP, "Maximum, with no ace or king outside", hcp(9, 10))
    yield say(bid(3, suit), "Minimum", hcp(5, 8))
