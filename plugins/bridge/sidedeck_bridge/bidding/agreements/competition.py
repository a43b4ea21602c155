"""When both sides are bidding: competing, doubling and sacrificing."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.games import game_values
from sidedeck_bridge.bidding.calls import DOUBLE, PASS, bid, level_of
from sidedeck_bridge.bidding.meaning import JUDGED, RESORT, ROUND, STOP, Meaning, say
from sidedeck_bridge.bidding.needs import hcp, length, longest, points, support
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import MAJORS, NOTRUMP, SPADES, SUITS_DOWN


def _for_take_out(at: Position) -> bool:
    if at.strain not in at.theirs or at.level > 3 or at.game_forces[0]:
        return False
    if not at.acts[2]:
        return True
    return at.modern and at.level < 3 and at.trumps is None and at.heard.cue != "pre-empt"


def penalties(at: Position) -> Iterator[Meaning]:
    """Up to the three level, a double of a suit is for take-out while partner has only passed. In modern
    Acol it is also for take-out up to the two level, until we find a fit. Other doubles are for penalties.
    """
    if not at.allows(DOUBLE) or _for_take_out(at) or (at.top.artificial and at.top.force >= ROUND):
        return
    least = 23 - at.partner.likely
    if at.strain == NOTRUMP:
        yield say(DOUBLE, "Penalties", hcp(least), cue="penalties")
    else:
        yield say(
            DOUBLE,
            "Penalties",
            hcp(least - (at.level > 3)),
            length(at.strain, 4 if at.level < 4 else 2),
            cue="penalties",
        )
    if at.level > 1:
        yield say(DOUBLE, "Expects to beat the contract", hcp(5), cue="penalties", use=JUDGED, stretch=1)


def to_a_penalty_double(at: Position) -> Iterator[Meaning]:
    """Leave it in, except that a very weak hand with a long suit runs from 1NT doubled."""
    if at.right.call != PASS:
        return
    if at.bid == bid(1, NOTRUMP):
        for suit in SUITS_DOWN:
            yield say(
                bid(2, suit), "Too weak to defend", hcp(0, 3), length(suit, 5), longest(suit), force=STOP
            )
    yield say(PASS, "Content to defend")


def competing(at: Position) -> Iterator[Meaning]:
    """Compete for as many tricks as the side has trumps. A suit of one's own needs more strength."""
    game, partner = game_values(at), at.partner
    most = max(game - 1, 0)
    for suit, trumps in at.fits:
        call = at.cheapest(suit)
        level, shown = level_of(call), partner.least[suit]
        if shown < 3 or call > bid(4, SPADES):
            continue
        if suit in MAJORS and level < 4:
            yield say(
                bid(4, suit),
                "Ten trumps between us",
                support(suit, game - 6),
                length(suit, 10 - shown),
                use=RESORT,
            )
        yield say(
            call,
            "Competing",
            support(suit, game - 13 + 2 * level, most + 3 * (suit not in MAJORS)),
            length(suit, max(8, level + 6) - shown),
        )
        if level == 3:
            yield say(call, "Competing", support(suit, game - 3, most + 3 * (suit not in MAJORS)), trumps)
    for suit in SUITS_DOWN:
        call = at.cheapest(suit)
        level, shown = level_of(call), at.me.least[suit]
        if suit in at.theirs or partner.least[suit] >= 3 or call > bid(4, SPADES):
            continue
        least = game - 14 + 3 * level + 3 * (shown > 4 and not at.acts[2])
        if at.doubled_for_take_out:
            least = max(least, 16)
        yield say(call, "Long suit", points(least - 1, most + 2), length(suit, max(6, shown + (level > 2))))
        if shown < 4 and level < 4:
            second = max(at.me.least) >= 5 and level < 3
            yield say(
                call,
                "Natural",
                points(least + 2 * level - 3, most + 2),
                length(suit, 4 if second or level == 1 else 5),
            )
    if _for_take_out(at):
        least = at.me.strength[0] + (0 if at.passes == 2 and at.level < 3 and at.we_opened else 3)
        least = max(least, min(15 if at.level < 3 else 18, game - 9 + 2 * at.level))
        yield say(DOUBLE, "Take-out", points(least), length(at.strain, 0, 2), force=ROUND, cue="take-out")
        if at.passes == 2:
            yield say(
                DOUBLE,
                "Take-out",
                hcp(max(least + 2, 16)),
                length(at.strain, 0, 3),
                force=ROUND,
                cue="take-out",
                use=RESORT,
            )
    yield say(bid(1, NOTRUMP), "Natural", hcp(min(18, game - 7), most), *at.guards)
