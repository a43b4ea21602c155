"""The range that each sign in an auction suggests, and how often a real hand lies outside it.

The ranges began as textbook values and were tuned on the tuning half of the benchmark's auctions.
"""

import numpy as np

from sidedeck_bridge.holdings import HCP, LENGTH

# What bidders go by: points, one more for each card past the fourth, and some for a singleton or void.
STRENGTH = HCP + np.maximum(LENGTH - 4, 0) + np.maximum(2 - LENGTH, 0)

# Least, most, and the likelihood of a hand far outside the range beside that of one inside it.
_STRENGTHS = {
    "does not open": (0, 11, 0.002),
    "opens one": (12, 19.5, 0.03),
    "opens one club": (12.5, 30, 0.002),
    "opens two clubs": (15, 40, 0.05),
    "pre-empts": (8, 23, 0.15),
    "overcalls one": (9, 17.5, 0.02),
    "overcalls higher": (11.5, 19.5, 0.02),
    "doubles first": (13.5, 40, 0.03),
    "doubles in reply": (6.5, 40, 0.03),
    "doubles later": (10.5, 40, 0.05),
    "redoubles": (11, 40, 0.4),
    "stays out": (0, 13.5, 0.05),
    "stays out again": (0, 15.5, 0.3),
    "passes the opening": (0, 5, 0.02),
    "passes the overcall": (0, 7, 0.2),
    "passes partner": (0, 7, 0.4),
    "advances": (4, 40, 0.2),
    "limits the hand": (4, 12.5, 0.1),
    "responds one": (1.5, 40, 0.1),
    "responds higher": (9, 40, 0.15),
    "opener jumps": (17, 40, 0.05),
    "jumps later": (11, 40, 0.2),
    "part score": (17.5, 26, 0.1),
    "game": (24.5, 35, 0.02),
    "slam": (32.5, 60, 0.001),
    "contested part score": (21, 26, 0.15),
    "contested game": (23.5, 35, 0.05),
    "contested slam": (32, 60, 0.05),
}
_POINTS = {
    "opens 1NT": (12.5, 16.5, 0.002),
    "opens 2NT": (20, 21, 0.001),
    "overcalls in no-trump": (16, 18, 0.05),
    "rebids 1NT": (11.5, 13.5, 0.2),
    "no-trump part score": (17, 23, 0.01),
    "no-trump game": (24, 30.5, 0.02),
    "no-trump slam": (31.5, 40, 0.002),
    "doubled for the lead": (5, 10, 0.15),
    "good suit": (0.5, 9, 0.2),
    "stopper": (3, 10, 0.3),
    "control": (3, 10, 0.5),
    "trump honours": (0.5, 10, 0.2),
}
_LENGTHS = {
    "no pre-empt": (0, 6.75, 0.1),
    "balanced": (2, 5.5, 0.1),
    "fairly balanced": (2.5, 5.5, 0.5),
    "major opened": (5.25, 13, 0.001),
    "diamond opened": (4.25, 13, 0.1),
    "club opened": (3, 13, 0.7),
    "passed over": (0, 4, 0.2),
    "weak two": (6, 6, 0.01),
    "pre-empt": (7.5, 13, 0.002),
    "two-suiter": (5.5, 13, 0.05),
    "overcall": (5.25, 13, 0.01),
    "jump overcall": (7, 13, 0.005),
    "overcall of no-trump": (6, 13, 0.1),
    "no overcall": (0, 5, 0.2),
    "short for a double": (0, 2.5, 0.5),
    "support for a double": (2.75, 4.75, 0.3),
    "major for a double": (4, 4.25, 0.2),
    "no support": (0, 2.5, 0.5),
    "cue-bid support": (3, 13, 0.3),
    "raise of a long suit": (2.75, 13, 0.05),
    "raise": (3.75, 13, 0.15),
    "supported suit again": (4.75, 13, 0.5),
    "suit rebid": (6, 13, 0.15),
    "new suit at one": (4.25, 13, 0.05),
    "new suit, later trumps": (4.75, 13, 0.15),
    "new major": (4.75, 13, 0.15),
    "new minor": (4.75, 13, 0.2),
    "answers Stayman": (4, 13, 0.05),
    "denies a major": (0, 3.5, 0.1),
    "transfer": (5.25, 13, 0.02),
    "major never named": (0, 4.5, 0.4),
    "minor never named": (0, 7, 0.3),
    "no major fit": (0, 7, 0.05),
    "low fit": (7, 8.25, 0.05),
    "fit": (8.25, 13, 0.02),
    "big fit": (7.75, 13, 0.03),
}

MEANINGS = {
    meaning: (measure, *limits)
    for measure, ranges in ((STRENGTH, _STRENGTHS), (HCP, _POINTS), (LENGTH, _LENGTHS))
    for meaning, limits in ranges.items()
}
