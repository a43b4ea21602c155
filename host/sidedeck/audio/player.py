"""The helper that plays tunes. Each message is a delay in seconds and a tune, and is answered once played."""

import os
import time
from threading import Thread

from sidedeck.audio import device, synth, wav
from sidedeck.audio.notation import is_file
from sidedeck.workers.child import FAILED, Parent


def serve(parent: Parent) -> None:
    for delay, tune in parent:
        Thread(target=_play, args=(parent, tune, time.monotonic() + delay)).start()


def _play(parent: Parent, tune: str, when: float) -> None:
    if is_file(tune):
        sound = wav.read(tune)
    else:  # a tune of rests still tries the device
        sound = wav.Sound(synth.render(tune) or bytes(2 * synth.RATE // 50), 1, 2, synth.RATE)
    time.sleep(max(0, when - time.monotonic()))
    try:
        device.play(*sound)
    except Exception:
        os._exit(FAILED)
    parent.send("played")
