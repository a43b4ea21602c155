"""How the robots play their cards. Importing this brings in numpy."""

from sidedeck_bridge.cardplay.advice import Verdict, advise, judge
from sidedeck_bridge.cardplay.claims import Ruling, check_claim
from sidedeck_bridge.cardplay.player import LEVELS, choose

__all__ = ["LEVELS", "Ruling", "Verdict", "advise", "check_claim", "choose", "judge"]
