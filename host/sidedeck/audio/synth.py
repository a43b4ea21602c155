"""Turns a tune into samples, in plain Python: numpy takes longer to import than these take to make."""

import cmath
import math
from array import array
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import accumulate, pairwise, repeat
from operator import add, mul
from random import Random

from sidedeck.audio.notation import parse

RATE = 22050
Wave = list[float]

_PEAK = 0.5  # of full scale: a game should not be the loudest thing on the desk


@lru_cache(maxsize=32)
def render(tune: str) -> bytes:
    """One channel of 16-bit samples."""
    wave = _STOCK[tune]() if tune in _STOCK else _melody(tune, _chime)
    scale = 32767 * _PEAK / max(1, max(map(abs, wave), default=0))
    return array("h", [int(sample * scale) for sample in wave]).tobytes()


def _ring(partials: Iterable[tuple[float, float, float]], seconds: float) -> Wave:
    """A sum of dying sines, each given as hertz, loudness and the seconds it takes to fall to 1/e."""
    wave = [0.0] * round(seconds * RATE)
    for hertz, loudness, life in partials:
        if hertz < RATE / 2:
            step = cmath.exp(complex(-1 / life, math.tau * hertz) / RATE)
            turning = accumulate(repeat(step), mul, initial=complex(loudness))
            wave = [sample + point.imag for sample, point in zip(wave, turning, strict=False)]
    return wave


def _eased(wave: Wave, attack: float, release: float) -> Wave:
    """Fade both ends, or they would click."""
    rise, fall = (min(round(seconds * RATE), len(wave)) for seconds in (attack, release))
    for place in range(rise):
        wave[place] *= place / rise
    for place in range(fall):
        wave[-1 - place] *= place / fall
    return wave


def _mixed(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Lay each wave down at its time in seconds."""
    track: Wave = []
    for seconds, wave in parts:
        start = round(seconds * RATE)
        end = start + len(wave)
        track += [0.0] * (end - len(track))
        track[start:end] = map(add, track[start:end], wave)
    return track


def _melody(tune: str, instrument: Callable[[float, float], Wave]) -> Wave:
    notes = parse(tune)
    starts = accumulate((note.seconds for note in notes), initial=0.0)
    return _mixed(
        (start, instrument(*note)) for start, note in zip(starts, notes, strict=False) if note.hertz
    )


def _chime(hertz: float, seconds: float) -> Wave:
    """A soft mallet on a bar, ringing on a little under the next note."""
    life = 0.1 + seconds / 2
    partials = (hertz, 0.5, life), (2 * hertz, 0.12, life / 2), (4 * hertz, 0.09, 0.04)
    return _eased(_ring(partials, seconds + 0.2), 0.003, 0.15)


def _bugle(hertz: float, seconds: float) -> Wave:
    harmonics = enumerate((0.3, 0.24, 0.17, 0.1, 0.05, 0.02), 1)
    return _eased(_ring([(n * hertz, level, 2.5 / n) for n, level in harmonics], seconds), 0.016, seconds / 3)


def _swish(seconds: float, loudness: float, seed: int) -> Wave:
    """Card on card: noise with neither rumble nor hiss, dying away."""
    random, length = Random(seed), round(seconds * RATE)
    noise = (random.uniform(-loudness, loudness) for _ in range(length + 1))
    soft = accumulate(noise, lambda last, sample: 0.72 * last + 0.6 * sample)
    wave = [(now - last) * (1 - place / length) ** 2 for place, (last, now) in enumerate(pairwise(soft))]
    return _eased(wave, seconds / 5, 0)


def _tap(loudness: float) -> Wave:
    return _eased(_ring([(190, loudness, 0.011), (430, loudness / 2, 0.006)], 0.06), 0.001, 0.02)


def _deal() -> Wave:
    return _mixed([(0, _swish(0.09, 0.6, 1)), (0.04, _tap(0.3))])


def _shuffle() -> Wave:
    """A riffle that gathers speed, then the pack is squared up."""
    riffle = [(0.46 * (n / 26) ** 0.8, _swish(0.022, 0.35 + 0.3 * math.sin(n / 9), n)) for n in range(26)]
    return _mixed([*riffle, (0.52, _swish(0.16, 0.4, 0)), (0.68, _tap(0.4)), (0.78, _tap(0.28))])


def _chip() -> Wave:
    def click(pitch: float, loudness: float) -> Wave:
        return _ring([(pitch * n, loudness / n, 0.007 / n) for n in (1, 1.47, 2.3)], 0.06)

    return _mixed([(0, click(2500, 0.4)), (0.045, click(2900, 0.26)), (0.075, click(2700, 0.1))])


_STOCK: dict[str, Callable[[], Wave]] = {
    "beep": lambda: _melody("A4:0.6", _chime),
    "charge": lambda: _melody("G4 G4:0.5 G4:0.5 C5 E5 C5 E5 G5:4", _bugle),
    "chip": _chip,
    "click": lambda: _tap(0.6),
    "deal": _deal,
    "lose": lambda: _melody("E4:1.2 Eb4:1.2 C4:3", _chime),
    "shuffle": _shuffle,
    "win": lambda: _melody("E5:0.7 G5:0.7 D6:0.7 C6:3", _chime),
}
