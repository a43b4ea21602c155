import pytest

from sidedeck.desktop.chord import Chord
from sidedeck.desktop.macos.keys import FLAGS, Matcher

CTRL, ALT, SHIFT, COMMAND = (FLAGS[name] for name in ("Ctrl", "Alt", "Shift", "Super"))
CAPS_LOCK, FN = 1 << 16, 1 << 23
B = {0: "b", SHIFT: "B"}


@pytest.mark.parametrize(
    ("chord", "code", "flags", "types", "fires"),
    [
        ("Ctrl+Alt+B", 11, CTRL | ALT, B, True),
        ("Ctrl+Alt+B", 11, CTRL | ALT | CAPS_LOCK, B, True),
        ("Ctrl+Alt+B", 11, CTRL | ALT | SHIFT, B, False),
        ("Ctrl+Alt+B", 11, CTRL, B, False),
        ("Ctrl+Alt+B", 11, CTRL | ALT, {0: "x", COMMAND: "b"}, False),  # Dvorak
        ("Ctrl+Alt+B", 45, CTRL | ALT, B, True),
        ("Ctrl+Alt+B", 11, CTRL | ALT, {0: "и", COMMAND: "b"}, True),
        ("Cmd+Shift+1", 18, COMMAND | SHIFT, {0: "1", SHIFT: "!"}, True),
        ("Cmd+Shift+1", 18, COMMAND | SHIFT, {0: "&", SHIFT: "1"}, True),  # French
        ("F9", 0x65, FN, {}, True),
        ("F9", 0x65, FN | CTRL, {}, False),
    ],
)
def test_what_is_the_chord(chord, code, flags, types, fires):
    presses = []
    matcher = Matcher(Chord.parse(chord), lambda: presses.append(1))
    swallowed = [
        matcher.down(code, flags, False, types.get),
        matcher.down(code, 0, True, types.get),
        matcher.up(code),
    ]
    assert (swallowed, len(presses)) == ([fires] * 3, fires)


def test_a_missed_release_does_not_eat_the_next_letter():
    matcher = Matcher(Chord.parse("Ctrl+Alt+B"), lambda: None)
    assert matcher.down(11, CTRL | ALT, False, B.get)
    assert not any([matcher.down(11, 0, False, B.get), matcher.down(11, 0, True, B.get), matcher.up(11)])
