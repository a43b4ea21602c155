"""Choosing a card, at each level of skill."""

from collections.abc import Iterator, Sequence
from random import Random
from time import monotonic
from typing import NamedTuple

import numpy as np

from sidedeck import Card
from sidedeck_bridge import solver
from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.cardplay.auction_evidence import auction_clues
from sidedeck_bridge.cardplay.evaluation import Effort, Evaluation, evaluations
from sidedeck_bridge.cardplay.heuristics import Candidate, candidates, tempts_a_novice
from sidedeck_bridge.cardplay.layouts import LayoutStream, layout_pool
from sidedeck_bridge.cardplay.play_evidence import played_cards
from sidedeck_bridge.cardplay.seat_view import SeatView, seat_view_of
from sidedeck_bridge.rules import View
from sidedeck_bridge.rules.encoding import NUMBERED_CARDS

TIME_LIMIT = 1.8  # seconds for a card, which only a freak layout or a slow machine uses up


class Level(NamedTuple):
    """Weaker players err as people do: they try fewer layouts, notice less, and grab tricks."""

    effort: Effort
    reads_auction: bool = True
    reads_play: bool = True
    greed: float = 0  # in tricks: the bonus for a card that tempts a novice


EXPERT = Level(Effort(least=3, most=200, nodes=2_400_000, price=0.015))
LEVELS = {
    "beginner": Level(
        Effort(least=2, most=2, nodes=200_000, price=0), reads_auction=False, reads_play=False, greed=0.3
    ),
    "club": Level(Effort(least=3, most=10, nodes=500_000, price=0.05), reads_play=False, greed=0.04),
    "expert": EXPERT,
}


def sample_layouts(seat_view: SeatView, random: Random, level: Level = EXPERT) -> LayoutStream:
    """An endless stream of layouts that fit what a player of this level has noticed."""
    generator = np.random.default_rng(int(random.random() * 2**53))
    clues = (
        auction_clues(seat_view.dealer, seat_view.calls, seat_view.conditions, seat_view.humans)
        if level.reads_auction
        else []
    )
    plays = list(played_cards(seat_view)) if level.reads_play else []
    return layout_pool(seat_view, clues, plays, generator).draws(generator)


def _tempted(seat_view: SeatView, options: Sequence[Candidate], greed: float) -> list[Candidate]:
    pulls = (greed * tempts_a_novice(seat_view.position, seat_view.hands, option.card) for option in options)
    return [option._replace(habit=option.habit + pull) for option, pull in zip(options, pulls, strict=True)]


def deliberate(
    seat_view: SeatView, random: Random, level: Level, deadline: float | None = None
) -> Iterator[Evaluation]:
    """How the cards compare, after each step of the work."""
    options = _tempted(seat_view, candidates(seat_view.position, seat_view.hands, random), level.greed)
    if len(options) == 1 or not solver.available():
        yield Evaluation.before_search(options, seat_view.payoff)
        return
    effort = level.effort
    if seat_view.position.opening_lead:
        # The lead is the slowest card to solve, so few layouts are tried. With so few, counting tricks
        # finds the lead that beats the contract more often than counting beaten contracts does.
        effort = effort._replace(nodes=effort.nodes * 4 // 3, rough=True)
        seat_view = seat_view._replace(payoff=seat_view.payoff.softened(0))
    yield from evaluations(seat_view, options, sample_layouts(seat_view, random, level), effort, deadline)


def play(seat_view: SeatView, random: Random, level: Level, deadline: float | None = None) -> int:
    *_, evaluation = deliberate(seat_view, random, level, deadline)
    return evaluation.candidates[evaluation.best].card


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
    deadline = monotonic() + TIME_LIMIT if timed else None
    return NUMBERED_CARDS[play(seat_view_of(view, conditions), random, LEVELS[level], deadline)]
