"""What to do, and what to think, when no agreement covers the case."""

from collections.abc import Iterator, Mapping

from sidedeck_bridge.bidding.agreements import asking, slams
from sidedeck_bridge.bidding.agreements.values import FOR_NOTRUMP_SLAM, game_values, invitation_values
from sidedeck_bridge.bidding.calls import (
    DOUBLE,
    FIVE_NOTRUMP,
    FOUR_NOTRUMP,
    JUMP,
    ONE_NOTRUMP,
    PASS,
    REDOUBLE,
    SEVEN_NOTRUMP,
    THREE_NOTRUMP,
    bid,
    game_in,
    level_of,
    strain_of,
)
from sidedeck_bridge.bidding.meaning import FORCING, FREE, GAME_FORCE, INVITE, RESORT, STOP, Rule, say
from sidedeck_bridge.bidding.needs import Need, about, hcp, length, points, support
from sidedeck_bridge.bidding.position import ME, PARTNER, Position
from sidedeck_bridge.rules.encoding import CLUBS, MAJORS, MINORS, NOTRUMP, SUITS_UP


def passes(at: Position) -> Iterator[Rule]:
    name = "Declines the invitation" if at.invited and at.ours else "Nothing more to say"
    if at.in_game:
        yield say(PASS, name)
        return
    if at.heard.kind == "stayman answer" and at.ours and at.me.points[0] > 5:  # Stayman promised another bid
        yield say(PASS, name, use=RESORT)
        return
    most = invitation_values(at) - 1 if at.ours else game_values(at) + 1
    most = max(most, at.me.points[0] + 1)
    if at.ours and at.bid < ONE_NOTRUMP and at.partner.spare > 5 and not at.doubled:
        # Partner may be far stronger, so a hand with anything to spare bids again.
        yield say(PASS, name, points(0, most), hcp(0, max(game_values(at) - 5, at.me.points[0])))
    elif at.trumps is None:
        yield say(PASS, name, points(0, most))
    else:
        yield say(PASS, name, support(at.trumps, 0, most + 4 * (at.trumps in MINORS)))
    yield say(PASS, name, use=RESORT)


def waiting_bids(at: Position, taken: Mapping[int, Rule]) -> Iterator[Rule]:
    """For a hand that must bid and has nothing to show. The last of these fits any hand.

    Each shares a natural call with the rule that has it already, and so widens what that call promises.
    """
    if not at.ours and at.allows(DOUBLE):
        yield say(DOUBLE, "Penalties", kind="penalties", use=RESORT)
        return

    def waiting(call: int, *shape: Need) -> Iterator[Rule]:
        first = taken.get(call)
        weak_enough = at.game_force or first is None or first.force <= FREE
        if (
            at.allows(call)
            and weak_enough
            and not (first and first.artificial)
            and call not in (FOUR_NOTRUMP, FIVE_NOTRUMP)
        ):
            yield say(call, "Nothing better to bid", *shape, use=RESORT)

    if at.trumps is not None and (at.trumps in MAJORS or at.bid >= THREE_NOTRUMP):
        game = max(game_in(at.trumps), at.cheapest(at.trumps))
        rules = [*waiting(game if at.game_force else at.cheapest(at.trumps))]
        if rules:
            yield from rules
            return
    suits = sorted((s for s in SUITS_UP if s not in at.theirs and s not in at.unbid), key=at.cheapest)
    for limit in (THREE_NOTRUMP, SEVEN_NOTRUMP):
        for suit in suits:
            if at.cheapest(suit) < limit:
                yield from waiting(at.cheapest(suit), length(suit, min(5, 7 - at.partner.least[suit])))
        for call in range(at.cheapest(NOTRUMP), THREE_NOTRUMP + 1, JUMP):
            if at.guards and limit == THREE_NOTRUMP:
                yield from waiting(call, *at.guards)
            elif anything := [*waiting(call)]:
                yield from anything
                return
    best = max(suits or SUITS_UP, key=at.fit)
    yield next(
        (rule for call in range(at.cheapest(best), SEVEN_NOTRUMP, JUMP) for rule in waiting(call)),
        say(SEVEN_NOTRUMP, "To play", use=RESORT),
    )


def natural(call: int) -> Rule:
    strain = strain_of(call)
    return say(call, "To play") if strain == NOTRUMP else say(call, "To play", length(strain, 5))


def guess(at: Position, call: int) -> Rule:
    """The meaning of a call that no robot would make here."""
    if call == PASS:
        return say(call, "Passes a forcing bid" if at.forced else "Nothing to say")
    if call == DOUBLE:
        if at.top.artificial and at.strain != NOTRUMP:
            return say(call, "Shows the suit, for the lead", length(at.strain, 4))
        if at.level < 4 and at.strain in at.theirs and at.trumps is None and not at.partner.balanced:
            return say(call, "Take-out double", force=FORCING, kind="take-out")
        return say(call, "Penalties", kind="penalties")
    if call == REDOUBLE:
        if at.passes == 2 and at.level < 3 and (at.me.limited or not at.actions[ME]):
            return say(call, "SOS, asking to be rescued", force=FORCING, kind="SOS")
        return say(call, "Strength to spare", kind="redouble")
    return _convention(at, call) or _natural_bid(at, call)


def _convention(at: Position, call: int) -> Rule | None:
    if at.heard.kind in ("aces", "queen", "kings"):
        assert at.heard.suit is not None
        kings = asking.asking_for_kings(at, at.heard.suit)
        if call == kings.call:
            return kings
        if at.heard.kind == "aces" and (ask := asking.further_question(at, call)):
            return ask
        return say(call, "Places the contract", force=STOP, kind="sign-off", suit=strain_of(call))
    if call == bid(4, CLUBS) and asking.is_gerber(at):
        return asking.gerber()
    if call == FOUR_NOTRUMP:
        if asking.is_quantitative(at):
            return say(call, "Quantitative, inviting 6NT", force=INVITE, kind="quantitative")
        if at.theirs and not at.actions[PARTNER]:
            suits = [length(suit, 5) for suit in SUITS_UP if suit not in at.theirs][:2]
            return say(
                call,
                "Take-out, with two long suits",
                *suits,
                force=FORCING,
                kind="two suits",
                artificial=True,
            )
        return asking.blackwood(at)
    if call == FIVE_NOTRUMP and at.actions[PARTNER]:
        return asking.asking_for_kings(at, asking.key_suit(at))
    if slams.is_cue_bid(at, call):
        return slams.cue_bid(call)
    return _splinter(at, call)


def _splinter(at: Position, call: int) -> Rule | None:
    short, trumps = strain_of(call), at.strain
    if (
        not at.card.splinters
        or not at.ours
        or at.top.artificial
        or trumps == NOTRUMP
        or short not in at.unbid
    ):
        return None
    if call < at.cheapest(short, jump=2) or call >= game_in(short) or call > game_in(trumps):
        return None
    needs = support(trumps, game_values(at)), length(trumps, 4), length(short, 0, 1)
    return say(call, "Splinter", *needs, force=GAME_FORCE, suit=short, artificial=True)


def _natural_bid(at: Position, call: int) -> Rule:
    """It is taken to have about the strength to make it, as far as the player's earlier calls allow."""
    strain, level = strain_of(call), level_of(call)
    least = min(
        13 + 3 * level - max(at.partner.likely, 8), 16, at.me.points[1] - 1, at.promised[ME].hcp[1] - 1
    )
    if strain == NOTRUMP:
        if level > 5:
            least = min(FOR_NOTRUMP_SLAM - max(at.partner.likely, 8), at.promised[ME].hcp[1] - 1)
        return say(call, "To play" if level > 2 else "Natural", about(least + 1), hcp(least - 2))
    jump = (call - at.cheapest(strain)) // JUMP
    if not at.actions[PARTNER] and not at.actions[ME] and (jump or level > 2) and strain not in at.theirs:
        return say(call, "Pre-empt", hcp(4, 14), length(strain, min(7, level + 4)), kind="pre-empt")
    if strain in at.theirs and (call < game_in(strain) or level < 6):
        return say(
            call,
            "Cue bid, asking for a description",
            points(min(max(least, 10), at.me.points[1])),
            hcp(0),
            force=FORCING,
            artificial=True,
        )
    strength = points(least - 2), hcp(least - 5)
    if at.partner.least[strain] >= 4:
        trumps = length(strain, max(2, 7 - at.partner.least[strain], min(at.promised[ME].most[strain], 3)))
        return say(call, "To play" if call >= game_in(strain) else "Support", *strength, trumps)
    new = strain not in at.named[ME]
    cards = 6 if call >= game_in(strain) or (jump and not new) else 4 if new and at.named[ME] else 5
    cards = min(cards, at.promised[ME].most[strain])
    # With a major agreed, another suit is never a place to play.
    agreed = at.trumps in MAJORS and strain != at.trumps
    forcing = new and at.ours and not at.doubled and not at.me.limited and at.partner.minimum > 4
    force = FORCING if (agreed or forcing) and call < game_in(strain) and at.heard.force != STOP else FREE
    return say(call, "Natural", *strength, length(strain, cards), force=force)
