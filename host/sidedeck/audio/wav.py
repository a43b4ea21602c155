"""A game's own sound, from a WAV file."""

import wave
from typing import NamedTuple

from sidedeck.problem import Problem

_RATES = (8000, 11025, 16000, 22050, 24000, 32000, 44100, 48000, 88200, 96000, 192000)  # the sound library's
_LONGEST = 300  # seconds


class Sound(NamedTuple):
    samples: bytes
    channels: int
    width: int  # bytes in a sample
    rate: int


def read(path: str, header_only: bool = False) -> Sound:
    """Raises `Problem`, naming the file."""
    try:
        with wave.open(path) as file:
            channels, width, rate, frames, *_ = file.getparams()
            if channels > 2 or rate not in _RATES or not 0 < frames <= _LONGEST * rate:
                raise Problem(
                    f"The sound {path} must be mono or stereo, at a usual rate such as 44,100 Hz, "
                    f"and no longer than {_LONGEST // 60} minutes."
                )
            return Sound(b"" if header_only else file.readframes(frames), channels, width, rate)
    except (OSError, EOFError, wave.Error) as error:
        reason = getattr(error, "strerror", None) or "it is not a WAV file of plain PCM samples"
        raise Problem(f"The sound {path} cannot be read: {reason}.") from None
