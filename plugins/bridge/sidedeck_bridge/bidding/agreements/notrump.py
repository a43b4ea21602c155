"""Bidding after a natural 1NT or 2NT."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements import score, slams
from sidedeck_bridge.bidding.calls import (
    DOUBLE,
    PASS,
    REDOUBLE,
    THREE_NOTRUMP,
    bid,
    level_of,
    other_major,
    strain_of,
)
from sidedeck_bridge.bidding.meaning import GAME_FORCE, INVITE, JUDGED, ROUND, STOP, Meaning, say
from sidedeck_bridge.bidding.needs import UNBALANCED, hcp, length, longer, longest, points, support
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


def responses(at: Position) -> Iterator[Meaning]:
    """The same scheme follows an opening, an overcall, and 2♣ – 2♦ – 2NT, with the points adjusted.
    Stayman and transfers are off once the next player has doubled or bid. A robot whose partner is a
    person does not start Stayman unless the setting allows it: its 2♣ is then natural and weak.
    """
    game = 25 - at.partner.likely
    if at.right.call != PASS:
        yield from _after_interference(at, game)
        return
    level, slam = at.level + 1, game + 6
    invite = game - 1 if level == 2 else game
    yield from score.opposite_notrump(at, invite, slam - 1)
    if at.modern:
        for suit in (SPADES, HEARTS):
            shape = length(suit, 5), longer(suit, other_major(suit), 0)
            call = bid(level, suit - 1)
            yield say(
                call, "Transfer", *shape, force=ROUND, cue="transfer", suit=suit, artificial=True, stretch=0
            )
    else:
        for suit in (SPADES, HEARTS):
            yield say(bid(4, suit), "To play", support(suit, game, slam - 2), length(suit, 6), force=STOP)
            yield say(
                bid(3, suit),
                "Natural",
                points(game),
                length(suit, 5),
                force=GAME_FORCE,
                cue="choice of games",
            )
    if at.conventional:
        for suit in MAJORS:
            needs = hcp(invite), length(suit, 4)
            yield say(
                bid(level, CLUBS),
                "Stayman, asking for a four-card major",
                *needs,
                force=ROUND,
                cue="stayman",
                artificial=True,
                stretch=int(at.modern),
            )
    if level == 2:
        for suit in SUITS_DOWN:
            if (suit == CLUBS and not at.conventional) or (suit != CLUBS and not at.modern):
                weak = hcp(0, game - 1 if suit in MAJORS else invite - 1)
                yield say(
                    bid(2, suit), "Weak take-out", weak, length(suit, 5), longest(suit), force=STOP, stretch=0
                )
        for suit in MINORS:
            yield say(
                bid(3, suit), "Slam try", points(slam - 2), length(suit, 5), UNBALANCED, force=GAME_FORCE
            )
        if at.modern:
            for suit in MINORS:
                needs = hcp(0, invite - 2), length(suit, 6)
                yield say(
                    bid(2, SPADES),
                    "Transfer to 3♣, with a long minor",
                    *needs,
                    force=ROUND,
                    cue="transfer",
                    suit=CLUBS,
                    artificial=True,
                )
        yield say(bid(2, NOTRUMP), "Natural", hcp(invite, game), force=INVITE, stretch=1)
    yield say(PASS, "No game", hcp(0, invite - (level > 2)))
    yield from slams.in_notrump(at)
    yield say(THREE_NOTRUMP, "To play", hcp(game + (level == 2), slam), force=STOP)


def _after_interference(at: Position, game: int) -> Iterator[Meaning]:
    if at.right.call == DOUBLE:
        yield say(REDOUBLE, "The balance of strength", hcp(game - 2))
    for suit in SUITS_DOWN:
        call = at.cheapest(suit)
        if suit in at.theirs:
            continue
        if suit in MAJORS:
            yield say(
                bid(4, suit), "To play", support(suit, game, game + 5), length(suit, 6), force=STOP, stretch=3
            )
            if at.right.call != DOUBLE:
                yield say(
                    bid(3, suit),
                    "Natural",
                    points(game),
                    length(suit, 5),
                    force=GAME_FORCE,
                    cue="choice of games",
                )
        if level_of(call) == 2:
            weak = points(0 if at.right.call == DOUBLE else game - 6, game - 1)
            yield say(call, "Weak take-out", weak, length(suit, 5), longest(suit), force=STOP)
            if at.right.call == DOUBLE:
                yield say(
                    call, "A scramble", hcp(0, 4), length(suit, 4), longest(suit), force=STOP, use=JUDGED
                )


def stayman(at: Position) -> Iterator[Meaning]:
    """Opener shows a four-card major, hearts with both, and otherwise bids diamonds. A double changes
    nothing. Over a bid, opener shows a major if there is room at the same level.
    """
    level = level_of(at.heard.call)
    answers = (
        say(bid(level, HEARTS), "Answer to Stayman", length(HEARTS, 4)),
        say(
            bid(level, SPADES),
            "Answer to Stayman",
            length(SPADES, 4),
            *([length(HEARTS, 0, 3)] if at.bid < bid(level, HEARTS) else []),
        ),
        say(
            bid(level, DIAMONDS),
            "No four-card major",
            length(HEARTS, 0, 3),
            length(SPADES, 0, 3),
            force=ROUND,
            artificial=True,
        ),
    )
    return (answer._replace(cue="stayman answer", stretch=0) for answer in answers)


def after_stayman(at: Position) -> Iterator[Meaning]:
    """No-trumps after a heart answer shows four spades, so that opener can correct."""
    if at.right.call != PASS:
        return
    game = 25 - at.partner.likely
    if strain_of(at.heard.call) == HEARTS:
        shape = length(SPADES, 4), length(HEARTS, 0, 3)
        yield say(THREE_NOTRUMP, "Choice of games", hcp(game + (at.level == 2), game + 6), *shape)
        yield say(bid(2, NOTRUMP), "Natural", hcp(0, game), *shape, force=INVITE)


def transfers(at: Position) -> Iterator[Meaning]:
    """Opener completes the transfer, jumping with four trumps and a maximum."""
    suit = at.heard.suit
    assert suit is not None
    call = at.heard.call + 1 if suit != CLUBS else bid(3, CLUBS)
    if suit != CLUBS and level_of(call) == 2:
        maximum = support(suit, at.me.strength[1])
        yield say(call + 5, "Good support", maximum, length(suit, 4), force=INVITE, stretch=0)
    yield say(call, "Completes the transfer", cue="minor" if suit == CLUBS else "", stretch=0)


def after_a_minor_transfer(at: Position) -> Iterator[Meaning]:
    """Responder passes with clubs, or corrects to diamonds."""
    if at.ours:
        yield say(bid(3, DIAMONDS), "To play", length(DIAMONDS, 6), force=STOP, stretch=0)
        yield say(PASS, "To play", length(CLUBS, 6), stretch=0)


def choice_of_games(at: Position) -> Iterator[Meaning]:
    """Opener raises the major with three cards, and otherwise bids 3NT."""
    suit = strain_of(at.heard.call)
    yield say(bid(4, suit), "Raise to game", length(suit, 3), stretch=0)
    yield say(THREE_NOTRUMP, "No fit", length(suit, 0, 2), stretch=0)
