"""What to do, and what to think, when no agreement covers the case."""

from collections.abc import Iterator, Sequence

from sidedeck_bridge.bidding.agreements.games import game_values, invitation_values
from sidedeck_bridge.bidding.agreements.slams import asking_for_kings, key_suit
from sidedeck_bridge.bidding.calls import (
    DOUBLE,
    PASS,
    REDOUBLE,
    THREE_NOTRUMP,
    bid,
    game_in,
    level_of,
    strain_of,
)
from sidedeck_bridge.bidding.meaning import FREE, RESORT, ROUND, STOP, Meaning, say
from sidedeck_bridge.bidding.needs import hcp, length, longest, points
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import MAJORS, NOTRUMP, SUITS_DOWN


def last_resorts(at: Position, rows: Sequence[Meaning]) -> Iterator[Meaning]:
    """Rows that end with one that every hand fits."""
    must_reply = (
        at.heard.call == DOUBLE and at.heard.force == ROUND and at.right.call == PASS and at.level < 4
    )
    if not at.forced and not must_reply:
        if not at.in_game and not at.game_forces[0] and all(row.call != PASS or row.use for row in rows):
            most = invitation_values(at) - 1 if at.ours else game_values(at) + 1
            yield say(PASS, "Nothing more to say", points(0, max(most, at.me.strength[0] + 1)))
        yield say(PASS, "Nothing more to say" if at.acts[0] else "No suitable bid", use=RESORT)
        return
    if not at.ours and at.allows(DOUBLE):
        yield say(DOUBLE, "Too strong to let them play undoubled", use=RESORT)
        return
    # A natural bid that is already in use is borrowed before a convention ever would be.
    conventions = {row.call for row in rows if row.artificial}

    def free(call: int) -> bool:
        return at.allows(call) and call not in conventions

    name = "Nothing better to bid"
    suits = sorted((s for s in SUITS_DOWN if s not in at.theirs and free(at.cheapest(s))), key=at.cheapest)
    for total in (8, 7):
        for suit in sorted(suits, key=lambda suit: suit not in MAJORS):
            if at.cheapest(suit) <= game_in(suit) or total == 8:
                yield say(
                    at.cheapest(suit), name, length(suit, min(6, total - at.partner.least[suit])), use=RESORT
                )
        if total == 8 and at.cheapest(NOTRUMP) <= THREE_NOTRUMP and free(at.cheapest(NOTRUMP)):
            yield say(at.cheapest(NOTRUMP), name, *at.guards, use=RESORT)
    for suit in suits:
        if at.cheapest(suit) < THREE_NOTRUMP:
            yield say(at.cheapest(suit), name, length(suit, 4), longest(suit), use=RESORT)
    best = max(suits, key=at.fit, default=NOTRUMP)
    yield say(at.cheapest(NOTRUMP if at.cheapest(NOTRUMP) == THREE_NOTRUMP else best), name, use=RESORT)


def natural(call: int) -> Meaning:
    strain = strain_of(call)
    return say(call, "To play") if strain == NOTRUMP else say(call, "To play", length(strain, 5))


def guess(at: Position, call: int) -> Meaning:
    """A call with no agreed meaning is taken as natural, with about the strength to make it."""
    if call == PASS:
        return say(call, "Passes a forcing bid")
    if call == DOUBLE:
        return say(call, "Shows the suit, for the lead" if at.top.artificial else "Penalties")
    if call == REDOUBLE:
        return say(call, "Expects to make the contract")
    if at.heard.cue in ("aces", "kings"):
        return say(call, "Places the contract", force=STOP)
    if call == bid(5, NOTRUMP) and at.acts[2]:
        return asking_for_kings(key_suit(at))
    strain, level = strain_of(call), level_of(call)
    least = min(13 + 3 * level - max(at.partner.likely, 8), 16, at.me.strength[1])
    if strain == NOTRUMP:
        return say(call, "Natural", hcp(least + 2))
    if at.bid < 0 and 3 <= level <= 5:
        return say(call, "Pre-empt", hcp(4, 12), length(strain, min(8, level + 4)), cue="pre-empt")
    too_long_to_share = level < 6 and max(at.known[1].least[strain], at.known[3].least[strain]) >= 6
    if strain in at.theirs and (call < game_in(strain) or too_long_to_share):
        return say(
            call,
            "Cue bid, asking partner to describe the hand",
            points(max(least, 10)),
            force=ROUND,
            artificial=True,
        )
    jump = (call - at.cheapest(strain)) // 5
    if at.partner.least[strain] >= 4:
        return say(call, "Support", points(least - 3), length(strain, max(2, 8 - at.partner.least[strain])))
    new = at.me.least[strain] < 4
    if new and level == 2 and not jump and at.ours and len(at.acts[0]) == 1 and at.opened_below(strain):
        shape = length(strain_of(at.acts[0][0].call), 5), length(strain, 4)
        return say(call, "Reverse", points(16), *shape, force=ROUND)
    cards = 6 if jump or not new or call >= game_in(strain) else 4 if at.acts[0] else 5
    forcing = (
        new and at.ours and not at.doubled and call < game_in(strain) and not at.passed and not at.contested
    )
    return say(call, "Natural", points(least - 2), length(strain, cards), force=ROUND if forcing else FREE)
