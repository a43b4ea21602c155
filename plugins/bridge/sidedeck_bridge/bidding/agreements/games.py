"""General principles for good hands: add mine to what partner has shown, and bid what the two are worth."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.values import (
    FOR_MINOR_GAME,
    FOR_NOTRUMP_SLAM,
    fourth_suit,
    game_values,
    invitation_values,
    no_major_fit,
    slam_hopes,
)
from sidedeck_bridge.bidding.calls import (
    FOUR_NOTRUMP,
    JUMP,
    ONE_NOTRUMP,
    THREE_NOTRUMP,
    TWO_NOTRUMP,
    bid,
    level_of,
    strain_of,
)
from sidedeck_bridge.bidding.meaning import (
    FORCING,
    GAME_FORCE,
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
    losers,
    playing_tricks,
    points,
    stopper,
    support,
)
from sidedeck_bridge.bidding.position import ME, PARTNER, Position
from sidedeck_bridge.rules.encoding import HEARTS, MAJORS, MINORS, NOTRUMP, SPADES


def games(at: Position) -> Iterator[Rule]:
    """An eight-card major fit comes first, then 3NT, then a minor. With no clear game, a forcing bid asks."""
    game = game_values(at)
    if game > at.me.points[1] + 4 or (at.gave_up_on_game and at.actions[ME] and not at.forced):
        return
    for suit, trumps in at.fits:
        if suit in MAJORS:
            yield from _major_game(at, suit, trumps, game)
    if at.in_game:
        yield from _from_notrump_to_a_minor(at)
        return
    if at.trumps not in MAJORS:
        # Opposite a partner who may have next to nothing, a new suit merely competes.
        if game <= at.me.points[1] and (at.partner.minimum >= (6 if at.ours else 10) or at.game_force):
            asks = _asking_bid(at, game)
            yield from _looking_for_a_major(at, asks, game)
            yield from _notrump_or_minors(at, asks, game)
        else:
            yield from _long_majors(at, game)
            yield _three_notrump(at, game, *at.guards)
    for suit, trumps in at.fits:
        if suit in MINORS and at.trumps not in MAJORS:
            least = FOR_MINOR_GAME - at.partner.likely
            least = min(least, at.me.points[1] + 2) if at.forced or at.invited else least
            least = 0 if at.game_force and at.bid >= THREE_NOTRUMP else least
            # While there is room to look for 3NT or a slam, the leap is only for want of anything else.
            use = RESORT if at.bid < TWO_NOTRUMP and (at.game_force or not at.contested) else USUAL
            yield say(
                bid(5, suit), "To play", support(suit, least), hcp(least - 5), trumps, leeway=3, use=use
            )


def _accepting(at: Position, otherwise: str) -> str:
    return "Accepts the invitation" if at.invited else otherwise


def _major_game(at: Position, suit: int, trumps: Need, game: int) -> Iterator[Rule]:
    call, agreed = at.cheapest(suit), at.fit(suit) >= 8
    if at.in_game:
        if at.strain == suit:
            return
        if at.strain in MAJORS and (agreed or at.fit(at.strain) >= 8):
            return
        # Partner chose another game, so this one needs something that partner did not know of.
        news = [UNBALANCED] if agreed else []
        if not agreed and at.strain != NOTRUMP:
            news = [length(at.strain, 0, max(7 - at.partner.least[at.strain], 0))]
        yield say(bid(4, suit), "A safer game", trumps, *news, leeway=0 if at.doubled else 2)
        if agreed:
            yield say(bid(4, suit), "A safer game", trumps, use=JUDGED)
        return
    if at.game_force and call < bid(4, suit):
        name = "Sets trumps" if agreed else "Support" if at.partner.least[suit] > 2 else "Natural"
        if at.me.limited and not at.partner.limited and not agreed:
            yield say(call, name, trumps, force=GAME_FORCE)  # partner is in charge, and may need the room
        else:
            least = slam_hopes(at) if at.partner.limited else min(slam_hopes(at), at.me.points[0] + 3)
            yield say(call, name, support(suit, least), trumps, force=GAME_FORCE)
    name = _accepting(at, "Raise to game" if suit in at.named[PARTNER] and at.ours else "To play")
    yield say(bid(4, suit), name, support(suit, game), hcp(game - 4), trumps, leeway=3)
    if not agreed and game:
        yield say(bid(4, suit), name, hcp(game), trumps)


def _from_notrump_to_a_minor(at: Position) -> Iterator[Rule]:
    if at.bid == THREE_NOTRUMP and at.trumps in MINORS and at.trumps is not None:
        shape = (
            length(at.trumps, 9 - at.partner.least[at.trumps]),
            HAS_SHORTAGE,
            support(at.trumps, FOR_MINOR_GAME - at.partner.likely),
        )
        yield say(bid(5, at.trumps), "A safer game", *shape, use=JUDGED)


def _three_notrump(at: Position, game: int, *shape: Need, use: int = USUAL) -> Rule:
    strength = (
        points(game, max(game, FOR_NOTRUMP_SLAM - at.partner.likely)),
        hcp(game - 1 - (at.partner.balanced and not at.invited)),
    )
    return say(THREE_NOTRUMP, _accepting(at, "To play"), *strength, *shape, *no_major_fit(at), use=use)


def _asking_bid(at: Position, game: int) -> Rule | None:
    """The artificial way to ask partner for more news, if there is one."""
    fourth, call, name = fourth_suit(at), at.cue_bid if at.guards else None, "Cue bid, asking for a stopper"
    if at.card.fourth_suit and fourth is not None and at.opener == PARTNER and len(at.actions[ME]) == 1:
        call, name = at.cheapest(fourth), "Fourth suit forcing"
    if call is None or not ONE_NOTRUMP < call < THREE_NOTRUMP or at.heard.kind == "asks":
        return None
    return say(call, name, points(game), force=GAME_FORCE, kind="asks", suit=strain_of(call), artificial=True)


def responder_forces_with(at: Position, suit: int) -> bool:
    """Responder's second suit is forcing, except for hearts after spades and a no-trump rebid."""
    mine = at.actions[ME]
    weak = at.partner.balanced and suit == HEARTS and at.named[ME] == (SPADES,)
    return len(mine) == 1 and mine[0].kind == "new suit" and not at.passed and not weak


def _new_suit(at: Position, suit: int, *shape: Need, use: int = USUAL) -> Rule:
    """A new suit is forcing at the three level, or as responder's second. Otherwise it takes a jump."""
    call, least, force = at.cheapest(suit), game_values(at), GAME_FORCE
    first = at.named[ME][0] if len(at.named[ME]) == 1 and at.named[ME][0] != NOTRUMP else None
    if not at.game_force and level_of(call) < 3:
        reverse = first is not None and level_of(call) == 2 and suit > first and at.opener == PARTNER
        if responder_forces_with(at, suit) and not reverse:
            least, force = (at.me.points[0] if level_of(call) == 1 else invitation_values(at) - 1), FORCING
        elif not reverse:
            call += JUMP
    if first is not None and level_of(call) > 1 and use == USUAL:
        shape = (length(first, 5 if at.opener == ME or suit < first else 4), *shape)
    return say(call, "New suit", points(least), *shape, *no_major_fit(at), force=force, use=use)


def _looking_for_a_major(at: Position, asks: Rule | None, game: int) -> Iterator[Rule]:
    me, partner = at.me, at.partner
    for suit in sorted(MAJORS, key=at.cheapest):
        call, mine = at.cheapest(suit), me.least[suit]
        if suit in at.theirs or call > THREE_NOTRUMP or (asks and call == asks.call):
            continue
        if partner.least[suit] == 4 and partner.most[suit] > 4 and mine < 3 and (at.game_force or at.invited):
            yield say(call, "Support", points(game), length(suit, 3, 3), force=GAME_FORCE)
        elif mine in (4, 5) and at.fit(suit) < 7 + (mine == 4) and partner.most[suit] >= 7 - mine:
            if at.game_force:
                yield say(call, "Extra length", length(suit, mine + 1), force=GAME_FORCE)
            elif mine == 4 and NOTRUMP in at.named[PARTNER][-1:] and (partner.balanced or at.invited):
                yield say(bid(3, suit), "Extra length", points(game), length(suit, 5, 5), force=GAME_FORCE)
            elif mine == 4 and asks and not at.contested:
                yield asks._replace(shape=(length(suit, 5), *no_major_fit(at)), use=RARE)
        elif suit in at.unbid and partner.most[suit] > 2 and at.heard.suit != suit:
            may_fit = partner.most[suit] > 3 and (level_of(call) < 3 or at.game_force or at.partner.balanced)
            implied = at.heard.kind == "stayman answer"  # no-trumps will show the other major
            yield _new_suit(at, suit, length(suit, 4 if may_fit and not implied else 5))
    yield from _long_majors(at, game)


def _long_majors(at: Position, game: int) -> Iterator[Rule]:
    for suit in MAJORS:
        if suit not in at.theirs and at.partner.least[suit] < 2:
            name = _accepting(at, "To play")
            yield say(
                bid(4, suit),
                name,
                points(game + 1),
                hcp(game - 3),
                length(suit, 6),
                honours(suit, 3),
                losers(suit, 0, 1),
                use=RARE,
            )
            tricks = 10 - (at.partner.likely + 1) // 4
            yield say(
                bid(4, suit), name, hcp(game - 6), length(suit, 6), playing_tricks(max(tricks, 8)), use=RARE
            )


def _notrump_or_minors(at: Position, asks: Rule | None, game: int) -> Iterator[Rule]:
    guards, hopes = list(at.guards), slam_hopes(at)
    if (fourth := fourth_suit(at)) is not None:
        guards.append(stopper(fourth))
    minors = [
        suit
        for suit in at.unbid
        if suit in MINORS
        and at.cheapest(suit) < THREE_NOTRUMP
        and not (asks and at.cheapest(suit) == asks.call)
        and at.heard.suit != suit
        and not (at.invited and at.strain == NOTRUMP)  # a minor would then be a place to stop
    ]
    yield from _minor_slam_tries(at, hopes)
    if at.game_force:
        yield from (_new_suit(at, suit, length(suit, 5), UNBALANCED) for suit in minors)
        if at.bid < TWO_NOTRUMP:
            spare = [] if at.me.limited or not at.partner.limited else [about(hopes)]
            yield say(TWO_NOTRUMP, "Natural", *spare, *guards, *no_major_fit(at), force=GAME_FORCE)
    else:  # a hand too shapely or too strong for 3NT
        for suit in minors:
            yield _new_suit(at, suit, length(suit, 4 + at.partner.balanced), HAS_SHORTAGE)
        if asks and not at.partner.limited:
            yield asks._replace(guide=points(hopes + 1), strength=hcp(hopes - 1), use=RARE)
    yield _three_notrump(at, game, *guards)
    if at.game_force and at.heard.kind != "asks":
        yield from _supporting_a_minor(at, THREE_NOTRUMP)
    if asks:
        yield asks._replace(shape=tuple(no_major_fit(at)))
    yield from (_new_suit(at, suit, length(suit, 4 + at.partner.balanced), NOT_FLAT) for suit in minors)
    if at.game_force:
        yield from _more_about_minors(at)
    elif at.trumps in MINORS and at.bid < bid(3, HEARTS) and at.ours:
        yield from (_new_suit(at, suit, length(suit, 3), stopper(suit), use=RARE) for suit in minors)


def _minor_slam_tries(at: Position, hopes: int) -> Iterator[Rule]:
    """Uncontested, four of a minor is never a place to stop."""
    for suit, trumps in at.fits:
        call = at.cheapest(suit) if at.game_force else bid(4, suit)
        if suit in MINORS and suit in at.named[PARTNER] and at.ours and level_of(call) < 5:
            if call < THREE_NOTRUMP:
                yield say(call, "Support", trumps, UNBALANCED, force=GAME_FORCE)
            yield say(
                call,
                "Support" if call < THREE_NOTRUMP else "Forcing raise",
                support(suit, hopes + 1),
                trumps,
                force=GAME_FORCE,
            )


def _more_about_minors(at: Position) -> Iterator[Rule]:
    for suit in MINORS:
        call, mine = at.cheapest(suit), at.me.least[suit]
        if suit in at.named[ME] and level_of(call) < 5 and at.fit(suit) < 8:
            yield say(
                call,
                "Extra length",
                length(suit, max(mine + 1, 5 + (call > THREE_NOTRUMP))),
                force=GAME_FORCE,
            )
    yield from _supporting_a_minor(at, FOUR_NOTRUMP)


def _supporting_a_minor(at: Position, below: int) -> Iterator[Rule]:
    for suit, trumps in at.fits:
        if suit in MINORS and suit not in at.unbid and at.cheapest(suit) < below:
            name = "Support" if at.partner.least[suit] > 2 else "Extra length"
            yield say(at.cheapest(suit), name, trumps, force=GAME_FORCE)


def some_game(at: Position) -> Iterator[Rule]:
    """For a hand that is worth game, yet fits no other rule."""
    game = game_values(at)
    if at.in_game or game > at.me.points[1] + 1:
        return
    if at.trumps not in MAJORS:
        asked = [stopper(at.strain)] if at.heard.kind == "asks" and at.ours else []
        yield _three_notrump(at, game, *at.guards, *asked, use=RARE)._replace(guide=points(game))
        for suit, trumps in at.fits:  # a long minor supplies the tricks that the points do not
            if suit in MINORS and suit not in at.unbid and at.fit(suit) > 5:
                running = support(suit, game), hcp(game - 3), trumps, honours(suit, 2), NO_SHORTAGE
                yield say(THREE_NOTRUMP, "To play", *running, *at.guards, *no_major_fit(at), use=JUDGED)
    elif not at.top.artificial and not at.game_force and at.opener == ME:
        yield say(THREE_NOTRUMP, "Choice of games", about(game), BALANCED, *at.guards, use=JUDGED, leeway=1)
    for suit in MAJORS:
        if at.partner.least[suit] >= 5 and at.fit(suit) < 8:
            seven = length(suit, 7 - at.partner.least[suit])
            yield say(bid(4, suit), "To play", about(game + 1), seven, use=RARE)
