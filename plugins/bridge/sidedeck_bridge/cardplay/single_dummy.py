"""Single-dummy play-outs. They correct the solver, which assumes that every later guess goes right.

A card is played in all the layouts at once, and play goes on to the end. The other seats play perfectly,
but the chooser must play the same card in layouts that cannot yet be told apart.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.rules.encoding import holding_in, numbers
from sidedeck_bridge.solver.search import BEST_CARDS, solve

Layout = tuple[int, ...]


class Branch(NamedTuple):
    """One layout, part of the way through its play-out."""

    layout: Layout  # as it was at the start
    position: Position

    @property
    def hands(self) -> list[int]:
        gone = self.position.gone
        return [hand & ~gone for hand in self.layout]

    def after(self, card: int) -> "Branch":
        return Branch(self.layout, self.position.after(card))


def perfect_card(position: Position, hands: list[int]) -> int:
    """A best card double dummy: the lowest in the opponents' shortest suit, which gives least away."""
    hand = hands[position.turn]
    runs = position.equal_runs(hand)
    if len(runs) == 1:
        return runs[0][0]
    best = solve(hands, position.trump, position.leader, position.trick, BEST_CARDS).tricks
    rivals = (hands[(position.turn + 1) % 4], hands[(position.turn + 3) % 4])
    lengths = [max(holding_in(rival, suit).bit_count() for rival in rivals) for suit in range(4)]
    return min(best, key=lambda card: (lengths[card // 13], -(card // 13), card))


def _information_set(branch: Branch, seat: int) -> Hashable:
    """What the chooser takes in: who has shown out, which cards are good, and how the trick stands.

    Leaving out the spot cards keeps like layouts together, so that a guess stays a guess.
    """
    position, hands = branch.position, branch.hands
    seen = hands[seat] | hands[position.dummy]
    unseen = sum(hands) & ~seen
    good = tuple(holding_in(seen, suit) & -(1 << holding_in(unseen, suit).bit_length()) for suit in range(4))
    if not position.trick:
        return position.turn, position.voids, good
    winners = tuple(holding_in(seen, suit) & position.winners(suit) for suit in range(4))
    return position.turn, position.voids, good, position.trick[0] // 13, position.winning, winners


def play_out(
    position: Position, card: int, layouts: Mapping[Layout, int], values: Sequence[float]
) -> dict[Layout, int]:
    """The tricks that the side on play ends with in each layout.

    `layouts` gives their weights, and `values` the worth of each total of tricks.
    """
    seat, declaring = position.chooser, position.declaring
    totals: dict[Layout, int] = {}
    pending = [[Branch(layout, position.after(card)) for layout in layouts]]
    while pending:
        alike = defaultdict(list)
        for branch in pending.pop():
            while branch.position.tricks_left and branch.position.chooser != seat:
                branch = branch.after(perfect_card(branch.position, branch.hands))
            if branch.position.tricks_left:
                alike[_information_set(branch, seat)].append(branch)
            else:
                totals[branch.layout] = branch.position.tricks_won(declaring)
        # Each group of branches that look alike gets the one card that does best across the group.
        for branches in alike.values():
            first = branches[0].position
            legal = numbers(first.legal(branches[0].hands[first.turn]))
            worth = dict.fromkeys(sorted(legal, key=lambda card: (card % 13, -card)), 0.0)
            if len(legal) > 1 or first.tricks_left <= 2:
                found = {}
                for branch in branches:
                    now = branch.position
                    tricks = solve(branch.hands, now.trump, now.leader, now.trick).tricks
                    found[branch.layout] = {card: now.tricks_won(declaring) + tricks[card] for card in legal}
                    for option, total in found[branch.layout].items():
                        worth[option] += layouts[branch.layout] * values[total]
            best = max(worth, key=worth.__getitem__)
            # With one layout left, or one trick to follow, no guess remains and the solver is right.
            if (len(branches) == 1 and len(legal) > 1) or first.tricks_left <= 2:
                totals |= {layout: tricks[best] for layout, tricks in found.items()}
            else:
                pending.append([branch.after(best) for branch in branches])
    return totals
