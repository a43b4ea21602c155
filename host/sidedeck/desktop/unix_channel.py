"""One resident copy per user and display: a lock and a socket, in a folder that only this user can enter.

The kernel drops the lock with the process, so a crash never blocks the next copy.
"""

# Importing `socket` would cost `sidedeck toggle` as much again as starting Python.
import _socket
import os

from sidedeck.problem import Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PATIENCE = 20  # seconds, for the resident copy to answer
LONGEST = 65536


def ask(request: str) -> str | None:
    if len(os.fsencode(request)) >= LONGEST:
        raise Problem("That command is too long.")
    line = _socket.socket(_socket.AF_UNIX)
    try:
        line.settimeout(PATIENCE)
        line.connect(_stem() + ".socket")
        _say(line, request)
        return _hear(line)
    except (FileNotFoundError, ConnectionError):
        return None
    except TimeoutError:
        raise Problem("Sidedeck is running, but does not answer. End its process and start again.") from None
    except OSError as error:
        raise _unusable(error) from None
    finally:
        line.close()


def claim() -> "Claim | None":
    import fcntl

    try:
        stem = _stem()
        lock = os.open(stem + ".lock", os.O_CREAT | os.O_RDWR, 0o600)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return Claim(lock, stem + ".socket")
        except OSError:
            os.close(lock)
            raise
    except BlockingIOError:
        return None
    except OSError as error:
        raise _unusable(error) from None


class Claim:
    def __init__(self, lock: int, address: str) -> None:
        import socket
        from pathlib import Path

        self._lock = lock
        self._address = Path(address)
        self._address.unlink(missing_ok=True)
        self._door = socket.socket(socket.AF_UNIX)
        try:
            self._door.bind(address)
        except OSError:
            self._door.close()
            raise
        self._door.listen()
        self._ear, self._bell = socket.socketpair()

    def serve(self, answer: "Callable[[str], str]") -> None:
        from threading import Thread

        Thread(target=self._serve, args=[answer], name="commands", daemon=True).start()

    def close(self) -> None:
        self._address.unlink(missing_ok=True)
        os.close(self._lock)
        for end in self._bell, self._door, self._ear:
            end.close()

    def _serve(self, answer: "Callable[[str], str]") -> None:
        from contextlib import suppress
        from select import select

        # Closing the door does not wake a thread that waits at it; closing the bell does.
        with suppress(OSError, ValueError):
            while self._ear not in select([self._door, self._ear], [], [])[0]:
                with self._door.accept()[0] as line, suppress(OSError):
                    line.settimeout(1)
                    if (request := _hear(line)) is not None:
                        _say(line, answer(request))


def _stem() -> str:
    shared = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("TMPDIR") or "/tmp"
    folder = f"{shared}/sidedeck-{os.getuid()}"
    os.makedirs(folder, 0o700, exist_ok=True)  # noqa: PTH103 (pathlib is slow to import)
    facts = os.lstat(folder)
    if facts.st_uid != os.getuid() or facts.st_mode & 0o077:
        raise Problem(f"{folder} is not yours alone. Remove it and start again.")
    host, _, number = os.environ.get("DISPLAY", "").rpartition("/")[2].rpartition(":")
    return f"{folder}/display{host.removeprefix('unix')}-{number.partition('.')[0]}"  # ":0.1" is ":0"


def _say(line: _socket.socket, text: str) -> None:
    line.sendall(os.fsencode(text) + b"\n")
    line.shutdown(_socket.SHUT_WR)


def _hear(line: _socket.socket) -> str | None:
    """All that the other end says, or None if it breaks off."""
    heard = b""
    while len(heard) <= LONGEST and (more := line.recv(LONGEST)):
        heard += more
    return os.fsdecode(heard[:-1]) if heard.endswith(b"\n") and len(heard) <= LONGEST else None


def _unusable(error: OSError) -> Problem:
    return Problem(f"Sidedeck cannot use its socket ({error}). Set XDG_RUNTIME_DIR to a folder of your own.")
