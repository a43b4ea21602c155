"""For `sidedeck doctor`. Each check really uses the device, inaudibly, and returns None or how to mend it."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress

from sidedeck import children

_PATIENCE = 10  # seconds
_NO_SOUND = "No sound device would play. Check the output device in the system's sound settings."
_LINUX_SOUND = (
    " With PulseAudio or PipeWire, install their ALSA plugin (libasound2-plugins or pipewire-alsa)."
)
_NO_SPEECH = {
    "win32": "Windows would not speak. Add a voice in Settings > Time & language > Speech.",
    "darwin": "The say command failed. Choose a voice in System Settings > Accessibility > Spoken Content.",
}
_NO_ESPEAK = "Speech needs espeak-ng. Install it, as with: sudo apt install espeak-ng"
_UNHEARD = "espeak-ng is installed, but would not speak. Check the sound device first."


def check_sound() -> str | None:
    if _succeeds(children.python("sidedeck.audio.device"), b""):
        return None
    return _NO_SOUND + (_LINUX_SOUND if sys.platform == "linux" else "")


def check_speech() -> str | None:
    if _succeeds(children.python("sidedeck.audio.voice"), b" \n"):
        return None
    return _NO_SPEECH.get(sys.platform, _UNHEARD if shutil.which("espeak-ng") else _NO_ESPEAK)


def _succeeds(command: Sequence[str], line: bytes) -> bool:
    with children.spawn(command) as child:
        assert child.stdin
        with suppress(OSError, subprocess.TimeoutExpired):
            child.stdin.write(line)
            child.stdin.flush()
            return child.wait(_PATIENCE) == 0
        child.kill()
        return False
