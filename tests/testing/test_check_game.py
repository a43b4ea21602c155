"""The check must catch a planted fault of each kind."""

import itertools
import random
import subprocess
import sys
import threading
import tkinter as tk

import pytest

from sidedeck.testing import check_game
from tests.support.arcade import ARCADE
from tests.support.heap import HEAP, SOLO, Dice, Heap, State, Taker
from tests.support.heap_screen import HeapScreen

COUNTER = itertools.count()
KEPT = []


class Hangs(Heap):
    def moves(self, state):
        return super().moves(state) if len(state.cards) > 5 else []

    def play(self, state, move, chance):
        return Heap().play(state, move, chance)


class Unrepeatable(Heap):
    def start(self, chance):
        return State((next(COUNTER),) * 9)


class SharedLuck(Heap):
    def play(self, state, move, chance):
        random.random()
        return super().play(state, move, chance)


class LosesItsCheckpoint(Dice):
    def restore(self, data):
        return (data + 1, 0)


class TakesAnything(Heap):
    def play(self, state, move, chance):
        return State(state.cards[1:])


class TakesTooMany(Heap):
    def moves(self, state):
        return ["1", "2"][len(state.cards) % 2 :][:1] if state.cards else []

    def play(self, state, move, chance):
        return Heap().play(state, "1" if move == "2" else move, chance)


class CrashesOnNonsense(Heap):
    def play(self, state, move, chance):
        return super().play(state, str(int(move)), chance)


class Mutates(Heap):
    def start(self, chance):
        return State(list(range(9)))

    def play(self, state, move, chance):
        after = super().play(state, move, chance)
        state.cards.clear()
        return after


class Cheats(Taker):
    def choose(self, view, random):
        return "9"


def test_a_sound_game_passes(display):
    check_game(HEAP)


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        ("Hangs", "no legal move"),
        ("Unrepeatable", "different state"),
        ("SharedLuck", "shared state"),
        ("LosesItsCheckpoint", "save opens in a different state"),
        ("TakesAnything", "was accepted"),
        ("TakesTooMany", "was accepted"),
        ("CrashesOnNonsense", "must raise IllegalMove"),
        ("Mutates", "changed the state"),
    ],
)
def test_faulty_rules_are_caught(rules, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_game(SOLO._replace(rules=f"{__name__}:{rules}"))


def test_a_bot_that_moves_illegally_is_caught(display):
    with pytest.raises(AssertionError, match="bot's move '9' was refused"):
        check_game(HEAP._replace(bot=f"{__name__}:Cheats"))


class FailsToHint(Taker):
    def hint(self, view, random):
        return 1 / 0


def test_a_faulty_hint_is_caught(display):
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        check_game(HEAP._replace(bot=f"{__name__}:FailsToHint"))


@pytest.mark.parametrize(
    "fault",
    [
        lambda screen, table: table.button("Oops", 480, 300, lambda: 1 / 0, "o", width=400),
        lambda screen, table: 1 / len(screen.view.cards),
    ],
    ids=["in a button", "once finished"],
)
def test_a_screen_that_raises_is_caught(display, monkeypatch, fault):
    monkeypatch.setattr(HeapScreen, "draw", fault)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        check_game(SOLO, {"size": 52})


def start_thread(undo):
    stop = threading.Event()
    threading.Thread(target=stop.wait).start()
    undo(stop.set)


def start_process(undo):
    child = subprocess.Popen([sys.executable, "-c", "import sys; sys.stdin.read()"], stdin=subprocess.PIPE)
    undo(child.communicate)


LEAKS = {
    "binding all": lambda screen, root, undo: root.bind_all("<F1>", "bell"),
    "binding Unused": lambda screen, root, undo: root.bind_class("Unused", "<F1>", "bell"),
    "widget": lambda screen, root, undo: tk.Frame(root),
    "command": lambda screen, root, undo: root.register(print),
    "timer": lambda screen, root, undo: root.tk.call("after", 99999, "bell"),
    "image": lambda screen, root, undo: root.tk.call("image", "create", "photo"),
    "font": lambda screen, root, undo: root.tk.call("font", "create"),
    "variable": lambda screen, root, undo: root.setvar("score", 1),
    "style configure": lambda screen, root, undo: root.tk.call(
        "ttk::style", "configure", "TButton", "-width", 3
    ),
    "option add": lambda screen, root, undo: root.option_add("*background", "red"),
    "grab": lambda screen, root, undo: root.grab_set(),
    "global random state": lambda screen, root, undo: random.random(),
    "thread": lambda screen, root, undo: start_thread(undo),
    "process": lambda screen, root, undo: start_process(undo),
    "refers to the screen": lambda screen, root, undo: KEPT.append(screen),
    "ZeroDivisionError": lambda screen, root, undo: screen.after(0, lambda: 1 / 0),
}


@pytest.mark.parametrize("kind", LEAKS)
def test_a_screen_that_leaves_something_is_caught(display, monkeypatch, request, kind):
    monkeypatch.setattr(
        HeapScreen, "opened", lambda self: LEAKS[kind](self, tk._default_root, request.addfinalizer)
    )
    with pytest.raises(AssertionError, match=kind):
        check_game(SOLO, matches=0)


def keeps_its_widget(frame):
    KEPT.append(tk.Label(frame, text="Kept"))
    KEPT[-1].pack()


def test_an_existing_tk_game_may_keep_its_widgets_in_a_module(display):
    check_game(ARCADE._replace(widget=f"{__name__}:keeps_its_widget"))
