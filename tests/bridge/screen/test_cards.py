"""The convention card, and the review of the player's calls by it."""

import json
import shutil
from pathlib import Path

import pytest

from sidedeck_bridge.bidding import PRESETS
from sidedeck_bridge.card_file import read_card
from sidedeck_bridge.settings import conditions
from tests.bridge.screen.playing import enter, give_up, new_game, wait_for_turn, wait_to_read

SAVES = Path(__file__).parents[1] / "saves"


def ranges(player):
    """North-South's no-trump, and East-West's."""
    return [card.notrump for card in conditions(player.screen.view.deal, player.screen.adviser()).cards]


def choose(player, *choices):
    player.press("Ctrl+k")
    for choice in choices:
        player.click(choice)
    player.press("Return")


def test_the_opponents_play_our_card_until_they_are_given_their_own(window):
    player = window(seed=1)
    choose(player, ("notrump", "15-17"))
    player.hover(("box", "1NT"))
    assert "15–17" in player.text and ranges(player) == ["15-17", "15-17"]
    choose(player, "Opponents' card", ("notrump", "12-14"))
    assert ranges(player) == ["15-17", "12-14"]
    new_game(player, "Teams", "s")
    assert ranges(player) == ["12-14", "15-17"]  # we now sit East-West


def test_a_choice_that_contradicts_another_is_not_offered_and_escape_changes_nothing(window):
    player = window(seed=1)
    player.press("Ctrl+k", "Right")
    assert {"Modern Acol", "Over 1NT, 2♦ shows hearts and 2♥ shows spades."} <= set(player.text.splitlines())
    player.click(("stayman", False))
    assert "Not played without Stayman." in player.text
    player.press("Escape")
    assert ranges(player) == ["13-15", "13-15"]


def test_a_bid_keeps_its_meaning_when_the_card_is_changed(window):
    player = window(seed=1)
    enter(player, "1n")
    wait_for_turn(player)
    choose(player, ("notrump", "15-17"))
    assert "the new card starts with the next hand" in player.text and ranges(player)[0] == "13-15"
    player.guest.close()
    player = window()
    assert ranges(player)[0] == "13-15"
    player.press("Ctrl+z")
    enter(player, "1n")
    assert ranges(player)[0] == "15-17"


def test_the_help_has_the_notes_of_the_card_in_force(window):
    player = window(seed=1)
    choose(player, ("notrump", "15-17"))
    player.press("F1")
    for _ in range(10):
        if "Opening bids" in player.text:
            break
        player.press("Right")
    assert "15–17 HCP, balanced" in player.text


def test_a_save_keeps_its_own_card(window, tmp_path):
    player = window(seed=1)
    choose(player, ("notrump", "12-14"))
    player.session.match.save(tmp_path / "weak.sidedeck")
    choose(player, ("notrump", "15-17"))
    player.host.open("bridge", file=tmp_path / "weak.sidedeck")
    player.wait(lambda: ranges(player)[0] == "12-14")


@pytest.mark.parametrize(("release", "system"), [("0_1_0", "classic"), ("0_2_0", "modern")])
def test_an_older_rubber_goes_on_in_the_system_that_it_had(window, tmp_path, release, system):
    for folder in ("games", "saves"):
        (tmp_path / folder).mkdir()
    stored = {"system": system, "conventions": True, "cards": ["notrump = 15-17", ""]}
    (tmp_path / "games/bridge.json").write_text(json.dumps(stored))
    shutil.copy(SAVES / f"release_{release}.sidedeck", tmp_path / "saves/bridge.sidedeck")
    screen = window().screen
    assert conditions(screen.view.deal, screen.adviser()).cards[0] == PRESETS[system].choosing(
        "partner_asks", True
    )


def test_a_card_is_saved_printed_and_opened(window, tmp_path):
    player = window(seed=1)
    player.press("Ctrl+k", "Right", "s", "Return", "p", "Return", "Return")
    assert read_card(tmp_path / "Modern Acol.txt") == PRESETS["modern"]
    assert (tmp_path / "Modern Acol.pdf").read_bytes().count(b"/Type /Page ") == 1
    (tmp_path / "ours.txt").write_text("modern\nnotrump = 16-18\n")
    player.press("o")
    enter(player, "ours.txt")
    wait_to_read(player, "ours.txt: line 2: notrump is 12-14, 13-15 or 15-17")
    (tmp_path / "ours.txt").write_text("modern\nnotrump = 15-17\n")
    player.press("Return", "o")
    enter(player, "ours.txt")
    wait_to_read(player, "Strong. A 1NT rebid shows 12–14.")


def test_the_post_mortem_reviews_the_players_calls(window):
    player = window(seed=1)
    enter(player, "1n")
    give_up(player)
    player.press("m")
    wait_to_read(player, "Your calls: ")
    player.press("c")
    assert "✗ 1NT" in player.text.splitlines() and "The robot would call" in player.text
