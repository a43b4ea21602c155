"""However frames follow one another, the canvas ends up as a fresh frame would draw it."""

import gc
import sys
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest
from PIL import Image

from sidedeck import Colour, Game, Screen, deck
from sidedeck.testing import Player, nothing_left
from sidedeck.ui.canvas import card_items
from sidedeck.ui.canvas.felt import background
from sidedeck.ui.canvas.items import chip
from sidedeck.ui.canvas.viewport import Style
from tests.support.heap import SOLO


@pytest.fixture
def solo(root):
    with nothing_left(root), Player(root, SOLO, options={"size": 52}) as player:
        yield player


def items(player):
    """What shows, from the bottom up: each item's kind, place and ink. Shadows lie in no particular order."""
    canvas, shown = player.host.canvas, []
    for item in canvas.find_all():
        state, kind = canvas.itemcget(item, "state"), canvas.type(item)
        if state != "hidden" and "ruler" not in canvas.gettags(item):
            ink = "disabled" * (state == "disabled") + ("image" if kind == "image" else "fill")
            shown.append((kind, canvas.coords(item), canvas.itemcget(item, ink)))
    floor = len(canvas.find_withtag("floor"))
    return sorted(shown[:floor], key=lambda item: item[:2]) + shown[floor:]


def at_rest(player):
    player.wait(lambda: player.host.surface.resting)
    return items(player)


def afresh(player):
    player.host.surface.clear()
    player.host.redraw()
    return at_rest(player)


def test_after_any_run_of_animated_frames(solo):
    solo.host.settings["animation"] = "fast"
    luck = Random(2)
    for _ in range(5):
        for _ in range(30):
            solo.mash(luck)
        solo.host.canvas.winfo_toplevel().geometry(f"{luck.randint(640, 900)}x{luck.randint(440, 700)}")
        solo.mash(luck)
        solo.host.overlay.show_remark("")
        solo.host.redraw()
        assert at_rest(solo) == afresh(solo)


def test_a_sheet_dims_all_of_the_table_even_under_the_pointer_and_closing_it_undoes_that(solo):
    solo.hover("52 left")
    bright = at_rest(solo)
    solo.press("F1")
    dimmed = at_rest(solo)[: len(bright)]
    assert not solo.host.canvas.find_withtag("current")
    for (*place, ink), (*same, dim) in zip(bright, dimmed, strict=True):
        assert place == same
        assert dim not in ("", ink)
    solo.press("Escape")
    assert items(solo) == bright


@pytest.mark.parametrize("collecting", [True, False])
def test_no_collection_interrupts_a_frame_and_the_applications_choice_stands(solo, monkeypatch, collecting):
    during = []
    monkeypatch.setattr(solo.screen, "draw", lambda table: during.append(gc.isenabled()))
    (gc.enable if collecting else gc.disable)()
    try:
        solo.host.redraw()
        assert (during, gc.isenabled()) == ([False], collecting)
    finally:
        gc.enable()


class Grid(Screen):
    """Forty panels that look alike, and tagged cards in an order that a key changes."""

    lit, order = None, tuple(deck()[:10])

    def draw(self, table):
        for index in range(40):
            table.panel(30 + 22 * index, 50, 20, 20, Colour.ACCENT if index == self.lit else Colour.CONTROL)
        for card in self.order:
            table.card(card, 50 + 95 * sorted(self.order).index(card), 300, tag=card)
        table.key("l", lambda: setattr(self, "lit", 3))
        table.key("o", lambda: setattr(self, "order", (self.order[-1], *self.order[:-1])))


@pytest.mark.parametrize(
    ("key", "commands"), [("l", {"create": 1, "delete": 1, "raise": 1}), ("o", {"raise": 2})]
)
def test_a_change_to_one_piece_touches_no_other(root, monkeypatch, key, commands):
    monkeypatch.setitem(sys.modules, "grid", SimpleNamespace(Grid=Grid))
    with Player(root, Game("grid", "Grid", "grid:Grid")) as player:
        scene, made = player.host.surface.scene, Counter()
        call = scene._call
        monkeypatch.setattr(scene, "_call", lambda *words: made.update([words[1]]) or call(*words))
        player.press(key)
        assert made == commands
        assert at_rest(player) == afresh(player)


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda table: Colour.mix("red", Colour.TEXT, 0.5), "'#rrggbb', not 'red'"),
        (lambda table: table.picture(lambda width, height: None, 9, 9, 9, 9), "a Pillow image, not None"),
        (lambda table: table.line([0, 0, 90, 40]), "points are pairs"),
        (lambda table: table.button("Go", 90, 90, "go"), "An action is a function.*not 'go'"),
    ],
)
def test_a_slip_in_drawing_is_named(root, monkeypatch, draw, message):
    with pytest.raises(AssertionError, match=message):
        shown_by(root, monkeypatch, draw)


def shown_by(root, monkeypatch, draw):
    screen = type("Drawn", (Screen,), {"draw": lambda self, table: draw(table)})
    monkeypatch.setitem(sys.modules, "drawn", SimpleNamespace(Drawn=screen))
    return Player(root, Game("drawn", "Drawn", "drawn:Drawn"))


def painted(player, painter):
    """The arguments of each picture on the table that this painter made, from the bottom up."""
    pictures = {name: picture for picture, name in player.host.surface.pictures._names.items()}
    shown = (pictures[ink] for kind, _, ink in items(player) if kind == "image")
    return [picture.arguments for picture in shown if picture.painter is painter]


def test_a_shadow_falls_on_the_felt_and_hides_nothing_that_is_drawn_there(root, monkeypatch):
    def draw(table):
        table.panel(300, 300, 98, 134, "", outline=Colour.ACCENT)  # a ring around the cards
        table.card("AS", 300, 300, tag="ace", drag=1)
        table.card("KS", 320, 290)

    def shadows_are_lowest():
        canvas = player.host.canvas
        floor = canvas.find_withtag("floor")
        shown = tuple(item for item in canvas.find_all() if "ruler" not in canvas.gettags(item))
        return shown[: len(floor)] == floor and len(floor) == len(canvas.find_withtag("felt")) + 2

    with shown_by(root, monkeypatch, draw) as player:
        assert {felt for _, felt in painted(player, card_items._shadow)} == {background(Style())}
        assert shadows_are_lowest()
        with player.dragging("ace"):
            player.hover((400, 550))
            assert shadows_are_lowest()
            assert len({felt for _, felt in painted(player, card_items._shadow)}) == 2  # it is darker there
        player.resize(1000, 700)
        assert shadows_are_lowest()


def test_a_chip_on_a_games_own_board_is_not_blended_with_the_felt(root, monkeypatch):
    def draw(table):
        table.chip("", 100, 300)
        table.picture(lambda *size: Image.new("RGB", size, "white"), 500, 300, 300, 300)
        table.chip("", 500, 300)

    with shown_by(root, monkeypatch, draw) as player:
        assert [behind for *_, behind in painted(player, chip)] == [Colour.WELL, ""]


def test_a_card_that_grows_with_the_table_is_painted_again_only_when_a_resize_ends(root, monkeypatch):
    with shown_by(root, monkeypatch, lambda table: table.card("AS", 99, 300, table.width / 10)) as player:
        player.resize(1000, 648)
        for width in range(1010, 1060, 10):
            player.host.surface.resize(width, 648)
            assert [width for _, width, *_ in painted(player, card_items._face)] == [100]
        at_rest(player)
        assert [width for _, width, *_ in painted(player, card_items._face)] == [105]


def test_hiding_keeps_only_the_pictures_that_show_and_the_others_return_when_needed(solo):
    surface = solo.host.surface
    solo.press("F1")
    for key in "Escape", "F1", "Escape":
        showing = {ink for kind, _, ink in at_rest(solo) if kind == "image"}
        surface.free_unused()
        assert set(surface.pictures._names.values()) == showing
        solo.press(key)
        assert at_rest(solo) == afresh(solo)
        solo.press("F1" if key == "Escape" else "Escape", key)


def test_a_narrow_button_leaves_out_its_keys_name_before_it_cuts_its_label(root, monkeypatch):
    pressed = []

    def draw(table):
        table.button("Pause", 99, 300, lambda: pressed.append(1), "space", width=76)

    with shown_by(root, monkeypatch, draw) as player:
        player.press("space")
        assert (player.text.splitlines()[-1], pressed) == ("Pause", [1])


def test_a_game_that_fails_in_mid_frame_leaves_nothing_on_the_canvas(root, monkeypatch):
    broken = []

    def draw(table):
        table.text(f"broken: {broken}", 300, 99)
        table.picture(lambda *size: None if broken else Image.new("RGB", size), 300, 300, 9, 9, tag="art")

    with shown_by(root, monkeypatch, draw) as player:
        surface = player.host.surface
        broken.append(True)
        with pytest.raises(TypeError, match="Pillow image"):
            surface.draw()
        surface.clear()
        assert len(items(player)) == len(surface.canvas.find_withtag("felt"))
