"""Calls that no count of points can settle, and that only an expert's judgement makes."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.games import game_values
from sidedeck_bridge.bidding.calls import THREE_NOTRUMP, game_in, level_of, strain_of
from sidedeck_bridge.bidding.meaning import JUDGED, SACRIFICE, Meaning, say
from sidedeck_bridge.bidding.needs import length, support
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import MAJORS, SUITS_DOWN


def ventures(at: Position) -> Iterator[Meaning]:
    """An expert may also compete, sacrifice, look for a better spot, or bid a game on shape."""
    for suit in SUITS_DOWN:
        if suit not in at.theirs and level_of(at.cheapest(suit)) < 7:
            yield from _better_spot(at, suit) if at.ours else _bidding_on(at, suit)
            yield from _game_on_shape(at, suit)


def _bidding_on(at: Position, suit: int) -> Iterator[Meaning]:
    call, shown = at.cheapest(suit), at.partner.least[suit]
    if at.bid >= THREE_NOTRUMP:
        yield say(call, "A sacrifice", length(suit, min(6, 8 - shown)), use=SACRIFICE)
    else:
        cards = min(5, 7 - shown) if level_of(call) < 4 else min(6, 8 - shown)
        yield say(call, "Pushing on", length(suit, cards), use=JUDGED)


def _better_spot(at: Position, suit: int) -> Iterator[Meaning]:
    insisting = at.doubled and sum(act.call >= 0 and strain_of(act.call) == suit for act in at.acts[0]) > 1
    if insisting or (suit == at.strain and not at.top.artificial):
        return
    call, mine, shown = at.cheapest(suit), at.me.least[suit], at.partner.least[suit]
    if at.doubled:
        cards = 4 if level_of(call) < 3 else 5
    elif call <= game_in(suit) and (at.contested or at.in_game or max(mine, shown) >= 4):
        cards = 5 if call < THREE_NOTRUMP and mine < 5 else 6
    else:
        return
    yield say(call, "A better spot", length(suit, min(cards, 7 - shown)), use=JUDGED)


def _game_on_shape(at: Position, suit: int) -> Iterator[Meaning]:
    call, shown = game_in(suit), at.partner.least[suit]
    if at.in_game or (call == at.cheapest(suit) and not at.ours):
        return
    if suit in MAJORS:
        needs = support(suit, game_values(at) - 5), length(suit, min(6, 8 - shown - at.game_forces[0]))
    else:
        needs = support(suit, game_values(at) - 3), length(suit, min(7, 9 - shown - at.game_forces[0]))
    yield say(call, "A game on shape", *needs, use=JUDGED)
