"""How the robots play their cards. Importing this brings in numpy.

A robot deals the hidden cards in many likely ways, called layouts, and solves each one double dummy.

position, seat_view          the play so far, and what one seat can see of it
carding, heuristics          the agreed leads and signals; the cards worth trying
features, policy_network     a small network's guess at each card, with no search
clues, auction_evidence      how well a layout fits the auction
natural_calls                the same for an auction whose agreements we do not know
natural_ranges, tendencies   the figures for that
play_evidence, people        how well a layout fits the cards played, by a robot or a person
layouts                      dealing layouts in proportion to that evidence
evaluation, single_dummy     trying the cards in those layouts
payoff, waste                what the tricks are worth; the cards that must gain to be played
player                       choosing a card, at each level
pondering                    thinking on the player's time
advice, purpose              hints and verdicts, in words
claims, concessions          ruling on a claim
"""

from sidedeck_bridge.cardplay.advice import advise, judge
from sidedeck_bridge.cardplay.claims import check_claim
from sidedeck_bridge.cardplay.player import LEVELS, choose
from sidedeck_bridge.cardplay.pondering import ponder

__all__ = ["LEVELS", "advise", "check_claim", "choose", "judge", "ponder"]
