"""The one way to start a helper process and talk to it.

`multiprocessing` will not do: it imports an embedding program's main module again, and searches the
working folder for modules.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import IO, Any, NamedTuple

from sidedeck.problem import Problem
from sidedeck.system import this_system
from sidedeck.system.interface import Priority
from sidedeck.workers import child

_FLUSH_TIMEOUT = 0.1  # seconds
_JOIN_TIMEOUT = 2  # seconds. Under Wine, a process that is killed as it starts can leave its pipe open.

# The threads of killed helpers, which end with their processes. A `Helper` would hold on to its game.
_dying: set[Thread] = set()


class Ended(NamedTuple):
    """The last message from every helper."""

    failed: bool = False  # its function raised
    refusal: str = ""  # why it was never started, worded for a person


class Helper:
    """Runs `function(parent, *arguments)` in a new process, where `parent` is a `child.Parent`.

    `function` is written "module:name", and messages are anything that pickles. A thread calls `receive`
    with each one from the helper, and last with `Ended`. It also tells `track` the process id and True
    before the helper is sent anything, and the id and False at its end. Only `flush` and `close` ever wait.
    """

    def __init__(
        self,
        function: str,
        *arguments: object,
        receive: Callable[[Any], object],
        priority: Priority = "normal",
        track: Callable[[int, bool], object] = lambda process_id, running: None,
    ) -> None:
        self._receive, self._track = receive, track
        # An event is set when its turn comes, and None ends the thread that sends.
        self._outbox: SimpleQueue[bytes | Event | None] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        self._killed = False
        self.send((function, arguments, priority))
        self._thread = Thread(target=self._run, name=function, daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        """False from the moment that it is killed, or once it has ended by itself."""
        return not (self._killed or self.finished)

    @property
    def finished(self) -> bool:
        """True once the process and its threads are gone."""
        return not self._thread.is_alive()

    def send(self, message: object) -> None:
        self._outbox.put(pickle.dumps(message))

    def flush(self) -> None:
        """Wait a moment, until what has been sent would reach the helper even if this process froze."""
        self._outbox.put(sent := Event())
        if not self.finished:
            sent.wait(_FLUSH_TIMEOUT)

    def kill(self) -> None:
        """It stops at once, but may take a while to go. See `wait_for_killed`."""
        self._killed = True
        _dying.difference_update([thread for thread in _dying.copy() if not thread.is_alive()])
        _dying.add(self._thread)
        if self._process and self._process.returncode is None:
            with suppress(OSError):
                this_system().kill(self._process.pid)

    def close(self) -> None:
        self.kill()
        self._thread.join(_JOIN_TIMEOUT)

    def _run(self) -> None:
        try:
            process = self._process = _start()
        except Problem as problem:
            self._receive(Ended(refusal=str(problem)))
            return
        if self._killed:  # while it was starting
            self.kill()
        self._track(process.pid, True)
        assert process.stdin and process.stdout
        sender = Thread(target=self._send_all, args=[process.stdin], name=self._thread.name, daemon=True)
        sender.start()
        with process.stdout:
            self._receive_all(process.stdout)
        self._outbox.put(None)  # which closes its input, and so ends it if it still runs
        sender.join()
        self._track(process.pid, False)  # before the wait, which frees the id for another process
        self._receive(Ended(failed=process.wait() == child.FAILED and not self._killed))

    def _receive_all(self, pipe: IO[bytes]) -> None:
        while True:
            try:
                message = pickle.load(pipe)
            except Exception:  # it has ended, or sent something that cannot be loaded here
                return
            self._receive(message)

    def _send_all(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for message in iter(self._outbox.get, None):
                if isinstance(message, Event):
                    message.set()
                else:
                    pipe.write(message)
                    pipe.flush()


def wait_for_killed() -> None:
    """Wait until the processes and threads of the helpers that were killed have gone.

    A process gives its memory back at its own low priority, which on a busy machine can take seconds. So a
    window waits only as it closes, and not each time that a match ends.
    """
    for thread in _dying.copy():
        thread.join(_JOIN_TIMEOUT)
        _dying.discard(thread)


def _start() -> subprocess.Popen[bytes]:
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(sys.path),  # it imports from where this process does, and no more
        "OPENBLAS_NUM_THREADS": "1",  # on bots' small matrices, numpy's threads cost more than they save
    }
    try:
        return subprocess.Popen(
            child.command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
            # Ctrl+C in the terminal is for the parent. A new session would do that too, but Linux shares
            # the processor equally between sessions, whatever their priority.
            process_group=0,
            creationflags=this_system().creation_flags,
        )
    except OSError as error:
        raise Problem(f"Sidedeck cannot start a process: {error.strerror}.") from None
