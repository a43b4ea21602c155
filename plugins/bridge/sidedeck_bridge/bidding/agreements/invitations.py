"""General principles for hands just short of game: invitations, and game tries in an agreed major."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.values import (
    fourth_suit,
    game_values,
    invitation_values,
    no_major_fit,
)
from sidedeck_bridge.bidding.calls import (
    ONE_NOTRUMP,
    TWO_NOTRUMP,
    bid,
)
from sidedeck_bridge.bidding.meaning import (
    FORCING,
    INVITE,
    JUDGED,
    RARE,
    STOP,
    Rule,
    say,
)
from sidedeck_bridge.bidding.needs import (
    UNBALANCED,
    Need,
    about,
    hcp,
    length,
    losers,
    points,
    stopper,
    support,
)
from sidedeck_bridge.bidding.position import ME, PARTNER, Position
from sidedeck_bridge.rules.encoding import MAJORS, MINORS, SUITS_UP


def invitations(at: Position) -> Iterator[Rule]:
    """With two or three points fewer than game needs, invite with 2NT or three of a suit."""
    least, game = invitation_values(at), game_values(at)
    if least >= game or least > at.me.points[1] + 2 or any(act.force == INVITE for act in at.actions[ME]):
        return

    def invite(suit: int, name: str, *needs: Need) -> Iterator[Rule]:
        # The cheapest bid of a suit is no invitation if one is forced to bid, or is pushed by the opponents.
        if (at.ours and not at.forced) or at.cheapest(suit) < bid(3, suit):
            yield say(bid(3, suit), name, *needs, force=INVITE)

    for suit, trumps in at.fits:
        if suit in MAJORS:
            strength = support(suit, least, game - 1), hcp(least - 3, game - 1)
            if suit == at.trumps:
                yield from _game_tries(at, suit, *strength)
            yield from invite(suit, _invitation_name(at, suit), *strength, trumps)
            if suit == at.strain != at.trumps and at.partner.spare > 5 and at.level == 2:
                # Partner may be far stronger, so four trumps are worth a lighter raise.
                light = support(suit, least - 2, game - 1), hcp(least - 3, game - 1), length(suit, 4)
                yield from invite(suit, _invitation_name(at, suit), *light)
            if suit != at.trumps:
                yield from invite(suit, _invitation_name(at, suit), hcp(least, game - 1), trumps)
    if at.trumps in MAJORS:
        return
    for suit in MAJORS:
        if at.me.least[suit] >= 4 and at.partner.least[suit] < 2:
            yield from invite(
                suit,
                "Jump rebid" if at.cheapest(suit) < bid(3, suit) else "Rebid",
                points(least, game),
                length(suit, 6),
            )
    strength = about(max(least, game - 2), game - 1), hcp(least - 1, game - 1)
    shape = *at.guards, *no_major_fit(at)
    fourth = [stopper(suit) for suit in [fourth_suit(at)] if suit is not None]
    if at.only_doubled and at.bid < ONE_NOTRUMP:  # 1NT shows 18 already
        strength = about(20, max(game - 1, 21)), hcp(20, max(game - 1, 21))
    if at.partner.minimum > 4 or at.only_doubled:
        yield say(TWO_NOTRUMP, "Natural", *strength, *shape, *fourth, force=INVITE, leeway=1)
    for suit, trumps in at.fits:
        if suit in MINORS and suit not in at.unbid:
            yield from invite(
                suit,
                _invitation_name(at, suit),
                support(suit, least, game + 2),
                hcp(least - 2, game + 1),
                trumps,
            )
    for suit in MINORS:
        if suit in at.named[ME]:
            yield from invite(suit, "Rebid", points(least, game + 1), length(suit, 6))
    if at.ours and at.partner.minimum > 4:
        yield say(TWO_NOTRUMP, "Natural", hcp(game - 2, game - 1), *shape, force=INVITE, use=RARE, leeway=1)


def _invitation_name(at: Position, suit: int) -> str:
    if suit not in at.named[PARTNER] or at.heard.kind == "transfer completed":
        return "Natural"
    if suit == at.trumps:
        return "Game try" if suit == at.strain else "Jump in the agreed suit"
    return "Raise" if suit == at.named[PARTNER][-1] else "Jump preference"


def _game_tries(at: Position, trumps: int, *strength: Need) -> Iterator[Rule]:
    """Once a major is agreed at the two level, a new suit asks for help there."""
    if at.bid != bid(2, trumps) or not at.ours:
        return
    for suit in sorted((s for s in SUITS_UP if s != trumps and s not in at.theirs), key=at.cheapest):
        rule = say(
            at.cheapest(suit),
            "Game try, asking for help in the suit",
            *strength,
            force=FORCING,
            kind="game try",
            suit=suit,
        )
        yield rule._replace(shape=(length(suit, 4), losers(suit, 2), UNBALANCED))
        yield rule._replace(shape=(length(suit, 3), losers(suit, 2)), use=JUDGED)


def to_a_game_try(at: Position) -> Iterator[Rule]:
    trumps, suit = at.trumps, at.heard.suit
    if not at.ours or trumps is None or suit is None:
        return
    least, most = at.me.points
    maximum = min(most, least + 3)
    yield say(bid(4, trumps), "Accepts the game try", support(trumps, maximum), hcp(least))
    yield say(bid(4, trumps), "Accepts the game try", hcp(least + 2), losers(suit, 0, 1), leeway=0)
    yield say(
        bid(3, trumps), "Declines the game try", support(trumps, 0, maximum - 1), hcp(0, maximum), force=STOP
    )
