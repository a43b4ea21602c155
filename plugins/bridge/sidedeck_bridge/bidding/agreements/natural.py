"""General principles: add my hand to what partner has shown, and bid what the two are worth."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.calls import (
    DIAMONDS,
    DOWNWARDS,
    MAJORS,
    MINORS,
    NOTRUMP,
    PASS,
    SPADES,
    THREE_NOTRUMP,
    bid,
    game_in,
    level_of,
    strain_of,
)
from sidedeck_bridge.bidding.meaning import GAME, INVITE, JUDGED, RESORT, Meaning, say
from sidedeck_bridge.bidding.needs import (
    ANY,
    UNBALANCED,
    Need,
    hcp,
    honours,
    length,
    longer,
    points,
    stopper,
    support,
)
from sidedeck_bridge.bidding.position import Position

GAME_POINTS = 25
MINOR_GAME_POINTS = 28


def game_values(at: Position) -> int:
    """The points that I need for game."""
    return 0 if at.game_forces[0] or at.in_game else GAME_POINTS - at.partner.likely


def invitation_values(at: Position) -> int:
    """The points that I need to invite game: no fewer than game needs, if there is nothing to ask."""
    game, spare = game_values(at), at.partner.spare
    return game if at.heard.force == INVITE else game - min(spare, 2)


def respect(at: Position) -> Iterator[Meaning]:
    yield say(PASS, "Partner has decided", stretch=0)


def games(at: Position) -> Iterator[Meaning]:
    """Game needs about 25 points between the hands, or 28 in a minor. An eight-card major fit comes first,
    then 3NT. With no clear game, a new suit is forcing, and so is a bid of the opponents' suit, which asks
    for a stopper. In modern Acol the fourth suit is artificial and forces to game.
    """
    game = game_values(at)
    if game > at.me.strength[1] + 5:
        return
    hopes = 28 - at.partner.likely  # enough to think of a slam
    for suit, trumps in at.fits:
        if suit in MAJORS and not (at.in_game and trumps[2] <= at.me.least[suit]):
            if at.game_forces[0] and at.partner.spare > 2:
                yield say(
                    bid(3, suit),
                    "Sets trumps, with strength to spare",
                    support(suit, hopes),
                    trumps,
                    force=GAME,
                )
            yield say(bid(4, suit), "To play", support(suit, game), trumps, stretch=3)
    if at.in_game:
        return
    if at.trumps not in MAJORS:
        yield from _exploring(at, game)
    for suit, trumps in at.fits:
        if suit in MINORS:
            least = MINOR_GAME_POINTS - at.partner.likely
            yield say(bid(5, suit), "To play", support(suit, least), trumps, stretch=3)
    yield say(
        THREE_NOTRUMP, "Nine tricks look easiest", hcp(max(game - 3, 0)), *at.guards, use=JUDGED, stretch=1
    )


def _exploring(at: Position, game: int) -> Iterator[Meaning]:
    me, partner, forcing = at.me, at.partner, at.game_forces[0]
    unbid = at.unbid
    fourth = unbid[0] if len(unbid) == 1 and not at.contested and not partner.balanced else None
    asks = at.cue_bid
    if at.modern and fourth is not None and len(at.acts[0]) == 1 and at.cheapest(fourth) < THREE_NOTRUMP:
        asks = at.cheapest(fourth)
    for suit in sorted(MAJORS, key=at.cheapest):
        call = at.cheapest(suit)
        if suit in at.theirs or call > THREE_NOTRUMP or call == asks:
            continue
        if partner.least[suit] == 4 and forcing and me.least[suit] < 3 and not partner.balanced:
            yield say(call, "Three-card support", length(suit, 3, 3), force=GAME)
        elif (
            partner.most[suit] >= 3
            and me.least[suit] in (4, 5)
            and partner.least[suit] < 8 - me.least[suit] - 1
        ):
            if forcing:
                yield say(call, "Extra length", length(suit, me.least[suit] + 1), force=GAME)
            elif me.least[suit] == 4 and partner.balanced:
                yield say(bid(3, suit), "Natural", points(game), length(suit, 5), force=GAME)
        elif suit in unbid and partner.most[suit] >= 3:
            cards = 4 if partner.most[suit] > 3 and suit != fourth and level_of(call) < 3 + forcing else 5
            yield say(_forcing_bid(at, suit), "Natural", points(game), length(suit, cards), force=GAME)
    guards = at.guards
    if fourth is not None and fourth not in partner.stoppers:
        guards.append(stopper(fourth))
    if asks is not None and not at.contested:
        for suit in MAJORS:
            if me.least[suit] == 4:
                yield say(
                    asks, "Fourth suit forcing", points(game), length(suit, 5), force=GAME, artificial=True
                )
    slam = 29 - partner.likely
    for suit, trumps in at.fits:
        if suit in MINORS and at.fit(suit) < 8 and forcing and at.cheapest(suit) < game_in(suit):
            yield say(
                at.cheapest(suit),
                "Sets trumps, with strength to spare",
                support(suit, slam),
                trumps,
                force=GAME,
            )
    if forcing and at.cheapest(NOTRUMP) < THREE_NOTRUMP:
        for suit in unbid:
            if suit in MINORS and at.cheapest(suit) != asks:
                yield say(at.cheapest(suit), "Natural", length(suit, 5), UNBALANCED, force=GAME)
        yield say(bid(2, NOTRUMP), "Natural, with strength to spare", hcp(slam - 1), *guards, force=GAME)
    for suit in MAJORS:
        if suit not in at.theirs and partner.most[suit] > 1 and at.cheapest(suit) <= bid(4, suit):
            yield say(
                bid(4, suit), "To play", support(suit, game), length(suit, 6), honours(suit, 3), use=RESORT
            )
    yield say(THREE_NOTRUMP, "To play", hcp(game, max(game, slam + 2)), *guards, *_no_fit(at), stretch=3)
    if asks is not None and not (at.heard.artificial and strain_of(at.heard.call) == strain_of(asks)):
        name = "Asks for a stopper" if at.contested else "Fourth suit forcing"
        yield say(asks, name, hcp(game), force=GAME, artificial=True, stretch=1)
    for suit in MINORS:
        if suit in unbid and (call := _forcing_bid(at, suit)) < THREE_NOTRUMP and call != asks:
            yield say(call, "Natural", points(game), length(suit, 4), UNBALANCED, force=GAME, stretch=1)


def _no_fit(at: Position) -> list[Need]:
    shown = at.partner.least
    return [length(suit, 0, 7 - shown[suit]) for suit in MAJORS if 4 <= shown[suit] <= 6]


def _forcing_bid(at: Position, suit: int) -> int:
    """A new suit is forcing at the three level; below that, only when it is not needed as an escape."""
    call = at.cheapest(suit)
    return call if at.game_forces[0] or level_of(call) > 2 else call + 5


def some_game(at: Position) -> Iterator[Meaning]:
    """For a hand that is worth game, yet fits no other row."""
    game = game_values(at)
    if at.in_game or at.forced or game > at.me.strength[1]:
        return
    for suit, trumps in at.fits:
        if suit in MAJORS:
            yield say(bid(4, suit), "To play", hcp(game), trumps, use=RESORT)
    yield say(THREE_NOTRUMP, "To play", hcp(game + 1), *at.guards, use=RESORT)


def invitations(at: Position) -> Iterator[Meaning]:
    """With up to two points fewer than game needs, invite with 2NT or three of a suit. Partner accepts
    with more than a minimum.
    """
    least, game = invitation_values(at), game_values(at)
    if least >= game or at.in_game or least > at.me.strength[1] + 3:
        return
    for suit, trumps in at.fits:
        # When the opponents have pushed us to three of our suit, bidding it only competes.
        if suit in MAJORS and (at.ours or at.cheapest(suit) < bid(3, suit)):
            yield say(bid(3, suit), "Natural", support(suit, least, game - 1), trumps, force=INVITE)
    if at.trumps in MAJORS:
        return
    for suit in MAJORS:
        if (
            at.me.least[suit] >= 4
            and at.partner.least[suit] < 2
            and (at.ours or at.cheapest(suit) < bid(3, suit))
        ):
            yield say(bid(3, suit), "Natural", points(least + 1, game), length(suit, 6), force=INVITE)
    yield say(
        bid(2, NOTRUMP), "Natural", hcp(least, game - 1), *at.guards, *_no_fit(at), force=INVITE, stretch=1
    )
    for suit, trumps in at.fits:
        if suit in MINORS and suit not in at.unbid and (at.ours or at.cheapest(suit) < bid(3, suit)):
            yield say(bid(3, suit), "Natural", support(suit, least, game + 2), trumps, force=INVITE)


def part_scores(at: Position) -> Iterator[Meaning]:
    """With no game in sight, stop in the best fit as low as possible: support partner, repeat a six-card
    suit, go back to partner's first suit, or offer a second.
    """
    here = NOTRUMP if at.top.artificial or not at.ours else at.strain
    if not at.forced and (at.in_game or (here != NOTRUMP and at.fit(here) >= 8)):
        return
    most = ANY if at.game_forces[0] else game_values(at)
    if at.forced:
        ceiling = bid(5, DIAMONDS)
    else:
        ceiling = bid(3 if at.bid >= bid(2, NOTRUMP) or at.doubled else 2, SPADES)
    yield from (row for row in _supporting(at, here, most) if row.call <= ceiling)
    yield from (row for row in _own_suits(at, here, most) if row.call <= ceiling)
    call = at.cheapest(NOTRUMP)
    if call == bid(1, NOTRUMP) or (at.forced and call <= THREE_NOTRUMP and not at.game_forces[0]):
        yield say(call, "Natural", hcp(0 if at.forced else 7, most), *at.guards)
    if here != NOTRUMP and not at.game_forces[0]:
        yield from _preference(at, here, most)


def _supporting(at: Position, here: int, most: int) -> Iterator[Meaning]:
    for suit, trumps in at.fits:
        call, shown = at.cheapest(suit), at.partner.least[suit]
        if shown < 3 or (suit in MINORS and here == NOTRUMP and shown < 5 and not at.forced):
            continue
        if suit != here or at.forced:
            yield say(call, "Support", support(suit, 0, most), trumps)
            continue
        if at.level == 1 and at.partner.spare > 3:
            yield say(call, "Support", support(suit, game_values(at) - 6, most), trumps)
        yield say(PASS, "A fit, but no game", support(suit, 0, most), trumps)


def _own_suits(at: Position, here: int, most: int) -> Iterator[Meaning]:
    mine, strength = at.me.least, points(0, most)
    for suit in DOWNWARDS:
        if mine[suit] >= 4 and suit not in at.theirs and (at.forced or (suit != here and mine[suit] < 7)):
            cards = 5 if at.partner.balanced and mine[suit] == 4 and suit in MAJORS else 6
            yield say(at.cheapest(suit), "Long suit", strength, length(suit, cards))
    first, unbid = max(DOWNWARDS, key=mine.__getitem__), at.unbid
    if at.game_forces[0] or (at.modern and len(unbid) == 1 and not at.contested):
        return
    for suit in sorted(unbid, key=at.cheapest):
        call = at.cheapest(suit)
        if level_of(call) == 1:
            yield say(call, "Natural", strength, length(suit, 4))
        elif mine[first] >= 4 and (at.forced or (suit < first and here == NOTRUMP)):
            yield say(call, "Second suit", strength, length(first, 5), length(suit, 4))
        elif mine[first] < 4 or not at.partner.balanced:
            yield say(call, "Long suit", strength, length(suit, 6))


def _preference(at: Position, here: int, most: int) -> Iterator[Meaning]:
    shown = at.partner.least
    for suit in DOWNWARDS:
        if suit != here and shown[suit] >= max(4, shown[here]) and at.cheapest(suit) < game_in(suit):
            better = longer(suit, here, 0 if shown[suit] > shown[here] else 1)
            yield say(at.cheapest(suit), "Preference", points(0, most), length(suit, 2), better)
