"""Exact values, by summing over every way the cards can fall. Cards are their pips here: an ace is 1."""

import os

# Read when numpy loads. These matrices are small, and on a busy machine threads make them far slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from sidedeck_blackjack.coach.exact.advice import advise
from sidedeck_blackjack.coach.exact.strategy import analyse

__all__ = ["advise", "analyse"]
