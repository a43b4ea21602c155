"""Bidding to the score."""

from collections.abc import Iterator, Sequence

from sidedeck_bridge.bidding.calls import PASS, bid, level_of, strain_of
from sidedeck_bridge.bidding.meaning import FREE, INVITE, ROUND, STOP, Meaning, say
from sidedeck_bridge.bidding.needs import hcp, length, longest
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import MAJORS

_ENOUGH = "Enough for game, with our part score"


def opposite_notrump(at: Position, least: int, most: int) -> Iterator[Meaning]:
    """A hand worth game but not slam has no need of Stayman or a jump, if less will complete the game."""
    if not at.partscore:
        return
    for suit in MAJORS:
        if not at.modern and at.games[suit] <= at.cheapest(suit) == bid(2, suit):
            needs = hcp(least, most - 2), length(suit, 5), longest(suit)
            yield say(bid(2, suit), _ENOUGH, *needs, force=STOP, stretch=0)
    if at.in_game:
        yield say(PASS, _ENOUGH, hcp(least, most), *(length(suit, 0, 5) for suit in MAJORS))


def adjust(at: Position, rows: list[Meaning], taken: Sequence[Meaning] = ()) -> list[Meaning]:
    """With a part score, a natural bid goes no higher than it must to complete the game. Openings,
    pre-empts, slam bids and forcing bids keep their meanings.
    """
    if not at.partscore or not at.acts[2]:
        return rows
    reserved = {row.call for row in (*rows, *taken) if row.force >= ROUND or row.artificial}
    adjusted = []
    for row in rows:
        strain = strain_of(row.call)
        if (
            row.call >= at.games[strain]
            and level_of(row.call) < 6
            and row.call not in reserved
            and row.stretch
            and not row.cue
        ):
            call = max(at.games[strain], at.cheapest(strain))
            while call in reserved:
                call += 5
            if at.in_game and at.strain == strain and not at.forced:
                call = PASS
            if call != row.call or row.force == INVITE:
                row = row._replace(call=call, name=_ENOUGH, force=min(row.force, FREE))
        adjusted.append(row)
    return adjusted
