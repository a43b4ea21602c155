"""The helper that plays tunes. Each message is a delay in seconds and a tune, and is answered once played."""

import os
import time
from threading import Thread

from sidedeck.audio import device, synth
from sidedeck.workers.child import FAILED, Parent


def serve(parent: Parent) -> None:
    for delay, tune in parent:
        Thread(target=_play, args=(parent, tune, time.monotonic() + delay)).start()


def _play(parent: Parent, tune: str, when: float) -> None:
    samples = synth.render(tune) or bytes(2 * synth.RATE // 50)  # a tune of rests still tries the device
    time.sleep(max(0, when - time.monotonic()))
    try:
        device.play(samples)
    except Exception:
        os._exit(FAILED)
    parent.send("played")
