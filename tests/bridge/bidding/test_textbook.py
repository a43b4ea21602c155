"""Lesson hands for every preset, model-labelled. The caller's partner is a person."""

from pathlib import Path

import pytest

from sidedeck_bridge.bidding import PRESETS
from tests.bridge.bidding.table import call

LINES = Path(__file__).with_name("textbook.txt").read_text().splitlines()[1:]


@pytest.mark.parametrize("line", LINES)
def test_lesson_hand(line):
    setting, hand, auction, wanted = (part.split() for part in line.split("|"))
    system, *score = setting
    natural = frozenset([len(auction) % 4] * (not PRESETS[system].partner_asks))
    partscore = (int(score[0]),) * 2 if score else None
    assert call(hand[0], " ".join(auction), system=system, natural=natural, partscore=partscore) in wanted
