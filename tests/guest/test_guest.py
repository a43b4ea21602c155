import os
import subprocess
import sys
import threading
import tkinter as tk
from tkinter import ttk

import pytest

import sidedeck
from sidedeck import Problem, Result
from sidedeck.testing import Player, nothing_left
from tests.support.desktop import wait_for
from tests.support.heap import HEAP, SOLO, nap
from tests.support.heap_screen import HeapScreen


def test_on_exit_gets_the_result_once(root):
    results = []
    with Player(root, SOLO, options={"size": 3}, on_exit=results.append) as player:
        player.press("3", "Ctrl+w")
        assert player.guest.closed
    assert results == [Result(True, 0, 0)] == [player.guest.result]


def test_the_applications_bindings_hear_nothing_from_the_game_and_all_else(root):
    heard = []
    entry, frame = tk.Entry(root), tk.Frame(root, width=700, height=500)
    entry.pack()
    frame.pack()
    for event in ("<Key>", "<KeyRelease>", "<F1>", "<F10>", "<Button>"):
        for bind in (root.bind, root.bind_all):
            bind(event, lambda event: heard.append(event.keysym))
    entry.focus_force()
    root.update()
    with Player(frame, SOLO) as player:
        player.press("1", "F10", "F1")
        assert "Take the last card." in player.text
        player.click("Close")
        assert heard == []
    assert root.focus_get() is entry
    entry.event_generate("<F1>")
    assert heard == ["F1", "F1"]


@pytest.mark.parametrize("size", [(12, 600), (900, 8)])
def test_a_frame_that_is_squeezed_shut_still_has_the_least_table(root, size):
    frame = tk.Frame(root, width=900, height=600)
    frame.place(width=900, height=600)
    with Player(frame, "blackjack", seed=1) as player:
        frame.place(width=size[0], height=size[1])
        player.wait(lambda: player.host.surface.viewport.scale < 0.5)
        player.press("F4")
        table, (width, height) = player.host.surface.viewport, player.screen.smallest
        assert table.width >= width and table.height >= height


def test_several_games_keep_apart(root):
    frames = [tk.Frame(root), tk.Frame(root)]
    for frame in frames:
        frame.pack(side="left", fill="both", expand=True)
    with nothing_left(root), Player(frames[0], SOLO) as first, Player(frames[1], SOLO) as second:
        second.click("Take 2")
        first.click("Take 1")
        assert (first.guest.result.score, second.guest.result.score) == (20, 19)


def test_destroying_the_parent_in_mid_animation_and_mid_thought_leaves_nothing(root):
    results = []
    with nothing_left(root):
        frame = tk.Frame(root)
        frame.pack(fill="both", expand=True)
        player = Player(frame, HEAP, on_exit=results.append)
        player.host.settings.update({"animation": "slow", "sound": True})
        player.screen.think(nap, 600, then=print)
        player.screen.sound("win")
        player.host.run(lambda: player.screen.play("1"))
        assert player.host.surface.scene.next_tick
        frame.destroy()
    assert len(results) == 1


@pytest.mark.parametrize("destroy", [tk.Tk.destroy, lambda root: root.tk.call("destroy", ".")])
def test_the_application_may_end_first(root, destroy, request):
    request.addfinalizer(lambda: setattr(tk, "_default_root", None))  # Tcl's own destroy leaves it set
    guest, key = sidedeck.embed(root, SOLO), sidedeck.set_key(root, "<F9>", SOLO)
    key.toggle()
    root.update()
    destroy(root)
    assert guest.closed and key.closed
    guest.close()
    key.close()


def test_a_fault_closes_the_game_and_keeps_its_last_good_save(root, tmp_path, monkeypatch, caplog):
    draw = HeapScreen.draw
    monkeypatch.setattr(
        HeapScreen, "draw", lambda self, table: 1 / (len(self.view.cards) - 18) and draw(self, table)
    )
    with nothing_left(root):
        player = Player(root, SOLO, folder=tmp_path)
        player.press("1")
        player.host.run(lambda: player.screen.play("2"))
        assert player.guest.closed
    assert "ZeroDivisionError" in (tmp_path / "logs/heap.log").read_text()
    assert str(tmp_path / "logs") in caplog.text
    with Player(root, SOLO, folder=tmp_path) as player:
        assert "20 left" in player.text


@pytest.mark.parametrize(
    "open_game",
    [sidedeck.embed, sidedeck.window, lambda root, *a, **k: sidedeck.set_key(root, "<F9>", *a, **k)],
)
@pytest.mark.parametrize(
    ("game", "terms", "error", "cause"),
    [
        ("poker", {}, Problem, "no game 'poker'"),
        (SOLO, {"options": {"size": 0}}, Problem, "from 1 to 52"),
        (SOLO, {"seed": "x"}, Problem, "whole number"),
        (SOLO, {"size": 3}, TypeError, "options="),
        (SOLO._replace(rules="no.such:Rules"), {}, ImportError, "No module"),
    ],
)
def test_a_bad_call_raises_and_leaves_nothing(root, open_game, game, terms, error, cause):
    with nothing_left(root), pytest.raises(error, match=cause):
        open_game(root, game, **terms)


def test_an_exception_in_a_posted_call_is_reported_and_the_next_still_runs(root, monkeypatch):
    heard = []
    monkeypatch.setattr(root, "report_callback_exception", lambda kind, *_: heard.append(kind))
    with Player(root, SOLO) as player:
        player.host.mailbox.post(lambda: 1 / 0)
        player.host.mailbox.post(lambda: heard.append("next"))
        player.wait(lambda: heard == [ZeroDivisionError, "next"])


def test_another_thread_is_refused(root):
    errors = []

    def attempt(call):
        try:
            call()
        except RuntimeError as error:
            errors.append(str(error))

    with nothing_left(root), sidedeck.embed(root, SOLO) as guest:
        for call in (
            lambda: sidedeck.embed(root, SOLO),
            lambda: sidedeck.set_key(root, "<F9>", SOLO),
            guest.close,
        ):
            thread = threading.Thread(target=attempt, args=[call])
            thread.start()
            thread.join()
        assert not guest.closed
    assert errors == ["Call Sidedeck from the thread that made the Tk application."] * 3


def test_a_hidden_game_runs_nothing_and_goes_on_when_shown(root):
    with Player(root, HEAP) as player:
        # Under Wine, a process that is killed as it starts can leave its pipe open.
        player.screen.think("os:getpid", then=(started := []).append)
        player.wait(lambda: started)
        player.host.run(lambda: player.screen.play("1"))
        player.screen.after(0, lambda: player.screen.remark("Tick"))
        player.guest.hide()
        wait_for(
            lambda: not any("sidedeck" in thread.name for thread in threading.enumerate()), pump=root.update
        )
        assert not root.tk.call("after", "info")
        assert player.guest.result.score == 20
        player.guest.show()
        player.wait(lambda: "19 left" in player.text and "Tick" in player.text)


def test_a_match_that_cannot_be_drawn_does_not_replace_the_autosave(root, tmp_path, monkeypatch):
    with Player(root, SOLO, folder=tmp_path) as player:
        player.play("2")
    kept = (path := tmp_path / "saves/heap.sidedeck").read_text()
    monkeypatch.setattr(HeapScreen, "opened", lambda self: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        sidedeck.embed(root, SOLO, seed=5, folder=tmp_path)
    assert path.read_text() == kept


def test_closing_saves_what_could_not_be_saved_before(root, tmp_path):
    (blocker := tmp_path / "saves").touch()
    with Player(root, SOLO, folder=tmp_path) as player:
        player.play("2")
        blocker.unlink()
    with Player(root, SOLO, folder=tmp_path) as player:
        assert "19 left" in player.text


def test_a_notebook_tab_pauses_by_itself_and_keeps_no_keys(root):
    book = ttk.Notebook(root)
    book.pack(fill="both", expand=True)
    tabs = [ttk.Frame(book), ttk.Frame(book)]
    for tab in tabs:
        book.add(tab)
    root.update()
    with Player(tabs[0], SOLO) as player:
        book.select(1)
        player.wait(lambda: not player.host.visible)
        assert root.focus_get() is not player.host.canvas
        book.select(0)
        player.wait(lambda: player.host.visible)


def test_a_window_of_its_own_closes_with_the_game(root):
    with nothing_left(root):
        guest = sidedeck.window(root, SOLO)
        wait_for(guest.window.winfo_viewable, pump=root.update)
        root.tk.eval(guest.window.protocol("WM_DELETE_WINDOW"))
        assert guest.closed


def test_a_plain_script_gets_no_listener_no_files_and_no_second_run(display, tmp_path, monkeypatch):
    (script := tmp_path / "plain.py").write_text("""
import sys, tkinter
before = set(sys.modules)
import sidedeck
assert not {"PIL", "pluggy", "typing"} & (set(sys.modules) - before)
print("ran")
from sidedeck.testing import Player
from tests.support.heap import HEAP
with Player(tkinter.Tk(), HEAP) as player:
    player.press("1", "F10")
    player.wait(lambda: "19 left" in player.text)
assert not [name for name in sys.modules if name.startswith(("pynput", "pystray", "sidedeck.desktop"))]
""")
    (home := tmp_path / "home").mkdir()
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(home))
    run = subprocess.run([sys.executable, script], cwd=home, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("ran\n", "")
    assert list(home.iterdir()) == []


@pytest.fixture
def form(root):
    """An entry with the focus, a frame for a game, and another entry."""
    first, frame, last = tk.Entry(root), tk.Frame(root, width=700, height=500), tk.Entry(root)
    for widget in first, frame, last:
        widget.pack()
    first.focus_force()
    wait_for(lambda: root.focus_get() is first, pump=root.update)
    return first, frame, last


@pytest.mark.parametrize("focus", [None, False, True])
def test_it_takes_the_focus_from_an_entry_only_if_asked(root, form, focus):
    first, frame, _ = form
    with sidedeck.embed(frame, SOLO, focus=focus):
        root.update()
        assert (root.focus_get() is not first) == bool(focus)


def test_tab_passes_through_in_both_directions(root, form):
    first, frame, last = form
    with nothing_left(root), sidedeck.embed(frame, SOLO):
        root.update()
        visited = []
        for key in ["<Tab>"] * 2 + ["<Shift-Tab>"] * 2:
            root.event_generate(key)
            root.update()
            visited.append(root.focus_get())
        assert visited == [frame.winfo_children()[0], last, frame.winfo_children()[0], first]


def test_the_application_chooses_the_sound_the_look_and_the_bar(root, tmp_path):
    with Player(root, SOLO, sound=True, look="plain", bar=False, quit=False, folder=tmp_path) as player:
        assert "Menu" not in player.text
        player.press("Ctrl+w", "Escape")
        assert {"Sound: on", "Look: plain"} <= set(player.text.splitlines())
        assert "Quit" not in player.text
    assert not (tmp_path / "settings.json").exists()
    with pytest.raises(Problem, match="one of 'felt', 'plain'"):
        sidedeck.embed(root, SOLO, look="grey")


def test_sound_starts_off(root):
    with sidedeck.embed(root, SOLO) as guest:
        assert guest._host.settings["sound"] is False


def test_the_application_hears_neither_the_press_nor_the_release_of_a_hot_key(root, form):
    heard = []
    root.bind("<KeyRelease>", lambda event: heard.append(event.keysym))
    with sidedeck.set_key(root, "<F9>", SOLO) as key:
        key.toggle()
        wait_for(lambda: isinstance(root.focus_get(), tk.Canvas), pump=root.update)
        root.focus_get().event_generate("<F9>")
        wait_for(lambda: root.focus_get() is form[0], pump=root.update)
        for event in "<KeyRelease-F9>", "<KeyRelease-a>":
            root.event_generate(event)
    assert heard == ["a"]


@pytest.mark.parametrize(("game", "least"), [("blackjack", (320, 420)), ("bridge", (640, 432))])
def test_a_window_can_be_as_small_as_its_game_allows(root, game, least):
    with sidedeck.window(root, game) as guest:
        assert guest.window.minsize() == least


@pytest.mark.parametrize("folder", ["games", "~/games"])
def test_the_folder_stays_put_when_the_application_changes_its_own(root, tmp_path, monkeypatch, folder):
    for home in "HOME", "USERPROFILE":
        monkeypatch.setenv(home, str(tmp_path))
    (elsewhere := tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path)
    with (
        Player(root, SOLO, folder=folder) as player,
        sidedeck.set_key(root, "<F9>", SOLO, folder=folder) as key,
    ):
        monkeypatch.chdir(elsewhere)
        player.press("3")
        key.toggle()
        assert key.guest.result.score == 18
    assert list(tmp_path.rglob("*.sidedeck")) == [tmp_path / "games/saves/heap.sidedeck"]
