"""Coming into an auction that the opponents have opened."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.calls import DOUBLE, PASS, THREE_NOTRUMP, bid, level_of, other_major
from sidedeck_bridge.bidding.meaning import JUDGED, RESORT, ROUND, Meaning, say
from sidedeck_bridge.bidding.needs import (
    BALANCED,
    UNBALANCED,
    hcp,
    honours,
    length,
    longest,
    points,
)
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import CLUBS, DIAMONDS, HEARTS, MAJORS, MINORS, NOTRUMP, SUITS_DOWN


def overcalls(at: Position) -> Iterator[Meaning]:
    """A double of a suit, up to 4♥, is for take-out; a double of no-trumps is for penalties. In the
    pass-out seat everything is up to three points lighter. In modern Acol 2♣ over their 1NT is Landy.
    """
    relief = 3 if at.passes == 2 and at.level < 3 else 0
    suits = [suit for suit in SUITS_DOWN if suit not in at.theirs]
    take_out = (at.bid <= bid(4, HEARTS) and at.strain in at.theirs) or (
        at.top.call == bid(1, NOTRUMP) and bool(at.theirs)
    )
    if at.strain == NOTRUMP and at.level == 1 and not at.theirs:
        yield say(DOUBLE, "Penalties", hcp(15), cue="penalties", stretch=2)
        if at.modern:
            yield from _landy(relief)
            suits.remove(CLUBS)
            yield say(
                bid(3, CLUBS), "Overcall", points(11, 17), length(CLUBS, 6), honours(CLUBS, 2), cue="overcall"
            )
    if take_out:
        yield from _notrump(at, relief)
    if at.level == 1 and at.theirs:
        yield from _jumps(at, suits)
    for suit in suits:
        if suit in MAJORS:
            yield from _overcall(at, suit, relief)
    if take_out:
        least = 11 + at.level - relief
        short = [length(suit, 0, 2 if len(at.theirs) == 1 else 3) for suit in at.theirs]
        cover = [length(suit, 3 if len(suits) > 2 else 4) for suit in suits]
        yield say(DOUBLE, "Take-out", points(least), *short, *cover, force=ROUND, cue="take-out")
    for suit in suits:
        if suit in MINORS:
            yield from _overcall(at, suit, relief)
    if take_out:
        yield say(
            DOUBLE,
            "Too strong for anything else",
            hcp(16 + (at.level > 1) - relief // 2),
            force=ROUND,
            cue="take-out",
            use=RESORT,
        )
    elif at.level > 2 and not at.top.artificial:
        yield say(DOUBLE, "Penalties", hcp(16), cue="penalties")
        yield say(DOUBLE, "Expects to beat the contract", hcp(12), cue="penalties", use=JUDGED)
    yield say(PASS, "Nothing to say", hcp(0, 16))


def _landy(relief: int) -> Iterator[Meaning]:
    for suit in MAJORS:
        needs = points(10 - relief // 2, 16), length(suit, 5), length(other_major(suit), 4)
        yield say(
            bid(2, CLUBS), "Landy, showing both majors", *needs, force=ROUND, cue="two suits", artificial=True
        )


def _notrump(at: Position, relief: int) -> Iterator[Meaning]:
    call = at.cheapest(NOTRUMP)
    if call == bid(1, NOTRUMP):
        strength = hcp(11, 14) if relief else hcp(15, 18)
        yield say(call, "Natural", strength, BALANCED, *at.guards, cue="notrump", stretch=1)
    elif call == bid(2, NOTRUMP) and at.level == 2:
        yield say(call, "Natural", hcp(16, 18), BALANCED, *at.guards, cue="notrump", stretch=1)
    elif call == THREE_NOTRUMP:
        yield say(
            call,
            "To play",
            hcp(16, 22),
            *at.guards,
            *(length(suit, 0, 4) for suit in MAJORS),
            length(at.strain, 2),
        )


def _jumps(at: Position, suits: list[int]) -> Iterator[Meaning]:
    least = 7 if at.vulnerable else 4
    if at.modern and len(at.theirs) == 1 and at.passes < 2:
        theirs = at.theirs[0]
        strength = points(least + 5)
        majors = [length(suit, 5) for suit in MAJORS if suit != theirs]
        for minor in ([length(suit, 5)] for suit in MINORS) if theirs in MAJORS else ([],):
            yield say(
                bid(2, theirs),
                "Michaels cue bid, showing a two-suiter",
                strength,
                *majors,
                *minor,
                force=ROUND,
                cue="two suits",
                artificial=True,
                stretch=1,
            )
        lowest = [length(suit, 5) for suit in suits[-2:]]
        yield say(
            bid(2, NOTRUMP),
            "Unusual no-trump",
            strength,
            *lowest,
            force=ROUND,
            cue="two suits",
            artificial=True,
            stretch=1,
        )
    for suit in suits:
        jump = at.cheapest(suit, jump=1)
        good = honours(suit, 2)
        if suit in MAJORS:
            yield say(bid(4, suit), "Pre-empt", hcp(least, 12), length(suit, 8), cue="pre-empt")
            yield say(
                bid(4, suit), "A bold pre-empt", hcp(6, 13), length(suit, 7), cue="pre-empt", use=JUDGED
            )
        if level_of(jump) == 2 or not at.modern:
            yield say(jump + 5, "Pre-empt", hcp(least, 9), length(suit, 7), good, cue="pre-empt")
        if at.modern and at.passes < 2:
            yield say(
                jump,
                "Weak jump",
                hcp(least + 1, 9),
                length(suit, 4 + level_of(jump)),
                good,
                cue="pre-empt",
                stretch=1,
            )
        else:
            yield say(
                jump,
                "Jump overcall",
                hcp(12, 16),
                length(suit, 6),
                honours(suit, 3),
                cue="overcall",
                stretch=1,
            )


def _overcall(at: Position, suit: int, relief: int) -> Iterator[Meaning]:
    call = at.cheapest(suit)
    level = level_of(call)
    if call > bid(5, DIAMONDS):
        return
    least = (8, 11, 14, 15, 16)[level - 1] - relief * (level > 1) // 2
    most = 17 if level < 3 else 19 if level == 3 else 30
    if suit in MAJORS and level in (2, 3) and at.level > 1:
        yield say(bid(4, suit), "To play", points(18), length(suit, 6), stretch=4)
    if level == 1:
        yield say(call, "Overcall", points(least, most), length(suit, 5), longest(suit), cue="overcall")
        return
    yield say(call, "Overcall", points(least, most + 1), length(suit, 6), longest(suit), cue="overcall")
    if level < 4:
        good = length(suit, 5), longest(suit), honours(suit, 2), *([] if at.theirs else [UNBALANCED])
        yield say(call, "Overcall", points(least + 1, most), *good, cue="overcall")
        light = points(least - 1, most), length(suit, 5), longest(suit)
        yield say(call, "A light overcall", *light, cue="overcall", use=JUDGED, stretch=1)
    if level > 2:
        yield say(call, "A very long suit", length(suit, 7), cue="overcall", use=JUDGED)
