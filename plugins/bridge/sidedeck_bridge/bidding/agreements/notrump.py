"""Bidding after a natural 1NT or 2NT: an opening, an overcall, or the rebid of a strong opening."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements import asking, slams
from sidedeck_bridge.bidding.agreements.values import FOR_GAME, FOR_NOTRUMP_SLAM, preferred_to
from sidedeck_bridge.bidding.calls import (
    DOUBLE,
    JUMP,
    ONE_NOTRUMP,
    PASS,
    REDOUBLE,
    THREE_NOTRUMP,
    TWO_NOTRUMP,
    bid,
    level_of,
    other_major,
)
from sidedeck_bridge.bidding.meaning import (
    FORCING,
    GAME_FORCE,
    INVITE,
    JUDGED,
    RARE,
    RESORT,
    STOP,
    USUAL,
    Rule,
    say,
)
from sidedeck_bridge.bidding.needs import (
    NO_VOID,
    UNBALANCED,
    Need,
    about,
    hcp,
    honours,
    length,
    longest,
    points,
    support,
)
from sidedeck_bridge.bidding.position import ME, Position
from sidedeck_bridge.rules.encoding import CLUBS, DIAMONDS, HEARTS, MAJORS, MINORS, SPADES, SUITS_DOWN

_STAYMAN = "Stayman, asking for a four-card major"


def responses(at: Position) -> Iterator[Rule]:
    game = FOR_GAME - at.partner.minimum
    if at.right.call != PASS:
        yield from _after_interference(at, game)
        return
    level = at.level + 1
    invite = game - 2 if level == 2 else game - 1
    hopes = FOR_NOTRUMP_SLAM - at.partner.points[1]
    yield from _to_the_score(at, invite, hopes - 1)
    if at.card.transfers:
        for suit in (SPADES, HEARTS):
            if suit not in at.theirs:
                yield from _with_five_and_four(at, suit, invite)
                yield _transfer(
                    bid(level, suit - 1), "Transfer", suit, length(suit, 5), *preferred_to(suit, MAJORS)
                )
    else:
        yield from _long_majors(at, game, hopes)
    if at.card.gerber and at.may_ask:
        for suit in MINORS:
            yield asking.gerber(points(hopes + 1), hcp(hopes - 1), length(suit, 6), NO_VOID)
    if at.card.stayman and at.may_ask:
        for suit in MAJORS:
            if suit not in at.theirs:
                yield _stayman(at, points(invite), length(suit, 4))
    if level == 2:
        yield from _suits_over_one_notrump(at, invite, game, hopes)
        yield say(TWO_NOTRUMP, "Natural", points(invite, game - 1), hcp(invite, game - 1), force=INVITE)
    yield from slams.in_notrump(at)
    to_play = points(game - (level > 2), hopes + 2), hcp(game - 1, hopes + 1)
    no_long_major = (length(suit, 0, 5) for suit in MAJORS if suit not in at.theirs)
    yield say(THREE_NOTRUMP, "To play", *to_play, *no_long_major, force=STOP)
    for suit in MINORS if level == 2 else ():
        long = hcp(game - 2, game), length(suit, 6), honours(suit, 3)
        yield say(THREE_NOTRUMP, "To play", *long, force=STOP, use=JUDGED)
    yield say(PASS, "No game", about(0, invite - 1), hcp(0, invite))


def _stayman(at: Position, *needs: Need) -> Rule:
    call = at.cheapest(CLUBS)
    return say(call, _STAYMAN, *needs, force=FORCING, kind="stayman", artificial=True, leeway=0)


def _transfer(call: int, name: str, suit: int, *needs: Need) -> Rule:
    return say(call, name, *needs, force=FORCING, kind="transfer", suit=suit, artificial=True, leeway=0)


def _with_five_and_four(at: Position, suit: int, invite: int) -> Iterator[Rule]:
    if at.may_ask:
        yield _stayman(at, hcp(invite + 2), length(suit, 5, 5), length(other_major(suit), 4, 4))


def _to_the_score(at: Position, least: int, most: int) -> Iterator[Rule]:
    """A hand worth game but not slam has no need of Stayman or a jump, if less will complete the game."""
    if at.partscore and at.in_game:
        yield say(PASS, "No game", hcp(least, most), *(length(suit, 0, 4) for suit in MAJORS), leeway=0)


def _long_majors(at: Position, game: int, hopes: int) -> Iterator[Rule]:
    for suit in (SPADES, HEARTS):
        if suit in at.theirs:
            continue
        best = preferred_to(suit, MAJORS)
        if at.games[suit] <= at.cheapest(suit) == bid(2, suit):
            yield say(
                bid(2, suit),
                "Enough for game",
                hcp(0, hopes - 2),
                length(suit, 5),
                *best,
                force=STOP,
                leeway=0,
            )
        for cards in (6, 7):
            to_play = support(suit, game + 5 - cards, hopes), hcp(game + 8 - 2 * cards, hopes + 8 - 2 * cards)
            yield say(bid(4, suit), "To play", *to_play, length(suit, cards), force=STOP)
        choice = points(game - 1), hcp(game - 2), length(suit, 5), *best
        yield say(bid(3, suit), "Natural", *choice, force=GAME_FORCE, kind="choice of games", leeway=0)


def _suits_over_one_notrump(at: Position, invite: int, game: int, hopes: int) -> Iterator[Rule]:
    card = at.card
    for suit in MINORS:
        if suit not in at.theirs:
            needs = points(hopes - 2), hcp(hopes - 4), length(suit, 5), longest(suit), UNBALANCED
            yield say(bid(3, suit), "Slam try", *needs, force=GAME_FORCE)
            if card.transfers:
                name = "Transfer to 3♣, with a long minor"
                yield _transfer(bid(2, SPADES), name, CLUBS, hcp(0, invite - 2), length(suit, 6))
    natural = [] if card.transfers else [SPADES, HEARTS, DIAMONDS]
    for suit in natural + [CLUBS] * (not card.stayman):
        if suit not in at.theirs:
            weak = hcp(0, invite - (suit in MINORS)), length(suit, 5), longest(suit)
            yield say(bid(2, suit), "Weak take-out", *weak, force=STOP, leeway=int(suit in MINORS))


def _after_interference(at: Position, game: int) -> Iterator[Rule]:
    """Stayman and transfers are off once the next player has doubled or bid."""
    doubled = at.right.call == DOUBLE
    if doubled:
        yield say(REDOUBLE, "The balance of strength", about(game - 2), hcp(game - 3), kind="redouble")
    for suit in SUITS_DOWN:
        call, best = at.cheapest(suit), longest(suit)
        if suit in at.theirs:
            continue
        if suit in MAJORS:
            needs = support(suit, game - 1), hcp(game - 6), length(suit, 6)
            yield say(bid(4, suit), "To play", *needs, force=STOP, leeway=3)
        if suit in MAJORS and not doubled:
            needs = points(game), length(suit, 5), best
            yield say(bid(3, suit), "Natural", *needs, force=GAME_FORCE, kind="choice of games")
        if level_of(call) == 2:
            weak = points(0 if doubled else game - 7, game - 1), length(suit, 5), best
            yield say(call, "Weak take-out", *weak, force=STOP)
        elif level_of(call) == 3 and suit in MINORS:
            yield say(call, "Weak take-out", points(game - 6, game - 1), length(suit, 6), force=STOP)
    if not doubled:
        yield from _against_an_overcall(at, game)
    yield say(PASS, "Nothing to say", about(0, game - 1))
    yield say(PASS, "Nothing to say", use=RESORT)


def _against_an_overcall(at: Position, game: int) -> Iterator[Rule]:
    trumps = [length(suit, 3 if at.level > 2 else 4) for suit in at.theirs[:1]]
    yield say(DOUBLE, "Penalties", about(game - 3), hcp(game - 4), *trumps, kind="penalties")
    if (cue := at.cue_bid) is not None and len(at.theirs) == 1:
        for suit in MAJORS:
            if suit not in at.theirs:
                name = "Cue bid, asking for a four-card major"
                yield say(cue, name, hcp(game), length(suit, 4), force=GAME_FORCE, artificial=True)
    yield say(THREE_NOTRUMP, "To play", points(game), hcp(game - 1), *at.guards, force=STOP)
    yield say(TWO_NOTRUMP, "Natural", hcp(game - 2, game - 1), *at.guards, force=INVITE)
    yield say(DOUBLE, "Penalties", hcp(game - 1), *(length(s, 2) for s in at.theirs[:1]), use=RARE)
    yield say(THREE_NOTRUMP, "To play", hcp(game), force=STOP, use=RARE)


def escapes(at: Position) -> Iterator[Rule]:
    """Left to play in 1NT doubled, either partner may run to a five-card suit."""
    if at.bid == ONE_NOTRUMP and at.ours and at.doubled == 1:
        weak = [] if at.actions[ME] else [hcp(0, 8)]
        for suit in at.unbid:
            yield say(bid(2, suit), "Escapes from the double", *weak, length(suit, 5), force=STOP)


def stayman(at: Position) -> Iterator[Rule]:
    """A double changes nothing. Over a bid, opener shows a major if there is room at the same level."""
    level, name = level_of(at.heard.call), "Answer to Stayman"
    hearts, spades = bid(level, HEARTS), bid(level, SPADES)
    no_hearts = [length(HEARTS, 0, 3)] if at.bid < hearts else []
    answers = (
        say(hearts, name, length(HEARTS, 4)),
        say(spades, name, length(SPADES, 4), *no_hearts),
        say(hearts - 1, name, *no_hearts, length(SPADES, 0, 3), force=FORCING, artificial=True),
    )
    yield from (answer._replace(kind="stayman answer", leeway=0) for answer in answers)
    yield say(PASS, "No major to show")


def implying_spades(rule: Rule) -> Rule:
    """Stayman promised a major, so no-trumps after the answer in hearts shows spades."""
    if rule.call in (TWO_NOTRUMP, THREE_NOTRUMP) and rule.use == USUAL:
        return rule._replace(shape=(*rule.shape, length(SPADES, 4)))
    return rule


def transfers(at: Position) -> Iterator[Rule]:
    suit = at.heard.suit
    assert suit is not None
    call = at.cheapest(suit)
    if at.right.call >= 0:
        if suit != CLUBS and level_of(call) < 4:
            yield say(call, "Support", length(suit, level_of(call) + 1))
        yield say(PASS, "Nothing to add")
        return
    if suit != CLUBS and level_of(call) == 2 and call < at.games[suit]:
        maximum = hcp(at.me.hcp[1], at.me.hcp[1]), length(suit, 4)
        yield say(call + JUMP, "Maximum with good support", *maximum, force=INVITE, leeway=0)
    kind = "minor" if suit == CLUBS else "transfer completed"
    yield say(call, "Completes the transfer", kind=kind, suit=suit, leeway=0)


def after_a_minor_transfer(at: Position) -> Iterator[Rule]:
    if at.ours:
        yield say(bid(3, DIAMONDS), "To play", length(DIAMONDS, 6), force=STOP, leeway=0)
        yield say(PASS, "To play", length(CLUBS, 6), leeway=0)


def choice_of_games(at: Position) -> Iterator[Rule]:
    if at.ours:
        yield say(bid(4, at.strain), "Raise to game", length(at.strain, 3), leeway=0)
        yield say(THREE_NOTRUMP, "No fit", length(at.strain, 0, 2), leeway=0)
