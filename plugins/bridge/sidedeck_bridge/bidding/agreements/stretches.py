"""Calls that no count of points can settle. Only an expert makes them, and only when they seem to gain.

Each still promises the cards that a partner would expect of it, and none bids the same values twice.
"""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.values import FOR_NOTRUMP_SLAM, game_values, no_major_fit
from sidedeck_bridge.bidding.calls import SIX_NOTRUMP, THREE_NOTRUMP, bid, game_in, level_of
from sidedeck_bridge.bidding.meaning import JUDGED, STOP, Rule, say
from sidedeck_bridge.bidding.needs import (
    HAS_SHORTAGE,
    NO_VOID,
    NOT_FLAT,
    Need,
    aces,
    hcp,
    honours,
    length,
    longest,
    losers,
    points,
    support,
)
from sidedeck_bridge.bidding.position import ME, PARTNER, Position
from sidedeck_bridge.rules.encoding import MAJORS, MINORS, NOTRUMP, SUITS_DOWN


def stretches(at: Position) -> Iterator[Rule]:
    if at.ours and at.doubled == 1 and at.level < 4 and at.strain != at.trumps:
        yield from _rescues(at)
    yield from _slams(at)
    if at.in_game:
        return
    yield from _games(at)
    if not at.ours and not at.forced:
        yield from _part_scores(at)


def _judged(call: int, name: str, *needs: Need) -> Rule:
    return say(call, name, *needs, use=JUDGED, leeway=3)


def long_suit_games(at: Position) -> Iterator[Rule]:
    """A seven-card major needs little from partner."""
    least = min(game_values(at) - 4, 13)
    for suit in MAJORS:
        if suit not in at.theirs and at.me.least[suit] < 7 and at.partner.least[suit] < 3:
            needs = points(least, least + 6), hcp(least - 4, least + 4), length(suit, 7), honours(suit, 2)
            yield _judged(bid(4, suit), "To play", *needs)


def _games(at: Position) -> Iterator[Rule]:
    game = game_values(at)
    if not game or at.gave_up_on_game or (at.game_force and at.bid < THREE_NOTRUMP):
        return
    yield from long_suit_games(at)
    for suit in SUITS_DOWN:
        shown = at.partner.least[suit]
        if suit in at.theirs or game > at.me.points[1] + 6:
            continue
        if suit in MAJORS and shown > 2 and at.contested:
            yield _judged(
                bid(4, suit), "To play", support(suit, game - 2), hcp(game - 5), length(suit, 8 - shown)
            )
        elif suit in MAJORS and shown < 3 and at.trumps is None:
            shape = length(suit, 6), losers(suit, 0, 1), HAS_SHORTAGE
            yield _judged(bid(4, suit), "To play", points(min(game, 18) - 1), hcp(min(game, 18) - 4), *shape)
        if suit in MINORS and at.trumps not in MAJORS and (at.contested or (at.level > 2 and shown > 2)):
            shape = length(suit, min(9 - shown, 7)), honours(suit, 3 * (shown < 3)), HAS_SHORTAGE
            yield _judged(
                bid(5, suit), "To play", support(suit, min(game, 18) - 1), hcp(min(game, 18) - 6), *shape
            )
    if at.level > 1 and at.trumps not in MAJORS and at.actions[PARTNER]:
        needs = points(game - 1), hcp(game - 2 + at.invited), NO_VOID, *at.guards, *no_major_fit(at)
        yield _judged(THREE_NOTRUMP, "To play", *needs)


def _part_scores(at: Position) -> Iterator[Rule]:
    """One more bid, in a fit or on length that has not been shown."""
    mine = at.actions[ME]
    if at.forced_a_reply:
        return
    if mine and mine[-1].kind == "competing" and at.actions[PARTNER][-1:] != (at.heard,):
        return
    for suit in SUITS_DOWN:
        call, shown = at.cheapest(suit), at.partner.least[suit]
        level, told = level_of(call), at.me.least[suit]
        if suit in at.theirs or call >= game_in(suit):
            continue
        least = min(game_values(at), 18) - 16 + 3 * level
        if shown > 2:
            shape = length(suit, (7, 7 + (shown != 4), 8, 9)[level - 1] - shown), NOT_FLAT
        else:
            shape = length(suit, max(level + 3, told + 1, 5 + (told > 2))), longest(suit)
            if told < 4 and level > 1 and (at.only_doubled or at.trumps in MAJORS):
                continue
        needs = points(least, game_values(at) + 2), hcp(least - 3), *shape
        yield _judged(call, "Competing", *needs)._replace(kind="competing")


def _rescues(at: Position) -> Iterator[Rule]:
    for suit in SUITS_DOWN:
        call = at.cheapest(suit)
        if suit not in at.theirs and suit != at.strain and at.me.least[suit] < 6 and level_of(call) < 4:
            misfit = [length(at.strain, 0, 1)] if at.strain != NOTRUMP else []
            yield _judged(call, "Escapes from the double", length(suit, max(level_of(call) + 3, 5)), *misfit)


def _slams(at: Position) -> Iterator[Rule]:
    """With all but nine points between the hands, and a long suit for tricks."""
    least = FOR_NOTRUMP_SLAM - 2 - at.partner.hcp[0]
    if at.ours and at.partner.balanced and at.trumps not in MAJORS and least <= at.me.hcp[1]:
        needs = points(least + 1), hcp(least), aces(1 + (least > 12)), *at.guards
        yield say(SIX_NOTRUMP, "Slam", *needs, force=STOP, use=JUDGED, leeway=1)
