"""The search of a turn, for many games at once.

A line of play ends where the turn does, or where a hidden card would be shown: the pile's next card,
or a new hand. The network knows what those are worth on average, and the search starts afresh after.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sidedeck_spite_malice.opponent import positions as pos
from sidedeck_spite_malice.opponent.features import blocking, describe
from sidedeck_spite_malice.opponent.network import LEAD, THREAT, Network
from sidedeck_spite_malice.opponent.positions import Floats, Ints

_BLOCK_VALUE = 0.8  # what spite pays for a block itself, on top of the threat that the block removes
_NEARNESS_VALUE = np.float32(0.15)  # in pile cards, for each step nearer to the pile card
_WORTH_LIMIT = 99  # beyond any real worth, but finite
_BATCH = 1024  # positions that fit in the processor's cache

Judge = Callable[[Ints], Floats]  # from (ROWS, n) positions to their (n,) worths


class Effort(NamedTuple):
    width: int  # lines followed further after each card
    shortlist: int  # lines whose every discard is tried
    margin: float  # how far behind the best a line on the shortlist may be


class Tree(NamedTuple):
    """Every position reached, what each is worth, and the best end of a line for each root."""

    positions: Ints  # (ROWS, n)
    worth: Floats  # (n,)
    best: Ints  # (roots,): columns of `positions`

    def line_to(self, end: int) -> Ints:
        """The positions from the root to the one in column `end`."""
        steps = [end]
        while (parent := self.positions[pos.PARENT, steps[-1]]) >= 0:
            steps.append(parent)
        return self.positions[:, steps[::-1]]


def appraise(network: Network, positions: Ints, spite: float = 0.0) -> Floats:
    """What positions are worth to the player who moved, counting a pile card just played."""
    batches = range(0, positions.shape[1], _BATCH)
    outputs = np.concatenate([network.judge(describe(positions[:, n : n + _BATCH])) for n in batches])
    worth: Floats = outputs[:, LEAD] + (positions[pos.STAGE] == pos.TURNING)
    if spite:
        worth += spite * (_BLOCK_VALUE * blocking(positions) - outputs[:, THREAT])
    worth[positions[pos.LEFT] == 0] = np.inf
    return worth


def search(
    roots: Ints, judge: Judge, effort: Effort, *, hold_back: bool = False, compulsory_aces: bool = False
) -> Tree:
    """Find the best way to play on from each of `roots`, which has shape (ROWS, games).

    With `hold_back`, a turn may end while the pile card fits. Training tries that, to learn its worth.
    In play it wins no more games, and looks like an oversight.
    """
    # Build one card at a time. Each level holds the positions after one more card.
    count = roots.shape[1]
    level = roots.copy()
    level[pos.STAGE], level[pos.ROOT], level[pos.PARENT] = pos.PLAYING, np.arange(count), -1
    levels, start = [level], 0
    while len(open_lines := _promising(level, judge, effort.width)):
        following = pos.plays(level.take(open_lines, axis=1))
        following[pos.PARENT] = start + open_lines[following[pos.PARENT]]
        start += level.shape[1]
        levels.append(level := following)
    positions = np.concatenate(levels, axis=1)
    worth = judge(positions)

    # Then try every discard from the best few places to stop building.
    root, playing = positions[pos.ROOT], positions[pos.STAGE] == pos.PLAYING
    must_play_on = pos.fits(positions)[pos.PILE].any(axis=0) & (not hold_back)
    if compulsory_aces:
        must_play_on |= pos.has_ace_to_play(positions)
    stopping = np.where(playing & must_play_on, -np.inf, worth)
    best_stopping = stopping[best_in_groups(root, stopping)][root]  # (n,): the best for each one's root
    stops = np.flatnonzero(playing & (stopping >= best_stopping - effort.margin))
    if len(stops := stops[best_in_groups(root[stops], worth[stops], effort.shortlist)]):
        ends = pos.discards(positions.take(stops, axis=1))
        ends[pos.PARENT] = stops[ends[pos.PARENT]]
        positions, worth = np.concatenate([positions, ends], axis=1), np.concatenate([worth, judge(ends)])
    finished = np.flatnonzero(positions[pos.STAGE] != pos.PLAYING)
    return Tree(positions, worth, finished[best_in_groups(positions[pos.ROOT, finished], worth[finished])])


def best_in_groups(group: Ints, worth: Floats, count: int = 1) -> Ints:
    """The indexes of the `count` highest worths in each group, in order of group."""
    # One sort does both, because the groups are set further apart than any two worths.
    order = np.argsort(group * 256.0 - worth.clip(-_WORTH_LIMIT, _WORTH_LIMIT))
    return order[np.arange(len(order)) - np.searchsorted(group[order], group[order]) < count]


def _promising(level: Ints, judge: Judge, width: int) -> Ints:
    """The columns to build further from: all that can, but only the best `width` for any one root."""
    lines = np.flatnonzero(level[pos.STAGE] == pos.PLAYING)
    root = level[pos.ROOT, lines]
    crowded = np.bincount(root)[root] > width
    if not crowded.any():
        return lines
    crowd = level.take(lines[crowded], axis=1)
    # A line that spends cards on the way to the pile card looks poor until it arrives.
    distance = ((crowd[pos.PILE] - 1 - crowd[pos.CENTRE]) % pos.RANKS).min(axis=0)
    kept = best_in_groups(root[crowded], judge(crowd) - _NEARNESS_VALUE * distance.astype(np.float32), width)
    return np.concatenate([lines[~crowded], lines[crowded][kept]])
