"""Replying to a partner who has overcalled, shown two suits, or doubled."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.values import FOR_GAME, preferred_to
from sidedeck_bridge.bidding.calls import (
    DOUBLE,
    JUMP,
    ONE_NOTRUMP,
    PASS,
    THREE_NOTRUMP,
    TWO_NOTRUMP,
    bid,
    level_of,
    strain_of,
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
    ANY,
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
from sidedeck_bridge.bidding.position import ME, PARTNER, Position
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


def to_an_overcall(at: Position) -> Iterator[Rule]:
    if at.actions[ME] or at.bid > bid(3, SPADES) or level_of(at.heard.call) > 2:
        return
    suit, cue = strain_of(at.heard.call), at.cue_bid
    call, cards = at.cheapest(suit), 8 - at.partner.least[suit]
    trumps, no_support = length(suit, cards), length(suit, 0, cards - 1)
    game = FOR_GAME - max(at.partner.minimum, 10)
    good = game - 5 if game == 15 else game - 3
    has_cue = cue is not None and cue < bid(3, suit) and call < at.games[suit]
    if suit in MAJORS:
        yield say(
            bid(4, suit), "To play", support(suit, 6, 13), hcp(2, 10), length(suit, 5), UNBALANCED, leeway=3
        )
        yield say(
            bid(4, suit), "To play", support(suit, 10), hcp(6, 11), length(suit, 4), HAS_SHORTAGE, use=JUDGED
        )
        if not has_cue:
            yield say(bid(4, suit), "To play", support(suit, game), hcp(game - 4), trumps, leeway=3)
    no_fit = [no_support] if suit in MAJORS else []
    if suit in MINORS:
        yield from (rule for rule in _own_suits(at, suit) if strain_of(rule.call) in MAJORS)
    yield say(THREE_NOTRUMP, "To play", about(game), hcp(game - 2), *at.guards, *no_fit)
    if cue is not None and has_cue:
        name = "Cue bid, showing a good raise"
        yield say(
            cue,
            name,
            support(suit, good + 1),
            hcp(good - 1),
            trumps,
            force=FORCING,
            suit=suit,
            artificial=True,
        )
        if level_of(call) == 2:
            yield say(
                call + JUMP, "Pre-emptive raise", support(suit, 4, 8), hcp(3, 8), length(suit, 4), NOT_FLAT
            )
    if level_of(call) < 4:
        most = good if has_cue else game - 1
        strength = support(suit, 1 + 2 * level_of(call), most), hcp(1 + 2 * level_of(call), most + 1)
        yield say(call, "Raise", *strength, trumps)
        if level_of(call) == 3:
            yield say(call, "Raise", support(suit, 6, most), hcp(5, most), length(suit, 4), use=RARE)
    elif level_of(call) == 4:
        yield say(call, "Raise", support(suit, 7), length(suit, 4), use=JUDGED)
    if suit in MINORS:
        yield say(
            bid(5, suit), "To play", support(suit, 8), hcp(4, 14), length(suit, 5), HAS_SHORTAGE, use=JUDGED
        )
    yield from _own_suits(at, suit)
    yield say(
        TWO_NOTRUMP,
        "Natural",
        about(game - 3, game - 1),
        hcp(game - 3, game - 1),
        *at.guards,
        *no_fit,
        force=INVITE,
    )
    yield say(ONE_NOTRUMP, "Natural", about(9, 11), hcp(8, 12), *at.guards, *no_fit)
    if cue is not None:
        name = "Cue bid, showing a good raise" if has_cue else "Cue bid, asking for a description"
        yield say(cue, name, hcp(game - 1), force=FORCING, artificial=True, use=RARE)
    if not at.ours and at.level > 1 and at.strain != NOTRUMP and not at.top.artificial:
        yield from _doubles_of_their_raise(at, suit)
    if level_of(call) == 2:  # with support, only a poor hand passes
        yield say(PASS, "Nothing to say", points(0, game - 3), no_support)
        yield say(PASS, "Nothing to say", points(0, 7), hcp(0, 6))
    else:
        yield say(PASS, "Nothing to say", points(0, game - 3), hcp(0, good))
    yield say(PASS, "Nothing to say", use=RESORT)


def _own_suits(at: Position, partners: int) -> Iterator[Rule]:
    for suit in reversed(at.unbid):
        call = at.cheapest(suit)
        level, no_fit = level_of(call), [length(partners, 0, 2)] * (partners in MAJORS)
        if suit in MAJORS:
            yield say(bid(4, suit), "To play", points(15), hcp(11), length(suit, 7), *no_fit)
        if level < 4:
            least = 4 + 3 * level
            yield say(call, "Natural", points(least - 1, 18), length(suit, 6), longest(suit), *no_fit)
        if level < 3:
            yield say(
                call,
                "Natural",
                points(least + 1, 18),
                length(suit, 5),
                longest(suit),
                honours(suit, level),
                *no_fit,
            )


def _doubles_of_their_raise(at: Position, partners: int) -> Iterator[Rule]:
    if len(at.theirs) == 1:
        needs = points(6 + 2 * at.level), *(length(suit, 4) for suit in at.unbid), length(partners, 2, 2)
        yield say(DOUBLE, "Responsive double", *needs, force=FORCING, kind="take-out")
    else:
        stack = length(at.strain, 4), honours(at.strain, 2), length(partners, 0, 2)
        yield say(DOUBLE, "Penalties", about(11), hcp(9), *stack, kind="penalties")


def to_a_take_out_double(at: Position) -> Iterator[Rule]:
    """Unless the next hand bids, there must be a reply, or else the double stands for penalties."""
    free = at.right.call >= 0
    if free and (at.actions[ME] or at.bid > bid(4, HEARTS) or at.named[PARTNER]):
        return
    game = FOR_GAME - 1 - at.partner.minimum
    game += at.promised[PARTNER].hcp[1] < 13  # a passed hand is only competing
    if at.actions[ME]:  # a jump must show more than I have shown already
        game = max(game, at.me.points[0] + 5)
    suits = [suit for suit in SUITS_DOWN if suit not in at.theirs]
    if at.right.call == PASS:
        yield from _penalty_passes(at)
    for suit in MAJORS:
        if suit in suits:
            cards = length(suit, _cards_for(at, suit) + (at.level < 3 and at.partner.least[suit] < 3))
            if at.cheapest(suit) < bid(4, suit):
                yield say(
                    bid(4, suit),
                    "To play",
                    support(suit, game + 1),
                    hcp(game - 3),
                    cards,
                    *preferred_to(suit, _majors(suits)),
                    leeway=3,
                )
    if at.bid < THREE_NOTRUMP:
        no_major = [length(suit, 0, 3) for suit in _majors(suits) if suit in at.unbid]
        yield say(THREE_NOTRUMP, "To play", about(game + 1 - 2 * (at.level == 3)), *at.guards, *no_major)
        if (cue := at.cue_bid) is not None:
            yield say(cue, "Cue bid, with game values", points(game + 1), force=GAME_FORCE, artificial=True)
        yield from _invitations(at, _majors(suits), game)
        yield say(TWO_NOTRUMP, "Natural", hcp(game - 1, game), *at.guards, *no_major, force=INVITE)
        yield say(
            ONE_NOTRUMP, "Natural", about(game - 5, game - 2), hcp(game - 6, game - 2), *at.guards, *no_major
        )
        yield from _invitations(at, [suit for suit in suits if suit in MINORS], game)
    yield from _cheapest_suits(at, suits, game, free)
    if free:
        if len(at.theirs) == 1 and at.level < 4:
            yield _responsive(at, suits)
        elif at.strain != NOTRUMP and not at.top.artificial:
            yield say(
                DOUBLE,
                "Penalties",
                about(10),
                hcp(8),
                length(at.strain, 4 if at.level < 4 else 2),
                kind="penalties",
            )
        yield say(PASS, "Nothing to say", points(0, 5 + 2 * at.level))
        yield say(PASS, "Nothing to say", use=RESORT)


def _majors(suits: list[int]) -> list[int]:
    return [suit for suit in suits if suit in MAJORS]


def _cards_for(at: Position, suit: int) -> int:
    """My length for choosing a suit: four in a new one, fewer in partner's, and one more in my own."""
    if at.me.least[suit] >= 4 and at.fit(suit) < 8:
        return at.me.least[suit] + 1
    return min(4, 8 - at.partner.least[suit])


def _responsive(at: Position, suits: list[int]) -> Rule:
    shape = [length(suit, 0, 3) if suit in MAJORS else length(suit, 3) for suit in suits]
    return say(DOUBLE, "Responsive double", points(4 + 2 * at.level), *shape, force=FORCING, kind="take-out")


def _penalty_passes(at: Position) -> Iterator[Rule]:
    name, suit = "Converts the double to penalties", at.strain
    if suit == NOTRUMP:
        yield say(PASS, name, hcp(9))
    elif at.level > 3:
        yield say(PASS, name, *(length(other, 0, 5) for other in SUITS_UP if other != suit))
        yield say(PASS, name, use=JUDGED)
    else:
        yield say(PASS, name, about(8), length(suit, 5), honours(suit, 3 if at.level == 1 else 2))
        yield say(PASS, name, length(suit, 6), use=RARE)
        if at.level == 3:
            yield say(PASS, name, about(9), length(suit, 3), NO_SHORTAGE, use=JUDGED)
        if at.level > 1:
            yield say(PASS, name, length(suit, 4), honours(suit, 3 - at.level), use=JUDGED)


def _invitations(at: Position, suits: list[int], game: int) -> Iterator[Rule]:
    for suit in suits:
        jump, cards = at.cheapest(suit, jump=1), length(suit, _cards_for(at, suit))
        if level_of(jump) < 4:
            best = preferred_to(suit, suits)
            yield say(
                jump, "Jump reply", points(game - 3, game), hcp(game - 4, game), cards, *best, force=INVITE
            )


def _cheapest_suits(at: Position, suits: list[int], game: int, free: bool) -> Iterator[Rule]:
    def reply(suit: int, *needs: Need, use: int = USUAL) -> Iterator[Rule]:
        call = at.cheapest(suit)
        level = level_of(call)
        # With no room to jump below game, the cheapest bid covers the invitational hands too.
        most = game - 4 if level < 3 else game if level == 3 else ANY
        least = 2 + 2 * level if free else 0
        strength = points(least, most), hcp(least - 2, most + 1 if level < 3 else most)
        if level < 5 or not free:
            yield say(
                call,
                "Forced reply" if at.right.call == PASS else "Natural",
                *strength,
                *needs,
                use=use,
                leeway=2 * (use == USUAL),
            )

    for suit in suits:  # a fit in partner's own suit, or a long suit
        if at.partner.least[suit] >= 4:
            yield from reply(suit, length(suit, _cards_for(at, suit)))
    for suit in suits:
        if suit in MAJORS or not free:
            rivals = [
                longer(suit, other, -1 if other in MINORS and suit in MAJORS else 0)
                for other in suits
                if other != suit
            ]
            yield from reply(suit, length(suit, _cards_for(at, suit)), *rivals)
        else:
            yield from reply(suit, length(suit, 5), longest(suit))
    if free:
        return
    for suit in sorted(suits, key=lambda suit: (-at.partner.least[suit], at.cheapest(suit))):
        cards = 2 if at.partner.least[suit] > 4 or at.me.least[suit] > 4 else 3
        yield from reply(suit, length(suit, cards), use=RARE)
    if at.right.call == PASS:
        yield say(PASS, "Converts the double to penalties", use=RESORT)
    else:
        yield say(PASS, "No suit to choose", use=RESORT)


def to_two_suits(at: Position) -> Iterator[Rule]:
    if not at.ours:
        return
    suits = [suit for suit in SUITS_DOWN if at.partner.least[suit] >= 4]
    # The longer is preferred, or the lower of two that are equal.
    preferring = {
        suit: [longer(suit, other, int(other < suit)) for other in suits if other != suit] for suit in suits
    }
    for suit, best in preferring.items():
        call = at.cheapest(suit)
        if suit in MAJORS:
            yield say(
                bid(4, suit),
                "To play",
                support(suit, 13),
                hcp(8),
                length(suit, 8 - at.partner.least[suit]),
                *best,
                leeway=3,
            )
            yield say(
                bid(4, suit), "To play", hcp(0), length(suit, 10 - at.partner.least[suit]), *best, use=RARE
            )
        if level_of(call) == 2:
            yield say(
                call + JUMP, "Jump preference", support(suit, 9, 12), length(suit, 4), *best, force=INVITE
            )
    yield say(THREE_NOTRUMP, "To play", hcp(16), *at.guards)
    for suit in at.unbid:
        if len(suits) == 2 and at.cheapest(suit) < THREE_NOTRUMP:
            yield say(
                at.cheapest(suit),
                "To play",
                length(suit, 7),
                *(length(other, 0, 2) for other in suits),
                force=STOP,
            )
    if len(suits) == 1:
        asks = length(suits[0], 0, 2), length(CLUBS, 3), length(DIAMONDS, 3)
        yield say(TWO_NOTRUMP, "Asks for the minor", *asks, force=FORCING, kind="minor?", artificial=True)
    for suit, best in preferring.items():
        yield say(at.cheapest(suit), "Preference", support(suit, 0, 12), hcp(0), *best)


def showing_the_minor(at: Position) -> Iterator[Rule]:
    for suit in MINORS if at.ours else ():
        yield say(bid(3, suit), "The minor", length(suit, 5), leeway=0)


def to_an_sos(at: Position) -> Iterator[Rule]:
    if at.ours:
        if at.strain == NOTRUMP:
            yield say(PASS, "Expects to make it", hcp(21 - at.partner.hcp[0]), leeway=0)
        suits = sorted((s for s in SUITS_UP if s != at.strain and s not in at.theirs), key=at.cheapest)
        for cards in (5, 4, 3):
            yield from (
                say(at.cheapest(suit), "Rescue", length(suit, cards), force=STOP, leeway=0) for suit in suits
            )


def _removals(at: Position) -> Iterator[Rule]:
    """A low double is removed with hardly a trump, or with so many that partner cannot have a stack."""
    theirs = at.their_fit(at.strain)
    for trumps in length(at.strain, 0, 2 - at.level), length(at.strain, max(7 + at.level - theirs, 3)):
        shapes = [(at.cheapest(suit), needs) for suit, needs in at.fits if suit not in at.unbid]
        shapes += [(at.cheapest(suit), length(suit, 4)) for suit in at.unbid if suit in MAJORS]
        shapes += [(at.cheapest(suit), length(suit, 5)) for suit in at.named[ME] if suit != NOTRUMP]
        shapes += [(ONE_NOTRUMP, BALANCED)]
        shapes += [(at.cheapest(suit), length(suit, 4)) for suit in at.unbid if suit in MINORS]
        for call, shape in shapes:
            if call <= bid(at.level + 1, DIAMONDS if at.level > 1 else SPADES):
                yield say(call, "Removes the double", shape, trumps)


def to_a_penalty_double(at: Position) -> Iterator[Rule]:
    if at.right.call >= 0:
        return
    if at.bid == ONE_NOTRUMP and not at.actions[ME]:
        for suit in SUITS_DOWN:
            if suit not in at.theirs:
                yield say(
                    bid(2, suit),
                    "Too weak to defend",
                    about(0, 4),
                    hcp(0, 6),
                    length(suit, 5),
                    longest(suit),
                    force=STOP,
                )
    if at.level < 3 and at.strain in at.theirs and at.right.call == PASS:
        yield from _removals(at)
    yield say(PASS, "Content to defend")
