"""Two people at one screen. The first holds hearts and the second clubs; every other card is a spade."""

import pytest

from sidedeck import Table
from sidedeck_spite_malice.screen.layout import Spot
from sidedeck_spite_malice.screen.seats import PASSING
from tests.spite_malice.positions import card_at, player, position

START = position(player("9 9 9 9 9 2", "AH 6H 7H 8H 9H"), player("7 " * 9, "4C 5C 6C 7C 8C"))
CODES = ("walrus7", "quokka9")


@pytest.fixture
def seen(monkeypatch):
    """Every heart and club that has been drawn face up."""
    seen, card = set(), Table.card

    def spy(table, face, *place, **looks):
        seen.update([face] if face and face[1] in "HC" else [])
        card(table, face, *place, **looks)

    monkeypatch.setattr(Table, "card", spy)
    return seen


@pytest.fixture
def people(sit, seen, request):
    people = sit(getattr(request, "param", START))
    switch(people, 1)
    for code in CODES:
        people.type(code)
        people.press("Down")
        give(people, code.upper())  # letter case does not matter
    seen.clear()
    return people


def switch(people, seat):
    rows = 2 if people.screen.seats[0].human else 5  # the first player's
    people.press("F5", *["Down"] * (1 + seat * rows), "Right", "Return")


def give(people, code):
    people.type(code)
    people.press("Return")


def test_a_turn_needs_the_code_and_cards_are_turned_by_clicking(people, seen):
    people.click(Spot("h2", 0))
    give(people, CODES[1])
    assert "That is not the code." in people.text
    people.press("Ctrl+a")
    give(people, CODES[0].upper())
    assert not seen
    people.click(Spot("h2", 0))
    people.press("3")
    assert seen == {"6H", "7H"}
    people.drag(card_at(people, Spot("h2", 0)), Spot("d1", 0))
    seen.clear()
    people.press("1", "space", "F7")
    assert seen == {"6H"}  # the discard
    people.press("Return")
    give(people, CODES[1])
    people.press("space", "1", "q")
    assert seen == {"6H", "4C", "5C", "6C", "7C", "8C"}
    assert "Enter your code" in people.text


@pytest.mark.parametrize(
    ("first", "second", "message"), [("a b", "a b", "letters and digits"), ("a", "b", "do not match")]
)
def test_a_bad_code_is_refused(sit, first, second, message):
    people = sit(START)
    switch(people, 1)
    people.type(first)
    people.press("Down")
    give(people, second)
    assert message in people.text.rpartition("The same again")[2]


def test_no_code_is_stored_in_the_clear_and_reopening_locks_the_hand(people, seen, sit, tmp_path):
    people.press("Return")
    give(people, CODES[0])
    people.press("space", "1", "a")
    people = sit()
    seen.clear()
    people.press("space", "2", "F7")
    assert seen == {"AH"}
    stored = "".join(path.read_text() for path in tmp_path.rglob("*") if path.is_file())
    assert "code1" in stored
    assert not any(code in stored for code in CODES)
    people.press("Return")
    give(people, CODES[0])
    people.press("2")
    assert "6H" in seen


def test_no_hand_shows_behind_the_first_sheet(sit, seen):
    person = sit(START, answers=None)
    assert not seen
    person.press("Return")
    assert "AH" in seen


def test_two_people_can_just_pass_the_keyboard(sit, seen):
    people = sit(START, answers=[*["Down"] * 3, "Right", "Down", "Right"])
    assert "code" not in people.text
    seen.clear()
    people.press("F7")
    assert not seen
    people.press("space", "5", "q")
    seen.clear()
    people.press("F7")
    assert seen == {"9H"}  # the discard
    assert people.find(Spot("p", 1))[1] > people.find(Spot("p", 0))[1]  # the table has turned
    people.press("space")
    assert "4C" in seen
    seen.clear()
    people.press("Ctrl+z")
    assert (people.screen.turn, seen) == (0, set())


def test_a_game_with_codes_keeps_them_when_passing_is_preferred(people, seen, sit):
    people.press("F5")
    assert "Secret codes" not in people.text  # so it cannot be changed
    people.screen.notes["privacy"] = people.screen.preferences["privacy"] = PASSING
    people.press("Escape")
    people = sit()
    seen.clear()
    people.press("space", "1", "Return")
    assert "Player 1, enter your code" in people.text
    assert not seen


def test_hints_and_undo_ask_for_the_code(people, seen):
    people.press("F3")
    give(people, CODES[0])
    people.wait(lambda: people.screen.hint)
    people.press("space", "5", "q", "Return")
    give(people, CODES[1])
    seen.clear()
    people.press("Ctrl+z")
    assert "Player 1, enter your code" in people.text
    people.press("Escape")
    assert (people.screen.turn, seen) == (1, {"9H"})
    people.press("Ctrl+z")
    give(people, CODES[0])
    assert people.screen.turn == 0


@pytest.mark.parametrize("people", [position(player("9 9", "AH"))], indirect=True)
def test_undo_cannot_be_used_to_see_what_the_other_will_draw(people):
    people.press("Return")
    give(people, CODES[0])
    people.press("space", "1", "a", "Ctrl+z")
    assert "Player 2, enter your code" in people.text
    give(people, CODES[1])
    assert people.screen.view.last
    give(people, CODES[0])
    assert not people.screen.view.last


@pytest.mark.parametrize("seats", [(0,), (1,), (0, 1), (0, 0), (1, 1), (0, 1, 0), (1, 0, 1, 0)])
def test_switching_seats_shows_no_hand(people, seen, seats):
    for seat in seats:
        switch(people, seat)
        assert "choose a code" not in people.text
        people.press("1", "space", "F3")
        if "enter your code" in people.text:
            people.press("Escape")
    assert not seen


def test_hiding_the_game_locks_the_hand(people, seen):
    people.press("Return")
    give(people, CODES[0])
    people.press("space")
    people.guest.hide()
    people.wait(lambda: not people.host.visible)
    seen.clear()
    people.guest.show()
    people.wait(lambda: people.host.visible)
    assert "Enter your code" in people.text
    assert not seen


def test_a_code_cut_out_of_the_save_opens_no_hand_and_its_owner_finds_out(people, seen, sit, tmp_path):
    people.press("Return")
    give(people, CODES[0])
    people.press("space", "1", "a")
    people.guest.close()
    [save] = tmp_path.rglob("*.sidedeck")
    save.write_text(save.read_text().replace("code1", "cut"))
    people = sit()
    seen.clear()
    people.press("space", "2", "Return")
    assert "Player 1, choose a code" in people.text
    assert seen == {"AH"}
    people.press("x", "Down", "x", "Return")
    people = sit()
    people.press("Return")
    give(people, CODES[0])
    assert "That is not the code." in people.text


@pytest.mark.parametrize("damaged", ["code1", "kind1", "kind2"])
def test_a_damaged_note_opens_no_hand(people, seen, sit, damaged):
    people.press("Return")
    give(people, CODES[0])
    people.press("space", "1", "a")
    people.screen.notes[damaged] = None
    people.press("F7")  # any action saves the notes
    people = sit()
    seen.clear()
    people.press("space", "2", "Return")
    assert "Player 1, enter your code" in people.text
    assert seen == {"AH"}
