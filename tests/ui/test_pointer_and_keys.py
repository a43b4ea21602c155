"""Clicks, drags, held keys and timers, on screens made for each test."""

import wave
from functools import partial

import pytest
from PIL import Image

from sidedeck import Card, Colour, Game, Screen
from sidedeck.testing import Player, check_game
from sidedeck.ui import clock as clock_module
from sidedeck.ui.canvas.keys import spelled
from sidedeck.ui.clock import Clock
from sidedeck.ui.colour import lightness


class Blank(Screen):
    def opened(self):
        self.did = []

    def do(self, what):
        return partial(self.did.append, what)

    def draw(self, table):
        pass


BLANK = Game("blank", "Blank", f"{__name__}:Blank")


@pytest.fixture
def playing(root, monkeypatch):
    players = []

    def play(draw, **terms):
        monkeypatch.setattr(Blank, "draw", draw)
        players.append(Player(root, BLANK, **terms))
        return players[0], players[0].screen.did

    yield play
    players[0].guest.close()


def test_a_second_click_does_not_land_on_what_replaced_its_target(playing):
    def draw(screen, table):
        label = "Bet $100" if screen.did else "Stand"
        table.button(label, 400, 300, screen.do(label), width=200)

    player, did = playing(draw)
    player.double_click("Stand")
    assert did == ["Stand"]
    player.double_click("Bet $100")
    assert did == ["Stand", "Bet $100", "Bet $100"]


def test_a_second_click_does_not_play_the_card_that_slid_under_it(playing):
    def draw(screen, table):
        for place, card in enumerate(card for card in ("AS", "KS") if card not in screen.did):
            table.card(card, 400 + 100 * place, 300, click=screen.do(card))

    player, did = playing(draw)
    player.double_click((400, 300))
    assert did == ["AS"]


@pytest.mark.parametrize(
    ("how", "hovered"), [("NotifyGrab", "spot"), ("NotifyNormal", None), ("hiding", None)]
)
def test_a_hover_ends_when_the_window_goes_from_under_the_pointer_but_not_for_a_grab(playing, how, hovered):
    def draw(screen, table):
        table.area(400, 300, 50, 50, tag="spot")
        screen.hovered = table.hovered

    player, _ = playing(draw)
    player.hover("spot")
    assert player.screen.hovered == "spot"
    if how == "hiding":
        player.host.pause()
    else:
        player.host.canvas.event_generate("<Leave>", x=9, y=9, mode=how)
    assert player.screen.hovered == hovered


def test_quick_clicks_on_a_stock_all_count(playing):
    def draw(screen, table):
        table.card(None, 400, 300, tag=len(screen.did), click=lambda: screen.did.append("draw"))

    player, did = playing(draw)
    player.double_click((400, 300))
    assert did == ["draw", "draw"]


@pytest.mark.parametrize(
    "piece",
    [
        lambda table, **how: table.card("AS", 400, 300, **how),
        lambda table, **how: table.area(400, 300, 50, 50, **how),
        lambda table, **how: table.panel(400, 300, 50, 50, **how),
        lambda table, **how: table.text("Words", 380, 295, anchor="nw", **how),
        lambda table, **how: table.chip("5", 400, 300, **how),
    ],
)
def test_right_and_double_clicks(playing, piece):
    player, did = playing(lambda s, table: piece(table, click=s.do(1), right=s.do("right"), double=s.do(2)))
    player.right_click((400, 300))
    player.double_click((400, 300))
    assert did == ["right", 1, 2]


def test_a_run_drags_as_one_and_leaves_the_cards_under_it(playing):
    def draw(screen, table):
        with table.stack():
            for row, name in enumerate("abc"):
                table.panel(200, 200 + 40 * row, 80, 80, drag=name, tag=name)
                table.text(name.upper(), 200, 170 + 40 * row)
        table.area(600, 240, 100, 100, drop=screen.did.append)

    player, did = playing(draw)
    with player.dragging("B"):
        player.hover((600, 210))
        assert [round(player.find(name)[0], -1) for name in "ABC"] == [200, 600, 600]
    assert did == ["b"]


def test_a_table_that_asks_for_the_pointer_follows_it(playing):
    player, _ = playing(
        lambda _, table: table.text(f"{table.pointer and round(table.pointer[0], -1)}", 99, 99)
    )
    player.hover((330, 200))
    assert "330.0" in player.text


def test_a_held_key_is_drawn_on_press_and_release_and_is_let_go_on_hiding(playing):
    player, _ = playing(lambda _, table: table.text("down" if table.held("left") else "up", 99, 99))
    with player.holding("Left"):
        assert "down" in player.text
    assert "up" in player.text
    with player.holding("Left"):
        player.hide()
        player.show()
        assert "up" in player.text


@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("Enter", "Return"),
        ("left", "Left"),
        ("ctrl+a", "Ctrl+a"),
        ("<Control-Shift-S>", "Ctrl+Shift+s"),
        ("shift+ctrl+s", "Ctrl+Shift+s"),
        ("Ctrl++", "Ctrl++"),
        ("ESC", "Escape"),
        (" ", "space"),
        ("PageDown", "Next"),
        ("comma", ","),
        ("-", "-"),
        ("f5", "F5"),
        ("É", "é"),
        ("Entr", None),
        ("Hyper+a", None),
    ],
)
def test_spellings_of_keys(spelling, name):
    assert spelled(spelling) == name


def test_keys_act_however_they_are_spelled_and_anything_can_be_typed(playing):
    def draw(screen, table):
        for key in "Enter", "left", "ctrl+a", "Shift+a", "a", "WheelUp":
            table.key(key, screen.do(key))
        table.typing(screen.did.append)

    player, did = playing(draw)
    player.press("Return", "Left", "Ctrl+a", "A", "a", "WheelUp")
    player.type("!é")
    assert did == ["Enter", "left", "ctrl+a", "Shift+a", "a", "WheelUp", "!", "é"]


def test_a_modifier_can_be_held_by_its_plain_name_or_with_another_key(playing):
    player, _ = playing(
        lambda _, table: table.text(f"{table.held('shift')} {table.held('Shift+Left')}", 99, 99)
    )
    with player.holding("Shift_L"):  # on Windows, Tk cannot make up a press of the right one
        assert "True False" in player.text
        with player.holding("Left"):
            assert "True True" in player.text
    assert "False False" in player.text


def test_suits_however_they_are_spelled(playing):
    def draw(screen, table):
        screen.did[:] = map(table.suit_colour, ("H", "h", "♥", "Hearts", "S"))
        table.suit("hearts", 99, 99, 20, Colour.TEXT)
        with pytest.raises(ValueError, match="'cups' is not a suit"):
            table.suit("cups", 99, 99, 20, Colour.TEXT)

    *reds, black = playing(draw)[1]
    assert len(set(reds)) == 1
    assert black not in reds


def test_a_player_finds_any_piece_by_its_tag(playing):
    def draw(screen, table):
        table.area(480, 300, 900, 500, click=lambda: screen.did.append(table.pointer))
        table.panel(200, 300, 40, 40, tag="counter")

    player, did = playing(draw)
    player.click("counter")
    assert did == [pytest.approx((200, 300), abs=1)]


def test_a_disc_on_a_thick_line_has_no_edge_of_the_tables_colour(playing):
    def draw(screen, table):
        table.line([(100, 300), (500, 300)], Colour.GOOD, 40)
        table.panel(300, 300, 30, 30, Colour.GOOD, radius=15)

    canvas = playing(draw)[0].host.canvas
    image = canvas.itemcget(canvas.find_all()[-1], "image")
    pixels = [(x, y) for x in range(30) for y in range(30)]
    seen = (each for each in pixels if not canvas.tk.call(image, "transparency", "get", *each))
    assert min(canvas.tk.call(image, "get", *each)[1] for each in seen) > 200


def test_cards_however_they_are_spelled():
    assert [Card(name) for name in ("10H", "th", "10♥")] == ["TH"] * 3
    with pytest.raises(ValueError, match="'1H' is not a card"):
        Card("1H")


@pytest.mark.parametrize(
    ("method", "mistake", "named"),
    [
        ("draw", lambda screen, table: table.key("Entr", print), "'Entr' is not a key"),
        ("draw", lambda screen, table: table.card("11H", 0, 0), "'11H' is not a card"),
        ("draw", lambda screen, table: table.card("AS", 0, 0, clik=print), "no argument 'clik'"),
        ("draw", lambda screen, table: table.picture("gone.png", 0, 0, 9, 9), "gone.png cannot be read"),
        ("draw", lambda screen, table: table.picture(__file__, 0, 0, 9, 9), "is not an image"),
        ("opened", lambda screen: screen.sound("boing"), "'boing' is not a note"),
        ("opened", lambda screen: screen.sound("gone.wav"), "gone.wav cannot be read"),
    ],
)
def test_the_check_names_a_mistake(display, monkeypatch, method, mistake, named):
    monkeypatch.setattr(Blank, method, mistake)
    with pytest.raises(AssertionError, match=named):
        check_game(BLANK)


def test_a_games_own_picture_and_sound(playing, tmp_path):
    Image.new("RGB", (4, 2), "red").save(picture := tmp_path / "art.png")
    with wave.open(str(tmp_path / "eat.wav"), "wb") as file:
        file.setparams((2, 2, 44100, 0, "NONE", ""))
        file.writeframes(bytes(400))
    player, _ = playing(lambda _, table: table.picture(picture, 400, 300, 100, 100))
    for sound in tmp_path / "eat.wav", "click", "Win":
        player.screen.sound(sound)
    canvas = player.host.canvas
    image = canvas.itemcget([item for item in canvas.find_all() if canvas.type(item) == "image"][-1], "image")
    assert tuple(map(int, canvas.tk.splitlist(canvas.tk.call(image, "get", 50, 50)))) == (255, 0, 0)
    assert player.host.faults.mistakes == []


def test_the_plain_look_is_light_and_keeps_any_words_readable(playing):
    def draw(screen, table):
        table.text("mixed", 100, 100, colour=Colour.mix(Colour.TEXT, Colour.FELT, 0.3))
        table.text("white", 100, 200, colour="#ffffff")
        table.panel(400, 300, 80, 80, Colour.INK)
        table.text("on ink", 400, 300)

    player, _ = playing(draw)
    player.press("Ctrl+d")
    canvas = player.host.canvas
    texts = (item for item in canvas.find_withtag("table") if canvas.type(item) == "text")
    inks = {canvas.itemcget(item, "text"): lightness(canvas.itemcget(item, "fill")) for item in texts}
    assert lightness(canvas["background"]) > 0.9
    assert max(inks["mixed"], inks["white"]) < 0.5 < inks["on ink"]
    assert "Blank" not in player.text


def test_a_screen_that_can_be_narrow_is_given_a_narrow_table(playing, monkeypatch):
    monkeypatch.setattr(Blank, "smallest", (480, 582))
    player, _ = playing(lambda _, table: table.text(f"{table.width:.0f} by {table.height:.0f}", 99, 99))
    player.resize(320, 420)
    assert "480 by 582" in player.text
    for key in "F1", "F4", "Ctrl+,", "Escape":
        player.press(key)
        regions = [each for each in player.inputs.regions if each.width < 900]
        assert all(each.width / 2 <= each.x <= 480 - each.width / 2 for each in regions)
        player.press("Escape")


def test_timers_wait_under_the_hosts_sheets(playing, root):
    player, did = playing(Blank.draw)
    player.press("F1")
    player.screen.after(0, player.screen.do("tick"))
    root.after(20, did.append, "later")
    player.wait(lambda: did)
    player.press("Escape")
    player.wait(lambda: did == ["later", "tick"])


class FakeTk:
    """Tk's timers on a clock that moves only when told to, and wakes 3 ms late."""

    def __init__(self):
        self.now, self.waiting = 100.0, {}

    def after(self, milliseconds, call, *arguments):
        self.waiting[name := object()] = (self.now + milliseconds / 1000, partial(call, *arguments))
        return name

    def after_cancel(self, name):
        del self.waiting[name]

    def pass_time(self, seconds):
        end = self.now + seconds
        while due := [name for name, (when, _) in self.waiting.items() if when <= end]:
            when, call = self.waiting.pop(min(due, key=lambda name: self.waiting[name][0]))
            self.now = when + 0.003
            call()
        self.now = max(self.now, end)


@pytest.fixture
def timers(monkeypatch):
    monkeypatch.setattr(clock_module, "monotonic", lambda: fake.now)
    fake = FakeTk()
    clock = Clock(fake, lambda call: call())
    clock.resume()
    return clock, fake.pass_time, []


def test_a_timer_keeps_its_remaining_time_across_a_pause(timers):
    clock, pass_time, fired = timers
    clock.after(1, partial(fired.append, True))
    pass_time(0.7)
    clock.pause()
    pass_time(50)
    clock.resume()
    pass_time(0.29)
    assert not fired
    pass_time(0.02)
    assert fired


def test_ticks_and_chains_of_timers_do_not_drift(timers):
    clock, pass_time, fired = timers

    def chain():
        fired.append("chain")
        clock.after(1 / 60, chain)

    clock.after(1 / 60, chain)
    ticker = clock.every(1 / 60, partial(fired.append, "tick"))
    pass_time(10.008)
    ticker.cancel()
    pass_time(1)
    assert (fired.count("tick"), fired.count("chain")) == (600, 660)


def test_a_game_with_no_rules_can_count_a_result_as_assisted(playing):
    player, _ = playing(lambda screen, table: None)
    player.screen.assist()
    player.screen.record("won")
    player.screen.record("lost")
    assert [row[1:] for row in player.session.statistics] == [(False, {"lost": 1}), (True, {"won": 1})]


def test_the_hosts_sheets_fit_a_game_that_asks_for_a_tiny_table(playing, monkeypatch):
    monkeypatch.setattr(Blank, "smallest", (200, 200))
    monkeypatch.setattr(Blank, "help", "A paragraph.\n\n" * 40)
    player, _ = playing(lambda screen, table: None)
    player.resize(200, 200)
    player.press("F1")
    x, y = player.host.surface.viewport.point(*player.find("Close"))
    assert 0 < x < 200 and 0 < y < 200
