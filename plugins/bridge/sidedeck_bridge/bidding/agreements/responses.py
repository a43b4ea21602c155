"""The first reply to an opening bid of one of a suit."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.calls import DOUBLE, PASS, REDOUBLE, THREE_NOTRUMP, bid, level_of, strain_of
from sidedeck_bridge.bidding.meaning import (
    FREE,
    GAME_FORCE,
    INVITE,
    JUDGED,
    RESORT,
    ROUND,
    USUAL,
    Meaning,
    say,
)
from sidedeck_bridge.bidding.needs import (
    BALANCED,
    UNBALANCED,
    Need,
    hcp,
    honours,
    length,
    longest,
    points,
    support,
)
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import HEARTS, MAJORS, MINORS, NOTRUMP, SPADES, SUITS_DOWN, SUITS_UP


def to_one_of_a_suit(at: Position) -> Iterator[Meaning]:
    """Raises and no-trump bids are limit bids. A new suit is forcing, unless responder has passed
    already: the longest comes first, the higher of five-card suits and the cheaper of four-card suits.
    Over an overcall a good raise bids the opponents' suit, and over a double it bids 2NT. A double of an
    overcall is for penalties in classic Acol, and negative, up to 3♠, in modern Acol.
    In modern Acol, 2NT over a major is a raise that forces to game.
    """
    opened = strain_of(at.heard.call)
    if at.right.call >= 0 and at.strain == NOTRUMP and not at.right.artificial:
        yield say(DOUBLE, "Penalties", hcp(9), cue="penalties")
        return
    if at.level > 3:
        return
    if opened in MAJORS:
        yield from _raises(at, opened)
    yield say(REDOUBLE, "The balance of strength, with no fit", hcp(10), length(opened, 0, 3))
    yield from _new_suits(at, opened)
    if opened in MINORS:
        yield from _notrump(at)
        yield from _raises(at, opened)
        yield from _four_card_minors(at, opened)
    else:
        # A minor comes before no-trumps, to give opener room to show a fifth card in the major.
        yield from _four_card_minors(at, opened)
        yield from _notrump(at)
        three = (
            support(opened, 6, 9 + at.contested),
            length(opened, 3, 3),
            *([] if at.contested else [UNBALANCED]),
        )
        yield say(bid(2, opened), "Three trumps", *three, use=RESORT)
    yield say(bid(1, NOTRUMP), "Limit bid", hcp(6, 9 + at.contested), *at.guards, *_no_major(at, opened))
    yield from _with_no_better_call(at, opened)


def _no_major(at: Position, opened: int) -> list[Need]:
    return [length(suit, 0, 3) for suit in MAJORS if suit >= opened and not at.contested]


def _raises(at: Position, suit: int) -> Iterator[Meaning]:
    trumps, contested = length(suit, 4), at.right.call != PASS
    if at.modern and suit in MAJORS and not contested:
        for short in SUITS_UP:
            if short != suit:
                shortage = support(suit, 13, 17), hcp(10), trumps, length(short, 0, 1)
                yield say(
                    at.cheapest(short, jump=2),
                    "Splinter",
                    *shortage,
                    force=GAME_FORCE,
                    artificial=True,
                    stretch=1,
                )
    if _raises_with_notrump(at):
        needs = support(suit, 13), hcp(11), trumps
        yield say(
            bid(2, NOTRUMP),
            "Jacoby",
            *needs,
            force=GAME_FORCE,
            cue="forcing raise",
            artificial=True,
            stretch=1,
        )
    good = _good_raise(at, suit)
    if good is not None:
        yield say(
            good, "A good raise", support(suit, 10), hcp(9), trumps, force=ROUND, artificial=True, stretch=1
        )
    if suit in MAJORS:
        by_strength = good is None and not _raises_with_notrump(at)
        if by_strength:
            yield say(bid(4, suit), "Raise to game", support(suit, 13, 15), trumps)
        wild = support(suit, 8, 12), hcp(0, 9), length(suit, 5)
        yield say(bid(4, suit), "To obstruct", *wild, use=RESORT if by_strength else USUAL, stretch=3)
        yield say(bid(4, suit), "A game on shape", support(suit, 9, 14), trumps, use=JUDGED)
    if good is not None:
        yield say(bid(3, suit), "To obstruct", support(suit, 8), hcp(0, 9), trumps)
    elif at.cheapest(suit) < bid(3, suit):
        yield say(bid(3, suit), "Limit raise", support(suit, 10, 12), trumps, force=INVITE)
    else:
        yield say(bid(3, suit), "Raise", support(suit, 7, 12), trumps)
    yield say(bid(2, suit), "Limit raise", support(suit, 4 if contested else 6, 9), trumps)


def _raises_with_notrump(at: Position) -> bool:
    return at.modern and strain_of(at.heard.call) in MAJORS and not at.contested and not at.passed


def _good_raise(at: Position, suit: int) -> int | None:
    call = bid(2, NOTRUMP) if at.right.call == DOUBLE else at.cue_bid
    return call if call is not None and call < bid(3, suit) else None


def _with_no_better_call(at: Position, opened: int) -> Iterator[Meaning]:
    if at.right.call == PASS:
        yield say(PASS, "Too weak to reply", hcp(0, 5), stretch=1)
        for suit in SUITS_UP:
            if suit != opened and at.cheapest(suit) < bid(2, HEARTS):
                yield _new_suit(at, suit, length(suit, 3))._replace(
                    name="A waiting bid", use=RESORT, stretch=0
                )
        return
    if opened in MAJORS and at.cheapest(opened) == bid(3, opened):
        yield say(bid(3, opened), "Three trumps", support(opened, 9, 12), length(opened, 3), use=RESORT)
    if at.modern:
        yield say(
            DOUBLE, "Too good to pass", hcp(10 + at.level // 2), force=ROUND, cue="negative", use=RESORT
        )


def _notrump(at: Position) -> Iterator[Meaning]:
    shape = BALANCED, *at.guards, *_no_major(at, strain_of(at.heard.call))
    yield say(THREE_NOTRUMP, "Limit bid", hcp(13, 15), *shape)
    if at.right.call != DOUBLE and not _raises_with_notrump(at):
        yield say(bid(2, NOTRUMP), "Limit bid", hcp(11, 12), *shape, force=INVITE)


def _new_suit(at: Position, suit: int, *shape: Need) -> Meaning:
    call = at.cheapest(suit)
    least, force = ((6, ROUND), (10, ROUND), (12, GAME_FORCE), (13, FREE))[level_of(call) - 1]
    return say(
        call, "Natural", points(least), *shape, force=FREE if at.passed else force, cue="new suit", stretch=1
    )


def _new_suits(at: Position, opened: int) -> Iterator[Meaning]:
    suits = [suit for suit in SUITS_DOWN if suit != opened and suit not in at.theirs]
    negative = at.modern and at.right.call >= 0
    if not at.passed and not at.contested:
        for suit in suits:
            good = length(suit, 6), honours(suit, 3)
            yield say(at.cheapest(suit, jump=1), "Jump shift", hcp(16), *good, force=GAME_FORCE, stretch=1)

    for suit in suits:
        if at.cheapest(suit) <= bid(4, SPADES) and (suit in MAJORS or at.cheapest(suit) < THREE_NOTRUMP):
            yield _new_suit(at, suit, length(suit, 5), longest(suit))
    majors = [suit for suit in MAJORS if suit in suits]
    if negative:
        shown = [length(suit, 4) for suit in majors or suits]
        least = hcp((6, 7, 10)[at.level - 1] + (at.level == 2 and at.strain > opened))
        yield say(DOUBLE, "Negative double", least, *shown, force=ROUND, cue="negative", stretch=1)
    for suit in sorted(suits, key=at.cheapest):
        if level_of(at.cheapest(suit)) == 1:
            five = negative and majors == [suit]
            yield _new_suit(at, suit, length(suit, 5 if five else 4))


def _four_card_minors(at: Position, opened: int) -> Iterator[Meaning]:
    for suit in MINORS:
        if suit != opened and suit not in at.theirs and level_of(at.cheapest(suit)) == 2:
            yield _new_suit(at, suit, length(suit, 4))
