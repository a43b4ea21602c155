"""General principles for good hands: add mine to what partner has shown, and bid what the two are worth."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.calls import THREE_NOTRUMP, bid, game_in, level_of, strain_of
from sidedeck_bridge.bidding.meaning import GAME_FORCE, INVITE, JUDGED, RESORT, Meaning, say
from sidedeck_bridge.bidding.needs import (
    BALANCED,
    UNBALANCED,
    Need,
    hcp,
    honours,
    length,
    points,
    stopper,
    support,
)
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import MAJORS, MINORS, NOTRUMP

# The points that two hands need.
GAME, MINOR_GAME, SLAM_HOPES = 25, 28, 29


def game_values(at: Position) -> int:
    """The points that I need for game."""
    return 0 if at.game_forces[0] or at.in_game else GAME - at.partner.likely


def invitation_values(at: Position) -> int:
    """The points that I need to invite game: no fewer than game needs, if there is nothing to ask."""
    game, spare = game_values(at), at.partner.spare
    return game if at.heard.force == INVITE else game - (3 if spare > 5 else min(spare, 2))


def no_major_fit(at: Position) -> list[Need]:
    shown = at.partner.least
    return [length(suit, 0, 7 - shown[suit]) for suit in MAJORS if 4 <= shown[suit] <= 6]


def games(at: Position) -> Iterator[Meaning]:
    """Game needs about 25 points between the hands, or 28 in a minor. An eight-card major fit comes first,
    then 3NT. With no clear game, a new suit is forcing, and so is a bid of the opponents' suit, which asks
    for a stopper. In modern Acol the fourth suit is artificial and forces to game.
    """
    game = game_values(at)
    if game > at.me.strength[1] + 4:
        return
    hopes, asks = SLAM_HOPES - at.partner.likely, _asking_bid(at)
    for suit, trumps in at.fits:
        if suit in MAJORS and not (at.in_game and trumps[2] <= at.me.least[suit]):
            if at.game_forces[0] and at.partner.spare > 2:
                yield _setting_trumps(bid(3, suit), support(suit, hopes - 1), trumps)
            elif asks and not at.contested and at.partner.spare > 2:
                yield asks._replace(needs=(hcp(hopes),), use=RESORT)
            yield say(bid(4, suit), "To play", support(suit, game), trumps, stretch=3)
    if at.in_game:
        return
    if at.trumps not in MAJORS:
        # Opposite a partner who may have next to nothing, a new suit merely competes.
        if game <= at.me.strength[1] and (at.partner.likely >= (6 if at.ours else 10) or at.game_forces[0]):
            yield from _majors(at, asks)
            yield from _notrump_or_minors(at, asks)
        else:
            yield say(THREE_NOTRUMP, "To play", hcp(game), *at.guards, *no_major_fit(at), stretch=3)
    for suit, trumps in at.fits:
        if suit in MINORS:
            least = MINOR_GAME - at.partner.likely
            yield say(bid(5, suit), "To play", support(suit, least), trumps, stretch=3)
    nine = hcp(game - 3), *at.guards, *([BALANCED] if at.trumps in MAJORS else [])
    yield say(THREE_NOTRUMP, "Nine tricks look likely", *nine, use=JUDGED, stretch=1)


def _setting_trumps(call: int, *needs: Need) -> Meaning:
    return say(call, "Sets trumps, with strength to spare", *needs, force=GAME_FORCE)


def _fourth_suit(at: Position) -> int | None:
    unbid = at.unbid
    notrump = any(strain_of(act.call) == NOTRUMP for act in at.acts[2])
    return unbid[0] if len(unbid) == 1 and not at.contested and not notrump else None


def _asking_bid(at: Position) -> Meaning | None:
    """The artificial way to ask partner for more news, if there is one."""
    fourth, call, name = _fourth_suit(at), at.cue_bid, "Asks for a stopper"
    if at.modern and fourth is not None and len(at.acts[0]) == 1:
        call, name = at.cheapest(fourth), "Fourth suit forcing"
    if (
        call is None
        or call > THREE_NOTRUMP
        or (at.heard.artificial and strain_of(at.heard.call) == strain_of(call))
    ):
        return None
    return say(call, name, hcp(game_values(at)), force=GAME_FORCE, artificial=True, stretch=1)


def _new_suit(at: Position, suit: int, *shape: Need) -> Meaning:
    """A new suit is forcing at the three level, or as responder's second. Otherwise it takes a jump."""
    call, game = at.cheapest(suit), game_values(at)
    first = at.acts[0][0] if len(at.acts[0]) == 1 else None
    responder = first and first.cue == "new suit" and not at.contested and not at.partner.balanced
    if not at.game_forces[0] and level_of(call) < (2 if responder else 3):
        call += 5
    if first and (first.cue == "one of a suit" or (first.cue == "new suit" and suit < strain_of(first.call))):
        shape = (length(strain_of(first.call), 5), *shape)
    return say(call, "Natural", points(game), hcp(game - 2), *shape, force=GAME_FORCE, stretch=1)


def _majors(at: Position, asks: Meaning | None) -> Iterator[Meaning]:
    me, partner, forcing, game = at.me, at.partner, at.game_forces[0], game_values(at)
    for suit in sorted(MAJORS, key=at.cheapest):
        call, mine = at.cheapest(suit), me.least[suit]
        if (
            suit in at.theirs
            or call > THREE_NOTRUMP
            or (asks and call == asks.call)
            or partner.most[suit] < 3
        ):
            continue
        if partner.least[suit] == 4 and forcing and mine < 3:
            yield say(call, "Three-card support", length(suit, 3, 3), force=GAME_FORCE)
        elif mine in (4, 5) and at.fit(suit) < 7:
            if forcing:
                yield say(call, "Extra length", length(suit, mine + 1), force=GAME_FORCE)
            elif mine == 4 and partner.balanced:
                yield say(bid(3, suit), "Natural", points(game), length(suit, 5), force=GAME_FORCE)
            elif mine == 4 and asks and not at.contested:
                yield asks._replace(needs=(*asks.needs, length(suit, 5)), use=RESORT)
        elif suit in at.unbid:
            may_fit = partner.most[suit] > 3 and suit != _fourth_suit(at) and level_of(call) < 3 + forcing
            yield _new_suit(at, suit, length(suit, 4 if may_fit else 5))
    for suit in MAJORS:
        if suit not in at.theirs and partner.most[suit] > 1 and partner.least[suit] < 2:
            yield say(
                bid(4, suit), "To play", support(suit, game), length(suit, 6), honours(suit, 3), use=RESORT
            )


def _notrump_or_minors(at: Position, asks: Meaning | None) -> Iterator[Meaning]:
    game, hopes, guards = game_values(at), SLAM_HOPES - at.partner.likely, list(at.guards)
    if (fourth := _fourth_suit(at)) is not None:
        guards.append(stopper(fourth))
    minors = [
        s
        for s in at.unbid
        if s in MINORS and at.cheapest(s) < THREE_NOTRUMP and not (asks and at.cheapest(s) == asks.call)
    ]
    if at.game_forces[0]:
        for suit, trumps in at.fits:
            if suit in MINORS and at.fit(suit) < 8 and at.cheapest(suit) < game_in(suit):
                yield _setting_trumps(at.cheapest(suit), support(suit, hopes), trumps)
        if at.cheapest(NOTRUMP) < THREE_NOTRUMP:
            yield from (_new_suit(at, suit, length(suit, 5), UNBALANCED) for suit in minors)
            yield say(
                bid(2, NOTRUMP), "Natural, with strength to spare", hcp(hopes - 1), *guards, force=GAME_FORCE
            )
    most = max(game, hopes - 1 if asks and at.partner.spare > 2 and not at.contested else hopes + 2)
    yield say(THREE_NOTRUMP, "To play", hcp(game, most), *guards, *no_major_fit(at), stretch=3)
    if asks:
        yield asks
    yield from (_new_suit(at, suit, length(suit, 4), UNBALANCED) for suit in minors)


def some_game(at: Position) -> Iterator[Meaning]:
    """For a hand that is worth game, yet fits no other row."""
    game = game_values(at)
    if at.in_game or at.forced or game > at.me.strength[1]:
        return
    for suit, trumps in at.fits:
        if suit in MAJORS:
            yield say(bid(4, suit), "To play", hcp(game), trumps, use=RESORT)
    yield say(THREE_NOTRUMP, "To play", hcp(game), *at.guards, use=RESORT)


def invitations(at: Position) -> Iterator[Meaning]:
    """With two or three points fewer than game needs, invite with 2NT or three of a suit. Partner accepts
    with more than a minimum. When the opponents have pushed us to three of a suit, it only competes.
    """
    least, game = invitation_values(at), game_values(at)
    if at.in_game or least >= game or least > at.me.strength[1] + 3:
        return

    def invite(suit: int, *needs: Need) -> Iterator[Meaning]:
        if at.ours or at.cheapest(suit) < bid(3, suit):
            yield say(bid(3, suit), "Natural", *needs, force=INVITE)

    for suit, trumps in at.fits:
        if suit in MAJORS:
            yield from invite(suit, support(suit, least, game - 1), trumps)
    if at.trumps in MAJORS:
        return
    for suit in MAJORS:
        if at.me.least[suit] >= 4 and at.partner.least[suit] < 2:
            yield from invite(suit, points(game - 1, game + 1), length(suit, 6))
    strength = hcp(max(least, game - 2), game - 1)
    yield say(bid(2, NOTRUMP), "Natural", strength, *at.guards, *no_major_fit(at), force=INVITE, stretch=1)
    for suit, trumps in at.fits:
        if suit in MINORS and suit not in at.unbid:
            yield from invite(suit, support(suit, least, game + 2), trumps)
