from array import array

import pytest

from sidedeck import Problem
from sidedeck.audio import Speaker
from sidedeck.audio.notation import BEAT, STOCK, parse
from sidedeck.audio.synth import RATE, render


def test_pitches_and_lengths():
    notes = parse(" A4\ta5:2\n-:.5 C4 bb3 A#3 B3")
    assert [round(note.hertz) for note in notes] == [440, 880, 0, 262, 233, 233, 247]
    assert [note.seconds / BEAT for note in notes] == [1, 2, 0.5, 1, 1, 1, 1]


@pytest.mark.parametrize(
    ("tune", "cause"),
    [
        ("", "from 1 to 200 notes"),
        ("C4 " * 201, "from 1 to 200 notes"),
        ("C4:200 D4:41", "at most 240 beats"),
        ("C4 H4", "'H4' is not a note"),
        ("C9", "octaves 2 to 7"),
        ("C4:-1", "'C4:-1' is not a note"),
        ("C4:nan", "is not a note"),
        ("wim", "shuffle, win"),
    ],
    ids=range(8),
)
def test_a_bad_tune_is_refused_with_its_cause(tune, cause):
    with pytest.raises(Problem, match=cause):
        Speaker().play(tune)


@pytest.mark.parametrize("tune", [*STOCK, "C2", "B7", "C5:0.1 " * 20])
def test_tunes_are_audible_and_neither_clip_nor_click(tune):
    samples = array("h", render(tune))
    assert 3000 < max(map(abs, samples)) <= 16384
    assert abs(samples[0]) < 50 and abs(samples[-1]) < 50


def test_a_rest_is_silent():
    samples = array("h", render("-:4 C5"))
    assert not any(samples[: RATE // 2]) and any(samples[RATE // 2 :])
