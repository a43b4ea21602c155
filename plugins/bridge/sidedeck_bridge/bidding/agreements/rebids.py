"""The second bid of a player who opened one of a suit."""

from collections.abc import Iterator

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
)
from sidedeck_bridge.bidding.meaning import FORCING, FREE, GAME_FORCE, INVITE, JUDGED, RARE, RESORT, Rule, say
from sidedeck_bridge.bidding.needs import (
    BALANCED,
    HAS_SHORTAGE,
    NO_SHORTAGE,
    NO_VOID,
    NOT_FLAT,
    UNBALANCED,
    Need,
    about,
    hcp,
    honours,
    length,
    longer,
    points,
    support,
)
from sidedeck_bridge.bidding.position import ME, Position
from sidedeck_bridge.rules.encoding import (
    DIAMONDS,
    HEARTS,
    MAJORS,
    MINORS,
    NOTRUMP,
    SPADES,
    SUITS_DOWN,
    SUITS_UP,
)

# The points that opener needs for game, by the fewest that the reply has shown.
_OPPOSITE_SIX, _OPPOSITE_NINE = 19, 16


def after_a_reply(at: Position) -> Iterator[Rule]:
    """After a new suit, 1NT or a negative double. Higher auctions go by general principles."""
    if at.bid > bid(2, SPADES) or len(at.actions[ME]) != 1 or at.game_force:
        return
    opened = at.named[ME][0]
    game = _OPPOSITE_SIX if at.partner.minimum < 9 else _OPPOSITE_NINE
    partners = [suit for suit in SUITS_DOWN if at.partner.least[suit] >= 4 and suit != opened]
    if at.heard.kind == "negative" and not partners:
        partners = [suit for suit in MAJORS if suit in at.unbid]
    for suit in partners:
        if suit in MAJORS:
            yield from _major_raises(at, suit, game)
    suits = sorted((s for s in at.unbid if s not in partners), key=lambda s: (s in MINORS, at.cheapest(s)))
    if at.card.strong_notrump:  # a balanced minimum shows a major on the way
        for suit in suits:
            if level_of(at.cheapest(suit)) == 1:
                yield _second_suit_at_one(at, suit, hcp(11, 14), BALANCED, length(other_major(suit), 0, 4))
    yield from _notrump(at, game)
    for suit in suits:
        yield from _second_suit(at, opened, suit, game)
    yield from _strong_repeats(at, opened, game)
    if opened in MAJORS:
        yield say(at.cheapest(opened), "Minimum rebid", points(0, 16), hcp(0, 15), length(opened, 6))
    for suit in partners:
        if suit in MINORS:
            yield from _minor_raises(at, suit, game)
    if at.cheapest(opened) < THREE_NOTRUMP:
        yield say(at.cheapest(opened), "Minimum rebid", points(0, 16), hcp(0, 15), length(opened, 6))
    if at.forced and game == _OPPOSITE_NINE and at.cheapest(opened) < THREE_NOTRUMP:
        yield say(at.cheapest(opened), "Minimum rebid", points(0, 16), hcp(0, 15), length(opened, 5))
    if at.forced or (at.heard.kind == "negative" and at.right.call == PASS):
        yield from _awkward_hands(at, opened, partners, game)
    else:
        yield from _unforced(at, opened, game)


def _major_raises(at: Position, suit: int, game: int) -> Iterator[Rule]:
    trumps, single = length(suit, max(3, 8 - max(at.partner.least[suit], 4))), at.cheapest(suit)
    if at.card.splinters and not at.contested and at.games[suit] == bid(4, suit):
        for short in at.unbid:
            call = at.cheapest(short, jump=1 if at.cheapest(short) > TWO_NOTRUMP else 2)
            if bid(3, suit) < call < bid(4, suit):
                needs = support(suit, game), hcp(game - 4), length(suit, 4), length(short, 0, 1)
                yield say(call, "Splinter", *needs, force=GAME_FORCE, suit=short, artificial=True)
    promise = hcp(game - 3 + (game == _OPPOSITE_NINE))
    yield say(bid(4, suit), "Raise to game", support(suit, game), promise, trumps)
    if level_of(single) < 3 and game == _OPPOSITE_SIX:
        yield say(single + JUMP, "Jump raise", support(suit, 16, 18), hcp(13, 18), trumps, force=INVITE)
        yield say(single, "Minimum raise", support(suit, 0, 15), hcp(0, 16), trumps)
    else:
        yield say(single, "Raise", support(suit, 0 if at.ours else 13, game - 1), hcp(0, game - 1), trumps)


def _minor_raises(at: Position, suit: int, game: int) -> Iterator[Rule]:
    single, trumps = at.cheapest(suit), length(suit, 4)
    if level_of(single) == 2:
        yield say(single + JUMP, "Jump raise", support(suit, 17, 19), hcp(15, 18), trumps, force=INVITE)
    yield say(
        bid(4, suit),
        "Forcing raise",
        support(suit, game + 1),
        hcp(game - 2),
        trumps,
        UNBALANCED,
        force=GAME_FORCE,
    )
    yield say(single, "Minimum raise", support(suit, 0, 16), hcp(0, 15), trumps)


def _notrump(at: Position, game: int) -> Iterator[Rule]:
    (least, most), shape = at.card.rebid_range, (BALANCED, *at.guards)
    strong = at.card.strong_notrump
    if at.heard.kind == "1NT reply":
        yield say(THREE_NOTRUMP, "To play", about(19), hcp(18), NO_SHORTAGE)
        yield say(
            TWO_NOTRUMP,
            "Natural",
            about(17, 18),
            hcp(16, 18),
            NO_SHORTAGE,
            length(at.named[ME][0], 0, 5),
            force=INVITE,
        )
    elif at.cheapest(NOTRUMP) == ONE_NOTRUMP:
        yield say(
            ONE_NOTRUMP, "Natural", hcp(least, most), *shape, kind="notrump rebid", leeway=int(not at.forced)
        )
        force = INVITE if strong else GAME_FORCE
        yield say(TWO_NOTRUMP, "Natural", hcp(18, 19), *shape, force=force, kind="notrump rebid", leeway=0)
    elif game == _OPPOSITE_SIX:
        yield say(
            TWO_NOTRUMP, "Natural", hcp(18 if strong else 17, 19), *shape, force=INVITE, kind="notrump rebid"
        )
    elif strong:
        if at.ours:
            yield say(TWO_NOTRUMP, "Natural", hcp(least, most), *shape, kind="notrump rebid", leeway=0)
        yield say(THREE_NOTRUMP, "Natural", hcp(18, 19), *shape, leeway=0)
    else:
        yield say(
            TWO_NOTRUMP, "Natural", hcp(least, 19), *shape, force=GAME_FORCE, kind="notrump rebid", leeway=0
        )


def _second_suit_at_one(at: Position, suit: int, *needs: Need) -> Rule:
    no_hearts = [length(HEARTS, 0, 3)] if suit == SPADES and at.bid < bid(1, HEARTS) else []
    return say(bid(1, suit), "Second suit", *needs, length(suit, 4), *no_hearts)


def _second_suit(at: Position, opened: int, suit: int, game: int) -> Iterator[Rule]:
    call = at.cheapest(suit)
    shape = length(opened, 5), length(suit, 4)
    if call > bid(2, opened):
        if level_of(call) == 3 and game == _OPPOSITE_SIX:
            yield say(call, "Second suit", points(17), hcp(15), *shape)
        elif call < THREE_NOTRUMP:
            force, least = (
                (FORCING, 16 + at.card.strong_notrump) if game == _OPPOSITE_SIX else (GAME_FORCE, 16)
            )
            name = "Reverse" if level_of(call) == 2 else "High reverse"
            yield say(
                call,
                name,
                points(least),
                hcp(15),
                *shape,
                longer(opened, suit, level_of(call) == 2),
                force=force,
            )
        return
    if game == _OPPOSITE_SIX:
        yield say(
            call + JUMP, "Jump shift", points(19), hcp(18), length(suit, 4), UNBALANCED, force=GAME_FORCE
        )
    strength = [points(0, 19), hcp(0, 18)] if game == _OPPOSITE_SIX else []
    force = FORCING if at.forced and game == _OPPOSITE_NINE else FREE
    if level_of(call) == 1:
        yield _second_suit_at_one(at, suit, *strength, UNBALANCED)
        return
    # A minimum with a six-card major repeats it ahead of a four-card minor.
    if opened in MAJORS and suit in MINORS:
        yield say(call, "Second suit", *strength, *shape, longer(suit, opened, -1), force=force)
        yield say(call, "Second suit", points(15, 19), hcp(13, 18), *shape, force=force)
    else:
        yield say(call, "Second suit", *strength, *shape, force=force)
    if at.forced:
        yield say(
            call,
            "Second suit",
            *strength,
            length(opened, 4, 4),
            length(suit, 4),
            HAS_SHORTAGE,
            force=force,
            use=RARE,
        )


def _strong_repeats(at: Position, opened: int, game: int) -> Iterator[Rule]:
    if opened in MAJORS:
        yield say(
            bid(4, opened), "To play", points(19), hcp(15), length(opened, 6), honours(opened, 2), leeway=3
        )
        yield say(bid(4, opened), "To play", hcp(12), length(opened, 8), use=RARE)
    elif game == _OPPOSITE_SIX and at.heard.kind != "1NT reply":
        yield say(
            THREE_NOTRUMP, "A long suit, and game values", points(20), hcp(18), length(opened, 6), *at.guards
        )
    if at.cheapest(opened) < bid(3, opened):
        if game == _OPPOSITE_SIX:
            strength, force = (points(16, 22 if opened in MINORS else 19), hcp(14, 18)), INVITE
        else:
            strength, force = (points(17), hcp(15)), GAME_FORCE
        yield say(bid(3, opened), "Jump rebid", *strength, length(opened, 6), force=force)
    else:
        yield say(at.cheapest(opened), "Minimum rebid", hcp(15, 18), length(opened, 6), use=RARE)


def _unforced(at: Position, opened: int, game: int) -> Iterator[Rule]:
    if not at.ours:
        for suit in MAJORS:
            if at.partner.least[suit] == 4 and level_of(at.cheapest(suit)) == 2:
                three = points(13, 16), hcp(0, 16), length(suit, 3), NOT_FLAT
                yield say(at.cheapest(suit), "Minimum raise", *three, use=JUDGED)
        stack = length(at.strain, 4), honours(at.strain, 2)
        if at.strain != NOTRUMP:
            yield say(DOUBLE, "Penalties", about(game - 4), *stack, kind="penalties")
        yield say(
            DOUBLE, "Penalties", hcp(game - 1), length(at.strain % NOTRUMP, 2), kind="penalties", use=RARE
        )
        if (cue := at.cue_bid) is not None:
            yield say(
                cue,
                "Cue bid, asking for a stopper",
                points(game),
                hcp(game - 2),
                force=GAME_FORCE,
                artificial=True,
            )
    elif at.heard.kind == "1NT reply":
        yield say(THREE_NOTRUMP, "To play", hcp(19), use=RARE)
        yield say(TWO_NOTRUMP, "Natural", hcp(17, 18), length(opened, 0, 5), force=INVITE, use=RARE)
    else:  # partner has passed already
        yield from _awkward_hands(at, opened, [at.strain], game, least=15)
    if at.heard.kind == "1NT reply" and at.ours and opened in MINORS:
        shapely = points(0, 16), hcp(0, 15), length(opened, 5), HAS_SHORTAGE
        yield say(bid(2, opened), "Minimum rebid", *shapely, use=JUDGED)
    yield say(PASS, "Minimum", points(0, 16 if game == _OPPOSITE_SIX else 14))
    yield say(PASS, "Minimum", use=RESORT)


def _awkward_hands(
    at: Position, opened: int, partners: list[int], game: int, least: int = 0
) -> Iterator[Rule]:
    """Opener must bid again, and the hand fits nothing neatly."""
    minimum = points(least, 16), hcp(0, 15)
    if at.heard.kind == "negative":
        stack = length(at.strain, 4 + (at.level == 1)), honours(at.strain, 2 + (at.level == 1))
        yield say(PASS, "Converts the double to penalties", *stack)
    for suit in partners:
        if suit in MAJORS and level_of(at.cheapest(suit)) < 3 and at.partner.least[suit] < 5:
            yield say(at.cheapest(suit), "Minimum raise", *minimum, length(suit, 3), HAS_SHORTAGE, use=RARE)
    yield say(at.cheapest(opened), "Minimum rebid", *minimum, length(opened, 5), use=RARE)
    notrump = at.cheapest(NOTRUMP)
    for low, high, call in _notrump_ladder(at, game):
        if call >= notrump:
            yield say(call, "Natural", hcp(low, high), NO_VOID, *at.guards, use=RARE, leeway=0)
    if (cue := at.cue_bid) is not None:
        yield say(cue, "Cue bid, asking for a description", hcp(game - 3), force=GAME_FORCE, artificial=True)
    for suit in partners:
        yield say(at.cheapest(suit), "Minimum raise", hcp(0, 16), length(suit, 3), use=RESORT)
    for suit in sorted(at.unbid, key=at.cheapest):
        call = at.cheapest(suit)
        if suit in MINORS and call < bid(2, opened):
            yield say(call, "Second suit", hcp(0, 18), length(suit, 3), use=RESORT)
    yield say(at.cheapest(opened), "Minimum rebid", hcp(0, 15), length(opened, 5), use=RESORT)
    if game == _OPPOSITE_NINE and (at.contested or (at.card.five_card_majors and opened == DIAMONDS)):
        yield say(bid(2, opened), "Minimum rebid", hcp(0, 14), length(opened, 4), use=RESORT)  # 4-4-4-1
    if notrump == ONE_NOTRUMP or at.card.strong_notrump:
        yield say(notrump, "Natural", hcp(*at.card.rebid_range), NO_VOID, length(opened, 0, 5), use=RESORT)
    yield say(THREE_NOTRUMP, "Natural", hcp(18), use=RESORT)


def _notrump_ladder(at: Position, game: int) -> list[tuple[int, int, int]]:
    """The high-card points for no-trumps with an unbalanced hand."""
    if game == _OPPOSITE_SIX:
        return [(19, 21, THREE_NOTRUMP)]
    return (
        [(12, 14, TWO_NOTRUMP), (15, 21, THREE_NOTRUMP)]
        if at.card.strong_notrump
        else [(15, 21, TWO_NOTRUMP)]
    )


def after_jacoby(at: Position) -> Iterator[Rule]:
    if not at.ours:
        return
    trumps = at.named[ME][0]
    for suit in SUITS_UP:
        if suit != trumps:
            short = length(suit, 0, 1)
            yield say(bid(3, suit), "Shortage", short, force=GAME_FORCE, suit=suit, artificial=True, leeway=0)
    yield say(bid(3, trumps), "Strong, with no shortage", points(17), hcp(15), NO_SHORTAGE, force=GAME_FORCE)
    yield say(
        THREE_NOTRUMP, "Medium, with no shortage", hcp(15, 16), NO_SHORTAGE, force=FORCING, artificial=True
    )
    yield say(bid(4, trumps), "Minimum, with no shortage", hcp(0, 14), NO_SHORTAGE)
