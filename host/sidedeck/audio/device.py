"""The only module that uses the sound library. Import it in a helper: the library prints and can hang."""

import simpleaudiohamiltoncs as simpleaudio

from sidedeck.audio.synth import RATE
from sidedeck.system import this_system

this_system().prepare_sound()


def play(samples: bytes, channels: int = 1, width: int = 2, rate: int = RATE) -> None:
    """Play to the end. Raises if there is no device."""
    simpleaudio.play_buffer(samples, channels, width, rate).wait_done()
