from pathlib import Path
from random import Random

import pytest

from sidedeck import Match
from sidedeck.testing import Player, check_game
from sidedeck_spite_malice.rules import SpiteRules
from sidedeck_spite_malice.screen import voice, wording
from sidedeck_spite_malice.screen.layout import Layout, Spot
from sidedeck_spite_malice.screen.tags import CardTags
from sidedeck_spite_malice.talk.remarks import script
from tests.spite_malice.positions import RULES, cards, player, position

START = position(player("9 9 9 9 9 3", "A 2 K 8 5", "4 6"), player("7 " * 9, "T T T T T"))


def lines(malice, occasion):
    return [line.format(name="Player 1", rank="") for line in script(malice)[occasion]]


def heights(person):
    return [len(stack) for stack in person.screen.view.centre]


def test_it_keeps_the_hosts_promises(display):
    check_game("spite_malice", matches=1)


def test_the_first_saved_game_still_opens():
    match = Match.open("spite_malice", SpiteRules, Path(__file__).with_name("version1.sidedeck"))
    assert [len(each.pile) for each in match.state.players] == [5, 11]
    assert match.state.players[0].hand == ("9H", "8H", None, "QD", "TH")  # drawn after a reshuffle


def test_cards_move_by_dragging_clicking_and_keys(sit):
    person = sit(START)
    x, y = person.find(Spot("c2"))
    person.drag(Spot("h1", 0), (x + 30, y - 70))  # roughly in place
    person.click(Spot("h2", 0))
    person.click(Spot("c2"))
    person.press("t", "Return", "3", "s")
    assert heights(person) == [0, 4, 0, 0]
    assert "4" in person.text.split("\n")  # what the king stands for
    person.press("Right", "Right", "e")
    assert person.screen.view.mine.discards[2] == cards("8")
    assert "Player 2's turn" in person.text


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        (Spot("h4", 0), Spot("c1"), "That stack needs an ace, not an eight."),
        (Spot("d1", 0), Spot("d3", 0), "A discard can only go to the centre."),
        (Spot("p", 0), Spot("d2", 0), "The pile card can only go to the centre."),
        (Spot("h4", 0), Spot("d2", 1), "That side of the table is Player 2's."),
        (Spot("h4", 0), (720, 446), "Drop that card on a centre stack or one of your discard piles."),
        (Spot("p", 0), (720, 446), "Drop that card on a centre stack."),
        (Spot("h4", 0), Spot("h1", 0), "A card from the hand goes to the centre or to a discard pile."),
    ],
)
def test_an_illegal_move_goes_back_and_is_told_why(sit, said, source, target, reason):
    person = sit(START)
    x, y = Layout(960, 624, near=0)[source]
    person.drag((x, y + 20), target)
    assert person.screen.view.last is None
    assert said[-1].removeprefix(reason + " ") in lines("None", "illegal")
    assert said[-1] in person.text


def test_it_objects_to_being_touched_hurried_and_kept_waiting(sit, said, held):
    person = sit(START)
    person.press("F5", "Up", "Up", "Left", "Return")  # the last field, one choice back
    person.host.run(held[voice.LONG_THINK])
    assert said[-1] in lines("Terrible", "waiting")
    person.drag(Spot("p", 1), Spot("c1"))
    assert said[-1] in lines("Terrible", "touch")
    person.press("5", "w")
    person.drag(Spot("h1", 0), Spot("c1"))
    assert said[-1] in lines("Terrible", "impatient")
    assert heights(person) == [0] * 4


def test_rules_are_read_aloud_and_with_speech_off_captions_remain(sit, said):
    person = sit(START)
    person.press("Shift+F1")
    assert "Kings and jokers are wild" in said[-1]
    person.click("Shut up!")
    assert said[-1] is None
    person.press("Escape", "F6")
    said.clear()
    person.press("4", "a")
    assert "needs an ace" in person.text
    assert not said


def test_a_hint_can_be_followed_and_undone(sit):
    person = sit(position(player("3", "A 2 8 8 8"), player("Q " * 9)))
    person.press("F3")
    person.wait(lambda: "Play the A♠ from your hand on stack" in person.text)
    person.press("Return")
    assert sum(heights(person)) == 1
    person.press("Ctrl+z")
    assert sum(heights(person)) == 0


@pytest.mark.parametrize(("move", "where"), [("h4-d1", "the 6♠"), ("h4-d2", "an empty pile")])
def test_a_hinted_discard_names_what_it_covers(move, where):
    assert wording.advice(RULES.view(START, 0), move) == f"Discard the 8♠ on {where}."


def test_the_prompt_says_when_nothing_fits(sit):
    person = sit(position(player(hand="A Q Q Q Q")))
    assert "Build in the centre" in person.text
    person.press("1", "a")
    assert "Nothing fits" in person.text


def test_a_finished_stack_is_seen_before_it_is_cleared(sit, held):
    person = sit(position(heights=(11, 0, 0, 0)))
    person.press("1", "a")
    assert "done" in person.text
    person.host.run(held[0.7])
    person.wait(lambda: "done" not in person.text)
    assert "12 left over" in person.text


def test_a_win_is_counted_by_level_and_can_be_replayed(sit):
    person = sit(position(player("2", "A 5")))
    person.press("1", "a", "t", "a")
    assert "Player 1 wins by 3 cards" in person.text
    person.press("F4")
    assert "Very difficult\n1 (100%)" in person.text
    person.press("Escape", "r", "Right")
    assert "Player 1 plays A♠ from the hand" in person.text
    assert person.screen.replay.hands == {0: (None, "5S", None, None, None), 1: cards("Q Q Q Q Q")}
    person.press("End", "Escape")
    assert "wins by 3" in person.text


def test_the_computer_takes_over_in_mid_turn_and_two_play_to_the_end(sit):
    person = sit(position(player("4", "A 2 K 8 5"), player("7 " * 9)), pace=0)
    person.press("1", "a", "F5", "Down", "Right", "Return")
    person.wait(lambda: "Player 1 wins" in person.text)


def test_players_are_checked_and_remembered(sit):
    person = sit(START)
    person.click("Player 2")
    person.press("Delete", "Return")
    assert "Each player needs a name." in person.text
    person.type("ann [$x]")
    person.press("Return", "F2")
    assert person.screen.seats[0].name == sit().screen.seats[0].name == "ann [$x]"


def test_names_that_would_look_the_same_are_refused(sit):
    person = sit(START)
    person.press("F5", "Shift+P", *"layer  2", "Return")
    assert "The players need different names." in person.text


def test_a_changed_game_is_offered_a_save_and_outlives_a_damaged_file(sit, tmp_path):
    person = sit(START)
    person.press("1", "a", "F2")
    assert "Save a copy to a file?" in person.text
    person.press("Escape", "Ctrl+o", "Right", "Return")
    (tmp_path / "torn.sidedeck").write_text("{")
    person.type(str(tmp_path / "torn.sidedeck"))
    person.press("Return")
    assert "torn.sidedeck is" in person.text
    assert heights(person) == [1, 0, 0, 0]


def test_slow_play_is_the_default(root):
    with Player(root, "spite_malice", seed=1) as person:
        slow = person.screen.robot_delay(1)
        person.press("F7")
        assert person.screen.robot_delay(1) < slow / 2


@pytest.mark.parametrize("kind", ["Human", "Computer"])
def test_random_input_breaks_nothing(sit, kind):
    person, random = sit(seed=2, pace=0), Random(kind)
    if kind == "Human":
        person.press("F5", *["Down"] * 6, "Right", "Return", *["a", "Down", "a", "Return"] * 2)
    for _ in range(120):
        person.mash(random)
    assert "in the pile" in person.text


@pytest.mark.parametrize("size", [(960, 600), (1500, 600), (960, 1400)])
def test_any_fan_fits_and_its_top_cards_can_be_read(size):
    layout = Layout(*size, near=0)
    for count in range(2, 100):
        fan = layout.fan(count)
        assert fan == sorted(fan)
        assert fan[-1] + layout.tall <= layout.column + 0.01
        assert fan[-1] - fan[-2] >= 0.29 * layout.card


def test_a_card_keeps_its_tag_when_it_moves_or_turns_over_beside_its_twin():
    tags = CardTags()
    first = dict(tags.follow({"a": "5S", "b": "5S", "c": None}))
    second = tags.follow({"a": "5S", "d": "5S", "c": "9H", "e": "2C"})
    assert [second[place] for place in "adc"] == [first[place] for place in "abc"]
    assert second["e"] not in first.values()
