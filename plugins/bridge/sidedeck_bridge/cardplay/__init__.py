"""How the robots play their cards. Importing this brings in numpy.

A robot deals the hidden cards in many likely ways, called layouts, and solves each one double dummy.

position, seat_view          the play so far, and what one seat can see of it
carding, heuristics          the agreed leads and signals; the cards worth trying
features, policy_network     a small network's guess at each card, with no search
auction_evidence             how well a layout fits the auction (with natural_calls, natural_ranges)
play_evidence                how well a layout fits the cards played
layouts                      dealing layouts in proportion to that evidence
evaluation, single_dummy     trying the cards in those layouts
player                       choosing a card, at each level
advice, purpose              hints and verdicts, in words
claims, concessions          ruling on a claim
"""

from sidedeck_bridge.cardplay.advice import advise, judge
from sidedeck_bridge.cardplay.claims import check_claim
from sidedeck_bridge.cardplay.player import LEVELS, choose

__all__ = ["LEVELS", "advise", "check_claim", "choose", "judge"]
