"""What the host does for every game."""

import pytest

from sidedeck import Match, Option, Pages, Problem, Sheet
from sidedeck.testing import Player
from sidedeck.ui.sheets.sheet import HEADING, MARGIN
from tests.support.heap import HEAP, SOLO, Heap
from tests.support.heap_screen import HeapScreen


@pytest.fixture
def solo(root, tmp_path):
    with Player(root, SOLO, seed=1) as player:
        player.host.chooser.folder = tmp_path
        yield player


def test_a_refused_move_says_why(solo):
    solo.press("4")
    assert {"You cannot take 4.", "21 left"} <= set(solo.text.splitlines())


def test_a_card_dropped_roughly_in_place_is_played_and_one_dropped_elsewhere_goes_back(solo):
    card = solo.screen.view.cards[1]
    home = solo.find(card)
    solo.drag(card, (800, 100))
    assert solo.find(card) == home
    assert "2 went astray." in solo.text
    solo.drag(card, (610, 470))
    assert "19 left" in solo.text


def test_the_bot_replies_and_undo_takes_both_moves_back(root):
    with Player(root, HEAP) as player:
        player.host.run(lambda: player.screen.play("3") and player.screen.play("3"))
        assert "It is not your turn." in player.text
        player.wait(lambda: "17 left" in player.text)
        player.press("Ctrl+z")
        assert "21 left" in player.text


@pytest.mark.parametrize("key", ["1", "F3"])
def test_being_told_to_wait_ends_when_the_turn_comes(root, key):
    with Player(root, HEAP) as player:
        player.session.worker.pause()
        player.press("3", key)
        assert "turn." in player.text
        player.session.worker.resume()
        player.wait(lambda: "17 left" in player.text)
        assert "turn." not in player.text


def test_statistics_keep_a_hinted_win_apart(root, tmp_path):
    for hinted in (True, False):
        with Player(root, HEAP, options={"size": 2}, seed=1, folder=tmp_path) as player:
            if hinted:
                player.press("F3")
                player.wait(lambda: "Try 2. It is lucky." in player.text)
            player.press("2", "F4")
            table = player.text
    assert "All games\n1 (100%)\n1\nAll games, assisted\n1 (100%)\n1" in table


def test_with_no_folder_preferences_and_statistics_outlast_a_match(root):
    with Player(root, SOLO, options={"size": 1}) as player:
        player.screen.preferences["speech"] = False
        player.press("1", "F2", "Return", "F4")
        assert player.screen.preferences["speech"] is False
        assert "1 (100%)" in player.text


def test_a_bots_illegal_move_closes_the_game(root, monkeypatch):
    monkeypatch.setattr(HeapScreen, "robot", lambda self, seat: {"says": "9"})
    with pytest.raises(AssertionError, match="bot's move '9' was refused"), Player(root, HEAP) as player:
        player.wait(lambda: False)


def test_a_form_by_keyboard(solo):
    got = []
    fields = [
        Option("name", "Name", "Old"),
        Option("on", "On", False),
        Option("level", "Level", "a", "abc"),
        Option("n", "Stake", 5, range(1, 100)),
        Option("code", "Code", "", secret=True),
    ]
    solo.screen.form("Players", fields, got.append)
    solo.type("[x] $y\b")
    solo.press("Down", "space", "Down", "Left", "Down", "0", "Down", "q", "7", "Return")
    assert "from 1 to 99, not 0" in solo.text
    assert "q7" not in solo.text
    solo.press("BackSpace", "9", "Return")
    assert got == [{"name": "[x] $", "on": True, "level": "c", "n": 9, "code": "q7"}]
    assert not solo.host.sheets


def test_a_long_form_that_is_scrolled_survives_losing_fields(solo):
    fields = [Option(f"f{number}", f"Field {number}", True) for number in range(30)]

    def applies(name, values):
        return values["f20"] or int(name[1:]) <= 20

    solo.screen.form("Long", fields, print, applies=applies)
    solo.press("Up", "Up", *["Up"] * 9, "space")
    assert "Field 20" in solo.text
    assert "Field 21" not in solo.text


def test_a_line_is_mended_in_the_middle(solo):
    got = []
    solo.screen.form("Name", [Option("name", "Name", "Bridge")], got.append)
    solo.press("Left", "Delete", "f", "End", "Left", "Left", "BackSpace", "n", "Home", "a", "Return")
    assert got == [{"name": "afringe"}]


def test_a_long_line_shows_where_the_caret_is(solo):
    solo.screen.form("Name", [Option("name", "Name", "first " + "x" * 150 + " last")], print)
    solo.press("End")
    assert "last" in solo.text
    assert "first" not in solo.text
    solo.press("Home")
    assert "first" in solo.text
    assert "last" not in solo.text


def test_secrets_that_are_refused_are_typed_afresh(solo):
    got = []

    def check(values):
        got.append(values)
        raise Problem("They differ.")

    solo.screen.form("Code", [Option(name, name, "", secret=True) for name in ("code", "again")], check)
    solo.press("1", "Return", "2", "Return", "3", "Return", "4", "Return")
    assert got == [{"code": "1", "again": "2"}, {"code": "3", "again": "4"}]


def test_a_sheet_takes_the_keys_until_escape(solo):
    solo.screen.ask("Sure?", "Really?", {"Yes": pytest.fail, "No": None})
    solo.press("1", "Escape", "2")
    assert "19 left" in solo.text


def test_save_as_and_open(solo, tmp_path):
    solo.press("3", "Ctrl+s")
    solo.type("my game")
    solo.press("Return", "F2", "Return")
    assert "21 left" in solo.text
    solo.press("Ctrl+o")
    solo.click("my game.sidedeck")
    solo.press("Return")
    assert "18 left" in solo.text


def test_leaving_offers_to_save_only_a_changed_game_and_asks_before_replacing(solo, tmp_path):
    (tmp_path / "heap.sidedeck").write_text("precious")
    solo.press("1", "Ctrl+w")
    assert "Save a copy to a file?" in solo.text
    solo.press("Return", "Return", "Return")
    assert "already exists" in solo.text
    assert (tmp_path / "heap.sidedeck").read_text() == "precious"
    solo.host.run(solo.host.surface.listener.inputs.keys["Ctrl+r"])
    assert solo.guest.closed
    assert Match.open("heap", Heap, tmp_path / "heap.sidedeck").moves == ["1"]


def test_a_refused_file_keeps_the_game(solo, tmp_path):
    Match("other", Heap()).save(path := tmp_path / "theirs.sidedeck")
    solo.press("2")
    with pytest.raises(Problem, match=r"theirs\.sidedeck is a game of other"):
        solo.host.open(SOLO, file=path)
    assert "19 left" in solo.text


def test_the_menu_works_by_arrows_and_by_mouse(solo):
    solo.press("Escape", "Up", "Up", "Return")
    assert "Take the last card." in solo.text
    solo.press("Escape")
    solo.click("Menu")
    solo.click("Settings")
    solo.press("Escape", "Ctrl+,")
    solo.click("Two colours")
    assert solo.host.settings["deck"] == "four"


def test_a_person_who_plays_second_keeps_their_own_view_and_is_credited_with_their_win(root, monkeypatch):
    monkeypatch.setattr(HeapScreen, "robot", lambda self, seat: None if seat else {})
    monkeypatch.setattr(HeapScreen, "robot_delay", lambda self, seat: None)
    with Player(root, HEAP, options={"size": 2}) as player:
        assert (player.screen.turn, player.screen.seat, player.screen.moves) == (0, 1, ())
        player.screen.robot_delay = lambda seat: 0
        player.hide()
        player.show()
        player.wait(lambda: player.screen.turn == 1)
        player.play("1")
        assert player.session.statistics[0].outcomes == {"won": 1}


def test_a_screen_can_override_earlier_games(root, tmp_path, monkeypatch):
    monkeypatch.setattr(HeapScreen, "show_earlier_games", lambda screen: screen.remark("Our own list."))
    with Player(root, SOLO, folder=tmp_path) as player:
        player.press("Escape")
        player.click("Earlier games")
        assert "Our own list." in player.text


@pytest.mark.parametrize("bar", [True, False])
def test_a_frame_around_all_the_headroom_just_fits_the_window(root, bar):
    gaps = []

    class Tall(Sheet):
        def draw(self, table):
            assert self.headroom(table, 100) == 100
            height = self.headroom(table, 9999)
            _, top = self.frame(table, "Tall", 300, height)
            gaps[:] = top - HEADING - table.top, table.height - (top + height + MARGIN)

    with Player(root, SOLO, bar=bar) as player:
        player.host.run(lambda: player.screen.show(Tall()))
        player.wait(lambda: "Tall" in player.text)
    assert all(0 < gap < 16 for gap in gaps)


@pytest.mark.parametrize("width", [640, 1280])
def test_each_list_on_a_page_is_indented_by_its_own_longest_term(solo, width):
    text = f"N | first\nNo | second\n\n# More\nNorth: 1NT | third\n\n# Most\n{'Long ' * 30}| fourth"
    solo.resize(width, width * 2 // 3)
    solo.host.run(lambda: solo.screen.show(Pages("Lists", text)))
    canvas = solo._canvas
    texts = [item for item in canvas.find_all() if canvas.type(item) == "text"]
    boxes = {canvas.itemcget(item, "text")[:6]: canvas.bbox(item) for item in texts}
    assert boxes["first"][0] == boxes["second"][0] < boxes["third"][0] < boxes["fourth"][0]
    for term, meaning in ("No", "second"), ("North:", "third"), ("Long L", "fourth"):
        assert 0 < boxes[meaning][0] - boxes[term][2] < 0.04 * width
