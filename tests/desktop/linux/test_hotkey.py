"""The boss key against a real X server, with another application in front."""

import os
import threading
import time
from contextlib import ExitStack, closing

import pytest

from sidedeck import Problem
from sidedeck.desktop.chord import Chord, Chords
from sidedeck.desktop.linux import Linux
from tests.desktop.linux.office import BOSS_KEY, MANAGERS, Office
from tests.support.desktop import wait_for


@pytest.fixture(scope="module")
def shared():
    with Office() as office:
        office.open_editor()
        yield office


class Counter:
    """Holds chords, and counts their presses."""

    def __init__(self, office, owner):
        self.office, self.owner, self.presses = office, owner, []
        self.hold("Pause")

    def hold(self, chord):
        hotkey = Linux().hotkey(
            Chords(Chord.parse(chord)), lambda event: event == "changed" or self.presses.append(chord)
        )
        return self.owner.enter_context(closing(hotkey))

    def count(self, *keys):
        """How often the chord fired, by the time that a later key has been heard."""
        for each in keys:
            self.office.press(each)
        self.office.press("Pause")
        wait_for(lambda: "Pause" in self.presses)
        self.typed = self.office.typed()  # and by now every listener has had its turn
        time.sleep(0.03)
        fired, self.presses[:] = len(self.presses) - 1, []
        return fired


@pytest.fixture
def keys(shared, monkeypatch):
    monkeypatch.setenv("DISPLAY", shared.name)
    for name in "WAYLAND_DISPLAY", "XDG_SESSION_TYPE":
        monkeypatch.delenv(name, raising=False)
    with ExitStack() as owner:
        owner.callback(shared.run, "setxkbmap", "-option", "", "us")
        yield Counter(shared, owner)


def test_the_chord_is_swallowed_and_nothing_else_is(keys):
    keys.hold("Ctrl+Alt+B")
    assert keys.count("a", BOSS_KEY, "c") == 1
    assert keys.typed == ["a", "c"]
    assert keys.count("b", "Control_L+b", "Alt_L+b", "Control_L+Alt_L+Shift_L+b") == 0
    assert keys.typed == ["b", "b", "b", "B"]


@pytest.mark.parametrize("locks", [["Num_Lock"], ["Caps_Lock"], ["Num_Lock", "Caps_Lock"]])
def test_with_locks_on(keys, locks):
    keys.hold("Ctrl+Alt+B")
    assert keys.count(*locks, BOSS_KEY, *locks) == 1
    assert keys.typed == []


def test_held_down_it_fires_once(keys, shared):
    keys.hold("Ctrl+Alt+B")
    shared.run("xset", "r", "rate", "60", "100")
    keys.owner.callback(shared.run, "xset", "r", "rate", "660", "25")
    for held in "a", BOSS_KEY:
        shared.hold(held)
        time.sleep(0.25)
        shared.release(held)
    assert keys.count() == 1
    assert set(keys.typed) == {"a"}
    assert len(keys.typed) > 2, "keys do repeat on this server"


def test_a_chord_that_is_still_held_as_it_is_chosen_does_not_fire(keys, shared):
    shared.run("xset", "r", "rate", "60", "100")
    keys.owner.callback(shared.run, "xset", "r", "rate", "660", "25")
    shared.hold(BOSS_KEY)
    keys.hold("Ctrl+Alt+B")
    time.sleep(0.15)
    shared.release(BOSS_KEY)
    assert keys.count() == 0
    assert keys.count(BOSS_KEY) == 1


def test_every_quick_press_counts(keys):
    keys.hold("Ctrl+Alt+B")
    assert keys.count(*[BOSS_KEY] * 25) == 25


def test_modifiers_do_not_stick(keys, shared):
    keys.hold("Ctrl+Alt+B")
    shared.hold("Alt_L+Shift_L")
    shared.release("Shift_L+Alt_L")
    assert keys.count("Control_L+b") == 0


@pytest.mark.parametrize(
    ("chord", "right", "wrong"),
    [
        ("Ctrl+Shift+1", "Control_R+Shift_L+1", "Control_L+1"),
        ("F9", "F9", "Control_L+F9"),
        ("Super+?", "Super_L+Shift_L+slash", "Super_L+slash"),
    ],
)
def test_other_chords(keys, chord, right, wrong):
    keys.hold(chord)
    assert (keys.count(right), keys.count(wrong)) == (1, 0)


@pytest.mark.parametrize(("layout", "b", "other"), [("dvorak", "#57", "#56"), ("ru", "#56", "#57")])
def test_after_a_change_of_layout(keys, shared, layout, b, other):
    keys.hold("Ctrl+Alt+B")
    shared.run("setxkbmap", layout)
    wait_for(lambda: keys.count(f"Control_L+Alt_L+{b}") == 1 and keys.typed == [])
    assert keys.count(f"Control_L+Alt_L+{other}") == 0


def test_in_the_second_of_two_layouts(keys, shared):
    shared.run("setxkbmap", "-option", "grp:menu_toggle", "us,ru")
    keys.hold("Ctrl+Alt+B")
    assert keys.count("b", "Menu", BOSS_KEY, "b", "Menu") == 1
    assert keys.typed == ["b", "Cyrillic_i"]


def test_while_another_application_has_a_menu_open(keys, shared):
    keys.hold("Ctrl+Alt+B")
    shared.press("F5")
    wait_for(shared.editor_has_posted)  # the menu shows a moment before it takes the keyboard
    assert not shared.keyboard_is_free()
    shared.press(BOSS_KEY)
    wait_for(lambda: keys.presses == ["Ctrl+Alt+B"])
    shared.press("Escape")
    wait_for(lambda: shared.focus() == "Editor" and not shared.menus())
    assert keys.count() == 1


def test_a_chord_that_is_taken(keys):
    keys.hold("Ctrl+Alt+B")
    with pytest.raises(Problem, match=r"Ctrl\+Alt\+B is taken"):
        keys.hold("Ctrl+Alt+B")
    assert keys.count(BOSS_KEY) == 1


def test_a_key_that_the_keyboard_lacks(keys):
    with pytest.raises(Problem, match="no way to press F19"):
        keys.hold("F19")


def test_closing_leaves_nothing(keys):
    def taken():
        return threading.active_count(), len(os.listdir("/proc/self/fd"))  # noqa: PTH208

    before = taken()
    for _ in range(3):
        Linux().hotkey(Chords(Chord.parse("Ctrl+Alt+B")), print).close()
    assert taken() <= before
    assert keys.count(BOSS_KEY) == 0
    assert keys.typed == ["b"]


@pytest.mark.parametrize("manager", MANAGERS)
def test_showing_hiding_and_the_focus_under_each_window_manager(manager):
    with Office(manager) as office:
        office.open_editor()
        office.launch("--hidden")
        assert (office.on_screen(), office.focus()) == ([], "Editor")
        places = set()
        for _ in range(2):
            office.summon()
            places.add(wait_for(lambda: (place := office.place()) == office.place() and place))
            office.press(BOSS_KEY)
            office.wait_hidden()
        assert len(places) == 1

        office.summon()
        office.press("Return")
        wait_for(lambda: office.saved().moves)  # the game has the keys, with no click

        office.click(60, 80)
        wait_for(lambda: office.focus() == "Editor")
        office.press(BOSS_KEY)  # on screen, though not focused
        office.wait_hidden()
        assert office.typed() == []
        assert office.errors() == ""
