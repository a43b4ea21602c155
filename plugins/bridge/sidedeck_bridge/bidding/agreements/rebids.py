"""Opener's second bid, when partner's reply has set no upper limit."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.openings import notrump_range
from sidedeck_bridge.bidding.calls import PASS, THREE_NOTRUMP, bid, level_of, strain_of
from sidedeck_bridge.bidding.meaning import FREE, GAME_FORCE, INVITE, RESORT, ROUND, Meaning, say
from sidedeck_bridge.bidding.needs import BALANCED, UNBALANCED, hcp, length, longer, points, support
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import MAJORS, MINORS, NOTRUMP, SUITS_DOWN, SUITS_UP


def after_a_new_suit(at: Position) -> Iterator[Meaning]:
    """Opener raises a major first, then shows a balanced hand, a second suit or a long one. A new suit
    above two of the first is a reverse, which needs extra strength. After a reply at the three level,
    general principles take over.
    """
    if level_of(at.heard.call) < 3 and at.level < 3:
        yield from _rebids(at, [strain_of(at.heard.call)])


def after_a_negative_double(at: Position) -> Iterator[Meaning]:
    """Opener rebids as if partner had bid the suits that the double shows, or passes with long trumps."""
    if at.right.call == PASS and at.strain != NOTRUMP:
        yield say(PASS, "For penalties", length(at.strain, 5 if at.level < 3 else 4))
    if at.level < 3:
        yield from _rebids(at, [suit for suit in SUITS_DOWN if at.partner.least[suit] >= 4])


def after_a_forcing_raise(at: Position) -> Iterator[Meaning]:
    """Opener shows a singleton or void, or else how good the hand is."""
    if not at.ours:
        return
    trumps = strain_of(at.acts[0][0].call)
    for suit in SUITS_UP:
        if suit != trumps:
            yield say(
                bid(3, suit), "Shortage", length(suit, 0, 1), force=GAME_FORCE, artificial=True, stretch=1
            )
    yield say(bid(3, trumps), "More than a minimum", support(trumps, 15), force=GAME_FORCE, stretch=1)
    yield say(bid(4, trumps), "Minimum", support(trumps, 0, 14), stretch=1)


def _rebids(at: Position, partners: list[int]) -> Iterator[Meaning]:
    opened = strain_of(at.acts[0][0].call)
    game = 19 if at.partner.strength[0] < 9 else 15  # enough for game opposite any reply
    for suit in partners:
        if suit in MAJORS:
            yield from _raises(at, suit, game)
    yield from _notrump(at, game)
    for suit in sorted(at.unbid, key=lambda suit: (suit in MINORS, at.cheapest(suit))):
        yield from _second_suit(at, opened, suit, game)
    if opened in MAJORS:
        yield say(bid(4, opened), "To play", points(game), length(opened, 7), stretch=4)
    if at.cheapest(opened) < bid(3, opened):
        force = GAME_FORCE if game < 16 else INVITE
        yield say(
            bid(3, opened),
            "Jump rebid",
            points(16, 19 if game > 16 else 24),
            hcp(15),
            length(opened, 6),
            force=force,
        )
    for suit in partners:
        if suit in MINORS and opened in MAJORS:
            yield say(bid(2, opened), "Minimum", points(0, 15), length(opened, 6))
        if suit in MINORS:
            yield from _raises(at, suit, game)
    cards = 5 if at.forced and game < 16 else 6
    yield say(at.cheapest(opened), "Minimum", hcp(0, 15), length(opened, cards))
    if at.right.call >= 0:
        yield say(PASS, "Minimum", points(0, 15))
    elif at.heard.force < ROUND:
        yield say(PASS, "No game opposite a passed hand", points(0, 14))
    else:
        for suit in partners:
            if suit in MAJORS and at.cheapest(suit) < bid(3, 0):
                three = support(suit, 0, 15), length(suit, 3), UNBALANCED
                yield say(at.cheapest(suit), "Three trumps and a short suit", *three, use=RESORT)
        if game < 16:
            yield say(bid(2, NOTRUMP), "Nothing better to bid", hcp(16), force=GAME_FORCE, use=RESORT)
        yield say(at.cheapest(opened), "Nothing better to bid", points(0, 16), length(opened, 5), use=RESORT)


def _raises(at: Position, suit: int, game: int) -> Iterator[Meaning]:
    trumps, single = length(suit, max(3, 8 - at.partner.least[suit])), at.cheapest(suit)
    if suit in MINORS:
        trumps = length(suit, 4)
        yield say(single, "Minimum raise", support(suit, 0, 16), trumps)
        if single < bid(3, 0):
            yield say(single + 5, "Jump raise", support(suit, 17, 19), trumps, force=INVITE)
        return
    if at.modern and not at.contested:
        for short in at.unbid:
            call = at.cheapest(short, jump=1 if at.cheapest(short) > bid(3, 0) else 2)
            if bid(3, suit) < call < bid(4, suit):
                needs = support(suit, game), trumps, length(short, 0, 1)
                yield say(call, "Splinter", *needs, force=GAME_FORCE, artificial=True, stretch=1)
    yield say(bid(4, suit), "Raise to game", support(suit, game, max(game + 3, 22)), trumps, stretch=3)
    if level_of(single) < 3 and game > 16:
        yield say(bid(3, suit), "Jump raise", support(suit, 16, 18), trumps, force=INVITE)
        yield say(single, "Minimum raise", support(suit, 0, 15), trumps)
    else:
        yield say(single, "Raise", support(suit, 0, game - 1), trumps)


def _notrump(at: Position, game: int) -> Iterator[Meaning]:
    least, shape = notrump_range(at)[1] + 1, (BALANCED, *at.guards)
    if at.cheapest(NOTRUMP) == bid(1, NOTRUMP):
        yield say(bid(1, NOTRUMP), "Natural", hcp(least, 17), *shape, stretch=0)
        yield say(bid(2, NOTRUMP), "Natural", hcp(18, 19), *shape, force=GAME_FORCE, stretch=0)
    elif game < 16:
        yield say(bid(2, NOTRUMP), "Natural", hcp(least, 19), *shape, force=GAME_FORCE, stretch=0)
    else:
        yield say(bid(2, NOTRUMP), "Natural", hcp(least, 17), *shape, force=INVITE)
        yield say(THREE_NOTRUMP, "Natural", hcp(18, 19), *shape)


def _second_suit(at: Position, opened: int, suit: int, game: int) -> Iterator[Meaning]:
    call = at.cheapest(suit)
    first = length(opened, 4 if level_of(call) == 1 else 5)
    shape = first, length(suit, 4), UNBALANCED
    if call > bid(2, opened):
        if call < THREE_NOTRUMP:
            force = GAME_FORCE if game < 16 or level_of(call) == 3 else ROUND
            least = 16 if game < 16 or level_of(call) == 2 else 18
            yield say(call, "Reverse", points(least), hcp(least - 1), *shape, force=force, stretch=1)
        return
    if game > 16:
        yield say(call + 5, "Jump shift", points(19), hcp(18), *shape, force=GAME_FORCE, stretch=1)
    # A six-card major is worth repeating ahead of a four-card minor.
    sooner = [longer(suit, opened, -1)] if opened in MAJORS and suit in MINORS else []
    strength, force = (hcp(0, 18), FREE) if game > 16 else (points(0), ROUND)
    yield say(call, "Second suit", strength, *shape, *sooner, force=force, stretch=1)
    if level_of(call) == 2:
        three_suits = length(opened, 4, 4), length(suit, 4), UNBALANCED
        yield say(call, "A three-suiter", strength, *three_suits, force=force, use=RESORT)
