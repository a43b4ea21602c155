"""Single-dummy play-outs, against double dummy's habit of getting every later guess right.

A card is played in all the layouts at once, and play goes on to the end. The other seats play perfectly,
but the chooser must play the same card in layouts that he cannot yet tell apart.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.rules.encoding import holding_in, numbers
from sidedeck_bridge.solver.search import BEST_CARDS, solve

Layout = tuple[int, ...]


class World(NamedTuple):
    layout: Layout  # as it was at the start
    position: Position

    @property
    def hands(self) -> list[int]:
        gone = self.position.gone
        return [hand & ~gone for hand in self.layout]

    def after(self, card: int) -> "World":
        return World(self.layout, self.position.after(card))


def perfect_card(position: Position, hands: list[int]) -> int:
    """Of the best cards double dummy, the lowest in the opponents' shortest suit. It helps no guess."""
    hand = hands[position.turn]
    runs = position.equals(hand)
    if len(runs) == 1:
        return runs[0][0]
    best = solve(hands, position.trump, position.leader, position.trick, BEST_CARDS).tricks
    rivals = (hands[(position.turn + 1) % 4], hands[(position.turn + 3) % 4])
    lengths = [max(holding_in(rival, suit).bit_count() for rival in rivals) for suit in range(4)]
    return min(best, key=lambda card: (lengths[card // 13], -(card // 13), card))


def _noticed(world: World, seat: int) -> Hashable:
    """What the chooser takes in: who has shown out, which cards are good, and how the trick stands.

    Leaving out the spot cards keeps like layouts together, so that a guess stays a guess.
    """
    position, hands = world.position, world.hands
    seen = hands[seat] | hands[position.dummy]
    unseen = sum(hands) & ~seen
    good = tuple(holding_in(seen, suit) & -(1 << holding_in(unseen, suit).bit_length()) for suit in range(4))
    if not position.trick:
        return position.turn, position.lacks, good
    winners = tuple(holding_in(seen, suit) & position.winners(suit) for suit in range(4))
    return position.turn, position.lacks, good, position.trick[0] // 13, position.winning, winners


def play_out(
    position: Position, card: int, layouts: Mapping[Layout, int], needed: int, bonus: float
) -> dict[Layout, int]:
    """The tricks that the side on play ends with in each layout. `layouts` gives their weights."""
    seat, declaring = position.chooser, position.declaring
    totals: dict[Layout, int] = {}
    pending = [[World(layout, position.after(card)) for layout in layouts]]
    while pending:
        alike = defaultdict(list)
        for world in pending.pop():
            while world.position.tricks_left and world.position.chooser != seat:
                world = world.after(perfect_card(world.position, world.hands))
            if world.position.tricks_left:
                alike[_noticed(world, seat)].append(world)
            else:
                totals[world.layout] = world.position.tricks_won(declaring)
        for worlds in alike.values():
            first = worlds[0].position
            legal = numbers(first.legal(worlds[0].hands[first.turn]))
            worth = dict.fromkeys(sorted(legal, key=lambda card: (card % 13, -card)), 0.0)
            if len(legal) > 1 or first.tricks_left <= 2:
                found = {}
                for world in worlds:
                    now = world.position
                    tricks = solve(world.hands, now.trump, now.leader, now.trick).tricks
                    found[world.layout] = {card: now.tricks_won(declaring) + tricks[card] for card in legal}
                    for option, total in found[world.layout].items():
                        worth[option] += layouts[world.layout] * (total + bonus * (total >= needed))
            best = max(worth, key=worth.__getitem__)
            if (len(worlds) == 1 and len(legal) > 1) or first.tricks_left <= 2:
                totals |= {layout: tricks[best] for layout, tricks in found.items()}
            else:
                pending.append([world.after(best) for world in worlds])
    return totals
