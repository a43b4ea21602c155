"""Exact values, by summing over every way the cards can fall. Cards are their pips here: an ace is 1."""

from sidedeck_blackjack.coach.exact.advice import advise
from sidedeck_blackjack.coach.exact.strategy import analyse

__all__ = ["advise", "analyse"]
