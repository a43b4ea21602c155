import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sidedeck import Problem
from sidedeck.desktop.chord import KEYSYMS, LONGEST, MODIFIERS, Chord

WAYS = {
    "Ctrl+Alt+B": [
        "ctrl+alt+b", " CTRL + ALT + B\n", "alt ctrl b", "Control-Alt-b", "<ctrl>+<alt>+b", "<Control-Alt-b>",
        "<Primary><Alt>b", "<ctrl_l>+<alt_r>+b", "⌃⌥B", "b+ctrl+alt", "Ctrl+Ctrl+Alt+B", "Ctrl+Option+B",
    ],
    "Shift+Super+PageUp": ["win+shift+pgup", "<cmd>+<shift>+<page_up>", "Shift + Command + Page Up"],
    "Ctrl++": ["ctrl++", "ctrl + +", "Ctrl+plus", "<ctrl>++"],
    "Ctrl+-": ["ctrl+-", "Ctrl--", "ctrl minus"],
    "F9": ["f9", "<f9>", " <F9> "],
    "Ctrl+Enter": ["ctrl+return", "<ctrl> + <enter>"],
    "ScrollLock": ["scroll lock", "<scroll_lock>"],
}  # fmt: skip


@pytest.mark.parametrize("chord", WAYS)
def test_every_way_of_writing_it(chord):
    assert {way: str(Chord.parse(way)) for way in WAYS[chord]} == dict.fromkeys(WAYS[chord], chord)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no key"),
        ("Ctrl+Alt", "has no key"),
        ("Ctrl+Alt+", "has no key"),
        ("Ctrl+A+B", r"more than one key \(A, B\)"),
        ("Crtl+B", "unknown key, 'crtl'"),
        ("Ctrl+F25", "unknown key, 'f25'"),
        ("Ctrl+é", "unknown key, 'é'"),
        ("B", "B is needed for typing"),
        ("Shift+Space", "needed for typing"),
        ("Ctrl+" * 10**6, f"longer than {LONGEST}"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(Problem, match=cause):
        Chord.parse(text)


def test_every_chord_reads_back():
    for key in KEYSYMS:
        for modifiers in {"Ctrl"}, {"Super", "Shift"}, set(MODIFIERS):
            chord = Chord(frozenset(modifiers), key)
            assert Chord.parse(str(chord)) == chord


PIECES = st.sampled_from([*MODIFIERS, *KEYSYMS, *"++--<<>>  _", "page", "lock", "\0", "İ"])


@settings(max_examples=500)
@given(st.text() | st.lists(PIECES, max_size=8).map("".join))
def test_any_text_is_a_chord_or_one_line_of_refusal(text):
    try:
        chord = Chord.parse(text)
    except Problem as problem:
        assert len(str(problem).splitlines()) == 1
    else:
        assert Chord.parse(str(chord)) == chord
        assert chord.keysym
