"""What every helper process runs: it connects to its parent, and calls the function that the parent names."""

import os
import pickle
import sys
from collections.abc import Iterator
from pkgutil import resolve_name
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, NoReturn

from sidedeck.problem import Problem
from sidedeck.system import this_system
from sidedeck.system.program import FROZEN, UPGRADED, code_changed, python_command

FAILED = 1  # the exit status of a helper whose function raised

_FLAG = "--sidedeck-helper"
_freeze_support_called = False


class Parent:
    """A helper's connection to the process that started it. When that process ends, so does the helper."""

    def __init__(self) -> None:
        self._input, self._output = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard in (0, 1):  # so that code which prints or reads cannot garble the messages
            os.dup2(nowhere, standard)
        self._sending = Lock()
        self._received: SimpleQueue[Any] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()

    def send(self, message: object) -> None:
        """Safe from any thread."""
        with self._sending:
            self._output.write(pickle.dumps(message))
            self._output.flush()

    def receive(self) -> Any:
        return self._received.get()

    def __iter__(self) -> Iterator[Any]:
        while True:
            yield self.receive()

    def _listen(self) -> None:
        """A thread does the reading, so that the parent's end is noticed in the middle of long work."""
        try:
            while True:
                self._received.put(pickle.load(self._input))
        finally:
            try:
                this_system().kill(os.getpid())  # and with it any program that it runs
            finally:
                os._exit(0)


def command() -> list[str]:
    """What starts a helper. Raises `Problem` if that would run other code than ours."""
    if code_changed():
        raise Problem(UPGRADED)
    if not FROZEN:
        return python_command("sidedeck.workers.child")
    if not _freeze_support_called:
        raise Problem("Robots and sound need this program to call sidedeck.freeze_support() as it starts.")
    return [sys.executable, _FLAG]


def freeze_support() -> None:
    """A frozen program calls this first. If it was started to be a helper, the call never returns."""
    global _freeze_support_called
    _freeze_support_called = True
    if sys.argv[1:] == [_FLAG]:
        main()


def main() -> NoReturn:
    status = FAILED
    try:
        parent = Parent()
        function, arguments, priority = parent.receive()
        this_system().set_priority(priority)
        resolve_name(function)(parent, *arguments)
        status = 0
    finally:
        os._exit(status)  # a normal exit would wait for threads, and some libraries crash in it


if __name__ == "__main__":
    main()
