"""For `sidedeck doctor`. Each check really uses the device, inaudibly, and returns None or how to mend it."""

from contextlib import closing, suppress
from queue import Empty, SimpleQueue

from sidedeck.audio.speaker import PLAYER, VOICE
from sidedeck.system import this_system
from sidedeck.workers.helper import Ended, Helper

_TIMEOUT = 10  # seconds


def check_sound() -> str | None:
    return None if _succeeds(PLAYER, (0, "-")) else this_system().no_sound


def check_speech() -> str | None:
    return None if _succeeds(VOICE, " ") else this_system().no_speech


def _succeeds(function: str, request: object) -> bool:
    replies: SimpleQueue[object] = SimpleQueue()
    with closing(Helper(function, receive=replies.put)) as helper, suppress(Empty):
        helper.send(request)
        return not isinstance(replies.get(timeout=_TIMEOUT), Ended)
    return False
