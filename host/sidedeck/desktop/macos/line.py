"""A helper process and its parent talk in lines of JSON. The helper ends when its input does."""

import json
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sidedeck import children


class Helper:
    """The parent's end. `heard` is called on a thread with each message, and with None at the end."""

    def __init__(self, module: str, heard: Callable[[Any], object], *arguments: str) -> None:
        self._child = children.spawn([*children.python(module), *arguments])
        self._thread = threading.Thread(target=self._listen, args=[heard], name=module, daemon=True)
        self._thread.start()

    def send(self, message: object) -> None:
        assert self._child.stdin
        with suppress(OSError, ValueError):  # it has died, which `heard` is told
            self._child.stdin.write(json.dumps(message).encode() + b"\n")
            self._child.stdin.flush()

    def close(self) -> None:
        self._child.kill()
        self._thread.join()

    def _listen(self, heard: Callable[[Any], object]) -> None:
        with suppress(OSError), self._child:
            for line in self._child.stdout or ():
                heard(json.loads(line))
        heard(None)


def tell_parent(message: object) -> None:
    print(json.dumps(message), flush=True)


def follow_parent(heard: Callable[[Any], object]) -> None:
    """The helper's end: pass on each message from a thread, and exit after the last."""

    def listen() -> None:
        try:
            for line in sys.stdin:
                heard(json.loads(line))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
