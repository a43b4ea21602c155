"""Earlier games, two windows on one folder, and opening that fails or takes long, through the window."""

import json
import tkinter as tk
from contextlib import ExitStack

import pytest

from sidedeck import Match, Problem
from sidedeck.play import saves
from sidedeck.shell import loading
from sidedeck.testing import Player
from tests.support.heap import SOLO, Dice, Heap
from tests.support.heap_screen import HeapScreen


@pytest.fixture
def window(root, tmp_path):
    """Opens one more window on the same folder."""
    with ExitStack() as owner:

        def another(game=SOLO, **terms):
            (frame := tk.Frame(root)).pack(side="left", fill="both", expand=True)
            return owner.enter_context(Player(frame, game, folder=tmp_path, **terms))

        yield another


def earlier(folder):
    return sorted("".join(saves.read(path).moves) for path in folder.glob("saves/earlier/*/*"))


def test_earlier_games_are_listed_continued_and_deleted(window, tmp_path):
    player = window()
    for move in "123":
        player.press(move, "F2", "Right", "Return", "Return")
    player.press("Escape")
    player.click("Earlier games")
    player.wait(lambda: "…" not in player.text.splitlines())
    assert [line[-2:] for line in player.text.splitlines() if "In progress" in line] == ["18", "19", "20"]
    player.press("Delete", "Escape")
    assert earlier(tmp_path) == ["1", "2", "3"]
    player.press("Delete", "Return", "Down", "Return")
    assert "20 left" in player.text
    assert earlier(tmp_path) == ["2"]


def test_a_hidden_window_comes_back_to_the_newest_position(window, tmp_path):
    first = window()
    first.press("1")
    first.hide()
    window().press("2", "3")
    first.show()
    assert "15 left" in first.text
    first.press("1")
    assert (saves.read(tmp_path / "saves/heap.sidedeck").moves, earlier(tmp_path)) == (tuple("1231"), [])


def test_two_windows_in_view_take_turns_in_one_match(window, tmp_path):
    players = window(), window()
    for player in players * 2:
        player.press("1")
    assert "17 left" in players[1].text
    assert earlier(tmp_path) == []


def test_the_look_switches_even_when_another_window_has_just_moved(window):
    first, second = window(), window()
    first.press("1")
    second.press("1")
    switch_look = first.inputs.keys["Ctrl+d"]
    first.host._run_unless_stale(switch_look)  # a real key would bring a focus event, which catches up first
    assert (first.host.settings["look"], first.guest.result.score) == ("plain", 19)


def test_guests_with_their_own_options_keep_their_own_matches(window, tmp_path):
    small, large = window(options={"size": 10}), window(options={"size": 30})
    for _ in range(2):
        small.press("1")
        large.press("2")
        small.hide()
        small.show()
    assert (small.guest.result.score, large.guest.result.score, earlier(tmp_path)) == (8, 26, ["11"])


def test_two_guests_keep_each_others_settings(window, tmp_path):
    first, second = window(), window()
    first.press("Ctrl+d")
    second.press("F10")
    assert json.loads((tmp_path / "settings.json").read_text()) == {"look": "plain", "sound": True}
    assert second.host.settings["look"] == "plain"


class Reader(HeapScreen):
    suffixes = (".pbn",)

    def opened(self):
        self.ask("Welcome", "")
        self.leave() if self.seed == 13 else None

    def open_file(self, path):
        raise Problem(f"{path.name} cannot be read.")


@pytest.mark.parametrize("seed", [None, 13])
@pytest.mark.parametrize("other", ["heap", "other"])
def test_a_failed_open_changes_nothing(window, tmp_path, seed, other):
    player = window()
    player.press("2", "F1")
    screen, text = player.screen, player.text
    files = {path: path.read_bytes() for path in tmp_path.rglob("*.sidedeck")}
    game = SOLO._replace(id=other, screen=f"{__name__}:Reader")
    for name in "missing.pbn", "missing.sidedeck":
        with pytest.raises(Problem, match=f"{name} cannot be read"):
            player.host.open(game, file=tmp_path / name, seed=seed)
    assert (player.screen, player.text) == (screen, text)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.sidedeck")} == files


@pytest.fixture
def long_save(tmp_path, monkeypatch):
    """Each reading of the clock takes a tenth of a millisecond, however fast the machine."""
    ticks = iter(range(10**9))
    monkeypatch.setattr(loading, "thread_time", lambda: next(ticks) / 10_000)
    match = Match("heap", Dice())
    for _ in range(3000):
        match.play("wait")
    match.save(path := tmp_path / "long.sidedeck")
    monkeypatch.setattr(HeapScreen, "draw", lambda screen, table: table.text(f"at {screen.view}", 99, 99))
    return path


DICE = SOLO._replace(rules="tests.support.heap:Dice")


def test_a_long_save_opens_between_inputs_and_can_be_cancelled(window, long_save):
    player = window(DICE)
    player.host.open(DICE, file=long_save)
    assert "Opening…" in player.text
    player.host.when_read((refusals := []).append)
    player.host.run(player.inputs.keys["Escape"])
    player.wait(lambda: refusals == ["The opening was cancelled."])
    assert "at (0, 0)" in player.text
    player.host.open(DICE, file=long_save)
    player.wait(lambda: "at (0, 3000)" in player.text)
    assert not player.host.sheets


def test_a_long_save_that_is_damaged_at_its_end_says_so(window, long_save):
    long_save.write_text(long_save.read_text() + '["move","fly"]\n')
    player = window(DICE)
    player.host.open(DICE, file=long_save)
    player.wait(lambda: "long.sidedeck is damaged" in player.text)
    assert "at (0, 0)" in player.text


class Patience(Heap):
    turn = Heap.__mro__[1].turn

    def result(self, state):
        return super().result(state)._replace(winner=None)


def test_a_solo_game_with_no_winner_is_lost_and_counts_even_if_another_starts_at_once(window, monkeypatch):
    moved = lambda screen, move, seat, before: screen.start(seed=screen.seed)  # noqa: E731
    monkeypatch.setattr(HeapScreen, "moved", moved)
    player = window(SOLO._replace(rules=f"{__name__}:Patience"), options={"size": 3})
    cards = player.screen.view.cards
    player.press("3")
    assert (player.session.statistics, player.screen.view.cards) == ([("", False, {"lost": 1})], cards)


@pytest.fixture
def saved_file(tmp_path):
    (tmp_path / "mine").mkdir()
    Match("heap", Heap()).save(path := tmp_path / "mine/game.sidedeck")
    return path


def test_save_does_not_replace_a_read_only_file(window, saved_file):
    player = window()
    player.host.open(SOLO, file=saved_file)
    player.press("1", "Ctrl+s")
    saved_file.chmod(0o444)
    player.press("2", "Ctrl+s")
    saved_file.chmod(0o644)
    assert "read-only" in player.text
    assert saves.read(saved_file).moves == ("1",)


def test_save_asks_before_replacing_what_has_been_saved_there_since(window, saved_file):
    player, other = window(), Match("heap", Heap())
    player.host.open(SOLO, file=saved_file)
    other.play("3")
    other.save(saved_file)
    player.press("1", "Ctrl+s", "Return")
    assert "already exists" in player.text
    assert saves.read(saved_file).moves == ("3",)


def test_save_does_not_bring_back_a_folder_that_was_renamed(window, saved_file):
    player = window()
    player.host.open(SOLO, file=saved_file)
    saved_file.parent.rename(saved_file.parent.with_name("renamed"))
    player.press("1", "Ctrl+s")
    assert "Save as" in player.text
    assert not saved_file.parent.exists()


def test_leaving_a_game_that_cannot_be_saved_offers_a_copy(window, tmp_path, monkeypatch):
    monkeypatch.setattr(HeapScreen, "offers_to_save", False)
    (tmp_path / "saves").touch()
    player = window()
    player.press("Return", "1", "Ctrl+w")
    assert "quitting will lose the latest moves" in player.text
