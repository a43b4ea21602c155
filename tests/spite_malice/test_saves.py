"""What each release stored goes on under the rules that it had."""

import json
import shutil
from pathlib import Path

from sidedeck import Match
from sidedeck_spite_malice.rules import SpiteRules

HERE = Path(__file__).parent


def test_the_first_saved_game_still_opens():
    match = Match.open("spite_malice", SpiteRules, HERE / "version1.sidedeck")
    assert [len(each.pile) for each in match.state.players] == [5, 11]
    assert match.state.players[0].hand == ("9H", "8H", None, "QD", "TH")  # drawn after a reshuffle


def test_a_game_with_a_short_pile_and_compulsory_aces_opens():
    match = Match.open("spite_malice", SpiteRules, HERE / "short_pile.sidedeck")
    assert match.rules.options == {"pile": 10, "compulsory_aces": True}
    assert [len(each.pile) for each in match.state.players] == [5, 4]


def test_a_game_its_codes_the_preferences_and_the_statistics_from_0_1_0_go_on(sit, tmp_path):
    """0.2.0 wrote the same formats."""
    shutil.copytree(HERE / "release_0_1_0", tmp_path, dirs_exist_ok=True)
    stored = json.loads((tmp_path / "games/spite_malice.json").read_text())
    people = sit(answers=None)
    assert people.screen.rules.options == {"pile": 25, "compulsory_aces": False}
    assert stored.items() <= dict(people.screen.preferences).items()
    assert "Enter your code" in people.text
    people.press("Return", *"ab1", "Return")
    assert "Turn all over" in people.text
    people.press("F4")
    assert {"Very difficult", "1 (100%)"} <= set(people.text.splitlines())
