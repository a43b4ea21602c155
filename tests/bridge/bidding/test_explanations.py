import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from sidedeck_bridge.bidding import Conditions, both_play, explain, shown
from sidedeck_bridge.bidding.agreements import REPLIES
from tests.bridge.bidding.table import calls

WRITER = Path(__file__).parents[3] / "scripts" / "write_acol.py"


@pytest.mark.parametrize(
    ("auction", "call", "conditions", "expected"),
    [
        ("", "1NT", Conditions(), "Natural: 13–15 HCP, balanced."),
        ("", "1NT", Conditions(cards=both_play("modern")), "Natural: 12–14 HCP, balanced."),
        ("1NT -", "2C", Conditions(), "Stayman"),
        ("1NT -", "2C", Conditions(natural=frozenset({2})), "Weak take-out"),
        ("1S - 3S - 4NT -", "5C", Conditions(), "0 or 4 aces"),
        ("1S - 3S - 4NT -", "5S", Conditions(cards=both_play("modern")), "2 or 5 key cards, the ♠ queen"),
        ("1S - 2H - 3C - 3S -", "4D", Conditions(cards=both_play("modern")), "Cue bid"),
        ("1H - 1S - 2C -", "2D", Conditions(cards=both_play("modern")), "Fourth suit forcing"),
        ("1C 1S", "X", Conditions(), "Penalties"),
        ("1C 1S", "X", Conditions(cards=both_play("modern")), "Negative double"),
        ("", "4NT", Conditions(), "Blackwood"),
        ("", "2S", Conditions(), "6+ ♠, 8+ playing tricks"),
        ("1H - 1NT -", "2S", Conditions(), "Reverse: about 16+ points, 5+ ♥, 4+ ♠. Forcing."),
        ("", "5D", Conditions(), "Pre-empt"),
        ("- - -", "3S", Conditions(), "Pre-empt: about 4–12 HCP, 7+ ♠"),
        ("5D", "X", Conditions(), "Or expects to beat the contract: about 12+ HCP"),
        ("3H", "4H", Conditions(), "Cue bid"),
        ("1S -", "2NT", Conditions(cards=both_play("modern")), "Jacoby"),
        ("1NT", "2C", Conditions(cards=both_play("modern")), "Landy"),
        ("2C -", "Pass", Conditions(), "Passes a forcing bid"),
    ],
)
def test_explanation(auction, call, conditions, expected):
    assert expected in explain(calls(auction), call, conditions)


def test_what_stayman_shows_belongs_to_the_right_seat():
    north, east, _, _ = shown(calls("1NT - 2C - 2S"), Conditions(dealer=1))
    assert east.points == (13, 15)
    assert east.lengths == {"C": (2, 5), "D": (2, 5), "H": (2, 3), "S": (4, 5)}
    assert north.lengths["S"] == (0, 13)


def test_a_transfer_that_is_passed_was_natural():
    modern = Conditions(cards=both_play("modern"))
    assert shown(calls("1NT - 2H - 2S"), modern)[2].lengths["S"][0] == 5
    lengths = shown(calls("1NT - 2H - -"), modern)[2].lengths
    assert (lengths["H"][0], lengths["S"][0]) == (5, 0)
    assert "Take-out" in explain(calls("1NT - 2H - -"), "X", modern)


def test_an_explanation_has_at_most_one_alternative():
    assert explain(calls("1S 2C 3C -"), "3S", Conditions()).count(" Or ") <= 1


def test_explaining_needs_no_numpy():
    code = (
        "import sys, sidedeck_bridge.bidding as b; b.explain([], '1C', b.Conditions()); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "numpy" not in modules


def test_the_system_notes_are_current_and_complete():
    writer = runpy.run_path(str(WRITER))
    assert writer["NOTES"].read_text(encoding="utf-8") == writer["notes"](), "run scripts/write_acol.py"
    described = {agreement for entries in writer["CHAPTERS"].values() for agreement, _, _ in entries}
    assert described >= set(REPLIES.values())
