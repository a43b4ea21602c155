"""How soon sound starts and stops, heard through a private PulseAudio. Linux only.

    python -m benchmarks.audio_hush

The baseline is the sound library's own `stop_all`, in this process.
"""

import os
import statistics
import tempfile
import time
from pathlib import Path

from sidedeck.audio import Speaker, synth
from tests.audio.studio import Studio

TUNE = "C5:2 E5:2 G5:2 " * 2
SPEECH = "All along the way a row of lovely yellow willows were waving " * 5


def trial(studio, start, stop):
    began = time.monotonic()
    start()
    called = time.monotonic()
    studio.wait_for_sound()
    heard = time.monotonic()
    time.sleep(0.2)
    stopping = time.monotonic()
    stop()
    stopped = time.monotonic()
    time.sleep(0.5)
    return called - began, heard - began, stopped - stopping, max(0, studio.last_sound - stopping)


def main():
    with tempfile.TemporaryDirectory() as folder:
        studio, speaker = Studio(Path(folder)), Speaker()
        os.environ.update(studio.environment)
        from sidedeck.audio.device import simpleaudio

        cases = {
            "tune": (lambda: speaker.play(TUNE), speaker.hush),
            "speech": (lambda: speaker.say(SPEECH), speaker.hush),
            "stop_all": (
                lambda: simpleaudio.play_buffer(synth.render(TUNE), 1, 2, synth.RATE),
                simpleaudio.stop_all,
            ),
        }
        studio.plug_in()
        try:
            print(
                f"{'ms: median (worst)':18}",
                *(f"{name:>15}" for name in ("start call", "audible", "stop call", "silent")),
            )
            for name, case in cases.items():
                columns = zip(*(trial(studio, *case) for _ in range(15)), strict=True)
                print(
                    f"{name:18}",
                    *(f"{statistics.median(c) * 1e3:7.1f} ({max(c) * 1e3:5.1f})" for c in columns),
                )
        finally:
            speaker.close()
            studio.unplug()


if __name__ == "__main__":
    main()
