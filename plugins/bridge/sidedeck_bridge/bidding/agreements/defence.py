"""Coming into an auction that the opponents have opened."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.values import preferred_to
from sidedeck_bridge.bidding.calls import (
    DOUBLE,
    JUMP,
    ONE_NOTRUMP,
    PASS,
    THREE_NOTRUMP,
    TWO_NOTRUMP,
    bid,
    level_of,
    other_major,
    strain_of,
)
from sidedeck_bridge.bidding.meaning import FORCING, GAME_FORCE, JUDGED, RARE, RESORT, USUAL, Rule, say
from sidedeck_bridge.bidding.needs import (
    ANY,
    BALANCED,
    HAS_SHORTAGE,
    NO_SHORTAGE,
    UNBALANCED,
    Need,
    about,
    hcp,
    honours,
    length,
    losers,
    points,
)
from sidedeck_bridge.bidding.position import LEFT, RIGHT, Position
from sidedeck_bridge.rules.encoding import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    MAJORS,
    MINORS,
    NOTRUMP,
    SUITS_DOWN,
    SUITS_UP,
)

STRONG = 18  # too many high-card points to overcall at a low level: such a hand doubles first


def overcalls(at: Position) -> Iterator[Rule]:
    borrowed = 3 if _is_balancing(at) else 0
    suits = [suit for suit in SUITS_DOWN if suit not in at.theirs]
    take_out = _doubles_for_take_out(at)
    if at.bid == ONE_NOTRUMP and not at.theirs:
        yield from _against_one_notrump(at)
        suits = []
    elif take_out:
        yield from _notrump(at, borrowed)
        if at.level == 1:
            yield from _two_suiters(at, suits)
            yield from _jumps(at, suits)
    natural = [rule for suit in suits for rule in _overcall(at, suit, borrowed, take_out)]
    # A double comes ahead of a five-card minor, since it may find a major.
    later = [rule for rule in natural if strain_of(rule.call) in MINORS and rule.number < 6]
    yield from (rule for rule in natural if rule not in later)
    if take_out:
        yield from _take_out_double(at, suits, borrowed)
    yield from later
    if take_out:
        yield _double(hcp(STRONG - 1 - borrowed // 2), use=RARE)
    elif at.level > 3 and not at.top.artificial:
        yield from _penalty_double(at)
    yield say(PASS, "Nothing to say", points(0, 10 + 2 * at.level))
    yield say(PASS, "Nothing to say", hcp(0, 15), NO_SHORTAGE, use=JUDGED)
    yield say(PASS, "Nothing to say", *[hcp(0, STRONG - 1)] * take_out, use=RESORT)


def _their_points(at: Position) -> int:
    return at.expected[LEFT].points[0] + at.expected[RIGHT].points[0]


def _their_bids(at: Position) -> int:
    return len(at.actions[LEFT] + at.actions[RIGHT])


def _is_balancing(at: Position) -> bool:
    """When they stop low, in their first bid or in a fit, the last player bids as if holding another king."""
    if at.passes != 2 or at.level > 2 or at.strain == NOTRUMP:
        return False
    return _their_bids(at) == 1 or at.their_fit(at.strain) > 7


def _doubles_for_take_out(at: Position) -> bool:
    if not 0 < len(at.theirs) < 3 or at.game_forces[1] or _their_points(at) >= 23:
        return False
    return (at.bid <= bid(4, HEARTS) and at.strain in at.theirs) or (
        at.bid == ONE_NOTRUMP and _their_bids(at) == 2
    )


def _double(*needs: Need, use: int = USUAL, leeway: int = 1) -> Rule:
    return say(DOUBLE, "Take-out double", *needs, force=FORCING, kind="take-out", use=use, leeway=leeway)


def _take_out_double(at: Position, suits: list[int], borrowed: int) -> Iterator[Rule]:
    least = (
        11
        + max(at.level - 1, 1)
        + (at.level > 2)
        - borrowed
        - 2 * (at.passed and at.level < 3 and not borrowed)
    )
    if borrowed and at.level == 1:  # too strong for 1NT
        yield _double(hcp(15), BALANCED, use=RARE)
    if len(at.theirs) > 1:
        yield _double(points(least), *(length(suit, 4) for suit in suits))
        return
    theirs, cover = at.theirs[0], [length(suit, 3) for suit in suits]
    yield _double(hcp(least + 1), length(theirs, 0, 2), *cover, leeway=0)
    yield _double(points(least), length(theirs, 0, 2), *cover)
    yield _double(hcp(least - 1), length(theirs, 0, 1), *cover, use=RARE)
    yield _double(hcp(least - 1 - (at.level > 2) - (at.level > 3)), length(theirs, 0, 1), *cover, use=JUDGED)
    majors = [length(suit, 4 if suit in MAJORS else 2) for suit in suits]
    yield _double(hcp(least + 2), length(theirs, 0, 3), *majors, BALANCED, use=RARE)
    yield _double(hcp(least + 1), length(theirs, 0, 3), *cover, use=JUDGED)


def _penalty_double(at: Position) -> Iterator[Rule]:
    if _their_points(at) < 20:
        yield say(DOUBLE, "Penalties", about(16), hcp(14), kind="penalties")
    if at.strain != NOTRUMP:
        stack = length(at.strain, 4), honours(at.strain, 2)
        yield say(DOUBLE, "Penalties", hcp(8), *stack, kind="penalties", use=JUDGED)


def _against_one_notrump(at: Position) -> Iterator[Rule]:
    yield say(DOUBLE, "Penalties", about(15), hcp(15), kind="penalties")
    if at.expected[RIGHT if at.passes == 0 else LEFT].hcp[0] < 15:
        yield say(DOUBLE, "Penalties", hcp(14, 14), kind="penalties", use=JUDGED)
    if at.card.landy:
        for suit in MAJORS:
            needs = points(11, 17), hcp(10, 15), length(suit, 5), length(other_major(suit), 4)
            name = "Landy, showing both majors"
            yield say(bid(2, CLUBS), name, *needs, force=FORCING, kind="two suits", artificial=True)
    if at.card.unusual_notrump:
        yield _two_suits(
            TWO_NOTRUMP, "Unusual no-trump", points(12), hcp(9, 15), length(CLUBS, 5), length(DIAMONDS, 5)
        )
    for suit in SUITS_DOWN:
        call = bid(3 if suit == CLUBS and at.card.landy else 2, suit)
        if level_of(call) == 2:
            yield say(call + JUMP, "Pre-empt", hcp(5, 10), length(suit, 7), honours(suit, 2), kind="pre-empt")
        best = preferred_to(suit, SUITS_DOWN)
        yield _overcall_rule(call, points(6 + 2 * level_of(call), 17), hcp(8, 15), length(suit, 6), *best)
        if level_of(call) == 2:
            yield _overcall_rule(call, hcp(14, 14), length(suit, 5), honours(suit, 4), *best, leeway=0)
            yield _overcall_rule(call, hcp(13, 14), length(suit, 5), honours(suit, 3), *best)
            yield _overcall_rule(
                call, points(12, 17), hcp(9, 15), length(suit, 5), honours(suit, 2), UNBALANCED, *best
            )


def _notrump(at: Position, borrowed: int) -> Iterator[Rule]:
    call, shape = at.cheapest(NOTRUMP), (BALANCED, *at.guards)
    if call == ONE_NOTRUMP:
        yield say(call, "Natural", hcp(11, 14) if borrowed else hcp(15, 18), *shape, kind="notrump", leeway=1)
        if borrowed or not at.card.unusual_notrump:
            strength = hcp(19, 21) if borrowed else hcp(20, 22)
            yield say(TWO_NOTRUMP, "Natural", strength, *shape, kind="notrump", leeway=0)
    elif call == TWO_NOTRUMP and at.level == 2:
        yield say(call, "Natural", hcp(16 - borrowed // 2, 18), *shape, kind="notrump", leeway=1)
    elif call == THREE_NOTRUMP:
        no_major = [length(suit, 0, 4) for suit in MAJORS]
        yield say(call, "To play", about(16, 22), *at.guards, *no_major, length(at.strain, 2))


def _two_suits(call: int, name: str, *needs: Need) -> Rule:
    return say(call, name, *needs, force=FORCING, kind="two suits", artificial=True, leeway=1)


def _two_suiters(at: Position, suits: list[int]) -> Iterator[Rule]:
    theirs, strength = at.theirs[0], (points(11), hcp(8)) if at.vulnerable else (points(10), hcp(7))
    if at.card.unusual_notrump and at.passes < 2:
        yield _two_suits(
            TWO_NOTRUMP, "Unusual no-trump", *strength, *(length(suit, 5) for suit in suits[-2:])
        )
    if _their_bids(at) > 1:
        return
    if at.card.michaels:
        majors = [length(suit, 5) for suit in MAJORS if suit != theirs]
        if theirs in MINORS:
            yield _two_suits(bid(2, theirs), "Michaels cue bid, showing both majors", *strength, *majors)
        for minor in MINORS if theirs in MAJORS else ():
            name = "Michaels cue bid, showing the other major and a minor"
            yield _two_suits(bid(2, theirs), name, *strength, *majors, length(minor, 5))
    else:
        name = "Cue bid, too strong for a double"
        yield say(bid(2, theirs), name, points(24), hcp(20), HAS_SHORTAGE, force=GAME_FORCE, artificial=True)


def _jumps(at: Position, suits: list[int]) -> Iterator[Rule]:
    weak = at.card.jump_overcalls == "weak" and at.passes < 2
    strength = hcp(6 if at.vulnerable else 5, 10)
    for suit in suits:
        jump, good = at.cheapest(suit, jump=1), honours(suit, 2)
        if suit in MAJORS:
            yield say(bid(4, suit), "Pre-empt", hcp(5, 12), length(suit, 8), kind="pre-empt")
            yield say(
                bid(4, suit), "Pre-empt", hcp(7, 12), length(suit, 7), good, kind="pre-empt", use=JUDGED
            )
        if level_of(jump) == 2 or not weak:
            cards = length(suit, 5 + level_of(jump))
            yield say(jump + JUMP, "Pre-empt", strength, cards, good, kind="pre-empt")
        if not weak:
            needs = hcp(12, 16), length(suit, 6), honours(suit, 3)
            yield say(jump, "Intermediate jump overcall", *needs, kind="overcall")
        else:
            name, cards = "Weak jump overcall", length(suit, 4 + level_of(jump))
            yield say(jump, name, about(5, 9), strength, cards, good, kind="pre-empt")
            if not at.vulnerable:
                yield say(jump, name, strength, cards, honours(suit, 1), kind="pre-empt", use=JUDGED)
            if level_of(jump) == 3 and not at.vulnerable:
                yield say(
                    jump, name, strength, length(suit, 6), honours(suit, 3), kind="pre-empt", use=JUDGED
                )


def _overcall_rule(call: int, *needs: Need, use: int = USUAL, leeway: int = 2) -> Rule:
    return say(call, "Overcall", *needs, kind="overcall", use=use, leeway=leeway)


def _overcall(at: Position, suit: int, borrowed: int, may_double: bool) -> Iterator[Rule]:
    call = at.cheapest(suit)
    level = level_of(call)
    if call > bid(5, DIAMONDS) or (at.top.kind == "transfer" and suit == at.top.suit):
        return
    least = (8, 11, 14, 15, 16)[level - 1] - borrowed * level // 2
    most = STRONG - 1 + (level > 2) if may_double and level < 4 else ANY
    best = preferred_to(suit, [other for other in SUITS_UP if other not in at.theirs])
    if suit in MAJORS and level in (2, 3) and at.level > 1 and may_double:
        yield say(
            bid(4, suit), "To play", points(18), hcp(14, 21), length(suit, 6), honours(suit, 3), leeway=3
        )
    promise = hcp(max(least - (1, 2, 3, 5, 6)[level - 1], 7), most)

    def overcall(extra: int, cards: int, *needs: Need, use: int = USUAL) -> Rule:
        strength = points(least + extra, most + 2), promise
        return _overcall_rule(call, *strength, length(suit, cards), *needs, *best, use=use)

    if level == 1:
        yield _overcall_rule(call, hcp(11, most), length(suit, 5), honours(suit, 2), *best, leeway=0)
        yield overcall(suit in MINORS, 5, honours(suit, 2), losers(suit, 0, 2))
        yield overcall(0, 6, honours(suit, 1))
        yield overcall(2, 5)._replace(strength=hcp(least + 1, most))
        return
    yield overcall(0, 6, honours(suit, 1))
    if level < 4 and may_double:
        floor = hcp(least - 1, most)
        yield overcall(1 + (suit in MINORS), 5, honours(suit, 2), losers(suit, 0, 2))._replace(strength=floor)
        if level == 2:
            yield overcall(3, 5, honours(suit, 1), UNBALANCED, use=JUDGED)._replace(strength=floor)
        for other in at.unbid:
            if other < suit:  # a two-suiter starts with the higher suit, whatever its quality
                yield overcall(1, 5, length(other, 5))
