"""The only module that knows the sound library. Import it in a child: the library prints and can hang."""

import os
import sys
from pathlib import Path

import simpleaudiohamiltoncs as simpleaudio

from sidedeck.audio.synth import RATE

# The wheel's own ALSA seeks its PulseAudio and PipeWire plugins only where Red Hat keeps them.
if sys.platform == "linux":
    for _libraries in f"/usr/lib/{os.uname().machine}-linux-gnu", "/usr/lib64", "/usr/lib":
        if Path(_libraries, "alsa-lib").is_dir():
            os.environ.setdefault("ALSA_PLUGIN_DIR", f"{_libraries}/alsa-lib")


def sound(samples: bytes) -> None:
    """Play to the end. Raises if there is no device."""
    simpleaudio.play_buffer(samples, 1, 2, RATE).wait_done()


if __name__ == "__main__":  # a trial: a moment of silence
    sound(bytes(RATE // 50 * 2))
