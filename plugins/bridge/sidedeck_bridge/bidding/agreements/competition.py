"""General principles when the bid is the opponents': competing, sacrificing and doubling."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.values import game_values
from sidedeck_bridge.bidding.calls import DOUBLE, ONE_NOTRUMP, PASS, THREE_NOTRUMP, bid, game_in, level_of
from sidedeck_bridge.bidding.meaning import FORCING, JUDGED, RARE, USUAL, Rule, say
from sidedeck_bridge.bidding.needs import (
    ANY,
    HAS_SHORTAGE,
    NO_VOID,
    NOT_FLAT,
    UNBALANCED,
    Need,
    about,
    hcp,
    honours,
    length,
    longest,
    points,
    support,
)
from sidedeck_bridge.bidding.position import ME, PARTNER, Position
from sidedeck_bridge.rules.encoding import DIAMONDS, MAJORS, MINORS, NOTRUMP, SUITS_DOWN

_PENALTIES_ARE_ON = ("redouble", "penalties", "pre-empt", "notrump", "two suits")


def _doubles_for_take_out(at: Position) -> bool:
    """While partner has only passed. Low down too, until we find a fit, if they have one or by agreement."""
    if at.strain not in at.theirs or at.level > 3 or at.game_force:
        return False
    if not at.actions[PARTNER]:
        return at.actions[ME][0].kind != "redouble"
    if any(act.kind in _PENALTIES_ARE_ON for act in at.actions[ME] + at.actions[PARTNER]):
        return False
    if NOTRUMP in at.named[PARTNER]:
        return False
    if at.actions[PARTNER][-1].kind == "take-out" and at.named[ME] and at.heard.call == PASS:
        return False  # partner has asked for my suit already, and has none to show
    if at.only_doubled and at.partner.minimum < 6:
        return True
    raised = at.their_fit(at.strain) > 7
    return at.trumps is None and (raised or (at.card.negative_doubles and at.level < 3))


def penalty_doubles(at: Position) -> Iterator[Rule]:
    """A double needs the balance of the high cards, or trump tricks that declarer does not expect."""
    if not at.allows(DOUBLE) or _doubles_for_take_out(at) or (at.top.artificial and at.top.force >= FORCING):
        return

    def double(together: int, *shape: Need, use: int = USUAL) -> Rule:
        least = max(together - at.partner.likely, 0)
        return say(
            DOUBLE, "Penalties", about(least), hcp(least - 1), *shape, kind="penalties", use=use, leeway=1
        )

    if at.strain == NOTRUMP:
        yield double(23)
        yield double(21 - (at.level > 1), use=JUDGED)
        return
    trumps = at.strain
    if at.level < 4:
        yield double(22, length(trumps, 4), honours(trumps, 1))
        if at.level > 1:
            yield double(25 - at.level, length(trumps, 3), honours(trumps, 4 - at.level), use=JUDGED)
            yield double(21 - at.level, length(trumps, 4), honours(trumps, 1), use=JUDGED)
            yield double(19 - at.level, length(trumps, 5), honours(trumps, 1), use=JUDGED)
    else:
        yield double(23, length(trumps, 2))
        yield double(24, use=RARE)
        yield double(23 - at.level, use=JUDGED)
        yield double(20 - at.level, length(trumps, 3), honours(trumps, 1), use=JUDGED)
        yield double(14, length(trumps, 4), honours(trumps, 2), use=JUDGED)


def competing(at: Position) -> Iterator[Rule]:
    """Compete for as many tricks as the side has trumps. Each further bid must show something new."""
    again = at.actions[ME] and at.actions[ME][-1].kind == "competing" and at.heard.call == PASS
    yield from _with_a_fit(at, bool(again))
    alone = [] if at.trumps in MAJORS else list(_alone(at, bool(again)))
    # A double offers every suit, so it comes ahead of one with only four cards.
    later = [rule for rule in alone if UNBALANCED in rule.shape]
    yield from (rule for rule in alone if rule not in later)
    if _doubles_for_take_out(at) and at.allows(DOUBLE):
        yield from _take_out_doubles(at)
    yield from later
    game = game_values(at)
    least = 18 if at.only_doubled or not at.actions[PARTNER] else game - 7
    yield say(ONE_NOTRUMP, "Natural", about(least, max(least + 1, game - 3)), NO_VOID, *at.guards)
    if at.doubled == 2 and at.passes == 2 and at.only_doubled:
        for suit in sorted(at.unbid, key=at.cheapest):
            yield say(at.cheapest(suit), "Escapes from the redouble", length(suit, 4), leeway=0)


def _with_a_fit(at: Position, again: bool) -> Iterator[Rule]:
    game = game_values(at)
    # Opposite a pre-empt it is the trumps that count, whoever has the high cards.
    worth = min(game, 14) if any(act.kind == "pre-empt" for act in at.actions[PARTNER]) else game
    for suit, _ in at.fits:
        call, shown, agreed = at.cheapest(suit), at.partner.least[suit], at.fit(suit) >= 8
        level = level_of(call)
        if (shown < 3 and not agreed) or level > 6 or (at.gave_up_on_game and call >= game_in(suit)):
            continue

        def compete(
            call: int, total: int, least: int, *needs: Need, use: int = USUAL, suit: int = suit
        ) -> Rule:
            most = ANY if call >= game_in(suit) else game - 1 + 3 * (suit in MINORS)
            trumps = length(suit, total - at.partner.least[suit])
            name = "To play" if call >= game_in(suit) else "Competing"
            least = max(least, 17 * at.forced_a_reply * (level_of(call) > 2))
            strength = support(suit, max(least, 0), max(most, least)), hcp(least - 3, max(most, least) + 1)
            return say(call, name, *strength, trumps, *needs, kind="competing", use=use)

        short = [length(theirs, 0, 1) for theirs in at.theirs[:1]]
        if level < 3:
            yield compete(call, 8, game - 10)
            if not agreed and shown > 3:
                yield compete(call, 7, game - 5, NOT_FLAT, use=JUDGED)
        elif level == 3:
            yield compete(call, 9, worth - 8, use=JUDGED if again else USUAL)
            if not again:
                yield compete(call, 8, game - 3, use=JUDGED if agreed else USUAL)
                yield compete(call, 8, game - 6, NOT_FLAT, use=JUDGED)
        elif level == 4:
            yield compete(
                call, 10, worth - 8, UNBALANCED, use=USUAL if suit in MAJORS and not again else JUDGED
            )
            if suit in MAJORS and not again and at.bid > THREE_NOTRUMP:
                yield compete(call, 9, worth - 7, *short, use=RARE)
            yield compete(call, 9, worth - 9, *[HAS_SHORTAGE] * again, use=JUDGED)
            if suit in MAJORS and not again:
                yield compete(call, 9, min(worth - 9, 6), *short, use=JUDGED)
                yield compete(call, 8, game - 4, NOT_FLAT, use=JUDGED)
        elif at.bid > THREE_NOTRUMP:
            yield compete(call, 5 + level, 0, UNBALANCED, use=JUDGED)
            yield compete(call, 4 + level, game - 6, *short, use=JUDGED)
        if level < 4 and suit in MAJORS and not at.gave_up_on_game:
            yield compete(bid(4, suit), 10, worth - 6, UNBALANCED, use=RARE)
            yield compete(bid(4, suit), 9, worth - 4, HAS_SHORTAGE, use=JUDGED)


def _alone(at: Position, again: bool) -> Iterator[Rule]:
    """Suits that partner has not supported."""
    game, mine = game_values(at), at.me.least
    first = max(SUITS_DOWN, key=mine.__getitem__)
    for suit in SUITS_DOWN:
        call = at.cheapest(suit)
        level = level_of(call)
        if suit in at.theirs or at.partner.least[suit] >= 4 or at.fit(suit) >= 8 or call > bid(5, DIAMONDS):
            continue
        least = max(min(game, 20) - 14 + 3 * level - 2 * (at.passes == 2), 17 * at.only_doubled, 3 * level)
        most = max(game + 2, least + 2)

        def compete(
            name: str, least: int, *shape: Need, use: int = USUAL, call: int = call, most: int = most
        ) -> Rule:
            return say(call, name, points(least, max(most, least)), *shape, kind="competing", use=use)

        if suit in at.named[ME]:
            if mine[suit] < 7 and not (again and mine[suit] > 5):
                yield compete(
                    "Rebid",
                    least,
                    length(suit, max(6 + (level > 3), mine[suit] + (level > 2 or mine[suit] > 5))),
                    honours(suit, 2),
                )
                yield compete("Rebid", least - 3, length(suit, max(7, level + 3, mine[suit] + 1)), use=RARE)
        elif at.only_doubled:
            name, least = "Too strong to overcall", min(least, 18)
            yield compete(name, least, length(suit, 5 + (level > 3)), longest(suit))
            yield compete(name, least, length(suit, 5), honours(suit, 4), use=RARE)
        elif mine[first] >= 4 and first in at.named[ME]:
            if not again and level < 5 and not at.me.balanced:
                reverse = call > at.cheapest(first)
                yield compete("Second suit", least - 1 + 3 * reverse, length(first, 5), length(suit, 5))
                if level < 4:
                    yield compete(
                        "Second suit",
                        least + 2 + 3 * reverse + 2 * (not at.actions[PARTNER]),
                        length(first, 4 + (level > 1)),
                        length(suit, 4),
                        honours(suit, 1),
                        UNBALANCED,
                    )
        elif not again:
            yield compete("Natural", least - 1, length(suit, max(6, level + 3)))
            if level < 3 + (at.partner.least[suit] > 2):
                yield compete("Natural", least + 1, length(suit, 5 if level > 1 else 4), longest(suit))


def _take_out_doubles(at: Position) -> Iterator[Rule]:
    def double(*needs: Need, use: int = USUAL) -> Rule:
        return say(DOUBLE, "Take-out double", *needs, force=FORCING, kind="take-out", use=use)

    game, shown, last = game_values(at), at.me.points[0], at.passes == 2
    if last and at.level < 3 and at.opener == ME and len(at.actions[ME]) == 1:
        least = shown + 2 * (not at.card.negative_doubles)  # partner may be waiting to pass for penalties
    else:
        least = max(shown + 3 - last, min(12 + 2 * at.level, game - 7 + 2 * at.level) - 2 * last)
    least = max(least, 17 * at.forced_a_reply)
    tolerance = [length(suit, 3 if suit in MAJORS else 2) for suit in at.unbid]
    tolerance += (length(suit, 0, 6) for suit in at.named[ME][:1] if suit != NOTRUMP)
    yield double(points(least), hcp(least - 2), length(at.strain, 0, 2), *tolerance)
    yield double(points(least - 1), hcp(least - 3), length(at.strain, 0, 1), *tolerance, use=JUDGED)
    yield double(hcp(max(min(least + 2, 18), least, min(18, game - 1))), length(at.strain, 0, 3), use=RARE)
    yield double(hcp(max(least + 4, 20)), use=RARE)
