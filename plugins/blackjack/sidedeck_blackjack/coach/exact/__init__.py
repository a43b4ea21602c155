"""Exact values, by summing over every way the cards can fall. Cards are their pips here: an ace is 1.

These functions run in the worker process.
"""

from sidedeck_blackjack.coach.decision import Decision
from sidedeck_blackjack.coach.exact.advice import advise
from sidedeck_blackjack.coach.exact.indices import CANDIDATES, index_plays
from sidedeck_blackjack.coach.exact.strategy import analyse, chart_column
from sidedeck_blackjack.coach.grading import Advice, applies

__all__ = ["advise", "analyse", "consult", "index_plays"]


def consult(decision: Decision) -> Advice:
    """All that is needed to hint at or to grade one decision, by any standard."""
    column = chart_column(decision.house, decision.upcard)
    candidates = [play for play in CANDIDATES if applies(play, decision, column)]
    return Advice(decision, advise(decision), column, index_plays(decision.house, candidates))
