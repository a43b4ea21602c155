import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from sidedeck_bridge.bidding import PRESETS, Conditions, both_play, explain, shown, system_notes
from tests.bridge.bidding.table import calls

WRITER = Path(__file__).parents[3] / "scripts" / "write_acol.py"


@pytest.mark.parametrize(
    ("auction", "call", "conditions", "expected"),
    [
        ("", "1NT", Conditions(), "Natural: 13–15 HCP, balanced."),
        ("", "1NT", Conditions(cards=both_play("modern")), "Natural: 12–14 HCP, balanced."),
        ("1NT -", "2C", Conditions(), "Stayman"),
        ("1S - 3S - 4NT -", "5C", Conditions(), "0 or 4 aces"),
        (
            "1S - 3S - 4NT -",
            "5S",
            Conditions(cards=both_play("modern")),
            "2 or 5 key cards, with the ♠ queen",
        ),
        ("1S - 2H - 3C - 3S -", "4D", Conditions(cards=both_play("modern")), "Cue bid"),
        ("1H - 1S - 2C -", "2D", Conditions(cards=both_play("modern")), "Fourth suit forcing"),
        ("1C 1S", "X", Conditions(), "Penalties"),
        ("1C 1S", "X", Conditions(cards=both_play("modern")), "Negative double"),
        ("", "4NT", Conditions(), "Blackwood"),
        ("", "2S", Conditions(), "5+ ♠ (usually 6), 8+ playing tricks"),
        ("1H - 1NT -", "2S", Conditions(), "Reverse: 15–21 HCP, 4+ ♠, 5+ ♥. Forcing."),
        ("", "5D", Conditions(), "Pre-empt"),
        ("- - -", "3S", Conditions(), "Pre-empt: 4–14 HCP, 7+ ♠"),
        ("1D 1H - 2H X - 2S 3H - -", "X", Conditions(), "Penalties"),
        ("1D X - 1S 2D - -", "X", Conditions(cards=both_play("modern")), "Penalties"),
        ("5D", "X", Conditions(), "Penalties"),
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


def test_the_notes_follow_the_card():
    benji, standard = (system_notes(PRESETS[name]) for name in ("benji", "standard"))
    assert "1NT | Natural: 12–14 HCP, balanced." in benji
    assert "2♣ | Benjamin" in benji
    assert "1NT | Natural: 15–17 HCP, balanced." in standard
    assert "Jacoby" in standard
    assert "Jacoby" not in system_notes(PRESETS["standard"].choosing("jacoby", False))


def test_explaining_needs_no_numpy():
    code = (
        "import sys, sidedeck_bridge.bidding as b; b.explain([], '1C', b.Conditions()); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "numpy" not in modules


def test_the_page_of_systems_is_current():
    writer = runpy.run_path(str(WRITER))
    assert writer["NOTES"].read_text(encoding="utf-8") == writer["notes"](), "run scripts/write_acol.py"
