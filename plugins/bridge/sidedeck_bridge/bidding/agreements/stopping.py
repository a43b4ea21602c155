"""General principles for hands that cannot see a game."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.games import game_values
from sidedeck_bridge.bidding.calls import PASS, THREE_NOTRUMP, bid, game_in, level_of
from sidedeck_bridge.bidding.meaning import RESORT, Meaning, say
from sidedeck_bridge.bidding.needs import (
    ANY,
    hcp,
    length,
    longer,
    points,
    support,
)
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import DIAMONDS, MAJORS, MINORS, NOTRUMP, SPADES, SUITS_DOWN


def respect(at: Position) -> Iterator[Meaning]:
    yield say(PASS, "Partner has decided", stretch=0)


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
        yield say(PASS, "A fit, but no game", support(suit, 0, most), trumps, use=RESORT)


def _own_suits(at: Position, here: int, most: int) -> Iterator[Meaning]:
    mine, strength = at.me.least, points(17 if at.doubled_for_take_out and not at.forced else 0, most)
    for suit in SUITS_DOWN:
        if mine[suit] >= 4 and suit not in at.theirs and (at.forced or (suit != here and mine[suit] < 7)):
            cards = 5 if at.partner.balanced and mine[suit] == 4 and suit in MAJORS else 6
            yield say(at.cheapest(suit), "Long suit", strength, length(suit, cards))
    first, unbid = max(SUITS_DOWN, key=mine.__getitem__), at.unbid
    if at.game_forces[0] or (at.modern and len(unbid) == 1 and not at.contested):
        return
    for suit in sorted(unbid, key=at.cheapest):
        call = at.cheapest(suit)
        if level_of(call) == 1:
            yield say(call, "Natural", strength, length(suit, 4))
        elif mine[first] >= 4 and (at.forced or (suit < first and here == NOTRUMP)):
            yield say(call, "Second suit", strength, length(first, 5), length(suit, 4))
        elif mine[first] < 4 or not (at.partner.balanced or at.opened_below(suit)):
            yield say(call, "Long suit", strength, length(suit, 6))


def _preference(at: Position, here: int, most: int) -> Iterator[Meaning]:
    shown = at.partner.least
    for suit in SUITS_DOWN:
        if suit != here and shown[suit] >= max(4, shown[here]) and at.cheapest(suit) < game_in(suit):
            better = longer(suit, here, 0 if shown[suit] > shown[here] else 1)
            if shown[suit] > shown[here] and at.partner.spare > 3 and level_of(at.cheapest(suit)) == at.level:
                # Going back on a doubleton keeps the auction alive, in case partner is strong.
                alive = hcp(most - 4, most), length(suit, 2), length(here, 0, 3)
                yield say(at.cheapest(suit), "Preference", *alive, use=RESORT)
            yield say(at.cheapest(suit), "Preference", points(0, most), length(suit, 2), better)
