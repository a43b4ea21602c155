"""The opponent, as the host runs it: one move at a time, from a seat's view."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

import numpy as np

from sidedeck import Bot, Card, Hint
from sidedeck_spite_malice.levels import DIFFICULTY, SPITE
from sidedeck_spite_malice.opponent import positions as pos
from sidedeck_spite_malice.opponent.network import Network
from sidedeck_spite_malice.opponent.positions import Floats, Ints
from sidedeck_spite_malice.opponent.reasons import explain
from sidedeck_spite_malice.opponent.search import Effort, appraise, search
from sidedeck_spite_malice.rules import PLACES, View, strength

# How hard it searches, and by how many pile cards it may misjudge a position.
_SKILL = {
    "Easy": (Effort(width=1, shortlist=1, margin=0), 0.55),
    "Difficult": (Effort(width=4, shortlist=2, margin=0.5), 0.36),
    "Very difficult": (Effort(width=48, shortlist=12, margin=0.5), 0.0),
}
# The pile cards of lead that it would give up to stop the other from playing one next turn.
_SPITE_PRICE = {"None": 0.0, "Low": 0.3, "Moderate": 1.0, "Cut off nose to spite face": 5.0}


class Opponent(Bot[View]):
    def __init__(self, settings: Mapping[str, Any] | None = None) -> None:
        super().__init__(settings)
        difficulty, spite = (self.settings.get(option.name, option.default) for option in (DIFFICULTY, SPITE))
        DIFFICULTY.check(difficulty)
        SPITE.check(spite)
        self._effort, self._error = _SKILL[difficulty]
        self._spite = _SPITE_PRICE[spite]
        self._network = Network.trained()
        self._plans: dict[bytes, list[str]] = {}  # for each position in the last plan, the moves that remain

    def choose(self, view: View, random: Random) -> str:
        return self.plan(view, random)[0]

    def hint(self, view: View, random: Random) -> Hint:
        plan = self.plan(view, random)
        return Hint(plan[0], explain(view, plan))

    def plan(self, view: View, random: Random) -> list[str]:
        """Its moves up to the discard, or up to the next card that it cannot foresee."""
        position = position_of(view)
        if _key(position, view) not in self._plans:
            noise = np.random.default_rng(random.getrandbits(64))

            def judge(positions: Ints) -> Floats:
                error = noise.standard_normal(positions.shape[1], np.float32) * np.float32(self._error)
                return appraise(self._network, positions, self._spite) + error

            tree = search(position[:, None], judge, self._effort, compulsory_aces=view.compulsory_aces)
            line = tree.line_to(tree.best[0]).T
            moves = [f"{PLACES[step[pos.SOURCE]]}-{PLACES[step[pos.TARGET]]}" for step in line[1:]]
            self._plans = {_key(step, view): moves[done:] for done, step in enumerate(line[:-1])}
        return self._plans[_key(position, view)]


def position_of(view: View) -> Ints:
    """The view as one column, of shape (ROWS,)."""
    mine, theirs = view.mine, view.theirs
    position = np.zeros(pos.ROWS, np.int64)
    position[pos.PILE], position[pos.THEIR_PILE] = _heap([mine.top]), _heap([theirs.top])
    position[pos.HAND] = [_heap([card]) for card in view.hand]
    position[pos.DISCARDS] = [_heap(cards) for cards in mine.discards]
    position[pos.THEIR_DISCARDS] = [_heap(cards) for cards in theirs.discards]
    position[pos.CENTRE] = [len(stack) for stack in view.centre]
    position[pos.LEFT], position[pos.THEIR_LEFT] = mine.left, theirs.left
    position[pos.THEIR_HAND] = sum(theirs.held)
    position[pos.START_HEIGHTS] = sum({1 << height for height in view.start_heights})
    return position


def _heap(cards: Sequence[Card | None]) -> int:
    """Cards packed as `positions` describes. The last of them is the top."""
    return sum(
        strength(card) << pos.CARD_BITS * depth
        for depth, card in enumerate(cards[: -pos.DEEPEST - 1 : -1])
        if card
    )


def _key(position: Ints, view: View) -> bytes:
    """All that a plan depends on."""
    return position[: pos.STAGE].tobytes() + bytes([view.compulsory_aces])
