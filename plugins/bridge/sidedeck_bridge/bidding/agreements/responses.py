"""The first reply to an opening bid of one of a suit."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.values import preferred_to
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
    strain_of,
)
from sidedeck_bridge.bidding.meaning import (
    FORCING,
    FREE,
    GAME_FORCE,
    INVITE,
    JUDGED,
    RARE,
    RESORT,
    USUAL,
    Rule,
    say,
)
from sidedeck_bridge.bidding.needs import (
    BALANCED,
    HAS_SHORTAGE,
    NO_SHORTAGE,
    NOT_FLAT,
    UNBALANCED,
    Need,
    about,
    hcp,
    honours,
    length,
    longer,
    longest,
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
    SUITS_UP,
)


def to_one_of_a_suit(at: Position) -> Iterator[Rule]:
    opened = strain_of(at.heard.call)
    if at.right.call == PASS:
        yield from _undisturbed(at, opened)
    elif at.bid <= bid(3, SPADES):
        yield from _disturbed(at, opened)


def _for_a_raise(at: Position, opened: int) -> int:
    """The cards that it takes to raise opener's suit."""
    return 3 if at.partner.least[opened] > 4 else 4


def _trumps(at: Position, opened: int) -> Need:
    return length(opened, _for_a_raise(at, opened))


def _no_major(at: Position, opened: int) -> list[Need]:
    """No four-card major that could have been bid at the one level."""
    return [length(suit, 0, 3) for suit in MAJORS if suit > opened and bid(1, suit) > at.bid]


def _two_level(at: Position) -> int:
    """The points for a new suit at the two level. With a strong no-trump, opener is more often weak."""
    return 11 if at.card.strong_notrump else 10


def _undisturbed(at: Position, opened: int) -> Iterator[Rule]:
    if opened in MAJORS:
        yield from _forcing_raises(at, opened)
        yield from _raises(at, opened)
    if not at.passed:
        yield from _jump_shifts(at, opened)
    suits = list(_new_suits(at, opened))
    yield from (rule for rule in suits if opened in MAJORS or level_of(rule.call) == 1)
    no_fit = _no_major(at, opened) + ([length(opened, 0, _for_a_raise(at, opened) - 1)] * (opened in MAJORS))
    if not (at.card.jacoby and opened in MAJORS and not at.passed):
        yield say(TWO_NOTRUMP, "Limit bid", hcp(11, 12), BALANCED, *no_fit, force=INVITE)
    yield say(THREE_NOTRUMP, "Limit bid", hcp(13, 15), BALANCED, *no_fit)
    one_notrump = say(
        ONE_NOTRUMP, "Limit bid", about(6, _two_level(at) - 1), hcp(6, 10), *no_fit, kind="1NT reply"
    )
    if opened in MINORS:
        yield one_notrump._replace(guide=about(8, 10), shape=(*no_fit, BALANCED, length(opened, 0, 4)))
        yield from _raises(at, opened)
        yield from (rule for rule in suits if level_of(rule.call) == 2)
        yield from _forcing_raises(at, opened)
    elif not at.card.five_card_majors:
        shortage = support(opened, 7, 9), hcp(6, 9), length(opened, 3, 3), NOT_FLAT, *_no_major(at, opened)
        yield say(bid(2, opened), "Single raise", *shortage, use=RARE)
    yield one_notrump
    yield say(PASS, "Too weak to reply", hcp(0, 5))
    yield from _waiting_bids(at, opened)


def _raises(at: Position, opened: int) -> Iterator[Rule]:
    shape = [_trumps(at, opened), *(_no_major(at, opened) if opened in MINORS else [])]
    if opened in MAJORS:
        weak = support(opened, 6, 12), hcp(3, 9), length(opened, 5), UNBALANCED
        yield say(bid(4, opened), "Pre-emptive raise", *weak)
        if at.passed or not at.card.jacoby:
            yield say(bid(4, opened), "Pre-emptive raise", support(opened, 13), hcp(8, 11), *shape, use=RARE)
        if at.games[opened] < bid(4, opened):  # the score will bring this down to a lower raise
            yield say(bid(4, opened), "Raise to game", support(opened, 13, 15), hcp(10, 15), *shape)
    else:
        shape = [length(opened, 4 + (at.partner.least[opened] < 4)), *shape[1:], NOT_FLAT]
    yield say(bid(3, opened), "Limit raise", support(opened, 10, 12), hcp(9, 12), *shape, force=INVITE)
    yield say(bid(2, opened), "Single raise", support(opened, 5, 9), hcp(5, 10), *shape)


def _forcing_raises(at: Position, opened: int) -> Iterator[Rule]:
    if at.passed:
        return
    # With a part score, a simple raise is game, and these are only for hands that hope for a slam.
    least = 16 if at.games[opened] <= bid(3, opened) else 13
    if at.card.splinters and opened in MAJORS:
        for short in SUITS_UP:
            if short != opened:
                shape = support(opened, least, least + 4), hcp(10, 15), length(opened, 4), length(short, 0, 1)
                call = at.cheapest(short, jump=2)
                yield say(call, "Splinter", *shape, force=GAME_FORCE, suit=short, artificial=True, leeway=0)
    if at.card.jacoby and opened in MAJORS:
        needs = support(opened, least), hcp(least - 2), length(opened, 4)
        yield say(
            TWO_NOTRUMP, "Jacoby raise", *needs, force=GAME_FORCE, kind="jacoby", artificial=True, leeway=0
        )
    if opened in MINORS:
        long = support(opened, 14), hcp(12), length(opened, 5), HAS_SHORTAGE, *_no_major(at, opened)
        yield say(bid(4, opened), "Forcing raise", *long, force=GAME_FORCE, use=RESORT)


def _jump_shifts(at: Position, opened: int) -> Iterator[Rule]:
    # The jump shifter takes charge, so opener counts on no more than an opening hand.
    strength = points(13), hcp(_two_level(at) + 6)
    for suit in SUITS_DOWN:
        if suit != opened:
            call, good = at.cheapest(suit, jump=1), (*strength, honours(suit, 3), longest(suit))
            one_suit = [length(other, 0, 3) for other in SUITS_UP if other not in (suit, opened)]
            yield say(call, "Jump shift", *good, length(suit, 5), *one_suit, force=GAME_FORCE)


def _reply(at: Position, suit: int, *needs: Need, use: int = USUAL) -> Rule:
    call = at.cheapest(suit)
    force = FREE if at.passed else FORCING if level_of(call) < 3 else GAME_FORCE
    # An exception is for want of a better call, so judgement may not prefer it to the longest suit.
    return say(call, "New suit", *needs, force=force, kind="new suit", use=use, leeway=2 * (use == USUAL))


def _strength(at: Position, suit: int) -> tuple[Need, ...]:
    level = level_of(at.cheapest(suit))
    least = 6 if level == 1 else _two_level(at) - (not at.ours) * at.card.strong_notrump if level == 2 else 13
    return points(least), hcp(least - 1 - (level > 2))


def _new_suits(at: Position, opened: int) -> Iterator[Rule]:
    """The longest first: the higher of two five-card suits, and the cheaper of two four-card suits."""
    suits = sorted((suit for suit in at.unbid if at.cheapest(suit) < THREE_NOTRUMP), key=at.cheapest)
    for suit in suits:
        yield _reply(at, suit, *_strength(at, suit), length(suit, 5), *preferred_to(suit, suits))
    for place, suit in enumerate(suits):
        level = level_of(at.cheapest(suit))
        needs_five = (
            (level > 1 and (suit in MAJORS or at.passed or not at.ours))
            or (at.right.call == bid(1, HEARTS) and at.card.negative_doubles)
        )  # fmt: skip
        if not needs_five:
            rivals = [
                longer(suit, other, int(other in suits[:place] and level == 1))
                for other in suits
                if other != suit
            ]
            yield _reply(at, suit, *_strength(at, suit), length(suit, 4, 4), *rivals)
        if level == 1:  # too weak to bid a longer suit at the two level
            cheap = [
                longer(suit, o, int(o < suit)) for o in suits if o != suit and at.cheapest(o) < ONE_NOTRUMP
            ]
            yield _reply(at, suit, points(6, 11), hcp(5, 11), length(suit, 4 + needs_five), *cheap)


def _waiting_bids(at: Position, opened: int) -> Iterator[Rule]:
    """A good hand with no suit to show, such as one too strong to raise, bids a three-card minor."""
    if at.passed:
        yield say(ONE_NOTRUMP, "Limit bid", hcp(9, 12), *_no_major(at, opened), use=RESORT)
        return
    for suit in MINORS:
        if suit != opened:
            yield _reply(at, suit, hcp(11), length(suit, 3), *_no_major(at, opened), use=RARE)
    if opened in MAJORS and not at.card.jacoby:  # so many trumps that there is not even a minor to bid
        yield say(bid(4, opened), "To play", hcp(13, 15), length(opened, 5), use=RESORT)
        yield say(bid(3, CLUBS), "Jump shift", hcp(16), length(opened, 5), force=GAME_FORCE, use=RESORT)
    if opened in MINORS:
        long = length(opened, 5), *_no_major(at, opened)
        yield say(THREE_NOTRUMP, "Limit bid", hcp(13, 15), NO_SHORTAGE, *long, use=RARE)
        yield say(bid(4, opened), "Forcing raise", hcp(13), *long, force=GAME_FORCE, use=RESORT)


def _disturbed(at: Position, opened: int) -> Iterator[Rule]:
    if at.right.call == DOUBLE:
        yield from _over_a_double(at, opened)
    elif at.strain == NOTRUMP or at.right.artificial:
        name = "Penalties" if at.strain == NOTRUMP else "Values, hoping for a penalty"
        if opened in MAJORS and at.right.artificial:
            yield from _raises_in_competition(at, opened, at.cue_bid)
        if at.right.artificial:
            yield from _new_suits(at, opened)
        yield say(DOUBLE, name, about(10 if at.right.artificial else 9), kind="penalties")
        if not at.right.artificial:
            yield say(bid(2, opened), "Single raise", support(opened, 6, 10), hcp(5, 9), _trumps(at, opened))
            for suit in at.unbid:
                yield say(at.cheapest(suit), "To play", points(6, 10), length(suit, 6))
    else:
        yield from _over_an_overcall(at, opened)
    if opened in MAJORS and at.cheapest(opened) == bid(2, opened):  # with support, only a poor hand passes
        yield say(
            PASS, "Nothing to say", points(0, 7 + at.level), length(opened, 0, _for_a_raise(at, opened) - 1)
        )
        yield say(PASS, "Nothing to say", points(0, 6), hcp(0, 5))
    else:
        yield say(PASS, "Nothing to say", points(0, 7 + at.level))
    yield say(PASS, "Nothing to say", use=RESORT)


def _raises_in_competition(at: Position, opened: int, good_raise: int | None) -> Iterator[Rule]:
    """A good raise is artificial, so that every jump can be pre-emptive."""
    call, trumps = at.cheapest(opened), _trumps(at, opened)
    no_major = [length(suit, 0, 3) for suit in at.unbid if suit in MAJORS and opened in MINORS]
    if opened in MAJORS:
        weak = support(opened, 6, 12), hcp(2, 9), length(opened, 5), UNBALANCED
        yield say(bid(4, opened), "To play", *weak, leeway=3)
    if good_raise is not None and good_raise < bid(3, opened) and call < at.games[opened]:
        name = "A good raise" if good_raise == TWO_NOTRUMP else "Cue bid, showing a good raise"
        rule = say(good_raise, name, support(opened, 10), hcp(9), force=FORCING, suit=opened, artificial=True)
        yield rule._replace(shape=(trumps, *no_major))
        if call == bid(2, opened):
            pre_emptive = support(opened, 3, 8), hcp(2, 8), length(opened, 9 - at.partner.least[opened])
            yield say(call + JUMP, "Pre-emptive raise", *pre_emptive, *no_major)
        most = 9
    else:
        most = 12
        if opened in MAJORS:
            yield say(bid(4, opened), "To play", support(opened, 13), hcp(9), trumps, leeway=3)
    if level_of(call) < 4:
        level = level_of(call)
        strength = support(opened, 1 + 2 * level, most), hcp(2 * level, most + 1)
        yield say(call, "Raise", *strength, trumps, *no_major * (level > 2))
        if opened in MAJORS and _for_a_raise(at, opened) == 4:
            strength = support(opened, 3 * level, most), hcp(3 * level - 1, most + 1)
            yield say(call, "Raise", *strength, length(opened, 3), use=RARE if level == 2 else JUDGED)


def _over_a_double(at: Position, opened: int) -> Iterator[Rule]:
    if opened in MAJORS:
        yield from _raises_in_competition(at, opened, TWO_NOTRUMP)
    one_level = [rule for rule in _new_suits(at, opened) if level_of(rule.call) == 1]
    yield from (rule for rule in one_level if rule.number == 5)
    no_fit = length(opened, 0, _for_a_raise(at, opened) - (opened in MAJORS))
    yield say(REDOUBLE, "The balance of strength", hcp(10), no_fit, kind="redouble")
    yield from one_level
    if opened in MINORS:
        yield from _raises_in_competition(at, opened, TWO_NOTRUMP)
    for suit in at.unbid:
        if suit < opened:
            yield say(bid(2, suit), "Natural", points(7, 11), hcp(5, 9), length(suit, 6))
    yield say(ONE_NOTRUMP, "Limit bid", hcp(7, 9), NO_SHORTAGE, *_no_major(at, opened))


def _over_an_overcall(at: Position, opened: int) -> Iterator[Rule]:
    cue, suits = at.cue_bid, list(_new_suits(at, opened))
    if opened in MAJORS:
        yield from _raises_in_competition(at, opened, cue)
    if at.card.negative_doubles:  # opener will reopen with a double, which this hand will pass
        yield say(PASS, "Nothing to say", length(at.strain, 5), honours(at.strain, 2), length(opened, 0, 3))
    if at.card.negative_doubles and at.bid == bid(1, DIAMONDS):
        both_majors = length(HEARTS, 4, 4), length(SPADES, 4, 4)
        yield say(DOUBLE, "Negative double", points(6), *both_majors, force=FORCING, kind="negative")
    yield from (rule for rule in suits if strain_of(rule.call) in MAJORS)
    yield from (
        rule._replace(guide=points(13))
        for rule in suits
        if rule.number == 5 and strain_of(rule.call) in MINORS
    )
    if at.card.negative_doubles:
        yield from _negative_doubles(at, opened)
    else:
        stack = length(at.strain, 4 + (at.level == 1)), honours(at.strain, 2), length(opened, 0, 3)
        use = USUAL if at.level > 1 else JUDGED
        yield say(DOUBLE, "Penalties", about(10), hcp(8), *stack, kind="penalties", use=use)
    yield from (rule for rule in suits if strain_of(rule.call) in MINORS)
    shape = *at.guards, length(opened, 0, _for_a_raise(at, opened) - 1 if opened in MAJORS else 5)
    shape += tuple(length(suit, 0, 5) for suit in at.unbid if suit in MAJORS)
    yield say(THREE_NOTRUMP, "To play", about(13, 18), hcp(12), *shape)
    yield say(TWO_NOTRUMP, "Limit bid", about(11, 12), hcp(10, 12), *shape, force=INVITE)
    yield say(ONE_NOTRUMP, "Limit bid", about(8, 10), hcp(7, 10), *shape, kind="1NT reply")
    if opened in MINORS:
        yield from _raises_in_competition(at, opened, cue)
    for suit in MAJORS:
        if suit in at.unbid:
            yield say(bid(4, suit), "To play", points(10, 14), hcp(7, 13), length(suit, 7))
    for suit in at.unbid:
        if level_of(at.cheapest(suit)) == 2:
            yield _reply(at, suit, points(10), hcp(8), length(suit, 6), longest(suit), use=RARE)
        if suit in MINORS and at.cheapest(suit) < THREE_NOTRUMP:
            yield _reply(at, suit, hcp(12), length(suit, 4), use=RARE)
        elif level_of(at.cheapest(suit)) == 2 and not at.card.negative_doubles:
            yield _reply(at, suit, hcp(11), length(suit, 4), honours(suit, 2), use=RARE)
    if cue is not None:
        low = cue < bid(3, opened)
        name = "Cue bid, showing a good raise" if low else "Cue bid, asking for a description"
        force = FORCING if low else GAME_FORCE
        yield say(cue, name, hcp(12), length(opened, 3), force=force, suit=opened, artificial=True, use=RARE)
    elif opened in MAJORS:
        yield say(bid(4, opened), "To play", support(opened, 13), hcp(12), length(opened, 3), use=RARE)
    if not at.card.negative_doubles and at.level > 1:
        yield say(DOUBLE, "Penalties", hcp(12), length(at.strain, 3), kind="penalties", use=RARE)


def _negative_doubles(at: Position, opened: int) -> Iterator[Rule]:
    majors = [suit for suit in at.unbid if suit in MAJORS]
    least = 4 + 2 * at.level
    name = "Negative double"
    if len(majors) == 2 and at.level > 1:
        for suit in majors:
            needs = points(least), length(suit, 4), length(other_major(suit), 3)
            yield say(DOUBLE, name, *needs, force=FORCING, kind="negative")
        return
    shape = [length(suit, 4) for suit in majors or at.unbid]
    if at.bid == bid(1, HEARTS):
        shape = [length(SPADES, 4, 4)]
    yield say(DOUBLE, name, points(least + 2 * (not majors)), *shape, force=FORCING, kind="negative")
