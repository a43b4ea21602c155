"""Tunes as games write them: "G4 C5 E5:2 - F#5:0.5 Bb5:4".

A note is a letter, # or b if need be, and an octave from 2 to 7, where C4 is middle C. A dash is a
rest. Each lasts one beat, an eighth of a second, unless a colon gives the number of beats.
"""

import os
import re
from functools import lru_cache
from typing import NamedTuple

from sidedeck.problem import Problem

STOCK = ("beep", "charge", "chip", "click", "deal", "lose", "shuffle", "win")
BEAT = 0.125
MOST_NOTES = 200
MOST_BEATS = 240

_NOTE = r"(?:-|([a-g])([#b]?)([2-7]))(?::([0-9]*\.?[0-9]+))?"
_SEMITONES = {"c": -9, "d": -7, "e": -5, "f": -4, "g": -2, "a": 0, "b": 2}
_ACCIDENTALS = {"b": -1, "": 0, "#": 1}


class Note(NamedTuple):
    hertz: float  # 0 for a rest
    seconds: float


@lru_cache(64)
def checked(tune: str) -> str:
    """A stock tune's name, a line of notes, or the whole path of a WAV file. Raises `Problem`."""
    if is_file(tune):
        from sidedeck.audio import wav

        wav.read(path := os.path.abspath(tune), header_only=True)  # noqa: PTH100
        return path
    if (name := tune.strip().lower()) in STOCK:
        return name
    parse(tune)
    return tune


def is_file(tune: str) -> bool:
    return os.path.isabs(tune) or tune.lower().endswith(".wav")  # noqa: PTH117


def parse(tune: str) -> list[Note]:
    words = tune.split(maxsplit=MOST_NOTES)
    if not 0 < len(words) <= MOST_NOTES:
        raise Problem(f"A tune has from 1 to {MOST_NOTES} notes.")
    notes = [_note(word) for word in words]
    if sum(note.seconds for note in notes) > MOST_BEATS * BEAT:
        raise Problem(f"A tune lasts at most {MOST_BEATS} beats.")
    return notes


def _note(word: str) -> Note:
    match = re.fullmatch(_NOTE, word.lower())
    if not match:
        raise Problem(
            f"{word[:20]!r} is not a note such as C5, F#4:2 or Bb3:0.5 (octaves 2 to 7), a rest (-), "
            f"or by itself a WAV file or one of the tunes {', '.join(STOCK)}."
        )
    letter, accidental, octave, beats = match.groups()
    seconds = float(beats or 1) * BEAT
    if not letter:
        return Note(0, seconds)
    above_a4 = _SEMITONES[letter] + _ACCIDENTALS[accidental] + 12 * (int(octave) - 4)
    return Note(440 * 2 ** (above_a4 / 12), seconds)
