import threading
from contextlib import closing

import pytest

from sidedeck import Problem
from sidedeck.desktop.chord import KEYSYMS, Chord
from sidedeck.desktop.windows.hotkey import SystemHotkey, codes
from tests.desktop.windows.user import ALT, CAPS_LOCK, CTRL, F9, RIGHT_ALT, RIGHT_CTRL, SHIFT, B, press, send
from tests.support.desktop import wait_for


def hotkey(chord, presses):
    return closing(SystemHotkey(Chord.parse(chord), lambda: presses.append(chord)))


@pytest.fixture
def presses(editor):
    with hotkey("Ctrl+Alt+B", presses := []):
        yield presses


@pytest.mark.parametrize("modifiers", [(CTRL, ALT), (ALT, CTRL), (RIGHT_CTRL, ALT)])
def test_the_chord_fires_and_is_swallowed(editor, presses, modifiers):
    press(*modifiers, B)
    wait_for(lambda: presses)
    assert (editor.typed(), len(presses)) == ("", 1)


def test_caps_lock_makes_no_difference(editor, presses):
    press(CAPS_LOCK)
    press(CTRL, ALT, B)
    press(CAPS_LOCK)
    wait_for(lambda: presses)
    assert editor.typed() == ""


def test_other_keys_pass(editor, presses):
    for keys in [B], [CTRL, B], [CTRL, ALT, SHIFT, B], [CTRL, ALT, ord("N")]:
        press(*keys)
    assert (editor.typed(), presses) == ("BBBN", [])


def test_alt_gr_types_and_does_not_fire(editor, presses):
    press(CTRL, RIGHT_ALT, B)  # what Windows makes of AltGr+B
    assert (editor.typed(), presses) == ("B", [])
    press(CTRL, ALT, B)
    wait_for(lambda: presses)
    assert editor.typed() == ""


def test_held_down_it_fires_once_and_types_nothing(editor, presses):
    for key in CTRL, ALT, B:
        send(key)
    wait_for(lambda: presses)
    for _ in range(5):
        send(B)
    send(ALT, up=True)
    send(CTRL, up=True)
    send(B)
    send(B, up=True)
    assert (editor.typed(), len(presses)) == ("", 1)
    press(B)
    assert editor.typed() == "B"


@pytest.mark.parametrize(
    ("chord", "keys"), [("F9", [F9]), ("Ctrl+Shift+1", [CTRL, SHIFT, ord("1")]), ("Ctrl+,", [CTRL, 0xBC])]
)
def test_other_chords(editor, chord, keys):
    with hotkey(chord, presses := []):
        press(*keys)
        wait_for(lambda: presses)


def test_every_key_of_a_chord_has_a_code():
    assert all(0 < codes(Chord(frozenset({"Alt"}), key))[1] < 255 for key in KEYSYMS if key.isalnum())


def test_a_taken_chord_is_refused(presses):
    with pytest.raises(Problem, match=r"Ctrl\+Alt\+B is taken"):
        hotkey("Ctrl+Alt+B", [])


def test_closing_gives_the_chord_back(editor):
    threads = set(threading.enumerate())
    for _ in range(20):
        with hotkey("Ctrl+Alt+B", presses := []):
            pass
    press(CTRL, ALT, B)
    assert (editor.typed(), presses) == ("B", [])
    assert set(threading.enumerate()) <= threads
