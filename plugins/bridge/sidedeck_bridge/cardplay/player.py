"""Choosing a card, at each level of skill."""

from collections.abc import Sequence
from random import Random
from time import monotonic
from typing import NamedTuple

import numpy as np

from sidedeck import Card
from sidedeck_bridge import solver
from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.cardplay.clues import auction_clues
from sidedeck_bridge.cardplay.layouts import Draws, layouts
from sidedeck_bridge.cardplay.manners import Candidate, candidates, temptation
from sidedeck_bridge.cardplay.reading import readings
from sidedeck_bridge.cardplay.sight import Sight, sight_of
from sidedeck_bridge.cardplay.weighing import Effort, weigh
from sidedeck_bridge.rules import View
from sidedeck_bridge.rules.encoding import NUMBERED_CARDS

PATIENCE = 1.8  # seconds for a card, which only a freak layout or a slow machine uses up


class Level(NamedTuple):
    """Weaker players err as people do: they look less far, notice less, and take what glitters."""

    effort: Effort
    hears_auction: bool = True
    reads_play: bool = True
    greed: float = 0  # in tricks: the pull of a card that wins at once


EXPERT = Level(Effort(least=3, most=200, nodes=1_800_000, price=0.015))
LEVELS = {
    "beginner": Level(Effort(2, 2, 200_000, 0), hears_auction=False, reads_play=False, greed=0.3),
    "club": Level(Effort(3, 10, 500_000, 0.05), reads_play=False, greed=0.04),
    "expert": EXPERT,
}


def imagine(sight: Sight, random: Random, level: Level = EXPERT) -> Draws:
    """Layouts that fit what a player of this level has noticed."""
    generator = np.random.default_rng(int(random.random() * 2**53))
    clues = (
        auction_clues(sight.dealer, sight.calls, sight.conditions, sight.humans)
        if level.hears_auction
        else []
    )
    plays = list(readings(sight)) if level.reads_play else []
    return layouts(sight, clues, plays, generator).draws(generator)


def _tempted(sight: Sight, options: Sequence[Candidate], greed: float) -> list[Candidate]:
    pulls = (greed * temptation(sight.position, sight.hands, option.card) for option in options)
    return [option._replace(habit=option.habit + pull) for option, pull in zip(options, pulls, strict=True)]


def play(sight: Sight, random: Random, level: Level, deadline: float | None = None) -> int:
    options = _tempted(sight, candidates(sight.position, sight.hands, random), level.greed)
    if len(options) == 1 or not solver.available():
        return max(options, key=lambda option: option.merit).card
    effort = level.effort
    if sight.position.opening_lead:
        # The dearest card to solve. In so few layouts, the lead that takes most tricks beats most contracts.
        effort = effort._replace(nodes=effort.nodes * 4 // 3, rough=True)
        sight = sight._replace(stake=1)
    return options[weigh(sight, options, imagine(sight, random, level), effort, deadline).best].card


def choose(
    view: View,
    random: Random,
    level: str = "expert",
    conditions: Conditions | None = None,
    *,
    timed: bool = True,
) -> Card:
    """The card for the hand on play. Give `conditions` if the auction was bid in our own system.

    Unless it is `timed`, a seed gives the same card however busy the machine.
    """
    deadline = monotonic() + PATIENCE if timed else None
    return NUMBERED_CARDS[play(sight_of(view, conditions), random, LEVELS[level], deadline)]
