"""Bidding after an opening of two or more in a suit."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements import slams
from sidedeck_bridge.bidding.calls import DOUBLE, PASS, THREE_NOTRUMP, bid, game_in, level_of, strain_of
from sidedeck_bridge.bidding.meaning import GAME_FORCE, JUDGED, RESORT, ROUND, STOP, Meaning, say
from sidedeck_bridge.bidding.needs import BALANCED, hcp, length, longest, points, support
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import DIAMONDS, HEARTS, MAJORS, NOTRUMP, SPADES, SUITS_DOWN


def to_two_clubs(at: Position) -> Iterator[Meaning]:
    """2♣ is forcing to game, unless opener rebids 2NT over the negative."""
    if at.ours:
        yield say(
            bid(2, DIAMONDS),
            "Negative",
            hcp(0, 7),
            force=GAME_FORCE,
            cue="two diamonds",
            artificial=True,
            stretch=0,
        )
    else:
        yield say(PASS, "Negative", hcp(0, 7), stretch=0)
    if at.level < 4:
        for suit in SUITS_DOWN:
            call = at.cheapest(suit, jump=suit == DIAMONDS and at.ours)
            if suit not in at.theirs:
                yield say(
                    call, "Positive", hcp(8), length(suit, 5), longest(suit), force=GAME_FORCE, stretch=0
                )
        yield say(at.cheapest(NOTRUMP), "Positive", hcp(8), *at.guards, force=GAME_FORCE, stretch=0)


def after_two_diamonds(at: Position) -> Iterator[Meaning]:
    """Opener bids no-trumps or the longest suit."""
    if not at.ours:
        return
    yield say(bid(2, NOTRUMP), "Natural", hcp(23, 24), BALANCED, cue="notrump", stretch=0)
    yield say(THREE_NOTRUMP, "Natural", hcp(25), BALANCED, stretch=0)
    for suit in SUITS_DOWN:
        yield say(
            at.cheapest(suit),
            "Natural",
            length(suit, 5),
            longest(suit),
            force=GAME_FORCE,
            cue="game force",
            stretch=0,
        )
    yield say(bid(2, NOTRUMP), "A three-suiter", hcp(23), cue="notrump", use=RESORT, stretch=0)


def second_negative(at: Position) -> Iterator[Meaning]:
    """With next to nothing and no support, responder bids 2NT if there is room."""
    no_support = length(strain_of(at.heard.call), 0, 2)
    yield say(
        bid(2, NOTRUMP),
        "Second negative",
        hcp(0, 4),
        no_support,
        force=GAME_FORCE,
        artificial=True,
        stretch=0,
    )


def to_a_strong_two(at: Position) -> Iterator[Meaning]:
    """A strong two is forcing for one round. Any reply but 2NT commits the side to game."""
    suit = strain_of(at.heard.call)
    yield say(bid(3, suit), "Positive raise", support(suit, 9), length(suit, 3), force=GAME_FORCE)
    if suit in MAJORS:
        yield say(bid(4, suit), "Raise to game", support(suit, 4, 8), length(suit, 3))
    if not at.ours:
        return
    yield say(bid(2, NOTRUMP), "Negative", hcp(0, 7), force=ROUND, artificial=True, stretch=0)
    for other in SUITS_DOWN:
        if other != suit:
            yield say(
                at.cheapest(other), "Positive", hcp(8), length(other, 5), longest(other), force=GAME_FORCE
            )
    yield say(THREE_NOTRUMP, "Positive", hcp(8, 11))
    yield say(bid(3, suit), "A strong hand with no suit to show", hcp(12), force=GAME_FORCE, use=RESORT)


def to_a_pre_empt(at: Position) -> Iterator[Meaning]:
    """The player who pre-empts has said everything, and partner decides. Raises are not invitations."""
    suit, level = strain_of(at.heard.call), level_of(at.heard.call)
    held = at.partner.least[suit]
    game = 16 if level == 2 else 15
    yield from slams.asking(at)
    yield from slams.slams(at)
    if suit in MAJORS:
        yield say(bid(4, suit), "To play", support(suit, game), length(suit, 8 - held), force=STOP, stretch=3)
        yield say(bid(4, suit), "To obstruct", length(suit, 10 - held), force=STOP, use=RESORT)
        yield say(bid(4, suit), "A game on shape", length(suit, 9 - held), force=STOP, use=JUDGED)
    for other in (SPADES, HEARTS):
        if other != suit and other not in at.theirs and at.cheapest(other) < THREE_NOTRUMP:
            yield say(at.cheapest(other), "Natural", points(game + 1), length(other, 5), force=ROUND)
    yield say(THREE_NOTRUMP, "To play", hcp(game + 1), *at.guards, force=STOP, stretch=3)
    if level == 2 and at.ours:
        yield say(
            bid(2, NOTRUMP),
            "Asks how good the hand is",
            hcp(14),
            length(suit, 2),
            force=ROUND,
            cue="enquiry",
            suit=suit,
            artificial=True,
            stretch=1,
        )
    raised = at.cheapest(suit)
    if raised < game_in(suit):
        trumps = length(suit, level_of(raised) + 6 - held)
        yield say(raised, "To obstruct", hcp(0, game - 1), trumps, force=STOP)
        yield say(raised, "To compete", length(suit, 2), force=STOP, use=JUDGED)


def after_an_enquiry(at: Position) -> Iterator[Meaning]:
    """Opener repeats the suit with a minimum, and otherwise bids game."""
    suit = at.heard.suit
    assert suit is not None
    if at.right.call in (PASS, DOUBLE):
        yield say(bid(3, suit), "Minimum", hcp(0, 7), stretch=1)
        yield say(bid(4, suit) if suit in MAJORS else THREE_NOTRUMP, "Maximum", hcp(8), stretch=1)
