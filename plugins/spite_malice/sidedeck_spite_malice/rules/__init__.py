"""The rules: the places, what fits where, the state and the moves."""

from sidedeck_spite_malice.rules.game import ACES, PILE_SIZE, SpiteRules
from sidedeck_spite_malice.rules.places import CENTRE, DISCARDS, HAND, PILE, PLACES, SOURCES
from sidedeck_spite_malice.rules.ranks import (
    NEAR,
    QUEEN,
    a_rank,
    best_stack,
    blocked,
    distance,
    fits,
    is_wild,
    rank_name,
    strength,
)
from sidedeck_spite_malice.rules.state import Player, State, View

__all__ = [
    "ACES",
    "CENTRE",
    "DISCARDS",
    "HAND",
    "NEAR",
    "PILE",
    "PILE_SIZE",
    "PLACES",
    "QUEEN",
    "SOURCES",
    "Player",
    "SpiteRules",
    "State",
    "View",
    "a_rank",
    "best_stack",
    "blocked",
    "distance",
    "fits",
    "is_wild",
    "rank_name",
    "strength",
]
