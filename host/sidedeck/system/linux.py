"""Linux: ALSA and espeak-ng."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from sidedeck.problem import Problem
from sidedeck.system.unix import Unix

_ROWS = {24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
LETTERS = {keycode: letter for first, row in _ROWS.items() for keycode, letter in enumerate(row, first)}


class Linux(Unix):
    modifier_bits: Mapping[str, int] = {"Ctrl": 0x4, "Alt": 0x8, "Shift": 0x1, "Super": 0x40}
    compiler = "gcc and the headers of Python and ALSA (python3-dev and libasound2-dev)"
    no_sound = (
        f"{Unix.no_sound} With PulseAudio or PipeWire, install their ALSA plugin "
        "(libasound2-plugins or pipewire-alsa)."
    )

    def latin_letter(self, keycode: int) -> str:
        return LETTERS.get(keycode, "")

    @property
    def headless(self) -> bool:
        return not os.getenv("DISPLAY")

    def return_free_memory(self) -> None:
        import ctypes

        with suppress(AttributeError):  # only glibc has it, or needs it
            ctypes.CDLL(None).malloc_trim(0)

    @property
    def no_speech(self) -> str:
        from shutil import which

        if which("espeak-ng"):
            return "espeak-ng is installed, but would not speak. Check the sound device first."
        return "Speech needs espeak-ng. Install it, as with: sudo apt install espeak-ng"

    def prepare_sound(self) -> None:
        # The wheel's own ALSA seeks its PulseAudio and PipeWire plugins only where Red Hat keeps them.
        for libraries in f"/usr/lib/{os.uname().machine}-linux-gnu", "/usr/lib64", "/usr/lib":
            if Path(libraries, "alsa-lib").is_dir():
                os.environ.setdefault("ALSA_PLUGIN_DIR", f"{libraries}/alsa-lib")

    def speak(self, text: str) -> None:
        # espeak-ng 1.51 does not end the string that it reads, and goes on to speak what follows in memory.
        line = text.encode() + b"\0"
        done = self.run(["espeak-ng", "-b", "1", "--stdin"], line)
        if done.returncode or b"\nerror: " in b"\n" + done.stderr:  # its status is 0 with no sound device
            raise Problem(self.no_speech)
