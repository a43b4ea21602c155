"""Tunes and speech. Both sound from child processes, because killing one is the quickest silence."""

from sidedeck.audio.checks import check_sound, check_speech
from sidedeck.audio.speaker import Speaker

__all__ = ["Speaker", "check_sound", "check_speech"]
