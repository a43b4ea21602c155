"""For `sidedeck doctor`. Each check really uses the device, inaudibly, and returns None or how to mend it."""

import sys
from contextlib import closing, suppress
from importlib.util import find_spec
from queue import Empty, SimpleQueue

from sidedeck.audio.speaker import PLAYER, VOICE
from sidedeck.system import this_system
from sidedeck.workers.helper import Ended, Helper

_LIBRARY = "simpleaudiohamiltoncs"
_TIMEOUT = 10  # seconds


def check_sound() -> str | None:
    if not find_spec(_LIBRARY):
        return (
            f"The sound library has no ready build for this machine. Install {this_system().compiler}, "
            f"then run: {sys.executable} -m pip install {_LIBRARY}"
        )
    return None if _succeeds(PLAYER, (0, "-")) else this_system().no_sound


def check_speech() -> str | None:
    return None if _succeeds(VOICE, " ") else this_system().no_speech


def _succeeds(function: str, request: object) -> bool:
    replies: SimpleQueue[object] = SimpleQueue()
    with closing(Helper(function, receive=replies.put)) as helper, suppress(Empty):
        helper.send(request)
        return not isinstance(replies.get(timeout=_TIMEOUT), Ended)
    return False
