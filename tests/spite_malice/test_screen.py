from collections import Counter
from itertools import combinations
from random import Random

import pytest

from sidedeck import Box, Match
from sidedeck.testing import Player, check_game
from sidedeck_spite_malice.rules import DISCARDS, HAND, PLACES
from sidedeck_spite_malice.screen import voice, wording
from sidedeck_spite_malice.screen.layout import Spot, layout_for
from sidedeck_spite_malice.screen.tags import CardTags
from sidedeck_spite_malice.talk.remarks import script
from tests.spite_malice.positions import RULES, card_at, cards, player, position

START = position(player("9 9 9 9 9 3", "A 2 K 8 5", "4 6"), player("7 " * 9, "T T T T T"))
TERRIBLE = ["Up"] * 4 + ["Left"]  # on the first sheet


def lines(malice, occasion):
    return [line.format(name="Player 1", rank="") for line in script(malice)[occasion]]


def heights(person):
    return [len(stack) for stack in person.screen.view.centre]


def test_it_keeps_the_hosts_promises(display):
    check_game("spite_malice", matches=1)


def test_cards_move_by_dragging_clicking_and_keys(sit):
    person = sit(START)
    x, y = card_at(person, Spot("c2"))
    person.drag(card_at(person, Spot("h1", 0)), (x + 30, y - 70))  # roughly in place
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
        (Spot("h4", 0), (220, 290), "Drop that card on a centre stack or one of your discard piles."),
        (Spot("p", 0), (220, 290), "Drop that card on a centre stack."),
        (Spot("h4", 0), Spot("h1", 0), "A card from the hand goes to the centre or to a discard pile."),
    ],
)
def test_an_illegal_move_goes_back_and_is_told_why(sit, said, source, target, reason):
    person = sit(START)
    person.drag(card_at(person, source), target)
    assert person.screen.view.last is None
    assert (opinion := said[-1].removeprefix(reason + " ")) in lines("None", "illegal")
    assert reason in person.text
    assert opinion in person.text


def test_it_objects_to_being_touched_hurried_and_kept_waiting(sit, said, held):
    person = sit(START)
    person.press("F5", "Up", "Up", "Left", "Return")  # the last field, one choice back
    person.host.run(held[voice.LONG_WAIT])
    assert said[-1] in lines("Terrible", "waiting")
    person.drag(card_at(person, Spot("p", 1)), Spot("c1"))
    assert said[-1] in lines("Terrible", "touch")
    person.press("5", "w")
    person.drag(card_at(person, Spot("h1", 0)), Spot("c1"))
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


def test_reading_the_rules_is_not_keeping_it_waiting(sit):
    person, fired = sit(START), []
    person.press("Shift+F1")
    person.screen.after(0, lambda: fired.append("the game's"))
    person.host.surface.clock.after(0.02, lambda: fired.append("the window's"))
    person.wait(lambda: fired)
    person.press("Escape")
    person.wait(lambda: len(fired) == 2)
    assert fired == ["the window's", "the game's"]


def test_a_hint_restarts_the_wait_and_can_be_followed_and_undone(sit, held):
    person = sit(position(player("3", "A 2 8 8 8"), player("Q " * 9)))
    held.clear()
    person.press("F3")
    person.wait(lambda: "Play the A♠ from your hand on an empty stack" in person.text)
    assert voice.LONG_WAIT in held
    person.press("Return")
    assert sum(heights(person)) == 1
    person.press("Ctrl+z")
    assert sum(heights(person)) == 0


@pytest.mark.parametrize("undo_lines", [["Take it back."], []])
def test_an_undo_ends_the_remark_on_the_move(sit, said, monkeypatch, undo_lines):
    monkeypatch.setitem(script("None"), "undo", undo_lines)
    person = sit(position(player("9 9 9 A")))
    person.press("t", "a")
    assert (remark := said[-1]) in lines("None", "your finish")
    monkeypatch.setattr(type(person.screen), "speaking", True)
    said.clear()
    person.press("Ctrl+z")
    assert remark not in person.text
    assert said == [None, *undo_lines]


@pytest.mark.parametrize(("move", "where"), [("h4-d1", "the 6♠"), ("h4-d2", "an empty pile")])
def test_a_hinted_discard_names_what_it_covers(move, where):
    assert wording.advice(RULES.view(START, 0), move) == f"Discard the 8♠ on {where}."


@pytest.mark.parametrize(("pile", "end"), [("9 9 A", "a draw"), ("9 A", "Ann wins by 1 card")])
def test_a_stalled_game_does_not_claim_that_nothing_fitted(pile, end):
    view = RULES.view(position(player(pile))._replace(stalls=2), 0)
    assert wording.outcome(view, ["Ann", "Bob"]) == f"Nobody built: {end}"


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


def test_in_the_smallest_window_the_replays_buttons_are_whole_and_their_keys_work(sit):
    person = sit(position(player("2", "A 5")))
    person.resize(420, 432)
    person.press("1", "a", "t", "a", "r", "Right")
    assert {"Back", "Play", "Next", "Close"} <= set(person.text.splitlines())
    person.press("Escape")
    assert person.screen.replay is None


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
    person.press("Return", "F2", "Return")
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
        person.press("Return")
        slow = person.screen.robot_delay(1)
        person.press("F7")
        assert person.screen.robot_delay(1) < slow / 2


@pytest.mark.parametrize("kind", ["Human", "Computer"])
def test_random_input_breaks_nothing(sit, kind):
    person, random = sit(seed=2, pace=0), Random(kind)
    if kind == "Human":
        person.press("F5", *["Down"] * 3, "Right", "Return", *["a", "Down", "a", "Return"] * 2)
    for _ in range(120):
        person.mash(random)
    assert "in the pile" in person.text


def test_the_first_sheet_shows_only_the_rows_that_apply(sit):
    person = sit(START, answers=None)
    rows = Counter(person.text.split())
    assert [rows[row] for row in ("Difficulty", "Played", "Pile", "Hiding")] == [1, 2, 1, 0]
    person.click("Computer")
    rows = Counter(person.text.split())
    assert [rows[row] for row in ("Difficulty", "Played", "Pile", "Hiding")] == [0, 2, 1, 1]


@pytest.mark.parametrize("key", ["Return", "Escape"])
def test_the_first_sheet_keeps_the_deal_and_is_asked_until_it_is_answered(sit, key):
    sit(seed=1, answers=None)
    person = sit(answers=None)
    assert "Compulsory aces" in person.text
    person.press(key)
    person = sit(answers=None)
    assert "Compulsory aces" not in person.text
    assert person.screen.view == RULES.view(Match("spite_malice", RULES, 1).state, 0)


def test_the_rules_that_are_chosen_are_played_explained_and_offered_again(sit):
    person = sit(seed=1, answers=["a", "Up", "Up", "space", "Up", "Right"])
    assert (person.screen.view.mine.left, person.screen.view.compulsory_aces) == (10, True)
    assert person.screen.seed == 1
    person.press("Shift+F1")
    assert "pile of 10 cards" in person.text
    assert "You must play an ace" in person.text
    person = sit()
    person.press("F2", "Return")
    assert person.screen.rules.options == {"pile": 10, "compulsory_aces": True}
    assert person.screen.seats.names == ["a", "Player 2"]
    assert person.screen.seed != 1


def test_a_short_game_is_counted_apart(sit):
    person = sit(position(player("A")), options={"pile": 10})
    person.press("t", "a", "F4")
    assert "Very difficult, pile of 10\n1 (100%)" in person.text


def test_a_double_or_right_click_plays_a_card_and_never_discards_it(sit):
    person = sit(START)
    person.double_click(card_at(person, Spot("h1", 0)))
    person.right_click(card_at(person, Spot("h2", 0)))
    person.double_click(Spot("p", 0))
    assert heights(person) == [3, 0, 0, 0]
    person.right_click(Spot("h4", 0))
    assert "That card fits on no stack." in person.text
    assert person.screen.turn == 0


def test_a_sorted_hand_has_its_keys_from_the_left_and_stays_still_as_it_is_played(sit):
    person = sit(position(player(hand="K 8 2 A 5")))
    person.press("o", "1", "a", "2", "a", "4", "q")
    assert heights(person) == [2, 0, 0, 0]
    assert person.screen.view.mine.discards[0] == cards("8")
    assert sit().screen.preferences["sorted"]


def test_shut_up_stops_the_next_insult_too_but_not_the_reason(sit, said):
    person = sit(START, answers=TERRIBLE)
    person.press("x")
    assert said[-1] is None
    person = sit()
    said.clear()
    person.press("4", "a")
    assert "needs an ace" in person.text
    person.press("4", "q")
    assert not said
    assert "“" not in person.text
    person.press("x")
    person.click(Spot("h1", 0))
    assert said[-1] in lines("Terrible", "impatient")


@pytest.mark.parametrize(("malice", "turns"), [(0, []), (1, [1, 6]), (2, [1, 4, 7]), (3, [1, 3, 5, 7])])
def test_malice_is_felt_from_the_first_turn(sit, said, malice, turns):
    person, spoken = sit(position(), answers=["Up"] * 4 + ["Right"] * malice), []
    for turn in range(1, 8):
        said.clear()
        person.host.run(lambda: person.screen.play("h1-d1", out_of_turn=True))
        spoken += [turn for words in said if words in person.text]
    assert spoken == turns


def test_a_picked_card_with_nowhere_to_go_says_so(sit):
    person = sit(START)
    person.press("t")
    assert "The 3" in person.text
    assert "fits nowhere" in person.text
    person.press("4")
    assert "Where does the 8" in person.text


def test_a_pile_too_long_to_show_is_listed_in_place_of_the_status(sit):
    person = sit(position(player(discards="A " + "5 " * 30)))
    person.hover(Spot("d1", 0))
    assert "5♠, 5♠, A♠" in person.text


def test_the_cards_fill_a_window_at_the_side_of_the_screen(sit):
    person = sit(START)
    for width, height in (420, 640), (640, 660):
        person.resize(width, height)
        viewport = person.host.surface.viewport
        layout = layout_for(viewport.width, viewport.height)
        assert viewport.scale > 0.66
        assert 4 * layout.tall * viewport.scale > 0.55 * height
    person.drag(card_at(person, Spot("h1", 0)), Spot("c3"))
    assert heights(person) == [0, 0, 1, 0]


@pytest.mark.parametrize("width", [630, 700, 800, 960, 1500])
@pytest.mark.parametrize("height", [600, 700, 800, 912, 1400])
def test_at_any_size_a_dozen_discards_can_be_read_and_nothing_overlaps(width, height):
    layout = layout_for(width, height)
    boxes = [layout.far_plate, layout.far_hand, layout.speech, layout.dock, *filter(None, [layout.status])]
    spots = [Spot.of(place, seat) for place in PLACES for seat in range(2) if not (seat and place in HAND)]
    for spot in set(spots):
        (x, y), fan = layout[spot], layout.fan_room * (spot.place in DISCARDS)
        boxes.append(Box(x - layout.card / 2, y - layout.tall / 2 - fan, layout.card, layout.tall + fan))
    assert all(0 <= box.left < box.right <= width and 0 <= box.top < box.bottom <= height for box in boxes)
    for one, other in combinations(boxes, 2):
        across = min(one.right, other.right) - max(one.left, other.left)
        assert min(across, min(one.bottom, other.bottom) - max(one.top, other.top)) < 0.01
    top = layout[spot := Spot("d1", 0)][1] - layout.tall / 2 - layout.fan_room
    for count in range(1, 60):
        fan = layout.fan(spot, count)
        assert count - fan.omitted == len(fan.tabs) + len(fan.cards) >= min(count, 13)
        assert all(tab.top >= top and min(tab.width, tab.height) >= 20 for tab in fan.tabs)
        assert fan.cards[0][1] - layout.tall / 2 >= top


def test_a_card_keeps_its_tag_when_it_moves_or_turns_over_beside_its_twin():
    tags = CardTags()
    first = dict(tags.follow({"a": "5S", "b": "5S", "c": None}))
    second = tags.follow({"a": "5S", "d": "5S", "c": "9H", "e": "2C"})
    assert [second[place] for place in "adc"] == [first[place] for place in "abc"]
    assert second["e"] not in first.values()
