"""Bidding to the score."""

from collections.abc import Sequence

from sidedeck_bridge.bidding.calls import PASS, level_of, strain_of
from sidedeck_bridge.bidding.meaning import FREE, INVITE, ROUND, Meaning
from sidedeck_bridge.bidding.position import Position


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
            row.call >= at.game(strain)
            and level_of(row.call) < 6
            and row.call not in reserved
            and row.stretch
            and not row.cue
        ):
            call = max(at.game(strain), at.cheapest(strain))
            while call in reserved:
                call += 5
            if at.in_game and at.strain == strain and not at.forced:
                call = PASS
            if call != row.call or row.force == INVITE:
                row = row._replace(
                    call=call, name="Enough for game, with our part score", force=min(row.force, FREE)
                )
        adjusted.append(row)
    return adjusted
