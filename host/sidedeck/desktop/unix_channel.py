"""One resident copy per user and display: a lock and a socket, in a folder that only this user can enter.

The kernel drops the lock with the process, so a crash never blocks the next copy.
"""

# Importing `socket` would cost `sidedeck toggle` as much again as starting Python.
import _socket
import os

from sidedeck.problem import Problem
from sidedeck.system import runtime_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

TIMEOUT = 20  # seconds, for the resident copy to answer
LONGEST = 65536  # bytes in a request or an answer


def ask(request: str, timeout: float = TIMEOUT, name: str = "") -> str | None:
    if len(os.fsencode(request)) >= LONGEST:
        raise Problem("That command is too long.")
    connection = _socket.socket(_socket.AF_UNIX)
    try:
        connection.settimeout(timeout)
        connection.connect(_path_prefix() + name + ".socket")
        _send(connection, request)
        return _receive(connection)
    except (FileNotFoundError, ConnectionError):
        return None
    except TimeoutError:
        raise Problem("Sidedeck is running, but does not answer. End it with: sidedeck quit") from None
    except OSError as error:
        raise _unusable(error) from None
    finally:
        connection.close()


def acquire(name: str = "") -> "InstanceLock | None":
    import fcntl

    try:
        prefix = _path_prefix() + name
        lock = os.open(prefix + ".lock", os.O_CREAT | os.O_RDWR, 0o600)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            os.ftruncate(lock, 0)
            os.write(lock, b"%d" % os.getpid())
            return InstanceLock(lock, prefix + ".socket")
        except OSError:
            os.close(lock)
            raise
    except BlockingIOError:
        return None
    except OSError as error:
        raise _unusable(error) from None


def kill() -> None:
    from contextlib import suppress
    from pathlib import Path
    from signal import SIGKILL

    with suppress(OSError, ValueError):
        os.kill(int(Path(_path_prefix() + ".lock").read_bytes()), SIGKILL)


class InstanceLock:
    def __init__(self, lock: int, address: str) -> None:
        import socket
        from pathlib import Path

        self._lock = lock
        self._address = Path(address)
        self._address.unlink(missing_ok=True)
        self._server = socket.socket(socket.AF_UNIX)
        try:
            self._server.bind(address)
        except OSError:
            self._server.close()
            raise
        self._server.listen()
        self._stopped, self._stop = socket.socketpair()

    def serve(self, answer: "Callable[[str], str]") -> None:
        from threading import Thread

        Thread(target=self._serve, args=[answer], name="commands", daemon=True).start()

    def close(self) -> None:
        self._address.unlink(missing_ok=True)
        os.close(self._lock)
        for end in self._stop, self._server, self._stopped:
            end.close()

    def _serve(self, answer: "Callable[[str], str]") -> None:
        from contextlib import suppress
        from select import select

        # Closing the server would not wake this thread, but closing one end of the pair does.
        with suppress(OSError, ValueError):
            while self._stopped not in select([self._server, self._stopped], [], [])[0]:
                with self._server.accept()[0] as connection, suppress(OSError):
                    connection.settimeout(1)
                    if (request := _receive(connection)) is not None:
                        _send(connection, answer(request))


def _path_prefix() -> str:
    shared = os.environ.get("XDG_RUNTIME_DIR") or runtime_folder()
    folder = f"{shared}/sidedeck-{os.getuid()}"
    os.makedirs(folder, 0o700, exist_ok=True)  # noqa: PTH103 (pathlib is slow to import)
    facts = os.lstat(folder)
    if facts.st_uid != os.getuid() or facts.st_mode & 0o077:
        raise Problem(f"{folder} is not yours alone. Remove it and start again.")
    host, _, number = os.environ.get("DISPLAY", "").rpartition("/")[2].rpartition(":")
    return f"{folder}/display{host.removeprefix('unix')}-{number.partition('.')[0]}"  # ":0.1" is ":0"


def _send(connection: _socket.socket, text: str) -> None:
    connection.sendall(os.fsencode(text) + b"\n")
    connection.shutdown(_socket.SHUT_WR)


def _receive(connection: _socket.socket) -> str | None:
    """All that the other end sends, or None if it breaks off."""
    received = b""
    while len(received) <= LONGEST and (more := connection.recv(LONGEST)):
        received += more
    return os.fsdecode(received[:-1]) if received.endswith(b"\n") and len(received) <= LONGEST else None


def _unusable(error: OSError) -> Problem:
    return Problem(f"Sidedeck cannot use its socket ({error}). Set XDG_RUNTIME_DIR to a folder of your own.")
