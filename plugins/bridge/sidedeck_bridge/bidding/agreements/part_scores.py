"""General principles for hands that cannot see a game, while the bid is ours or a reply is forced."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.games import responder_forces_with
from sidedeck_bridge.bidding.agreements.values import game_values, invitation_values, no_major_fit
from sidedeck_bridge.bidding.calls import (
    ONE_NOTRUMP,
    PASS,
    THREE_NOTRUMP,
    TWO_NOTRUMP,
    bid,
    game_in,
    level_of,
)
from sidedeck_bridge.bidding.meaning import FREE, INVITE, JUDGED, RARE, STOP, USUAL, Rule, say
from sidedeck_bridge.bidding.needs import UNBALANCED, about, hcp, length, longer, longest, points, support
from sidedeck_bridge.bidding.position import ME, PARTNER, Position
from sidedeck_bridge.rules.encoding import DIAMONDS, MAJORS, MINORS, NOTRUMP, SPADES, SUITS_DOWN


def part_scores(at: Position) -> Iterator[Rule]:
    """Stop in the best fit as low as possible: support partner, repeat a long suit, or give preference."""
    here = NOTRUMP if at.top.artificial or not at.ours else at.strain
    if at.game_force or (not at.forced and (at.in_game or (here != NOTRUMP and at.fit(here) >= 8))):
        return
    most = (game_values(at) if at.forced else invitation_values(at)) - 1
    level = 3 if at.bid >= TWO_NOTRUMP or at.doubled else 2
    ceiling = bid(5, DIAMONDS) if at.forced else bid(level, SPADES)
    yield from (rule for rule in _supporting(at, here, most) if rule.call <= ceiling)
    yield from (rule for rule in _own_suits(at, here, most) if rule.call <= ceiling)
    if not at.forced and level == 2 and here != NOTRUMP:
        yield from _long_minors(at, here, most)
    call = at.cheapest(NOTRUMP)
    if call == ONE_NOTRUMP:
        strength = about(18, 19) if at.only_doubled else about(0 if at.forced else 6, most)
        yield say(call, "Natural", strength, *at.guards, *no_major_fit(at))
    if here != NOTRUMP:
        yield from _preference(at, here, most)
    if at.forced and ONE_NOTRUMP < call <= THREE_NOTRUMP and at.trumps not in MAJORS:
        yield say(call, "Natural", about(0, most), *at.guards, *no_major_fit(at))


def _supporting(at: Position, here: int, most: int) -> Iterator[Rule]:
    for suit, trumps in at.fits:
        call, shown = at.cheapest(suit), at.partner.least[suit]
        if (shown < 3 and at.fit(suit) < 8) or (
            suit in MINORS and here == NOTRUMP and shown < 5 and not at.forced
        ):
            continue
        # A hand that could jump to invite game does so.
        top = max(min(most, invitation_values(at) - 1), at.me.points[0]) if level_of(call) < 3 else most
        weak = support(suit, 0, top), hcp(0, top + (top == most))
        if at.fit(suit) >= 8:
            yield say(call, "Minimum, back in the agreed suit", *weak)
        elif at.forced and suit == here:
            yield say(call, "Raise", *weak, trumps)
        elif suit != here:
            yield say(call, "Preference" if suit in at.named[PARTNER] else "Support", *weak, trumps)
        else:
            least = most + 1
            if at.level == 1 and at.partner.spare > 3:
                least = max(game_values(at) - 6, 16 * at.only_doubled)
                yield say(
                    call, "Raise", support(suit, least, max(least, most)), hcp(least - 2, most + 1), trumps
                )
            if suit in MAJORS or at.me.balanced or shown > 5:
                yield say(PASS, "No game", support(suit, 0, least - 1), trumps, use=RARE)


def _own_suits(at: Position, here: int, most: int) -> Iterator[Rule]:
    mine, partner = at.me.least, at.partner
    strength = points(17, most + 2) if at.only_doubled and not at.forced else points(0, most + 1)
    # Opposite a limited no-trump bid there is no more to say.
    force = STOP if partner.balanced and partner.limited and not at.forced else FREE
    for suit in SUITS_DOWN:
        if suit in at.named[ME] and suit not in at.theirs and (suit != here or at.forced):
            cards = 5 if (partner.balanced or at.forced) and mine[suit] == 4 and suit in MAJORS else 6
            if not at.forced and not at.invited:
                cards = max(cards, mine[suit] + 1, partner.least[here] if here != NOTRUMP else 0)
            yield say(
                at.cheapest(suit),
                "Weak rebid" if force == STOP else "Rebid",
                strength,
                length(suit, cards),
                force=force,
            )
    first = max(SUITS_DOWN, key=mine.__getitem__)
    for suit in sorted(at.unbid, key=at.cheapest):
        call = at.cheapest(suit)
        if at.only_doubled and not at.forced:
            yield say(call, "Too strong to overcall", strength, length(suit, 5), longest(suit))
        elif level_of(call) == 1:
            yield say(call, "New suit", strength, length(suit, 4), *[UNBALANCED] * (not at.actions[PARTNER]))
        elif responder_forces_with(at, suit):
            continue
        elif mine[first] >= 4 and (at.forced or (suit < first and here == NOTRUMP and level_of(call) == 2)):
            yield say(call, "Second suit", strength, length(first, 5), length(suit, 4))
        elif mine[first] < 4 and not at.me.balanced:
            if at.heard.kind == "stayman answer" and level_of(call) == 2:
                yield say(call, "Natural", points(0, game_values(at) - 1), length(suit, 5), force=INVITE)
            else:
                yield say(call, "A weak hand with a long suit", strength, length(suit, 6), force=force)


def _long_minors(at: Position, here: int, most: int) -> Iterator[Rule]:
    """After a 1NT reply, a new suit is weak even at the three level."""
    if [act.kind for act in at.actions[ME]] == ["1NT reply"]:
        for suit in at.unbid:
            if level_of(at.cheapest(suit)) == 3:
                for cards, use in (7, USUAL), (6, JUDGED):
                    needs = points(0, most + 1), length(suit, cards), length(here, 0, 3)
                    yield say(at.cheapest(suit), "A weak hand with a long suit", *needs, use=use)


def _preference(at: Position, here: int, most: int) -> Iterator[Rule]:
    shown = at.partner.least
    for suit in SUITS_DOWN:
        call = at.cheapest(suit)
        if (
            suit == here
            or suit not in at.named[PARTNER]
            or shown[suit] < shown[here]
            or call >= game_in(suit)
        ):
            continue
        if at.fit(here) >= 7 and here in at.named[ME]:
            continue
        strength = points(0, most), hcp(0, most + 1)
        no_fit = length(suit, *[max(2, 7 - shown[suit])] * 2)  # with more, `_supporting` applies
        better = longer(suit, here, 0 if shown[suit] > shown[here] else 1)
        yield say(call, "Preference", *strength, no_fit, better)
        if shown[suit] > shown[here] and at.partner.spare > 3 and level_of(call) == at.level:
            # Going back on a doubleton keeps the auction alive, in case partner is strong.
            alive = hcp(most - 2, most + 1), length(suit, 2), length(here, 0, 3)
            yield say(call, "Preference", *alive, use=RARE)
