"""Replying to a partner who has overcalled, or doubled for take-out."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.calls import PASS, REDOUBLE, THREE_NOTRUMP, bid, level_of, strain_of
from sidedeck_bridge.bidding.meaning import INVITE, JUDGED, RESORT, ROUND, Meaning, say
from sidedeck_bridge.bidding.needs import (
    Need,
    hcp,
    honours,
    length,
    longer,
    points,
    support,
)
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    MAJORS,
    MINORS,
    NOTRUMP,
    SPADES,
    SUITS_DOWN,
)


def to_an_overcall(at: Position) -> Iterator[Meaning]:
    """Raises show trumps rather than points. A good raise starts with a bid of the opponents' suit.
    Everything else follows general principles.
    """
    suit, cue, level = strain_of(at.heard.call), at.cue_bid, level_of(at.heard.call)
    if cue is None or cue > bid(3, suit):
        return
    good, single, trumps = 19 - at.partner.strength[0] + level, at.cheapest(suit), [length(suit, 3)]
    if suit in MINORS:
        no_major = [length(major, 0, 4) for major in MAJORS if major not in at.theirs]
        yield say(THREE_NOTRUMP, "To play", hcp(good + 3), *at.guards, *no_major, stretch=3)
        trumps += no_major
    yield say(cue, "A good raise", support(suit, good), *trumps, force=ROUND, artificial=True, stretch=1)
    if suit in MAJORS:
        yield say(bid(4, suit), "To obstruct", support(suit, 6, good - 1), length(suit, 5))
        yield say(
            bid(4, suit), "A game on shape", support(suit, 8), length(suit, 4 - (level > 1)), use=JUDGED
        )
    if single < bid(3, suit):
        yield say(bid(3, suit), "To obstruct", support(suit, 6, good - 3), length(suit, 4))
    yield say(single, "Raise", support(suit, 2 + 2 * level_of(single), good - 1), *trumps)


def to_two_suits(at: Position) -> Iterator[Meaning]:
    """Choose one of partner's suits, and jump with a good fit. 2NT asks for a minor that is not yet known."""
    suits = [suit for suit in SUITS_DOWN if at.partner.least[suit] >= 4]
    for suit in suits:
        trumps = 8 - at.partner.least[suit]
        better = [longer(suit, other, 0) for other in suits if other != suit]
        if suit in MAJORS:
            yield say(bid(4, suit), "To play", support(suit, 13), length(suit, trumps), *better, stretch=4)
            yield say(bid(4, suit), "To obstruct", support(suit, 8), length(suit, trumps + 2), use=RESORT)
        if at.cheapest(suit) <= bid(3, suit):
            yield say(bid(3, suit), "A good fit", support(suit, 7, 12), length(suit, trumps + 1), *better)
    if at.ours:
        for suit in suits:
            needs = [longer(suit, other, 0) for other in suits if other != suit] or [length(suit, 2)]
            yield say(at.cheapest(suit), "Preference", hcp(0, 14), *needs)
        if len(suits) == 1:
            yield say(
                bid(2, NOTRUMP),
                "Asks for the minor",
                length(suits[0], 0, 1),
                force=ROUND,
                cue="minor?",
                artificial=True,
            )


def showing_the_minor(at: Position) -> Iterator[Meaning]:
    """The Michaels bidder names the minor."""
    for suit in MINORS:
        yield say(bid(3, suit), "The second suit", length(suit, 5), stretch=0)


def _trumps(at: Position, suit: int, cards: int) -> Need:
    """A doubler has about three cards in each suit. If more have been shown, fewer are needed."""
    return length(suit, cards - max(at.partner.least[suit] - 3, 0))


def to_a_take_out_double(at: Position) -> Iterator[Meaning]:
    """Bid the best suit, a major for choice, however weak the hand. Passing needs long, good trumps."""
    free = at.right.call not in (PASS, REDOUBLE)
    game = max(24 - at.partner.strength[0], 8)
    suits = [suit for suit in (SPADES, HEARTS, DIAMONDS, CLUBS) if suit not in at.theirs]
    majors = [suit for suit in suits if suit in MAJORS]
    if at.right.call == PASS:
        if at.strain == NOTRUMP:
            yield say(PASS, "For penalties", hcp(9))
        elif at.level < 3:
            yield say(PASS, "For penalties", hcp(7), length(at.strain, 5), honours(at.strain, 2))
        else:
            yield say(
                PASS,
                "For penalties",
                length(at.strain, 7 - min(at.level, 4)),
                *(length(suit, 0, at.level) for suit in majors),
            )
    for cards in (5, 4):
        for suit in majors:
            call, trumps = at.cheapest(suit), _trumps(at, suit, cards)
            if call < bid(4, suit):
                yield say(bid(4, suit), "To play", support(suit, game, game + 6), trumps, stretch=3)
            if level_of(call) < 3:
                yield say(call + 5, "Natural", support(suit, game - 3, game - 1), trumps, force=INVITE)
            least = 2 + 2 * level_of(call) if free else 0
            most = game - 4 if level_of(call) < 3 else game - 1 if level_of(call) == 3 else 20
            yield say(call, "Natural", support(suit, least, most), trumps)
    yield say(THREE_NOTRUMP, "To play", hcp(game + 1, game + 6), *at.guards)
    yield say(bid(2, NOTRUMP), "Natural", hcp(game - 1, game), *at.guards, force=INVITE)
    yield say(bid(1, NOTRUMP), "Natural", hcp(7, game - 2), *at.guards)
    if (cue := at.cue_bid) is not None:
        yield say(cue, "Strong, with no clear bid", points(game + 1), force=ROUND, artificial=True)
    for cards in (5, 4):
        for suit in suits[len(majors) :]:
            call, trumps = at.cheapest(suit), _trumps(at, suit, cards)
            if level_of(call) < 3:
                yield say(call + 5, "Natural", points(game - 2, game), trumps, force=INVITE)
            least = 3 + 2 * level_of(call) if free else 0
            yield say(call, "Natural", points(least, game - 3 if level_of(call) < 3 else game + 2), trumps)
    if free:
        yield say(PASS, "Nothing to say", hcp(0, 9))
    else:
        for suit in sorted(suits, key=at.cheapest):
            yield say(
                at.cheapest(suit), "The best of a poor choice", points(0, game), length(suit, 3), use=RESORT
            )
        if at.right.call == PASS and at.level > 1:
            yield say(PASS, "A gamble on defence", use=JUDGED)
