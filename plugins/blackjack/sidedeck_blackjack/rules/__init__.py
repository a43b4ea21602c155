"""The game itself. Money is in cents throughout."""

from sidedeck_blackjack.rules.game import Blackjack
from sidedeck_blackjack.rules.hand import Hand, Outcome
from sidedeck_blackjack.rules.house import CLASSIC, PRESETS, House
from sidedeck_blackjack.rules.state import STAKE, Phase, Round, State, View

__all__ = [
    "CLASSIC",
    "PRESETS",
    "STAKE",
    "Blackjack",
    "Hand",
    "House",
    "Outcome",
    "Phase",
    "Round",
    "State",
    "View",
]
