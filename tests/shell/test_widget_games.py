import gc
import tkinter as tk
from functools import partial

import pytest

import sidedeck
from sidedeck import Game, Problem
from sidedeck.testing import Player, check_game, nothing_left
from tests.support.arcade import ARCADE, OPENED
from tests.support.desktop import wait_for


def the_game():
    gc.collect()
    (game,) = OPENED
    return game


@pytest.fixture
def player(root):
    with nothing_left(root), Player(root, ARCADE) as player:
        yield player


def test_it_passes_the_check(display):
    check_game(ARCADE._replace(widget="tkinter:Label"))


def test_its_keys_and_the_applications_keep_apart(root):
    heard = []
    root.title("Ledger")
    (entry := tk.Entry(root)).pack()
    (label := tk.Label(root)).pack()
    (frame := tk.Frame(root, width=700, height=500)).pack()
    root.bind_all("<Left>", lambda _: heard.append("all"))
    root.bind("<Right>", lambda _: heard.append("window"))
    with nothing_left(root), Player(frame, ARCADE) as player:
        game = the_game()
        player.press("Left", "Right")
        player.click("0")
        assert (game.keys, heard) == (["all", "window", "class"], [])
        entry.focus_force()
        wait_for(lambda: root.focus_get() is entry, pump=root.update)
        for event in "<Left>", "<Right>":
            entry.event_generate(event)
        label.event_generate("<Button-1>")
        assert (game.keys, heard) == (["all", "window", "class"], ["all", "window"])
        assert game.label["background"] == "red" != tk.Label(frame, name="new")["background"]
        frame.children["new"].destroy()
    assert (root.title(), root["menu"], root.winfo_width()) == ("Ledger", "", 1000)


def test_it_waits_while_hidden_and_under_the_menu_but_the_application_does_not(root, player):
    game = the_game()
    for stop, go in (player.hide, player.show), (lambda: player.press("Escape"),) * 2:
        player.wait(lambda ticks=game.ticks: game.ticks > ticks)
        stop()
        ticks, ours = game.ticks, []
        root.after(30, ours.append, True)
        wait_for(lambda ours=ours: ours, pump=root.update)
        assert game.ticks == ticks
        go()
    player.wait(lambda: game.ticks > ticks)


def test_its_buttons_and_its_menu_bar_work(player):
    player.click("Score")
    assert "1" in player.text.splitlines()
    player.press("Escape")
    player.click("Cheat")
    player.wait(lambda: "99" in player.text.splitlines())


@pytest.mark.parametrize(("key", "answer"), [("Return", True), ("Escape", False)])
def test_its_message_box_is_the_hosts(root, player, key, answer):
    def reply():
        assert "Give up?" in player.text
        player.press(key)

    def when_asked():
        reply() if player.host.sheets else root.after(1, when_asked)

    when_asked()
    player.click("Give up")
    assert the_game().answers == [answer]


def test_closing_under_its_message_box_leaves_nothing(root, player):
    def when_asked():
        player.guest.close() if player.host.sheets else root.after(1, when_asked)

    game = the_game()
    when_asked()
    root.after_idle(game.root.after, 0, game.give_up)
    wait_for(lambda: player.guest.closed, pump=root.update)
    assert game.answers == []


def test_its_own_windows_hide_with_it_and_hold_no_grab_meanwhile(root, player):
    player.click("Scores")
    scores = the_game().scores
    player.hide()
    assert (scores.state(), root.grab_current()) == ("withdrawn", None)
    player.show()
    wait_for(lambda: scores.state() == "normal" and root.focus_get() is scores, pump=root.update)


@pytest.mark.parametrize("key", ["q", "d", "x", "Ctrl+w"])
def test_ending_the_program_ends_only_the_game(root, player, key):
    player.press(key)
    player.wait(lambda: player.guest.closed)
    gc.collect()
    assert root.winfo_exists() and not OPENED


def test_a_new_game_is_made_afresh(player):
    player.click("Score")
    player.press("F2")
    assert the_game().score.get() == 0
    player.press("Left")
    assert the_game().keys == ["all"]


def test_the_hot_key_is_heard_inside_it(root):
    with nothing_left(root), sidedeck.set_key(root, "<F9>", ARCADE) as key:
        key.toggle()
        wait_for(lambda: root.focus_get() is the_game(), pump=root.update)
        root.event_generate("<F9>")
        wait_for(lambda: key.guest.window.state() == "withdrawn", pump=root.update)


def test_a_factory_that_fails_leaves_nothing(root):
    with nothing_left(root), pytest.raises(TypeError):
        sidedeck.embed(root, ARCADE._replace(widget="builtins:len"))


def test_a_record_needs_a_screen_or_a_widget(root):
    with pytest.raises(Problem, match="either a screen"):
        sidedeck.embed(root, Game("empty", "Empty"))


def careless(frame):
    """It names no master, and centres and titles what it takes for its window."""
    board = tk.Frame()
    board.grid()
    board.sprite, score = tk.PhotoImage(width=8, height=8), tk.IntVar()

    def add_one():
        score.set(score.get() + 1)
        board.master.title(f"Score: {score.get()}")

    tk.Button(board, text="Add", command=add_one).pack()
    frame.eval("tk::PlaceWindow . center")
    return board


CARELESS = Game("careless", "Careless", widget=f"{__name__}:careless")


@pytest.mark.parametrize("has_default_root", [True, False])
def test_what_has_no_master_is_the_games_and_its_title_shows(root, monkeypatch, has_default_root):
    monkeypatch.setattr(tk, "_support_default_root", has_default_root)
    monkeypatch.setattr(tk, "_default_root", default := root if has_default_root else None)
    with nothing_left(root), Player(root, CARELESS) as player:
        player.click("Add")
        player.wait(lambda: "Score: 1" in player.text)
        assert (tk._default_root, tk._support_default_root) == (default, has_default_root)
        assert root.winfo_children() == [player.host.canvas]


def test_what_outlives_a_game_leaves_the_default_root_alone(root, monkeypatch):
    with Player(root, ARCADE):
        score = the_game().score
    monkeypatch.setattr(tk, "_default_root", later := object())
    score.trace_info()
    assert tk._default_root is later


def pausing(frame):
    """It pauses in a main loop of its own, and can pause again meanwhile."""

    def pause():
        label["text"] += "("
        frame.mainloop()
        label["text"] += ")"

    (label := tk.Label(frame, text="Pauses: ")).pack()
    frame.bind_all("p", lambda _: frame.after(0, pause))
    frame.bind_all("q", lambda _: frame.quit())
    frame.mainloop()


PAUSING = Game("pausing", "Pausing", widget=f"{__name__}:pausing")


def in_turn(root, player, *steps):
    """Do each action once its text shows. Timers do it, since a nested loop does not return to the test."""
    left = list(steps)

    def step():
        if f"Pauses: {left[0][0]}" in player.text.splitlines():
            left.pop(0)[1]()
        if left:
            root.after(1, step)

    root.after(1, step)
    wait_for(lambda: not left, pump=root.update)


def test_quit_ends_the_innermost_main_loop_and_only_the_last_closes_the_game(root):
    with nothing_left(root), Player(root, PAUSING) as player:
        pause, quit = (partial(root.event_generate, key) for key in "pq")
        in_turn(root, player, ("", pause), ("(", pause), ("((", quit), ("(()", quit), ("(())", quit))
        player.wait(lambda: player.guest.closed)


def test_closing_under_its_nested_main_loops_leaves_nothing(root):
    with nothing_left(root), Player(root, PAUSING) as player:
        pause = partial(root.event_generate, "p")
        in_turn(root, player, ("", pause), ("(", pause), ("((", player.guest.close))


def large(frame):
    tk.Frame(frame, width=1000, height=640).pack()
    tk.Label(frame, text="The foot").pack()


LARGE = Game("large", "Large", widget=f"{__name__}:large")


def descendants(widget):
    for child in widget.winfo_children():
        yield child
        yield from descendants(child)


def foot_shows(window):
    (foot,) = (each for each in descendants(window) if isinstance(each, tk.Label))
    bottom = foot.winfo_rooty() + foot.winfo_reqheight()
    return foot.winfo_ismapped() and bottom <= window.winfo_rooty() + window.winfo_height()


def scrollbars(window):
    return [each for each in descendants(window) if isinstance(each, tk.Scrollbar) and each.winfo_ismapped()]


def test_a_large_game_scrolls_in_the_applications_window(root):
    root.geometry("700x500")
    with nothing_left(root), Player(root, LARGE) as player:
        player.wait(lambda: len(scrollbars(root)) == 2)
        assert not foot_shows(root)
        root.tk.call(scrollbars(root)[1]["command"], "moveto", 1)
        player.wait(lambda: foot_shows(root))
        assert (root.winfo_width(), root.winfo_height()) == (700, 500)


def test_a_window_of_our_own_grows_to_fit_a_large_game(root):
    with sidedeck.window(root, LARGE) as guest:
        wait_for(lambda: foot_shows(guest.window) and not scrollbars(guest.window), pump=root.update)
        assert guest.window.winfo_width() >= 1000
